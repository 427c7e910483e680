//! Turns the cells of a maze into tiles with thin walls.

use std::collections::HashMap;

use gridbreak::{Cell, Direction, Rules};

use crate::error::Error;
use crate::map::draft::Draft;
use crate::readers::legend::Legend;
use crate::readers::tiler::Tiler;

/// In the order of [`Walls`].
const SIDES: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// Whether a cell has a wall above it, to its right, below it and to its left.
pub(super) type Walls = [bool; 4];

/// Takes the cells row by row.
pub(super) struct Maze<'a> {
    legend: Legend<'a>,
    tiler: Tiler<'a>,
    cols: usize,
    cells: usize,
    /// The user's, with a tile for each mix of a tile and its walls so far.
    rules: Rules,
    kinds: HashMap<(String, Walls), u16>,
    /// The markers that have walls, and so another name.
    starts: Vec<Cell>,
    goals: Vec<Cell>,
    has_start: bool,
    has_goal: bool,
}

impl<'a> Maze<'a> {
    pub(super) fn new(legend: Legend<'a>, rows: usize, cols: usize) -> Result<Self, Error> {
        Ok(Self {
            legend,
            tiler: Tiler::new(legend, rows, cols)?,
            cols,
            cells: 0,
            rules: legend.rules.clone(),
            kinds: HashMap::new(),
            starts: Vec::new(),
            goals: Vec::new(),
            has_start: false,
            has_goal: false,
        })
    }

    pub(super) fn push(&mut self, symbol: &str, walls: Walls) -> Result<(), Error> {
        let base = self.legend.tile(symbol)?;
        let cell = Cell::new(self.cells / self.cols, self.cells % self.cols);
        let is_renamed = walls.contains(&true);
        if self.rules.get_start_markers().contains(&base) {
            self.has_start = true;
            self.starts.extend(is_renamed.then_some(cell));
        }
        if self.rules.get_goal_markers().contains(&base) {
            self.has_goal = true;
            self.goals.extend(is_renamed.then_some(cell));
        }

        let kind = self.kind_of((base, walls))?;
        self.tiler.push_kind(kind);
        self.cells += 1;
        if self.cells.is_multiple_of(self.cols) { self.tiler.end_row() } else { Ok(()) }
    }

    /// The tile is named as in `.:up+left`.
    fn kind_of(&mut self, mix: (String, Walls)) -> Result<u16, Error> {
        if let Some(&kind) = self.kinds.get(&mix) {
            return Ok(kind);
        }
        let (base, walls) = &mix;
        let sides: Vec<Direction> =
            SIDES.into_iter().zip(walls).filter_map(|(side, &has)| has.then_some(side)).collect();
        let mut name = base.clone();
        if !sides.is_empty() {
            let side_names: Vec<&str> = sides.iter().map(|side| side.as_str()).collect();
            name = format!("{base}:{}", side_names.join("+"));
            let tile = self.rules.get_tile(base).unwrap_or_default().walls(sides);
            self.rules = std::mem::take(&mut self.rules).tile(&name, tile);
        }
        let kind = self.tiler.kind(&name)?;
        self.kinds.insert(mix, kind);
        Ok(kind)
    }

    /// In a contest, a mouse starts at the bottom left and seeks the middle, so its mazes need not say so.
    pub(super) fn finish(self, is_of_contest: bool) -> Result<Draft, Error> {
        let mut draft =
            Draft { starts: self.starts, goals: self.goals, ..Draft::new(self.tiler.finish()?, self.rules) };
        let (rows, cols) = (draft.grid.rows(), draft.grid.cols());
        if is_of_contest && !self.has_start {
            draft.starts.push(Cell::new(rows - 1, 0));
        }
        if is_of_contest && !self.has_goal {
            for row in (rows - 1) / 2..=rows / 2 {
                draft.goals.extend(((cols - 1) / 2..=cols / 2).map(|col| Cell::new(row, col)));
            }
        }
        Ok(draft)
    }
}
