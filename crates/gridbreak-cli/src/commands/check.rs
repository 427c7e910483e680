use std::path::PathBuf;

use anyhow::{Result, ensure};
use gridbreak::{Illegal, Verdict};
use gridbreak_draw::Picture;
use gridbreak_formats::parse_route;

use crate::json::{Json, quoted};
use crate::map_args::MapArgs;
use crate::output::{self, Exit};
use crate::picture::PictureFile;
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
    ensure!(
        !(input::is_stdin(&args.map.map) && input::is_stdin(&args.route)),
        "the map and the route cannot both be `-`"
    );
    let file = PictureFile::new(args.map.picture.as_deref(), true)?;
    let loaded = args.map.load()?;
    let (map, query) = (&loaded.map, loaded.query()?);
    let steps = parse_route(&input::bytes(&args.route)?).map_err(|error| error.in_file(input::name(&args.route)))?;
    let verdict = map.world.check_actions(&query, steps)?;
    let (heading, route) =
        if let Verdict::Legal(route) = &verdict { ("Legal route", Some(route)) } else { ("Illegal route", None) };
    file.write(&Picture::route(&map.world, query.start(), query.goals(), heading, route))?;
    match (&verdict, args.map.json) {
        (Verdict::Legal(route), true) => {
            output::stream(|out| Json::new(map.frame).with_status(out, "legal", route))?;
        }
        (Verdict::Legal(route), false) => output::styled(&format!("The route is legal.\n{}", story::tell(map, route)))?,
        (Verdict::Illegal(Illegal { step, cell, reason, .. }), true) => output::line(format_args!(
            "{{\"status\": \"illegal\", \"step\": {step}, \"row\": {}, \"col\": {}, \"reason\": {}}}",
            cell.row,
            cell.col,
            quoted(reason)
        ))?,
        (Verdict::Illegal(illegal), false) => output::line(format_args!("The route is illegal at {illegal}."))?,
    }
    Ok(if route.is_some() { Exit::Done } else { Exit::No })
}
