//! The ways in which one mistake can be written.
//!
//! Many mistakes give answers that depend on the order in which a program tries its neighbors, so those have a model
//! for each of the 24 orders.

use gridbreak::Cell;

use crate::mistakes::mistake::Mistake;
use crate::problem::input::Size;

/// What the core problems print when there is no route.
pub(super) const NO_ROUTE: i64 = -1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Right,
    Down,
    Left,
    Up,
}

const SIDES: [Side; 4] = [Side::Right, Side::Down, Side::Left, Side::Up];
const ORDERS_OF_SIDES: usize = 24;

/// When a program with only two visited layers moves to the second.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SecondLayer {
    AfterFirstBreak,
    AfterLastBreak,
}

/// One program that makes a mistake.
#[derive(Clone, Copy)]
pub(crate) struct Model {
    pub mistake: Mistake,
    /// Matters only to [`Mistake::TwoLayers`].
    pub(super) second_layer: SecondLayer,
    order: [Side; 4],
}

impl Model {
    /// Every way of making a mistake that can change a program's answers.
    pub(crate) fn all_of(mistake: Mistake) -> Vec<Self> {
        let orders = if mistake.depends_on_neighbor_order() { ORDERS_OF_SIDES } else { 1 };
        let mut models = Vec::new();
        for number in 0..orders {
            let model = Self { mistake, second_layer: SecondLayer::AfterFirstBreak, order: nth_order(number) };
            models.push(model);
            if mistake == Mistake::TwoLayers {
                models.push(Self { second_layer: SecondLayer::AfterLastBreak, ..model });
            }
        }
        models
    }

    /// The neighbors that this program tries, in its order.
    pub(super) fn neighbors(self, cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
        self.order.into_iter().filter_map(move |side| self.neighbor(cell, side, size))
    }

    fn neighbor(self, Cell { row, col }: Cell, side: Side, size: Size) -> Option<Cell> {
        let may_go_back = self.mistake != Mistake::OnlyRightAndDown;
        match side {
            Side::Right if col + 1 < size.cols => Some(Cell::new(row, col + 1)),
            Side::Down if row + 1 < size.rows => Some(Cell::new(row + 1, col)),
            Side::Left if may_go_back && col > 0 => Some(Cell::new(row, col - 1)),
            Side::Up if may_go_back && row > 0 => Some(Cell::new(row - 1, col)),
            _ => None,
        }
    }
}

/// The permutation of the sides with this number. Each digit of the number in factorial base picks one unused side.
fn nth_order(number: usize) -> [Side; 4] {
    let digits = [number / 6, number / 2 % 3, number % 2, 0];
    let mut unused = SIDES.to_vec();
    digits.map(|digit| unused.remove(digit))
}
