use std::io::Write;

use anyhow::{Result, bail};
use gridbreak::{Cell, Grid, Outcome, Reach, Solver};
use gridbreak_draw::{Picture, counted, rounded, terminal};

use crate::map_args::MapArgs;
use crate::output::{self, Exit};
use crate::picture::PictureFile;
use crate::story;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridbreak reach examples/walls.txt --breaks 1 --max-cost 8")]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let file = PictureFile::new(args.map.picture.as_deref(), false)?;
    let loaded = args.map.load()?;
    let (world, query, mut solver) = (&loaded.map.world, loaded.query()?, Solver::new());
    let outcome = solver.reach(world, &query)?;
    if args.map.stats {
        output::stats(solver.stats());
    }
    let reach = match outcome {
        Outcome::Found(reach) => reach,
        Outcome::LimitReached(reached) => return super::limit_reached(args.map.json, reached.limit),
        Outcome::NoRoute => bail!("the start does not reach itself; this is a bug in gridbreak"),
    };
    file.write(&Picture::reach(world, query.start(), &reach))?;
    if args.map.json {
        output::stream(|out| write_json(out, world.grid(), &reach))?;
    } else {
        let drawing = terminal::reach(world, &reach, output::width()).unwrap_or_else(|| story::too_large(&loaded.map));
        let (cells, farthest) = (reach.iter().count(), reach.iter().map(|(_, cost)| cost).max().unwrap_or_default());
        let (cells, farthest) = (counted(cells, "cell"), rounded(farthest));
        output::styled(&format!(
            "{drawing}\n{cells} can be reached from {}; the farthest costs {farthest}.\n",
            query.start()
        ))?;
    }
    Ok(Exit::Done)
}

fn write_json(out: &mut dyn Write, grid: &Grid, reach: &Reach) -> std::io::Result<()> {
    out.write_all(b"{\"cost\": [")?;
    for row in 0..grid.rows() {
        for col in 0..grid.cols() {
            out.write_all(match (row, col) {
                (0, 0) => b"\n [",
                (_, 0) => b"],\n [",
                _ => b", ",
            })?;
            match reach.cost(Cell::new(row, col)) {
                Some(cost) => write!(out, "{cost}")?,
                None => out.write_all(b"null")?,
            }
        }
    }
    out.write_all(b"]]}\n")
}
