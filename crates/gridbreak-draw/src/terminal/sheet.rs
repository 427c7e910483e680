//! Characters laid out as the cells are: in rows, staggered for hexagons, and spread out where thin walls go between.

use std::fmt::Write;

use anstyle::Style;
use gridbreak::{Cell, Direction};

use crate::lattice::Lattice;
use crate::survey::{Kind, Survey, cells};
use crate::terminal::glyph::Glyph;

const BLANK: Glyph = Glyph { symbol: ' ', style: Style::new() };
/// Characters are twice as tall as wide, so this makes the cells of a maze square.
const MAZE_PITCH: usize = 4;

pub(super) struct Sheet {
    lattice: Lattice,
    /// Characters from one column of cells to the next.
    col_pitch: isize,
    /// Lines from one row of cells to the next.
    row_pitch: isize,
    /// The characters that a cell's text may take.
    cell_width: usize,
    has_walls: bool,
    lines: Vec<Vec<Glyph>>,
}

impl Sheet {
    /// With the thin walls drawn, and room for `cell_width` characters in each cell; `None` if wider than `width`.
    pub(super) fn new(survey: &Survey<'_>, cell_width: usize, width: usize) -> Option<Self> {
        let lattice = Lattice::of(survey.world);
        let has_walls = survey.on_map().any(Kind::has_thin_walls);
        let walled_cells: usize = survey.on_map().filter(|kind| kind.has_thin_walls()).map(|kind| kind.count).sum();
        let grid = survey.world.grid();
        let is_maze = 2 * walled_cells > grid.rows() * grid.cols();
        let has_room_for_maze = is_maze && cell_width < MAZE_PITCH && grid.cols() * MAZE_PITCH < width;
        // A shift is half a pitch, and a wall is halfway to a neighbor. Both must fall on whole characters.
        let (col_pitch, row_pitch) = match (lattice, has_walls) {
            (Lattice::Squares, false) => (cell_width, 1),
            (Lattice::Squares, true) if has_room_for_maze => (MAZE_PITCH, 2),
            (Lattice::Squares, true) => ((cell_width + 1).next_multiple_of(2), 2),
            (Lattice::ShiftedRows(_), false) => (cell_width.next_multiple_of(2), 1),
            (Lattice::ShiftedRows(_), true) => ((cell_width + 1).next_multiple_of(4), 2),
            (Lattice::ShiftedCols(_), false) => (cell_width.max(2), 2),
            (Lattice::ShiftedCols(_), true) => ((cell_width + 1).next_multiple_of(4), 4),
        };
        let col_pitch = col_pitch as isize;
        let mut sheet = Self { lattice, col_pitch, row_pitch, cell_width, has_walls, lines: Vec::new() };

        let row_ends = (0..grid.rows().min(2)).map(|row| sheet.middle_of(Cell::new(row, grid.cols() - 1)).0);
        let after_middle = if has_walls { col_pitch / 2 } else { (cell_width as isize - 1) / 2 };
        if row_ends.max()? + after_middle >= width as isize {
            return None;
        }
        for cell in cells(survey.world) {
            for &side in survey.at(cell).tile.get_walls() {
                sheet.draw_wall(cell, side);
            }
        }
        if has_walls && lattice == Lattice::Squares {
            sheet.join_walls(grid.rows() as isize, grid.cols() as isize);
        }
        Some(sheet)
    }

    /// Sets the text flush right in its cell.
    pub(super) fn write(&mut self, cell: Cell, text: &str, style: Style) {
        let (middle, y) = self.middle_of(cell);
        let left = middle - self.cell_width as isize / 2;
        let width = self.cell_width;
        for (x, symbol) in (left..).zip(format!("{text:>width$}").chars()) {
            self.put(x, y, Glyph { symbol, style });
        }
    }

    /// Neighbors of one style share their escape codes, except in a table, where each cell has its own.
    pub(super) fn finish(self) -> String {
        let longest_run = if self.cell_width == 1 { usize::MAX } else { self.cell_width };
        let mut text = String::new();
        for line in self.lines.iter().skip_while(|line| line.is_empty()) {
            let runs = line.chunk_by(|left, right| left.style == right.style);
            for run in runs.flat_map(|run| run.chunks(longest_run)) {
                let style = run[0].style;
                let symbols: String = run.iter().map(|glyph| glyph.symbol).collect();
                let _ = write!(text, "{style}{symbols}{style:#}");
            }
            text.push('\n');
        }
        text
    }

    /// The character and the line.
    fn middle_of(&self, cell: Cell) -> (isize, isize) {
        let (x, y) = self.lattice.place(cell);
        let left_margin = if self.has_walls { self.col_pitch / 2 } else { self.cell_width as isize / 2 };
        let top_margin = if self.has_walls { self.row_pitch / 2 } else { 0 };
        (left_margin + x * self.col_pitch / 2, top_margin + y * self.row_pitch / 2)
    }

    fn draw_wall(&mut self, cell: Cell, side: Direction) {
        let (cell_x, cell_y) = self.middle_of(cell);
        let (right, down) = self.lattice.offset(side);
        let x = cell_x + right * self.col_pitch / 4;
        let y = cell_y + down * self.row_pitch / 4;
        let symbol = match side {
            Direction::Up | Direction::Down => '-',
            Direction::Left | Direction::Right => '|',
            Direction::UpLeft | Direction::DownRight => '/',
            Direction::UpRight | Direction::DownLeft => '\\',
        };
        let spread = if symbol == '-' { self.col_pitch / 2 - 1 } else { 0 };
        for x in x - spread..=x + spread {
            self.put(x, y, Glyph { symbol, style: Style::new() });
        }
    }

    /// Fills the corners where walls meet, or else a maze would be loose dashes.
    fn join_walls(&mut self, rows: isize, cols: isize) {
        for y in (0..=rows * self.row_pitch).step_by(self.row_pitch as usize) {
            for x in (0..=cols * self.col_pitch).step_by(self.col_pitch as usize) {
                let level = usize::from(self.is_filled(x - 1, y)) + usize::from(self.is_filled(x + 1, y));
                let upright = usize::from(self.is_filled(x, y - 1)) + usize::from(self.is_filled(x, y + 1));
                let symbol = match (level, upright) {
                    (2, 0) => '-',
                    (0, 2) => '|',
                    (1.., 1..) => '+',
                    _ => continue,
                };
                self.put(x, y, Glyph { symbol, style: Style::new() });
            }
        }
    }

    fn is_filled(&self, x: isize, y: isize) -> bool {
        let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(y)) else { return false };
        self.lines.get(y).and_then(|line| line.get(x)).is_some_and(|&glyph| glyph != BLANK)
    }

    fn put(&mut self, x: isize, y: isize, glyph: Glyph) {
        let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(y)) else { return };
        if self.lines.len() <= y {
            self.lines.resize(y + 1, Vec::new());
        }
        let line = &mut self.lines[y];
        if line.len() <= x {
            line.resize(x + 1, BLANK);
        }
        line[x] = glyph;
    }
}
