//! The ways in which one mistake can be written.
//!
//! Many mistakes give answers that depend on the order in which a program tries its neighbors, so those have a model
//! for each of the 24 orders.

use gridbreak::Cell;

use crate::mistakes::mistake::Mistake;
use crate::problem::size::{COLS, FLOORS, ROWS, Size};

/// An axis, and a step along it.
pub(super) type Heading = (usize, isize);

pub(super) const HEADINGS: [Heading; 4] = [(COLS, 1), (ROWS, 1), (COLS, -1), (ROWS, -1)];
const STAIRS: [Heading; 2] = [(FLOORS, 1), (FLOORS, -1)];
const ORDERS_OF_HEADINGS: usize = 24;

/// One program that makes a mistake.
#[derive(Clone, Copy)]
pub(crate) struct Model {
    pub mistake: Mistake,
    /// Below [`Mistake::variants`].
    pub(super) variant: usize,
    order: [Heading; 4],
}

impl Model {
    /// Every way of making a mistake that can change a program's answers.
    pub(crate) fn all_of(mistake: Mistake) -> Vec<Self> {
        let orders = if mistake.depends_on_neighbor_order() { ORDERS_OF_HEADINGS } else { 1 };
        let variants = |order| (0..mistake.variants()).map(move |variant| Self { mistake, variant, order });
        (0..orders).map(nth_order).flat_map(variants).collect()
    }

    /// The moves that this program tries, in its order.
    pub(super) fn moves(self, cell: Cell, size: Size) -> impl Iterator<Item = (Heading, Cell)> {
        let is_tried = move |&(axis, step): &Heading| match self.mistake {
            Mistake::OnlyRightAndDown => step > 0,
            Mistake::StaysOnItsFloor => axis != FLOORS,
            _ => true,
        };
        let headings = self.order.into_iter().chain(STAIRS).filter(is_tried);
        headings.filter_map(move |(axis, step)| Some(((axis, step), size.beside(cell, axis, step)?)))
    }

    pub(super) fn neighbors(self, cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
        self.moves(cell, size).map(|(_, neighbor)| neighbor)
    }

    /// The first or the last of the cells, by the variant. A program that keeps one overwrites it, or stops looking.
    pub(super) fn one_of(self, cells: &[Cell]) -> Vec<Cell> {
        if self.variant.is_multiple_of(2) { cells.first() } else { cells.last() }.copied().into_iter().collect()
    }
}

/// The permutation of the headings with this number. Each digit of the number in factorial base picks an unused one.
fn nth_order(number: usize) -> [Heading; 4] {
    let digits = [number / 6, number / 2 % 3, number % 2, 0];
    let mut unused = HEADINGS.to_vec();
    digits.map(|digit| unused.remove(digit))
}
