//! The `.map` files of the Moving AI benchmarks.

use gridbreak::{Grid, Rules, Tile};

use crate::error::Error;
use crate::input::symbols::symbol_count;
use crate::input::text::numbered_lines;
use crate::map::draft::Draft;
use crate::map::tiles::with_default_tile;
use crate::readers::legend::Legend;
use crate::readers::options::Options;
use crate::readers::tiler::{Tiler, wrong_row_length};

/// The benchmarks' published lengths are for moves to 8 neighbors.
const USUAL_NEIGHBORS: u32 = 8;

/// A line's number and its text.
type Line<'a> = (usize, &'a str);

struct Header {
    rows: usize,
    cols: usize,
    last_line: usize,
}

pub(crate) fn read(text: &str, legend: Legend<'_>, options: &Options) -> Result<Draft, Error> {
    let rules = with_terrain(options.rules_or_walls(USUAL_NEIGHBORS));
    let trimmed_lines = numbered_lines(text).map(|(number, line)| (number, line.trim()));
    let mut lines = trimmed_lines.filter(|(_, line)| !line.is_empty());
    let header = read_header(&mut lines)?;
    let grid = read_rows(&mut lines, &header, Legend { rules: &rules, ..legend })?;
    Ok(Draft { usual_neighbors: Some(USUAL_NEIGHBORS), ..Draft::new(grid, rules) })
}

/// Adds the format's own tiles. Its `S` is swamp and its `G` is ground, so there are no markers.
fn with_terrain(rules: Rules) -> Rules {
    let no_names: [&str; 0] = [];
    let mut rules = rules.start_markers(no_names).goal_markers(no_names);
    let ground = rules.get_tile(".").unwrap_or_default();
    let wall = rules.get_tile("#").unwrap_or_default();
    let blocked = Tile::new().blocked(true);
    let terrain = [("G", &ground), ("S", &ground), ("T", &wall), ("@", &blocked), ("O", &blocked), ("W", &blocked)];
    for (name, tile) in terrain {
        rules = with_default_tile(rules, name, tile.clone());
    }
    rules
}

/// Reads up to and including the line `map`.
fn read_header<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Header, Error> {
    let mut height = None;
    let mut width = None;
    let mut last_line = 1;
    for (number, line) in lines {
        last_line = number;
        // A third word is enough to refuse the line.
        let words: Vec<&str> = line.split_whitespace().take(3).collect();
        match words[..] {
            ["type", _] => {}
            ["height", size] => height = Some(parse_size(size, number)?),
            ["width", size] => width = Some(parse_size(size, number)?),
            ["map"] => break,
            _ => return Err(Error::at(number, 1, "expected `type octile`, `height N`, `width N` or `map`")),
        }
    }
    match (height, width) {
        (Some(rows), Some(cols)) => Ok(Header { rows, cols, last_line }),
        _ => Err(Error::at(last_line, 1, "the header lacks its height or width")),
    }
}

fn parse_size(word: &str, line: usize) -> Result<usize, Error> {
    word.parse().map_err(|_| Error::at(line, 1, format!("{word:?} is not a size")))
}

fn read_rows<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    header: &Header,
    legend: Legend<'_>,
) -> Result<Grid, Error> {
    let Header { rows, cols, mut last_line } = *header;
    let mut tiler = Tiler::new(legend, rows, cols).map_err(|error| error.placed(last_line, 1))?;
    for rows_read in 0..rows {
        let Some((number, line)) = lines.next() else {
            let cause = format!("the header says {rows} rows, but the file ends after {rows_read}");
            return Err(Error::at(last_line + 1, 1, cause));
        };
        let cells = symbol_count(line);
        if cells != cols {
            return Err(Error::at(number, cells.min(cols) + 1, wrong_row_length(cells, cols)));
        }
        tiler.push_row_of_chars(number, 1, line)?;
        last_line = number;
    }
    if let Some((number, _)) = lines.next() {
        return Err(Error::at(number, 1, format!("an extra row: the header says {rows}")));
    }
    tiler.finish()
}
