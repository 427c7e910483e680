//! Routes that share their beginnings, or their ends.

use crate::base::paged::Paged;
use crate::query::task::Task;
use crate::route::itinerary::Itinerary;
use crate::rules::moves::MoveId;

pub(super) const NO_BRANCH: u32 = u32::MAX;
/// A search's records become its branches, with the same ids.
pub(super) const NO_RECORD: u32 = NO_BRANCH;
/// Half of the ids are kept back, which is far more than a search adds between two checks of its memory.
pub(super) const MOST_RECORDS: usize = (u32::MAX / 2) as usize;

/// A state on a route. Transit nodes are never anyone's parent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    pub cell: u32,
    pub parent: u32,
    /// The step between this state and its parent.
    pub via: MoveId,
    /// Whether arriving in this state took an optional pickup.
    pub takes: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tree {
    /// A parent comes before its children.
    pub(super) branches: Vec<Branch>,
    /// The branch of each cell's route.
    pub(super) leaves: Paged<u32>,
}

/// The route from a root to a leaf, given the branches from that leaf up.
pub(super) fn route_down(task: &Task<'_>, upward: impl Iterator<Item = Branch>) -> Itinerary {
    let mut branches: Vec<Branch> = upward.collect();
    let Some(root) = branches.pop() else { return Itinerary::default() };
    let mut itinerary = Itinerary::starting(task, root.cell, root.takes);
    for branch in branches.into_iter().rev() {
        itinerary.push(task, branch.via, branch.cell, branch.takes);
    }
    itinerary
}

impl Tree {
    /// Adds the branches of another tree, and returns the id that its first now has.
    pub(super) fn graft(&mut self, other: &Self) -> u32 {
        let first = self.branches.len() as u32;
        let moved = |parent: u32| if parent == NO_BRANCH { NO_BRANCH } else { first + parent };
        self.branches.extend(other.branches.iter().map(|&branch| Branch { parent: moved(branch.parent), ..branch }));
        first
    }

    /// A cell's branch and its ancestors. Empty if the cell has none.
    fn upward(&self, cell: u32) -> impl Iterator<Item = Branch> {
        self.lineage(self.leaves.get(cell))
    }

    /// A branch and its ancestors.
    pub(super) fn lineage(&self, id: u32) -> impl Iterator<Item = Branch> {
        let branch = |id: u32| self.branches.get(id as usize).copied();
        std::iter::successors(branch(id), move |child| branch(child.parent))
    }

    /// Each cell that has a route, with its branch.
    pub(super) fn leaves(&self) -> impl Iterator<Item = (u32, u32)> {
        self.leaves.iter().filter(|&(_, leaf)| leaf != NO_BRANCH)
    }

    /// In a tree whose roots are starts: the route to a cell that has one.
    pub(crate) fn route_to(&self, task: &Task<'_>, cell: u32) -> Itinerary {
        route_down(task, self.upward(cell))
    }

    /// In a tree whose roots are goals: the route from a cell that has one.
    pub(crate) fn route_from(&self, task: &Task<'_>, cell: u32) -> Itinerary {
        let takes_at_start = self.upward(cell).next().is_some_and(|leaf| leaf.takes);
        let mut itinerary = Itinerary::starting(task, cell, takes_at_start);
        for (branch, parent) in self.upward(cell).zip(self.upward(cell).skip(1)) {
            itinerary.push(task, branch.via, parent.cell, parent.takes);
        }
        itinerary
    }

    /// The cell of the parent of a cell's branch.
    pub(crate) fn next(&self, cell: u32) -> Option<u32> {
        self.upward(cell).nth(1).map(|parent| parent.cell)
    }
}
