//! `gridbreak reach`: the least cost to every cell.

use anyhow::Result;
use gridbreak::{Query, Reach, Solver, World};
use gridbreak_api::reply::ReachReply;
use gridbreak_draw::{Conditions, Picture, counted, rounded, terminal};

use crate::map_args::MapArgs;
use crate::output::{self, Exit};
use crate::picture::{self, PictureFile};
use crate::story;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridbreak reach examples/walls.txt --breaks 1 --max-cost 8")]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let picture_file = args.map.picture.as_deref().map(PictureFile::for_still).transpose()?;
    let (map, spec) = args.map.load_for_reach()?;
    let conditions = picture::conditions(&spec, &map);
    let query = spec.into_query(&map)?;

    let mut solver = Solver::new();
    let reply = ReachReply::ask(&mut solver, &map, &query)?;
    if args.map.stats {
        output::stats(solver.stats());
    }

    if let Some(file) = picture_file
        && let Ok(reach) = &reply.reach
    {
        let starts = if args.map.from.is_empty() { &[query.start()] } else { &args.map.from[..] };
        file.write(&Picture::reach(map.world(), starts, reach).under(&conditions))?;
    }
    if args.map.json {
        output::json(&reply)?;
    } else {
        match &reply.reach {
            Ok(reach) => output::styled(&describe(map.world(), &conditions, &origin(args, &query), reach))?,
            Err(limit) => output::line(output::stopped(*limit))?,
        }
    }
    Ok(if reply.reach.is_ok() { Exit::Done } else { Exit::Limit })
}

/// What the summary calls the start or the starts.
fn origin(args: &Args, query: &Query) -> String {
    match args.map.from.len() {
        0 | 1 => query.start().to_string(),
        count => format!("the nearest of {count} starts"),
    }
}

/// The costs on the map and a summary, for a person.
fn describe(world: &World, conditions: &Conditions, origin: &str, reach: &Reach) -> String {
    let drawing = terminal::reach(world, conditions, reach, output::width()).unwrap_or_else(|| story::too_large(world));
    let cells = counted(reach.iter().count(), "cell");
    let farthest = reach.iter().map(|(_cell, cost)| cost).max().unwrap_or_default();
    format!("{drawing}\n{cells} can be reached from {origin}; the farthest costs {}.\n", rounded(farthest))
}
