//! `gridbreak batch`: many queries on one map, on all cores.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gridbreak::{Grid, World};
use gridbreak_api::json;
use gridbreak_api::reply::{Batch, BatchAnswer, BatchReply};
use gridbreak_formats::{Error, Queries, QueryLine};
use indicatif::{ProgressBar, ProgressStyle};

use crate::input;
use crate::map_args::MapArgs;
use crate::output::{self, Exit};

/// Queries are answered in rounds, which grow or shrink to take about this long. Longer rounds keep the cores busier,
/// and shorter ones show answers sooner.
const ROUND_TIME: Duration = Duration::from_millis(250);
/// Bounds the routes that are held in memory at once.
const LARGEST_ROUND: usize = 4096;

#[derive(clap::Args)]
#[command(after_help = "\
Each line of QUERIES is JSON, such as {\"from\": [0, 0], \"to\": [5, 3], \"set\": {\"breaks\": 2}}.
What a line leaves out comes from the flags and the map. Limits apply to each query.

Example:
  gridbreak batch examples/walls.txt examples/queries.jsonl")]
pub struct Args {
    /// Print each route's steps too
    #[arg(long)]
    routes: bool,
    #[command(flatten)]
    map: MapArgs,
    /// JSON Lines, or a Moving AI .scen file
    queries: PathBuf,
}

pub fn run(args: &Args) -> Result<Exit> {
    ensure!(args.map.picture.is_none(), "a batch has no picture; use `gridbreak solve` for one query");
    let both_are_piped = input::is_stdin(&args.map.map) && input::is_stdin(&args.queries);
    ensure!(!both_are_piped, "the map and the queries cannot both be `-`");
    let (map, defaults) = args.map.load_for_batch()?;
    let batch = Batch { map: &map, defaults: &defaults };

    let began = Instant::now();
    let mut queries = open(&args.queries, map.world().grid())?;
    let bar = progress_bar(&args.queries, map.world().grid())?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut round_size = cores;
    let mut printer = Printer { source: input::name(&args.queries), exit: Exit::Done };
    while let Some(lines) = next_round(&mut queries, round_size) {
        let round_began = Instant::now();
        let replies =
            if args.routes { batch.answer(lines, World::solve_many) } else { batch.answer(lines, World::cost_many) };
        round_size = next_round_size(round_size, round_began.elapsed(), cores);

        bar.inc(replies.len() as u64);
        let is_still_read = bar.suspend(|| printer.print(replies))?;
        if !is_still_read {
            break;
        }
    }
    bar.finish_and_clear();

    if args.map.stats {
        let seconds = began.elapsed().as_secs_f64();
        output::note(format_args!("{} queries in {seconds:.3} s on {cores} cores", bar.position()));
    }
    Ok(printer.exit)
}

fn open(path: &Path, grid: &Grid) -> Result<Queries<'static>, Error> {
    input::with(path, |source| Queries::new(source, grid))
}

/// A bar if someone is watching and the queries can be counted first, and otherwise a spinner.
fn progress_bar(path: &Path, grid: &Grid) -> Result<ProgressBar> {
    if io::stderr().is_terminal() && path.is_file() {
        let count = open(path, grid)?.count();
        let style = ProgressStyle::with_template("{bar:40} {pos}/{len} queries, {eta} left")?;
        return Ok(ProgressBar::new(count as u64).with_style(style));
    }
    let style = ProgressStyle::with_template("{spinner} {pos} queries")?;
    Ok(ProgressBar::new_spinner().with_style(style))
}

/// Up to `size` lines. It waits only for the first, so that a program at the other end of a pipe is answered at once.
fn next_round(queries: &mut Queries<'_>, size: usize) -> Option<Vec<Result<QueryLine, Error>>> {
    let mut lines = vec![queries.next()?];
    while lines.len() < size && queries.is_ready() {
        let Some(line) = queries.next() else { break };
        lines.push(line);
    }
    Some(lines)
}

fn next_round_size(size: usize, time_taken: Duration, cores: usize) -> usize {
    let wanted = if time_taken < ROUND_TIME { size * 2 } else { size / 2 };
    wanted.min(LARGEST_ROUND).max(cores)
}

/// Prints replies, and keeps the exit code that they add up to.
struct Printer<'a> {
    /// What errors call the file of queries.
    source: &'a Path,
    exit: Exit,
}

impl Printer<'_> {
    /// Says whether anyone is still reading.
    fn print(&mut self, replies: Vec<BatchReply<'_>>) -> Result<bool> {
        let mut text = Vec::new();
        for reply in replies {
            json::write(&mut text, &reply)?;
            if let BatchAnswer::Error(error) = reply.answer {
                output::note(format_args!("error: {}", error.in_file(self.source)));
                self.exit = Exit::BadInput;
            } else if reply.answer.reached_limit() && self.exit == Exit::Done {
                self.exit = Exit::Limit;
            }
        }
        output::stream(|out| out.write_all(&text))
    }
}
