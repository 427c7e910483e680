//! What a problem asks about its map.

use gridbreak::Cell;

use crate::problem::alphabet::Symbol;
use crate::problem::expression::Expression;
use crate::problem::input::Header;
use crate::problem::size::Size;

pub(crate) struct Question {
    pub ask: Ask,
    pub start: End,
    pub goal: End,
    /// A dearer route does not count.
    pub max_cost: Option<Expression>,
    /// The start costs and takes what it would if it were entered.
    pub charges_start: bool,
    pub spread: Option<Spread>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ask {
    /// The cost of the cheapest route from a start to a goal.
    Route,
    /// The cost from the starts to the farthest cell, if every cell that is not blocked is reached.
    Farthest,
    /// The cost from the starts to each cell.
    Table,
    /// For each wall, the size of the region that it would join.
    WallRegions,
    /// Something that only a reference program can answer.
    Reference,
}

/// Where routes start, or end.
pub(crate) struct End {
    pub place: Place,
    /// What the grid shows there.
    pub symbols: Vec<Symbol>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Nowhere,
    Corner {
        is_bottom: bool,
        is_right: bool,
    },
    /// Given as numbers in the input.
    Numbered,
    /// Wherever the symbols are.
    Drawn,
    /// One move beyond any cell of the border.
    Outside,
}

/// Fire or water, which takes the neighbors of its cells at every step.
pub(crate) struct Spread {
    pub from: Symbol,
    /// What stops it, besides blocked tiles.
    pub stops: Vec<Symbol>,
    pub ties: Ties,
}

/// Who gets a cell that both reach in one step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ties {
    Spread,
    Traveler,
    /// The spread does, but no generated case depends on that.
    Unclear,
}

/// Whether the statement allows something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Allowed {
    No,
    /// It is valid, but never generated.
    Unclear,
    Yes,
}

pub(crate) struct Allowances {
    pub wall_on_ends: Allowed,
    pub start_on_goal: Allowed,
    /// A start or a goal that is not on the border.
    pub inner_ends: Allowed,
    pub no_route: Allowed,
    /// In a table, a wall beside which no cell is reached.
    pub sealed_walls: Allowed,
}

impl End {
    /// `numbered` is where the input's numbers put it, and `find` gives the cells of a symbol.
    fn cells(&self, size: Size, numbered: Cell, find: &dyn Fn(Symbol) -> Vec<Cell>) -> Vec<Cell> {
        let last = size.last_cell();
        match self.place {
            Place::Nowhere => Vec::new(),
            Place::Corner { is_bottom, is_right } => {
                vec![Cell::new(if is_bottom { last.row } else { 0 }, if is_right { last.col } else { 0 })]
            }
            Place::Numbered => vec![numbered],
            Place::Drawn => self.symbols.iter().flat_map(|&symbol| find(symbol)).collect(),
            Place::Outside => size.cells().filter(|&cell| size.is_on_border(cell)).collect(),
        }
    }

    /// Whether it lies on ground, and so could lie on a wall.
    pub(crate) fn is_on_ground(&self) -> bool {
        self.symbols.is_empty() && matches!(self.place, Place::Corner { .. } | Place::Numbered)
    }
}

pub(crate) struct Ends {
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
}

impl Question {
    /// Whether one symbol marks both ends. Its first cell is then the start.
    pub(crate) fn has_twin_ends(&self) -> bool {
        self.start.place == Place::Drawn && self.start.symbols == self.goal.symbols
    }

    pub(crate) fn ends(&self, size: Size, header: &Header, find: &dyn Fn(Symbol) -> Vec<Cell>) -> Ends {
        let mut starts = self.start.cells(size, header.start, find);
        let goals = if self.has_twin_ends() {
            starts.split_off(starts.len().min(1))
        } else {
            self.goal.cells(size, header.goal, find)
        };
        Ends { starts, goals }
    }
}
