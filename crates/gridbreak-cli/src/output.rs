//! Standard output, standard error, files and exit codes.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};
use gridbreak::{Limit, Stats};
use gridbreak_formats::internal::printable;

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

/// Writes results, and says whether anyone is still reading. A closed pipe is no error.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<bool> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).context("cannot write to standard output"),
    }
}

/// Prints one result and a newline.
pub fn line(result: impl Display) -> Result<()> {
    stream(|out| writeln!(out, "{result}")).map(drop)
}

/// Prints text for a person. Its colors are kept only on a terminal that wants them.
pub fn styled(text: &str) -> Result<()> {
    let choice = anstream::AutoStream::choice(&io::stdout());
    let mut adapted = anstream::AutoStream::new(Vec::new(), choice);
    adapted.write_all(text.as_bytes())?;
    stream(|out| out.write_all(&adapted.into_inner())).map(drop)
}

/// One line on standard error. If that is closed, there is nobody left to tell.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

pub fn stats(stats: Stats) {
    note(format_args!("engine: {} ({}); work: {}", stats.engine, stats.reason, stats.work));
}

/// A sentence on a search that stopped early.
pub fn stopped(limit: Limit) -> String {
    let flag = match limit {
        Limit::Work => "--max-work",
        Limit::Memory => "--max-memory",
        _ => "--timeout",
    };
    format!("The {limit} limit was reached before the answer was proved; {flag} raises it.")
}

pub fn width() -> usize {
    let declared = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    measured.or(declared).unwrap_or(USUAL_WIDTH)
}

/// Replaces a file whole, or leaves it as it was.
pub fn write_file(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        // Renaming over a link or a device would replace the thing itself.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if target.exists() && !target.is_file() {
            return std::fs::write(path, contents);
        }
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut file = builder.tempfile_in(folder_of(&target)).map_err(|error| io::Error::from(error.kind()))?;
        file.write_all(contents)?;
        if let Ok(existing) = target.metadata() {
            file.as_file().set_permissions(existing.permissions())?;
        }
        file.persist(&target).map(drop).map_err(|error| error.error)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Refuses a file that could not be written, before any work is done for it.
pub fn check_writable(path: &Path) -> Result<()> {
    anyhow::ensure!(folder_of(path).is_dir(), "cannot write {}: there is no such folder", path.display());
    anyhow::ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
