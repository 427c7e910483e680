//! `gridbreak tradeoff`: what each extra unit of a resource buys.

use std::fmt::Display;

use anyhow::Result;
use gridbreak::{Solver, TradeoffPoint};
use gridbreak_api::reply::TradeoffReply;
use gridbreak_draw::{Picture, label, rounded};

use crate::map_args::MapArgs;
use crate::output::{self, Exit};
use crate::picture::{self, PictureFile};

/// The widths of the table's columns. The first grows to fit the resource's name.
const LEAST_BUDGET_WIDTH: usize = 6;
const COST_WIDTH: usize = 10;
const STEPS_WIDTH: usize = 7;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridbreak tradeoff examples/walls.txt --resource breaks --breaks 5")]
pub struct Args {
    /// The resource to vary, from its min up to its starting amount
    #[arg(long, value_name = "NAME")]
    resource: String,
    #[command(flatten)]
    map: MapArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let picture_file = args.map.picture.as_deref().map(PictureFile::for_still).transpose()?;
    let (map, spec) = args.map.load()?;
    let conditions = picture::conditions(&spec, &map);
    let query = spec.into_query(&map)?;

    let mut solver = Solver::new();
    let reply = TradeoffReply::ask(&mut solver, &map, &query, &args.resource)?;
    if args.map.stats {
        output::stats(solver.stats());
    }

    if let Some(file) = picture_file
        && let Ok(points) = &reply.points
    {
        let curve: Vec<_> = points.iter().map(|point| (point.budget, &point.route)).collect();
        let picture = Picture::tradeoff(map.world(), query.start(), query.goals(), &args.resource, &curve);
        file.write(&picture.under(&conditions))?;
    }
    if args.map.json {
        output::json(&reply)?;
    } else {
        output::line(describe(&reply, &args.resource))?;
    }
    Ok(match &reply.points {
        Ok(points) if points.is_empty() => Exit::No,
        Ok(_) => Exit::Done,
        Err(_) => Exit::Limit,
    })
}

/// The reply, for a person.
fn describe(reply: &TradeoffReply<'_>, resource: &str) -> String {
    match &reply.points {
        Ok(points) if points.is_empty() => "No route, even with the whole starting amount.".to_owned(),
        Ok(points) => table(&label(resource), points),
        Err(limit) => output::stopped(*limit),
    }
}

fn table(resource: &str, points: &[TradeoffPoint]) -> String {
    let budget_width = resource.chars().count().max(LEAST_BUDGET_WIDTH);
    let row = |budget: &dyn Display, cost: &dyn Display, steps: &dyn Display| {
        format!("{budget:>budget_width$} {cost:>COST_WIDTH$} {steps:>STEPS_WIDTH$}")
    };
    let mut rows = vec![row(&resource, &"cost", &"steps")];
    for point in points {
        let steps = point.route.steps().len() - 1;
        rows.push(row(&point.budget, &rounded(point.route.cost()), &steps));
    }
    rows.join("\n")
}
