//! `gridbreak solve`: the cheapest route.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use gridbreak::internal::printable;
use gridbreak::{Outcome, Query, Role, Solver};
use gridbreak_api::reply::{FollowUp, SolveReply, Why};
use gridbreak_api::{Explanation, LoadedMap, QuerySpec, Spelling, covered_start};
use gridbreak_draw::{Conditions, Picture, rounded};

use crate::geojson::GeoJsonFile;
use crate::map_args::MapArgs;
use crate::output::{self, Exit};
use crate::picture::{self, PictureFile};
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
    /// With no route, search on until the reason is known
    #[arg(long)]
    why: bool,
    /// With no route, give the route to the nearest cell that can be reached
    #[arg(long)]
    closest: bool,
    /// Write the route as GeoJSON, in the coordinates of a ROS map or a raster
    #[arg(long, value_name = "FILE")]
    #[expect(clippy::doc_markdown, reason = "this is the help text")]
    geojson: Option<PathBuf>,
    #[command(flatten)]
    map: MapArgs,
}

impl Args {
    fn follow_up(&self) -> FollowUp {
        let why = if self.why {
            Why::Fully
        } else if self.map.json {
            Why::Skip
        } else {
            let timeout = self.map.timeout.unwrap_or(Duration::MAX);
            Why::Within(timeout.min(UNASKED_REASON_TIME))
        };
        FollowUp { why, closest: self.closest }
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let picture_file = args.map.picture.as_deref().map(PictureFile::for_route).transpose()?;
    let (map, spec) = args.map.load()?;
    let geojson_file = args.geojson.as_deref().map(|path| GeoJsonFile::new(path, &map)).transpose()?;
    let conditions = picture::conditions(&spec, &map);
    let query = spec.clone().into_query(&map)?;

    let mut solver = Solver::new();
    let asked = SolveReply::ask(&mut solver, &map, &query);
    let is_in_doubt = match &asked {
        Ok(reply) => matches!(reply.outcome, Outcome::NoRoute) && !args.map.json,
        Err(_) => map.world().grid().tile(query.start()).and_then(|tile| map.world().role(tile)) == Some(Role::Blocked),
    };
    if is_in_doubt {
        note_guessed_ends(&map, &spec);
    }
    if let Some(cause) = covered_start(&map, query.start(), Spelling::Flags) {
        bail!(cause);
    }
    let mut reply = asked?;
    if args.map.stats {
        output::stats(solver.stats());
    }
    reply.follow_up(&mut solver, &spec, args.follow_up())?;
    if let Some(Outcome::LimitReached(reached)) = &reply.closest {
        output::note(format_args!("no closest cell: the {} limit was reached", reached.limit));
    }

    if let Some(file) = picture_file {
        let picture = Picture::route(map.world(), query.start(), query.goals(), heading(&reply), reply.route());
        file.write(&picture.under(&conditions))?;
    }
    if let Some(file) = geojson_file {
        file.write(&reply)?;
    }
    if args.map.json {
        output::json(&reply)?;
    } else {
        output::styled(&describe(&map, &query, &conditions, &reply, spec.max_cost))?;
    }
    Ok(match reply.outcome {
        Outcome::Found(_) => Exit::Done,
        Outcome::NoRoute => Exit::No,
        Outcome::LimitReached(_) => Exit::Limit,
    })
}

/// A corner that nobody chose is the likeliest cause of a surprise.
fn note_guessed_ends(map: &LoadedMap, spec: &QuerySpec) {
    let [marks_start, marks_goal] = map.marks_ends();
    if !marks_start && spec.start.is_none() {
        output::note(format_args!("note: the map marks no start, so it is the top-left cell; --from sets another"));
    }
    if !marks_goal && spec.goals.is_none() {
        output::note(format_args!("note: the map marks no goal, so it is the bottom-right cell; --to sets another"));
    }
}

/// The title of the picture.
fn heading(reply: &SolveReply<'_>) -> &'static str {
    match reply.outcome {
        Outcome::Found(_) => "Route",
        Outcome::LimitReached(_) => "Limit reached",
        Outcome::NoRoute if reply.route().is_some() => "No route; closest",
        Outcome::NoRoute => "No route",
    }
}

/// The reply, for a person.
fn describe(
    map: &LoadedMap,
    query: &Query,
    conditions: &Conditions,
    reply: &SolveReply<'_>,
    max_cost: Option<f64>,
) -> String {
    let mut text = story::drawing(map.world(), query, conditions, reply.route());
    text += &why_no_answer(reply, max_cost);
    if let Some(route) = reply.route() {
        text += match reply.outcome {
            Outcome::Found(_) => "",
            Outcome::NoRoute => "The route to the nearest cell:\n",
            Outcome::LimitReached(_) => "The best route known:\n",
        };
        text += &story::tell(map, route);
    }
    text
}

/// Empty if a route was found.
fn why_no_answer(reply: &SolveReply<'_>, max_cost: Option<f64>) -> String {
    match &reply.outcome {
        Outcome::Found(_) => String::new(),
        Outcome::LimitReached(reached) => {
            format!("{}\nNo route costs less than {}.\n", output::stopped(reached.limit), rounded(reached.lower_bound))
        }
        Outcome::NoRoute => {
            let within = max_cost.filter(|cost| cost.is_finite()).map(|cost| format!(" within cost {cost}"));
            format!("No route{}: {}.\n", within.unwrap_or_default(), printable(&reasons(reply.explanation.as_ref())))
        }
    }
}

fn reasons(explanation: Option<&Explanation>) -> String {
    let reason = explanation.and_then(|explanation| explanation.reason.clone());
    let shortfall = explanation.and_then(Explanation::found_shortfall);
    let remedy = shortfall.map(|shortfall| format!("it {shortfall} ({} in all)", shortfall.need));
    match (reason, remedy) {
        (Some(reason), Some(remedy)) => format!("{reason}; {remedy}"),
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) => "the search for the reason reached a limit; with --why it has those of the query".to_owned(),
    }
}
