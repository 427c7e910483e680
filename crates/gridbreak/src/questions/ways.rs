//! The routes of all cells, in whichever form an engine kept them.

use super::reach::Reach;
use crate::base::cell::Cell;
use crate::query::task::Task;
use crate::route::itinerary::Itinerary;
use crate::search::answer::Answer;
use crate::search::raster::arrows::{Arrows, itinerary_along};
use crate::search::runs::outset::RunCosts;
use crate::search::runs::trace::route_of_cell;
use crate::search::tree::Tree;

#[derive(Clone, Debug)]
pub(super) enum Ways {
    Tree(Tree),
    Arrows(Arrows),
    Runs(RunCosts),
}

impl Ways {
    pub(super) fn take_from(answer: &mut Answer) -> Self {
        if let Some(arrows) = answer.arrows.take() {
            return Self::Arrows(arrows);
        }
        match answer.run_costs.take() {
            Some(costs) => Self::Runs(costs),
            None => Self::Tree(std::mem::take(&mut answer.tree)),
        }
    }

    /// Where the ways begin on starts: the route to a cell that has one.
    pub(super) fn route_to(&self, task: &Task<'_>, cell: u32) -> Itinerary {
        match self {
            Self::Tree(tree) => tree.route_to(task, cell),
            Self::Arrows(arrows) => {
                let mut cells = arrows.way_from(cell);
                cells.reverse();
                itinerary_along(task, &cells)
            }
            Self::Runs(costs) => traced(costs, task, cell),
        }
    }

    /// Where they end on goals: the route from a cell that has one.
    pub(super) fn route_from(&self, task: &Task<'_>, cell: u32) -> Itinerary {
        match self {
            Self::Tree(tree) => tree.route_from(task, cell),
            Self::Arrows(arrows) => itinerary_along(task, &arrows.way_from(cell)),
            Self::Runs(costs) => traced(costs, task, cell),
        }
    }

    /// The second cell of that route, where the cell is the whole state.
    #[inline]
    pub(super) fn next(&self, costs: &Reach, cell: Cell) -> Option<Cell> {
        match self {
            Self::Tree(tree) => Some(costs.cell_of(tree.next(costs.index_of(cell)?)?)),
            Self::Arrows(arrows) => arrows.parent_cell(cell, costs.index_on_map(cell)?),
            Self::Runs(_) => None,
        }
    }
}

fn traced(costs: &RunCosts, task: &Task<'_>, cell: u32) -> Itinerary {
    route_of_cell(costs, task, cell).expect("each cost of a state is that of a run from a cheaper one")
}
