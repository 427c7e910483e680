use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gridbreak::{Outcome, Query};
use gridbreak_formats::{Error, Queries, QueryLine};
use indicatif::{ProgressBar, ProgressStyle};

use crate::input;
use crate::json::{Json, quoted};
use crate::map_args::{Loaded, MapArgs};
use crate::output::{self, Exit};

/// Queries are answered in rounds, which grow or shrink to take about this long.
const ROUND_TIME: Duration = Duration::from_millis(250);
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
    ensure!(
        !(input::is_stdin(&args.map.map) && input::is_stdin(&args.queries)),
        "the map and the queries cannot both be `-`"
    );
    let (loaded, began) = (args.map.load()?, Instant::now());
    let open = || input::with(&args.queries, |source| Queries::new(source, loaded.map.world.grid()));
    let mut queries = open()?;
    let bar = if io::stderr().is_terminal() && args.queries.is_file() {
        ProgressBar::new(open()?.count() as u64)
            .with_style(ProgressStyle::with_template("{bar:40} {pos}/{len} queries, {eta} left")?)
    } else {
        ProgressBar::new_spinner().with_style(ProgressStyle::with_template("{spinner} {pos} queries")?)
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let (mut batch, mut size) = (Batch { args, loaded: &loaded, exit: Exit::Done, notes: Vec::new() }, cores);
    while let Some(first) = queries.next() {
        // A round takes only lines that have arrived, so a program at the other end of a pipe is answered at once.
        let more = std::iter::from_fn(|| queries.is_ready().then(|| queries.next())?);
        let lines: Vec<_> = [first].into_iter().chain(more).take(size).collect();
        let (count, round_began, mut text) = (lines.len(), Instant::now(), Vec::new());
        batch.answer(lines, &mut text)?;
        size = (if round_began.elapsed() < ROUND_TIME { size * 2 } else { size / 2 })
            .clamp(cores, LARGEST_ROUND.max(cores));
        bar.inc(count as u64);
        let is_read = bar.suspend(|| {
            batch.notes.drain(..).for_each(output::note);
            output::stream(|out| out.write_all(&text))
        })?;
        if !is_read {
            break;
        }
    }
    bar.finish_and_clear();
    if args.map.stats {
        output::note(format_args!(
            "{} queries in {:.3} s on {cores} cores",
            bar.position(),
            began.elapsed().as_secs_f64()
        ));
    }
    Ok(batch.exit)
}

struct Batch<'a> {
    args: &'a Args,
    loaded: &'a Loaded<'a>,
    exit: Exit,
    notes: Vec<String>,
}

impl Batch<'_> {
    fn answer(&mut self, lines: Vec<Result<QueryLine, Error>>, out: &mut Vec<u8>) -> io::Result<()> {
        let (world, mut queries) = (&self.loaded.map.world, Vec::<Query>::new());
        let mut enlist = |line: QueryLine| {
            queries.push(self.loaded.query_for(&line).map_err(|error| Error::at(line.line, 1, error))?);
            Ok(line.line)
        };
        let numbers: Vec<Result<usize, Error>> = lines.into_iter().map(|line| enlist(line?)).collect();
        let json = Json { steps: self.args.routes, indent: "", ..Json::new(self.loaded.map.frame) };
        if self.args.routes {
            self.write(numbers, world.solve_many(&queries), json, out, |out, route| {
                json.with_status(out, "found", &route)
            })
        } else {
            let found = |out: &mut dyn Write, cost| writeln!(out, "{{\"status\": \"found\", \"cost\": {cost}}}");
            self.write(numbers, world.cost_many(&queries), json, out, found)
        }
    }

    /// There is one of `answers` for each of `numbers` that is not an error.
    fn write<T>(
        &mut self,
        numbers: Vec<Result<usize, Error>>,
        answers: Vec<Result<Outcome<T>, gridbreak::Error>>,
        json: Json,
        out: &mut dyn Write,
        found: impl Fn(&mut dyn Write, T) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut answers = answers.into_iter();
        for number in numbers {
            let Some(answer) =
                number.map(|line| Some(answers.next()?.map_err(|error| Error::at(line, 1, error)))).transpose()
            else {
                break;
            };
            match answer.flatten() {
                Ok(Outcome::Found(answer)) => found(out, answer)?,
                Ok(Outcome::NoRoute) => writeln!(out, "{{\"status\": \"no_route\"}}")?,
                Ok(Outcome::LimitReached(reached)) => {
                    json.limit_reached(out, &reached)?;
                    self.exit = if self.exit == Exit::Done { Exit::Limit } else { self.exit };
                }
                Err(error) => {
                    let line = serde_json::Value::from(error.position().map(|(line, _)| line));
                    writeln!(out, "{{\"status\": \"error\", \"line\": {line}, \"error\": {}}}", quoted(error.cause()))?;
                    self.notes.push(format!("error: {}", error.in_file(input::name(&self.args.queries))));
                    self.exit = Exit::BadInput;
                }
            }
        }
        Ok(())
    }
}
