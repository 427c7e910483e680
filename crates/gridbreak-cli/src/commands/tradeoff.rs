use anyhow::Result;
use gridbreak::{Outcome, Solver, TradeoffPoint};
use gridbreak_draw::{Picture, label, rounded};

use crate::json::Json;
use crate::map_args::MapArgs;
use crate::output::{self, Exit};
use crate::picture::PictureFile;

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
    let file = PictureFile::new(args.map.picture.as_deref(), false)?;
    let loaded = args.map.load()?;
    let (map, query, mut solver) = (&loaded.map, loaded.query()?, Solver::new());
    let outcome = solver.tradeoff(&map.world, &query, &args.resource)?;
    if args.map.stats {
        output::stats(solver.stats());
    }
    let points = match outcome {
        Outcome::LimitReached(reached) => return super::limit_reached(args.map.json, reached.limit),
        outcome => outcome.found().unwrap_or_default(),
    };
    let curve: Vec<_> = points.iter().map(|point| (point.budget, &point.route)).collect();
    file.write(&Picture::tradeoff(&map.world, query.start(), query.goals(), &args.resource, &curve))?;
    if args.map.json {
        output::stream(|out| {
            write!(out, "{{\"points\": [")?;
            for (number, point) in points.iter().enumerate() {
                write!(out, "{}\n {{\"budget\": {}, ", if number == 0 { "" } else { "," }, point.budget)?;
                Json::new(map.frame).route(out, &point.route)?;
                write!(out, "}}")?;
            }
            writeln!(out, "]}}")
        })?;
    } else if points.is_empty() {
        output::line("No route, even with the whole starting amount.")?;
    } else {
        output::line(table(&label(&args.resource), &points))?;
    }
    Ok(if points.is_empty() { Exit::No } else { Exit::Done })
}

fn table(resource: &str, points: &[TradeoffPoint]) -> String {
    let width = resource.chars().count().max(6);
    let row = |point: &TradeoffPoint| {
        format!("\n{:>width$} {:>10} {:>7}", point.budget, rounded(point.route.cost()), point.route.steps().len() - 1)
    };
    format!("{resource:>width$} {:>10} {:>7}", "cost", "steps") + &points.iter().map(row).collect::<String>()
}
