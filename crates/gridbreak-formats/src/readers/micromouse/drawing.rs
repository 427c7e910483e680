//! A maze drawn as text: lines of posts and dashes, with lines of bars and cells between them.

use gridbreak::Rules;

use super::binary::CONTEST_SIDES;
use super::maze::Maze;
use crate::error::Error;
use crate::input::symbols::{is_space, symbols};
use crate::input::text::numbered_lines;
use crate::map::draft::Draft;
use crate::readers::legend::{FLOOR, Legend};

const POSTS: [&str; 2] = ["o", "+"];
const CONTEST_POST: &str = "o";
const DASH: &str = "-";
const BAR: &str = "|";
/// A maze must begin within this many lines, which leaves room for a title.
const MOST_LINES_ABOVE: usize = 8;

/// Rules that have a tile for a dash or a bar mean each character as a cell.
pub(crate) fn is_drawing(text: &str, rules: &Rules) -> bool {
    let mut lines = filled_lines(text).take(MOST_LINES_ABOVE);
    let has_top = lines.any(|(_, line)| Lattice::of(line).is_some());
    let has_bars = has_top && lines.next().is_some_and(|(_, line)| line.contains(BAR));
    has_bars && rules.get_tile(DASH).is_none() && rules.get_tile(BAR).is_none()
}

pub(crate) fn read_drawing(text: &str, legend: Legend<'_>) -> Result<Draft, Error> {
    let lines: Vec<(usize, &str)> = filled_lines(text).collect();
    let top = lines.iter().enumerate().find_map(|(first, (_, line))| Some((first, Lattice::of(line)?)));
    let Some((first, lattice)) = top else {
        return Err(Error::at(1, 1, "there is no line of posts, such as o---o---o or +--+--+"));
    };
    // Notes may follow the maze.
    let last = lines.iter().rposition(|(_, line)| lattice.begins(line)).unwrap_or(first);
    let lines = &lines[first..=last];
    if lines.len() == 1 || lines.len().is_multiple_of(2) {
        let cause = "lines of posts and lines of cells must take turns, with posts first and last";
        let is_out_of_turn =
            |&(position, (_, line)): &(usize, &(usize, &str))| (position % 2 == 0) != lattice.has_post(line);
        let (number, _) =
            lines.iter().enumerate().find(is_out_of_turn).map_or(lines[lines.len() - 1], |(_, line)| *line);
        return Err(Error::at(number, 1, cause));
    }

    let rows = lines.len() / 2;
    let mut maze = Maze::new(legend, rows, lattice.cols)?;
    let mut above = lattice.dashes(lines[0])?;
    for &[cells, posts] in lines[1..].as_chunks().0 {
        let below = lattice.dashes(posts)?;
        let line = lattice.line(cells)?;
        let bars = line.bars()?;
        for col in 0..lattice.cols {
            let (symbol, column) = line.symbol_of(col)?;
            let walls = [above[col], bars[col + 1], below[col], bars[col]];
            maze.push(symbol, walls).map_err(|error| error.placed(line.number, column))?;
        }
        above = below;
    }
    maze.finish(lattice.post == CONTEST_POST || (rows == lattice.cols && CONTEST_SIDES.contains(&rows)))
}

fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    numbered_lines(text).filter(|(_, line)| !line.trim().is_empty())
}

/// Where the posts stand, in symbols from the left.
#[derive(Clone, Copy)]
struct Lattice {
    post: &'static str,
    indent: usize,
    /// From one post to the next.
    pitch: usize,
    cols: usize,
}

impl Lattice {
    /// That of a line, if it is evenly spaced posts with dashes or spaces between them.
    fn of(line: &str) -> Option<Self> {
        let drawn = line.trim();
        let post = POSTS.into_iter().find(|post| drawn.starts_with(post) && drawn.ends_with(post))?;
        let gaps: Vec<&str> = drawn.get(1..drawn.len() - 1)?.split(post).collect();
        let width = gaps[0].chars().count();
        let is_gap =
            |gap: &&str| gap.chars().count() == width && symbols(gap).all(|part| part == DASH || is_space(part));
        let indent = symbols(line).take_while(|symbol| is_space(symbol)).count();
        (drawn.contains(DASH) && gaps.iter().all(is_gap)).then_some(Self {
            post,
            indent,
            pitch: width + 1,
            cols: gaps.len(),
        })
    }

    fn has_post(self, line: &str) -> bool {
        line.trim_start().starts_with(self.post)
    }

    /// Whether a line is part of the maze, by how it begins.
    fn begins(self, line: &str) -> bool {
        let mut parts = symbols(line.trim_start());
        match parts.next() {
            Some(BAR) => true,
            Some(first) if first == self.post => parts.next().is_some_and(|next| next == DASH || is_space(next)),
            _ => false,
        }
    }

    fn line(self, (number, text): (usize, &str)) -> Result<Line<'_>, Error> {
        let line = Line { lattice: self, number, symbols: symbols(text.trim_end()).collect() };
        let inside = self.indent..=self.indent + self.cols * self.pitch;
        let is_astray = |&place: &usize| !inside.contains(&place) && !is_space(line.at(place));
        match (0..line.symbols.len()).find(is_astray) {
            Some(place) => Err(line.fault(place, "this lies outside the posts of the first line")),
            None => Ok(line),
        }
    }

    /// For each column, whether a line of posts has a wall there.
    fn dashes(self, numbered: (usize, &str)) -> Result<Vec<bool>, Error> {
        let line = self.line(numbered)?;
        if line.at(self.indent + self.cols * self.pitch) != self.post {
            return Err(line.fault(line.symbols.len(), "this line of posts is too short"));
        }
        let mut walls = vec![false; self.cols];
        for place in self.indent..line.symbols.len() {
            let is_at_post = (place - self.indent).is_multiple_of(self.pitch);
            match line.at(place) {
                DASH if !is_at_post => walls[(place - self.indent) / self.pitch] = true,
                symbol if is_space(symbol) || (is_at_post && [self.post, DASH, BAR].contains(&symbol)) => {}
                _ => {
                    return Err(line.fault(place, "expected posts as in the first line, with dashes or spaces between"));
                }
            }
        }
        Ok(walls)
    }
}

struct Line<'a> {
    lattice: Lattice,
    number: usize,
    symbols: Vec<&'a str>,
}

impl<'a> Line<'a> {
    /// Editors take the spaces off the end of a line.
    fn at(&self, place: usize) -> &'a str {
        self.symbols.get(place).copied().unwrap_or(" ")
    }

    /// For each post's column, whether a line of cells has a wall there.
    fn bars(&self) -> Result<Vec<bool>, Error> {
        let Lattice { indent, pitch, cols, .. } = self.lattice;
        let bar_at = |place| match self.at(place) {
            BAR => Ok(true),
            symbol if is_space(symbol) => Ok(false),
            _ => Err(self.fault(place, "expected | or a space, since this is under a post")),
        };
        (0..=cols).map(|col| bar_at(indent + col * pitch)).collect()
    }

    /// What a cell holds, and the column of that in the text.
    fn symbol_of(&self, col: usize) -> Result<(&'a str, usize), Error> {
        let post = self.lattice.indent + col * self.lattice.pitch;
        let mut filled = (post + 1..post + self.lattice.pitch).filter(|&place| !is_space(self.at(place)));
        match (filled.next(), filled.next()) {
            (None, _) => Ok((FLOOR, post + 1)),
            (Some(place), None) if self.at(place) != BAR => Ok((self.at(place), place + 1)),
            (Some(place), _) => {
                Err(self.fault(place, "a cell holds one symbol at most, and a wall stands under a post"))
            }
        }
    }

    fn fault(&self, place: usize, cause: &str) -> Error {
        Error::at(self.number, place + 1, cause)
    }
}
