//! Files and standard input, and the values of flags.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use gridbreak::Cell;
use gridbreak_formats::Error;
use gridbreak_judge::Problem;

/// For inputs that are read whole.
const MAX_BYTES: u64 = 1 << 30;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What errors call the input.
pub fn name(path: &Path) -> &Path {
    if is_stdin(path) { Path::new("<stdin>") } else { path }
}

/// Opens an input and reads it with `read`. Errors name the input.
pub fn with<T>(path: &Path, read: impl FnOnce(Box<dyn Read>) -> Result<T, Error>) -> Result<T, Error> {
    let open = || {
        Ok::<Box<dyn Read>, Error>(if is_stdin(path) {
            Box::new(io::stdin().lock())
        } else {
            Box::new(File::open(path)?)
        })
    };
    open().and_then(read).map_err(|error| error.in_file(name(path)))
}

pub fn bytes(path: &Path) -> Result<Vec<u8>, Error> {
    with(path, |source| {
        let mut bytes = Vec::new();
        let is_announced = path.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES);
        if is_announced || source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
            return Err(Error::new("the input is larger than the limit of 1024 MiB"));
        }
        Ok(bytes)
    })
}

pub fn problem(name: &str) -> Result<&'static Problem, Error> {
    Problem::find(name)
}

fn pair<T: std::str::FromStr>(text: &str) -> Option<(T, T)> {
    let (first, second) = text.split_once(',')?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

pub fn cell(text: &str) -> Result<Cell, &'static str> {
    pair(text).map(|(row, col)| Cell::new(row, col)).ok_or("expected ROW,COL in whole numbers from 0, such as 3,7")
}

pub fn point(text: &str) -> Result<(f64, f64), &'static str> {
    pair(text).ok_or("expected X,Y in meters, such as -1.5,2")
}

pub fn amount(text: &str) -> Result<(String, u32), &'static str> {
    let parsed =
        text.rsplit_once('=').and_then(|(name, amount)| Some((name.trim().to_owned(), amount.trim().parse().ok()?)));
    parsed.ok_or("expected NAME=N with a whole number from 0, such as health=10")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected seconds, such as 2.5")
}

pub fn size(text: &str) -> Result<u64, &'static str> {
    parse_size::Config::new().with_binary().parse_size(text).map_err(|_| "expected a size, such as 512M or 2GiB")
}
