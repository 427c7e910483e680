use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use gridbreak::{Outcome, Query, Route, Shortfall, Solver};
use gridbreak_draw::{Picture, rounded};
use gridbreak_formats::Map;
use gridbreak_formats::internal::printable;

use crate::json::{Json, quoted};
use crate::map_args::MapArgs;
use crate::output::{self, Exit};
use crate::picture::PictureFile;
use crate::story;

/// How long a person is kept waiting for a reason that was not asked for.
const UNASKED_REASON_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridbreak solve examples/walls.txt --breaks 2
  gridbreak solve examples/robot.txt --rules examples/robot.toml --set battery=20 --json
  gridbreak solve input.txt --problem 16933 --picture route.gif")]
pub struct Args {
    /// With no route, search on until the resource that falls short is known
    #[arg(long)]
    why: bool,
    /// With no route, give the route to the nearest cell that can be reached
    #[arg(long)]
    closest: bool,
    #[command(flatten)]
    map: MapArgs,
}

/// What is known about a query that has no route. `None` means that it was not asked.
#[derive(Default)]
struct Aftermath {
    shortfall: Option<Outcome<Option<Shortfall>>>,
    closest: Option<Outcome>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let file = PictureFile::new(args.map.picture.as_deref(), true)?;
    let loaded = args.map.load()?;
    let (map, query, mut solver) = (&loaded.map, loaded.query()?, Solver::new());
    let outcome = solver.solve(&map.world, &query)?;
    if args.map.stats {
        output::stats(solver.stats());
    }
    let mut aftermath = Aftermath::default();
    if outcome == Outcome::NoRoute {
        let brief = query.clone().timeout(args.map.timeout.unwrap_or(Duration::MAX).min(UNASKED_REASON_TIME));
        let asked = if args.why { Some(&query) } else { Some(&brief).filter(|_| !args.map.json) };
        aftermath.shortfall = asked.and_then(|query| solver.shortfall(&map.world, query).ok());
        aftermath.closest = args.closest.then(|| solver.closest(&map.world, &query)).transpose()?;
    }
    let (heading, route, exit) = match (&outcome, &aftermath.closest) {
        (Outcome::Found(route), _) => ("Route", Some(route), Exit::Done),
        (Outcome::LimitReached(reached), _) => ("Limit reached", reached.best.as_deref(), Exit::Limit),
        (Outcome::NoRoute, Some(Outcome::Found(route))) => ("No route; closest", Some(route), Exit::No),
        (Outcome::NoRoute, _) => ("No route", None, Exit::No),
    };
    if let Some(Outcome::LimitReached(reached)) = &aftermath.closest {
        output::note(format_args!("no closest cell: the {} limit was reached", reached.limit));
    }
    file.write(&Picture::route(&map.world, query.start(), query.goals(), heading, route))?;
    if args.map.json {
        output::stream(|out| write_json(out, Json::new(map.frame), &outcome, &aftermath, route))?;
    } else {
        output::styled(&describe(map, &query, &outcome, &aftermath, route))?;
    }
    Ok(exit)
}

fn write_json(
    out: &mut dyn Write,
    json: Json,
    outcome: &Outcome,
    aftermath: &Aftermath,
    route: Option<&Route>,
) -> std::io::Result<()> {
    match outcome {
        Outcome::Found(route) => return json.with_status(out, "found", route),
        Outcome::LimitReached(reached) => return json.limit_reached(out, reached),
        Outcome::NoRoute => write!(out, "{{\"status\": \"no_route\"")?,
    }
    match &aftermath.shortfall {
        Some(Outcome::Found(Some(Shortfall { resource, have, need, .. }))) => {
            write!(out, ", \"shortfall\": {{\"resource\": {}, \"have\": {have}, \"need\": {need}}}", quoted(resource))?;
        }
        Some(_) => write!(out, ", \"shortfall\": null")?,
        None => {}
    }
    if aftermath.closest.is_some() {
        write!(out, ", \"closest\": ")?;
        json.nested(out, route)?;
    }
    writeln!(out, "}}")
}

fn describe(map: &Map, query: &Query, outcome: &Outcome, aftermath: &Aftermath, route: Option<&Route>) -> String {
    let verdict = match (outcome, &aftermath.shortfall) {
        (Outcome::Found(_), _) => String::new(),
        (Outcome::LimitReached(reached), _) => {
            format!("{}\nNo route costs less than {}.\n", output::stopped(reached.limit), rounded(reached.lower_bound))
        }
        (_, Some(Outcome::Found(Some(shortfall)))) => {
            format!("No route: it {} ({} in all).\n", printable(&shortfall.to_string()), shortfall.need)
        }
        (_, Some(Outcome::NoRoute)) => "No route, and more of any one resource would not give one.\n".to_owned(),
        _ => "No route.\n".to_owned(),
    };
    let lead = match outcome {
        Outcome::Found(_) => "",
        Outcome::NoRoute => "The route to the nearest cell:\n",
        Outcome::LimitReached(_) => "The best route known:\n",
    };
    let told = route.map(|route| lead.to_owned() + &story::tell(map, route)).unwrap_or_default();
    story::drawing(map, query, route) + &verdict + &told
}
