//! The links of the rules, bound to a grid and sorted for look-up from either end.

use crate::base::error::Error;
use crate::grid::Grid;
use crate::rules::amounts::{Amounts, ResourceSet};
use crate::rules::model::Model;
use crate::rules::moves::{FIRST_LINK, MAX_LINKS_PER_CELL, MoveId};

/// One way along a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hop {
    pub from: u32,
    pub to: u32,
    /// The link's place in `Model::links`.
    pub link: u32,
    pub via: MoveId,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Links {
    by_origin: Vec<Hop>,
    by_target: Vec<Hop>,
    /// What any link spends, and the most that any needs, so that a query need not look at them all.
    pub spent: ResourceSet,
    pub largest_needs: Amounts,
}

impl Links {
    pub(super) fn new(model: &Model, grid: &Grid) -> Result<Self, Error> {
        let mut links = Self::default();
        let mut largest_needs = vec![0; model.resources.len()];
        for (number, rule) in model.links.iter().enumerate() {
            let locate = |key, cell| {
                let found = grid.locate("the cell", cell);
                found.map_err(|cause| Error::at_rule(&["links", &number.to_string(), key], cause))
            };
            let hop = Hop { from: locate("from", rule.from)?, to: locate("to", rule.to)?, link: number as u32, via: 0 };
            links.by_origin.push(hop);
            if rule.both_ways {
                links.by_origin.push(Hop { from: hop.to, to: hop.from, ..hop });
            }
            links.spent |= rule.step.spend.resources();
            for (resource, amount) in rule.step.needs.iter() {
                largest_needs[resource] = amount.max(largest_needs[resource]);
            }
        }
        for (resource, amount) in largest_needs.into_iter().enumerate() {
            links.largest_needs.push(resource, amount);
        }
        links.number_hops(grid)?;
        links.by_target.clone_from(&links.by_origin);
        links.by_target.sort_by_key(|hop| hop.to);
        Ok(links)
    }

    fn number_hops(&mut self, grid: &Grid) -> Result<(), Error> {
        self.by_origin.sort_unstable();
        for hops in self.by_origin.chunk_by_mut(|one, other| one.from == other.from) {
            if hops.len() > MAX_LINKS_PER_CELL {
                let cell = grid.cell(hops[0].from);
                let cause = format!("more than {MAX_LINKS_PER_CELL} links leave the cell {cell}; use a portal");
                return Err(Error::at_rule(&["links"], cause));
            }
            for (via, hop) in (FIRST_LINK..).zip(hops) {
                hop.via = via;
            }
        }
        Ok(())
    }

    pub(crate) fn all(&self) -> &[Hop] {
        &self.by_origin
    }

    pub(crate) fn leaving(&self, cell: u32) -> &[Hop] {
        let first = self.by_origin.partition_point(|hop| hop.from < cell);
        let count = self.by_origin[first..].iter().take_while(|hop| hop.from == cell).count();
        &self.by_origin[first..first + count]
    }

    pub(crate) fn entering(&self, cell: u32) -> &[Hop] {
        let first = self.by_target.partition_point(|hop| hop.to < cell);
        let count = self.by_target[first..].iter().take_while(|hop| hop.to == cell).count();
        &self.by_target[first..first + count]
    }

    /// The link that `via` names among those that leave a cell.
    pub(crate) fn hop(&self, cell: u32, via: MoveId) -> Option<Hop> {
        self.leaving(cell).get(usize::from(via.checked_sub(FIRST_LINK)?)).copied()
    }
}
