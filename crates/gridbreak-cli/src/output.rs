//! Standard output, standard error and exit codes.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

use anyhow::{Context, Result};
use gridbreak::internal::printable;
use gridbreak::{Limit, Stats};
use gridbreak_api::json::{self, Layout};

/// The exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    No = 1,
    BadInput = 2,
    Limit = 3,
    Interrupted = 130,
}

/// For output that is not a terminal and does not say how wide it is.
const USUAL_WIDTH: usize = 120;
/// As much as a pipe holds, so that a long route takes few system calls.
const BUFFER_BYTES: usize = 1 << 16;

/// Writes results, and says whether anyone is still reading. A closed pipe is no error.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<bool> {
    buffered(|out| write(out))
}

/// As [`stream`], with the writer's own type, so that the many small writes of JSON are inlined.
fn buffered(write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>) -> Result<bool> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(error).context("cannot write to standard output"),
    }
}

/// Prints one result and a newline.
pub fn line(result: impl Display) -> Result<()> {
    stream(|out| writeln!(out, "{result}"))?;
    Ok(())
}

/// Prints a reply as JSON.
pub fn json(reply: &impl Layout) -> Result<()> {
    buffered(|out| json::write(out, reply))?;
    Ok(())
}

/// Prints text for a person. Its colors are kept only on a terminal that wants them.
pub fn styled(text: &str) -> Result<()> {
    let choice = anstream::AutoStream::choice(&io::stdout());
    let mut adapted = anstream::AutoStream::new(Vec::new(), choice);
    adapted.write_all(text.as_bytes())?;
    stream(|out| out.write_all(&adapted.into_inner()))?;
    Ok(())
}

/// One line on standard error. If that is closed, there is nobody left to tell.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// The lines of `--stats`.
#[expect(clippy::large_types_passed_by_value, reason = "called once, with what `Solver::stats` returns")]
pub fn stats(stats: Stats) {
    note(format_args!("engine: {} ({}); work: {}", stats.engine, stats.reason, stats.work));
    for (engine, reason) in stats.declined() {
        note(format_args!("  not {engine}: {reason}"));
    }
}

/// A sentence on a search that stopped early.
pub fn stopped(limit: Limit) -> String {
    let remedy = match limit {
        Limit::Work => "--max-work raises it",
        Limit::Memory => "--max-memory raises it if the machine has more to give, and --max-cost narrows the search",
        _ => "--timeout raises it",
    };
    format!("The {limit} limit was reached before the answer was proved; {remedy}.")
}

/// The columns that a drawing may take.
pub fn width() -> usize {
    if let Some((width, _height)) = terminal_size::terminal_size_of(io::stdout()) {
        return width.0.into();
    }
    let declared = std::env::var("COLUMNS").unwrap_or_default();
    declared.parse().unwrap_or(USUAL_WIDTH)
}
