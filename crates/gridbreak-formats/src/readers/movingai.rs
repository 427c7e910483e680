//! The `.map` files of the Moving AI benchmarks.

use gridbreak::{Rules, Tile};

use crate::error::Error;
use crate::input::text::{char_count, numbered_lines};
use crate::map::draft::{Draft, with_default};
use crate::readers::tiler::{Tiler, wrong_row_length};

pub(crate) fn read(text: &str, rules: Rules) -> Result<Draft, Error> {
    let rules = with_terrain(rules);
    let mut lines =
        numbered_lines(text).map(|(number, line)| (number, line.trim())).filter(|(_, line)| !line.is_empty());
    let (mut height, mut width, mut last) = (None, None, 1);
    for (number, line) in lines.by_ref() {
        last = number;
        let side =
            |text: &str| text.parse::<usize>().map_err(|_| Error::at(number, 1, format!("{text:?} is not a size")));
        match line.split_whitespace().take(3).collect::<Vec<_>>()[..] {
            ["type", _] => {}
            ["height", text] => height = Some(side(text)?),
            ["width", text] => width = Some(side(text)?),
            ["map"] => break,
            _ => return Err(Error::at(number, 1, "expected `type octile`, `height N`, `width N` or `map`")),
        }
    }
    let (rows, cols) = height.zip(width).ok_or_else(|| Error::at(last, 1, "the header lacks its height or width"))?;
    let mut tiler = Tiler::new(&rules, rows, cols).map_err(|error| error.placed(last, 1))?;
    for row in 0..rows {
        let missing = || Error::at(last + 1, 1, format!("the header says {rows} rows, but the file ends after {row}"));
        let (number, line) = lines.next().ok_or_else(missing)?;
        let cells = char_count(line);
        if cells != cols {
            return Err(Error::at(number, cells.min(cols) + 1, wrong_row_length(cells, cols)));
        }
        tiler.push_row_of_chars(number, 1, line)?;
        last = number;
    }
    if let Some((number, _)) = lines.next() {
        return Err(Error::at(number, 1, format!("an extra row: the header says {rows}")));
    }
    Ok(Draft::new(tiler.finish()?, rules))
}

/// Adds the format's own tiles. Its `S` is swamp and its `G` is ground, so there are no markers.
fn with_terrain(rules: Rules) -> Rules {
    let rules = rules.start_markers([""; 0]).goal_markers([""; 0]);
    let [ground, wall] = [".", "#"].map(|name| rules.get_tile(name).unwrap_or_default());
    let blocked = Tile::new().blocked(true);
    let terrain = [("G", &ground), ("S", &ground), ("T", &wall), ("@", &blocked), ("O", &blocked), ("W", &blocked)];
    terrain.into_iter().fold(rules, |rules, (name, tile)| with_default(rules, name, tile.clone()))
}
