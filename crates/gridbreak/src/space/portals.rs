//! Portals as a graph with a few edges for each cell.
//!
//! A portal leads from each of its cells to every other, but not back to the same one. List its cells in order, and
//! give each two *transit nodes*: one on a chain that runs up the list, and one on a chain that runs down. A cell
//! joins each chain just past itself, and each node of a chain leads on, or out onto its cell. Moving along a
//! chain is no step and costs nothing; coming out is the leap.

use super::Space;

/// Which way a chain runs along the list.
const UP_THE_LIST: usize = 0;
const DOWN_THE_LIST: usize = 1;

impl Space<'_> {
    /// The cells and the transit nodes.
    pub(crate) fn node_count(&self) -> usize {
        self.world.grid.area() + 2 * self.portal_cells.len()
    }

    #[inline(always)]
    pub(crate) fn is_transit(&self, node: u32) -> bool {
        self.extras.has_leaps && node as usize >= self.world.grid.area()
    }

    /// The cells that a portal can lead to.
    pub(crate) fn portal_cells(&self) -> &[u32] {
        self.portal_cells
    }

    fn transit_node(&self, position: usize, chain: usize) -> u32 {
        (self.world.grid.area() + 2 * position + chain) as u32
    }

    /// The position in the list, and the chain.
    fn place_of_transit(&self, node: u32) -> (usize, usize) {
        let number = node as usize - self.world.grid.area();
        (number / 2, number % 2)
    }

    fn position_of_cell(&self, cell: u32) -> Option<usize> {
        self.world.rule(cell).portal.as_ref()?;
        let order = |cell: u32| (self.world.kind(cell), cell);
        self.portal_cells.binary_search_by_key(&order(cell), |&other| order(other)).ok()
    }

    /// The next position along a chain, if it belongs to the same portal.
    fn next_position(&self, position: usize, chain: usize) -> Option<usize> {
        let next = if chain == UP_THE_LIST { position + 1 } else { position.checked_sub(1)? };
        let is_same_portal =
            self.world.kind(*self.portal_cells.get(next)?) == self.world.kind(self.portal_cells[position]);
        is_same_portal.then_some(next)
    }

    /// The cell that a transit node leads out onto.
    pub(super) fn exit_of(&self, transit: u32) -> u32 {
        self.portal_cells[self.place_of_transit(transit).0]
    }

    /// The transit nodes that lead out onto a cell.
    pub(super) fn transits_onto(&self, cell: u32) -> impl Iterator<Item = u32> {
        let position = self.position_of_cell(cell);
        position
            .into_iter()
            .flat_map(|position| [UP_THE_LIST, DOWN_THE_LIST].map(|chain| self.transit_node(position, chain)))
    }

    /// The transit nodes that a node leads to.
    pub(super) fn transits_after(&self, node: u32) -> impl Iterator<Item = u32> {
        let onward =
            |position: usize, chain: usize| Some(self.transit_node(self.next_position(position, chain)?, chain));
        let nodes = if self.is_transit(node) {
            let (position, chain) = self.place_of_transit(node);
            [onward(position, chain), None]
        } else if let Some(position) = self.position_of_cell(node) {
            [onward(position, UP_THE_LIST), onward(position, DOWN_THE_LIST)]
        } else {
            [None, None]
        };
        nodes.into_iter().flatten()
    }

    /// The cell and the transit node that lead to a transit node.
    pub(super) fn nodes_before(&self, transit: u32) -> impl Iterator<Item = u32> {
        let (position, chain) = self.place_of_transit(transit);
        let other_way = if chain == UP_THE_LIST { DOWN_THE_LIST } else { UP_THE_LIST };
        let previous = self.next_position(position, other_way);
        previous.into_iter().flat_map(move |previous| [self.portal_cells[previous], self.transit_node(previous, chain)])
    }
}
