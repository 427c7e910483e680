//! `gridbreak check`: replays a route and names its first illegal step.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use gridbreak::Verdict;
use gridbreak_api::reply::CheckReply;
use gridbreak_draw::Picture;
use gridbreak_formats::internal::parse_claims;

use crate::map_args::MapArgs;
use crate::output::{self, Exit};
use crate::picture::{self, PictureFile};
use crate::{input, story};

#[derive(clap::Args)]
#[command(after_help = "\
Give the same rules, amounts and endpoints that the route was made for.

Example:
  gridbreak solve examples/walls.txt --breaks 2 --json > route.json
  gridbreak check examples/walls.txt route.json --breaks 2")]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
    /// The JSON that `solve` prints, or one ROW,COL on each line
    route: PathBuf,
}

pub fn run(args: &Args) -> Result<Exit> {
    let both_are_piped = input::is_stdin(&args.map.map) && input::is_stdin(&args.route);
    ensure!(!both_are_piped, "the map and the route cannot both be `-`");
    let picture_file = args.map.picture.as_deref().map(PictureFile::for_route).transpose()?;
    let (map, spec) = args.map.load()?;
    let conditions = picture::conditions(&spec, &map);
    let query = spec.into_query(&map)?;
    let steps = parse_claims(&input::bytes(&args.route)?).map_err(|error| error.in_file(input::name(&args.route)))?;

    let reply = CheckReply::ask(&map, &query, steps)?;

    if let Some(file) = picture_file {
        let (heading, route) = match &reply.verdict {
            Verdict::Legal(route) => ("Legal route", Some(route)),
            Verdict::Illegal(_) => ("Illegal route", None),
        };
        let picture = Picture::route(map.world(), query.start(), query.goals(), heading, route);
        file.write(&picture.under(&conditions))?;
    }
    if args.map.json {
        output::json(&reply)?;
    } else {
        match &reply.verdict {
            Verdict::Legal(route) => output::styled(&format!("The route is legal.\n{}", story::tell(&map, route)))?,
            Verdict::Illegal(illegal) => output::line(format_args!("The route is illegal at {illegal}."))?,
        }
    }
    Ok(match reply.verdict {
        Verdict::Legal(_) => Exit::Done,
        Verdict::Illegal(_) => Exit::No,
    })
}
