//! Hexagonal maps: their layout, the rules that go with it, and the hexagon at a pixel.
//!
//! A *line* is a row or a column, whichever the map staggers. Hexagons point *across* lines and touch flat side to
//! flat side *along* them.

use gridbreak::{Hex, Movement, Rules};

use super::document::{Document, HEXAGONAL};
use super::placement::{Point, whole_index};
use crate::error::Error;
use crate::readers::options::{DEFAULT_NEIGHBORS, Options};

const HEX_KEY: [&str; 2] = ["movement", "hex"];

/// Lengths are in pixels.
pub(super) struct Hexagons {
    layout: Hex,
    /// From one hexagon to the next in its line.
    breadth: f64,
    /// From one line to the next.
    pitch: f64,
    /// How far a hexagon's tip reaches between those of the line before.
    tip: f64,
}

impl Hexagons {
    /// `None` unless the map is hexagonal.
    pub(super) fn of(document: &Document) -> Result<Option<Self>, Error> {
        if document.orientation != HEXAGONAL {
            return Ok(None);
        }
        let layout = layout_of(document)?;
        let (along, across) = along_and_across(layout, document.tilewidth, document.tileheight);
        let side = document.hexsidelength;
        if ![along, across].iter().all(|size| size.is_finite() && *size >= 2.0) {
            return Err(Error::new("a hexagonal map needs a `tilewidth` and a `tileheight` of 2 or more"));
        }
        if !side.is_finite() || side < 0.0 {
            return Err(Error::new(format!("`hexsidelength` is {side}, but it must be 0 or more")));
        }
        // Tiled rounds these halves down to whole pixels, which adds up over many cells.
        let tip = ((across - side) / 2.0).trunc();
        let breadth = (along / 2.0).trunc() * 2.0;
        Ok(Some(Self { layout, breadth, pitch: tip + side, tip }))
    }

    /// The hexagon whose outline holds a pixel.
    pub(super) fn point_at(&self, x: f64, y: f64) -> Point {
        let (along, across) = along_and_across(self.layout, x, y);
        let mut line = whole_index(across / self.pitch);

        // The band of a line begins with its tips, and the gaps between those belong to the line before.
        let depth = across - line as f64 * self.pitch;
        let within_hexagon = self.cells_along(line, along).rem_euclid(1.0);
        let outline_depth = self.tip * (2.0 * within_hexagon - 1.0).abs();
        if depth < outline_depth {
            line -= 1;
        }

        let index = whole_index(self.cells_along(line, along));
        if staggers_rows(self.layout) { Point { row: line, col: index } } else { Point { row: index, col: line } }
    }

    /// How many hexagons of a line lie before a pixel.
    fn cells_along(&self, line: i64, along: f64) -> f64 {
        let shifts_odd_lines = matches!(self.layout, Hex::OddR | Hex::OddQ);
        let is_odd = line % 2 != 0;
        let shift = if is_odd == shifts_odd_lines { 0.5 } else { 0.0 };
        along / self.breadth - shift
    }

    /// The user's rules or the default ones, on this layout.
    pub(super) fn rules(&self, options: &Options) -> Result<Rules, Error> {
        let layout = self.layout;
        if options.neighbors.is_some() {
            return Err(Error::new("the map is hexagonal, so its cells have six neighbors"));
        }
        let Some(given) = &options.rules else {
            return Ok(Rules::walls(0).movement(Movement::new().hex(layout)));
        };
        match given.get_movement().get_hex() {
            Some(stated) if stated == layout => Ok(given.clone()),
            Some(stated) => {
                Err(Error::at_rule(&HEX_KEY, format!("the map's layout is \"{layout}\", not \"{stated}\"")))
            }
            None => with_layout(given, layout),
        }
    }
}

/// The rules of a map that is not hexagonal.
pub(super) fn square_rules(document: &Document, options: &Options) -> Result<Rules, Error> {
    let rules = options.rules_or_walls(DEFAULT_NEIGHBORS);
    if rules.get_movement().get_hex().is_some() {
        return Err(Error::at_rule(&HEX_KEY, format!("the map is {}, not hexagonal", document.orientation)));
    }
    Ok(rules)
}

/// Sets `hex`. If that alone makes the rules faulty, the error says where it came from.
fn with_layout(given: &Rules, layout: Hex) -> Result<Rules, Error> {
    let rules = given.clone().movement(given.get_movement().clone().hex(layout));
    if let Err(error) = rules.validate()
        && let Some(path) = error.rule_path()
        && given.validate().is_ok()
    {
        let cause = format!("{}; the map is hexagonal, and sets `hex` to \"{layout}\"", error.cause());
        return Err(Error::at_rule(path, cause));
    }
    Ok(rules)
}

/// What a file leaves out is as in a new Tiled map: odd rows are shifted.
fn layout_of(document: &Document) -> Result<Hex, Error> {
    let (odd, even) = match document.staggeraxis.as_str() {
        "y" | "" => (Hex::OddR, Hex::EvenR),
        "x" => (Hex::OddQ, Hex::EvenQ),
        other => return Err(Error::new(format!("`staggeraxis` is \"x\" or \"y\", not {other:?}"))),
    };
    match document.staggerindex.as_str() {
        "odd" | "" => Ok(odd),
        "even" => Ok(even),
        other => Err(Error::new(format!("`staggerindex` is \"odd\" or \"even\", not {other:?}"))),
    }
}

fn staggers_rows(layout: Hex) -> bool {
    matches!(layout, Hex::OddR | Hex::EvenR)
}

fn along_and_across(layout: Hex, x: f64, y: f64) -> (f64, f64) {
    if staggers_rows(layout) { (x, y) } else { (y, x) }
}
