//! `gridbreak field`: the least cost from every cell to a goal.

use anyhow::Result;
use gridbreak::{Field, Solver, World};
use gridbreak_api::reply::FieldReply;
use gridbreak_draw::{Conditions, Picture, counted, rounded, terminal};

use crate::map_args::MapArgs;
use crate::output::{self, Exit};
use crate::picture::{self, PictureFile};
use crate::story;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridbreak field examples/walls.txt --to 0,0 --max-cost 8")]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let picture_file = args.map.picture.as_deref().map(PictureFile::for_still).transpose()?;
    let (map, spec) = args.map.load_for_field()?;
    let conditions = picture::conditions(&spec, &map);
    let query = spec.into_field_query(&map)?;

    let mut solver = Solver::new();
    let reply = FieldReply::ask(&mut solver, &map, &query)?;
    if args.map.stats {
        output::stats(solver.stats());
    }

    if let Some(file) = picture_file
        && let Ok(field) = &reply.field
    {
        let picture = Picture::field(map.world(), query.goals(), field);
        file.write(&picture.under(&conditions))?;
    }
    if args.map.json {
        output::json(&reply)?;
    } else {
        match &reply.field {
            Ok(field) => output::styled(&describe(map.world(), &conditions, field))?,
            Err(limit) => output::line(output::stopped(*limit))?,
        }
    }
    Ok(if reply.field.is_ok() { Exit::Done } else { Exit::Limit })
}

/// The costs on the map and a summary, for a person.
fn describe(world: &World, conditions: &Conditions, field: &Field) -> String {
    let drawing = terminal::field(world, conditions, field, output::width()).unwrap_or_else(|| story::too_large(world));
    let Some(farthest) = field.iter().map(|(_cell, cost)| cost).max() else {
        return format!("{drawing}\nNo cell has a route to a goal.\n");
    };
    let cells = counted(field.iter().count(), "cell");
    format!("{drawing}\n{cells} can reach a goal; the farthest costs {}.\n", rounded(farthest))
}
