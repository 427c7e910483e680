//! Files and standard input, and the values of flags.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use gridbreak::Cell;
use gridbreak_api::{Place, Point};
use gridbreak_formats::Error;
use gridbreak_formats::internal::read_limited;
use gridbreak_judge::{Problem, Sizes};

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What errors call the input.
pub fn name(path: &Path) -> &Path {
    if is_stdin(path) { Path::new("<stdin>") } else { path }
}

/// Opens an input and reads it with `read`. Errors name the input.
pub fn with<T>(path: &Path, read: impl FnOnce(Box<dyn Read>) -> Result<T, Error>) -> Result<T, Error> {
    open(path).and_then(read).map_err(|error| error.in_file(name(path)))
}

fn open(path: &Path) -> Result<Box<dyn Read>, Error> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path)?))
}

/// Reads an input whole, unless it is too large.
pub fn bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let announced_size = match path.metadata() {
        Ok(metadata) if !is_stdin(path) => metadata.len(),
        _ => 0,
    };
    with(path, |source| read_limited(source, announced_size))
}

/// A built-in problem by its id, or else one from a file.
pub fn problem(name: &Path) -> Result<Problem, Error> {
    Problem::find(&name.to_string_lossy()).or_else(|unknown| {
        let is_path = name.extension().is_some() || name.components().count() > 1 || name.is_file();
        if is_path { Problem::read(name) } else { Err(unknown) }
    })
}

/// Two values with a comma between them.
fn pair<T: FromStr>(text: &str) -> Option<(T, T)> {
    let (first, second) = text.split_once(',')?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

pub fn cell(text: &str) -> Result<Cell, &'static str> {
    let (row, col) = pair(text).ok_or("expected ROW,COL in whole numbers from 0, such as 3,7")?;
    Ok(Cell::new(row, col))
}

pub fn point(text: &str) -> Result<Point, &'static str> {
    let (x, y) = pair(text).ok_or("expected X,Y in the map's coordinates, such as -1.5,2")?;
    Ok(Point { x, y })
}

pub fn tile_on_cell(text: &str) -> Result<(Place, String), &'static str> {
    let (tile, place) = text.rsplit_once('=').ok_or("expected NAME=ROW,COL, such as c=3,7")?;
    Ok((Place::Cell(cell(place)?), tile.to_owned()))
}

pub fn tile_on_point(text: &str) -> Result<(Place, String), &'static str> {
    let (tile, place) = text.rsplit_once('=').ok_or("expected NAME=X,Y, such as c=-1.5,2")?;
    Ok((Place::Point(point(place)?), tile.to_owned()))
}

pub fn amount(text: &str) -> Result<(String, u32), &'static str> {
    const EXPECTED: &str = "expected NAME=N with a whole number from 0, such as health=10";
    let (name, amount) = text.rsplit_once('=').ok_or(EXPECTED)?;
    let amount = amount.trim().parse().map_err(|_| EXPECTED)?;
    Ok((name.trim().to_owned(), amount))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    const EXPECTED: &str = "expected seconds, such as 2.5";
    let seconds = text.parse().map_err(|_| EXPECTED)?;
    Duration::try_from_secs_f64(seconds).map_err(|_| EXPECTED)
}

pub fn size(text: &str) -> Result<u64, &'static str> {
    parse_size::Config::new().with_binary().parse_size(text).map_err(|_| "expected a size, such as 512M or 2GiB")
}

/// The words of a command line, split as a shell would.
#[derive(Clone, Default)]
pub struct Words(pub Vec<String>);

pub fn words(text: &str) -> Result<Words, &'static str> {
    shlex::split(text).map(Words).ok_or("a quote is not closed")
}

pub fn sizes(text: &str) -> Result<Sizes, &'static str> {
    const EXPECTED: &str = "expected small, medium, large, a side such as 50, or ROWSxCOLS such as 20x300";
    let sides: Result<Vec<usize>, _> = text.split(['x', 'X']).map(|side| side.trim().parse()).collect();
    Ok(match (text.trim(), sides.as_deref()) {
        ("small", _) => Sizes::Small,
        ("medium", _) => Sizes::Medium,
        ("large", _) => Sizes::Large,
        (_, Ok(&[side])) => Sizes::Exactly { floors: None, rows: side, cols: side },
        (_, Ok(&[rows, cols])) => Sizes::Exactly { floors: None, rows, cols },
        (_, Ok(&[floors, rows, cols])) => Sizes::Exactly { floors: Some(floors), rows, cols },
        _ => return Err(EXPECTED),
    })
}
