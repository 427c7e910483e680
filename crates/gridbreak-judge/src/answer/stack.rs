//! Lays the floors of a map on one grid: blocked rows keep them apart, and a jump leads from each to the next.

use gridbreak::{Cell, Grid, GridBuilder, Jump, Movement, Rules, Tile};
use gridbreak_formats::Error;

use crate::problem::alphabet::{Alphabet, Meaning, Values};
use crate::problem::input::Cells;
use crate::problem::size::Size;

/// No symbol can have this name, since it has a space.
const BETWEEN_FLOORS: &str = "between floors";

#[derive(Clone, Copy)]
pub(crate) struct Stack {
    size: Size,
    /// The rows between two floors. No jump of the rules gets across them.
    gap: usize,
}

impl Stack {
    pub(super) fn new(size: Size, movement: &Movement) -> Self {
        let offsets = movement.get_jumps().iter().flat_map(Jump::get_offsets);
        Self { size, gap: offsets.map(|[rows, _]| rows.unsigned_abs() as usize).fold(1, usize::max) }
    }

    /// Where a cell of the map is on the grid.
    pub(crate) fn place(self, cell: Cell) -> Cell {
        if self.size.floors == 1 { cell } else { Cell::new(cell.row + cell.row / self.size.rows * self.gap, cell.col) }
    }

    /// Adds the moves up and down, each of which costs and takes what a straight move does.
    pub(super) fn join_floors(self, rules: Rules) -> Rules {
        if self.size.floors == 1 {
            return rules;
        }
        let movement = rules.get_movement().clone();
        let period = (self.size.rows + self.gap) as i32;
        let mut stairs = Jump::new([[period, 0], [-period, 0]]).cost(movement.get_cost());
        for (resource, &amount) in movement.get_spend() {
            stairs = stairs.spend(resource, amount);
        }
        rules.movement(movement.jump(stairs)).tile(BETWEEN_FLOORS, Tile::new().blocked(true))
    }

    pub(super) fn grid(self, alphabet: &Alphabet, cells: Cells) -> Result<Grid, Error> {
        match (cells, alphabet) {
            (Cells::Tiles(grid), _) if self.size.floors == 1 => Ok(grid),
            (Cells::Values(values), Alphabet::Values(Values { meaning, .. })) => {
                let grid = self.tiles(&[".".to_owned()], |_| 0)?;
                let mut layer = vec![1.0; grid.rows() * grid.cols()];
                for (cell, value) in self.size.cells().zip(values) {
                    layer[self.size.index(self.place(cell))] = value.into();
                }
                Ok(if *meaning == Meaning::Costs { grid.with_costs(layer) } else { grid.with_heights(layer) }?)
            }
            (cells, _) => self.tiles(alphabet.names(), |cell| cells.get(self.size, cell) as u16),
        }
    }

    fn tiles(self, names: &[String], kind_at: impl Fn(Cell) -> u16) -> Result<Grid, Error> {
        let cols = self.size.cols;
        Grid::check_size(self.place(self.size.last_cell()).row + 1, cols)?;
        let mut builder = GridBuilder::new(cols);
        for name in names {
            builder.kind(name)?;
        }
        for row in 0..self.size.height() {
            if row > 0 && row % self.size.rows == 0 {
                let between = vec![builder.kind(BETWEEN_FLOORS)?; cols];
                (0..self.gap).try_for_each(|_| builder.push_row(&between))?;
            }
            builder.push_row(&(0..cols).map(|col| kind_at(Cell::new(row, col))).collect::<Vec<_>>())?;
        }
        Ok(builder.finish()?)
    }
}
