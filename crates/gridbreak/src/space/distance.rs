//! A lower bound on the cost between two cells, from their positions alone.

use super::Space;
use super::topology::moves_between_hexagons;
use crate::base::cell::Cell;
use crate::base::cost::times;
use crate::grid::hex::Hex;
use crate::rules::moves::{Gait, Move};

/// A norm that no ordinary move or jump beats, so as a heuristic it is consistent.
pub(crate) struct Distance {
    hex: Option<Hex>,
    /// No link or portal costs less.
    cheapest_leap: u64,
    /// The cost for each cell along the longer side of the box between two cells, and along the shorter.
    per_long: u64,
    per_short: u64,
}

impl Distance {
    pub(crate) fn new(space: &Space<'_>) -> Self {
        let least_cost_of = |gait: Gait| {
            let step = space.world.model.movement.moves.iter().find(|step| step.gait == gait)?;
            Some(space.least_cost(step))
        };
        let straight = least_cost_of(Gait::Straight).unwrap_or(0);
        let diagonal = least_cost_of(Gait::Diagonal).unwrap_or(u64::MAX).min(2 * straight);
        let leaps = space.all_steps().filter(|step| step.gait == Gait::Link);
        let mut distance = Self {
            hex: space.hex,
            cheapest_leap: leaps.map(|step| space.least_cost(step)).min().unwrap_or(u64::MAX),
            per_long: straight.min(diagonal),
            per_short: if space.hex.is_some() { 0 } else { diagonal.saturating_sub(straight) },
        };
        for &id in &space.usage.moves {
            let step = space.step(id);
            match step.gait {
                Gait::Straight | Gait::Diagonal | Gait::Link => {}
                Gait::Jump => distance.shrink_to_fit(step, space.least_cost(step)),
            }
        }
        distance
    }

    /// Scales the norm down until the jump does not beat it.
    fn shrink_to_fit(&mut self, jump: &Move, cost: u64) {
        let rows = jump.rows.unsigned_abs() as u128;
        let cols = jump.cols.unsigned_abs() as u128;
        let on_foot = u128::from(self.per_long) * rows.max(cols) + u128::from(self.per_short) * rows.min(cols);
        let cost = u128::from(cost);
        if cost < on_foot {
            self.per_long = (u128::from(self.per_long) * cost / on_foot) as u64;
            self.per_short = (u128::from(self.per_short) * cost / on_foot) as u64;
        }
    }

    /// A bound for any route.
    #[inline(always)]
    pub(crate) fn between(&self, from: Cell, to: Cell) -> u64 {
        self.on_foot(from, to).min(self.cheapest_leap)
    }

    pub(crate) fn cheapest_leap(&self) -> u64 {
        self.cheapest_leap
    }

    /// A bound for routes that take no link or portal.
    #[inline(always)]
    pub(crate) fn on_foot(&self, from: Cell, to: Cell) -> u64 {
        match self.hex {
            Some(hex) => times(self.per_long, moves_between_hexagons(hex, from, to) as u32),
            None => self.by_rows_and_cols(from, to),
        }
    }

    /// As `on_foot`, and it never falls as the rows or the columns between the cells grow. On hexagons it is weaker.
    #[inline(always)]
    pub(crate) fn by_rows_and_cols(&self, from: Cell, to: Cell) -> u64 {
        let (rows, cols) = from.gaps(to);
        let long = times(self.per_long, rows.max(cols) as u32);
        let short = times(self.per_short, rows.min(cols) as u32);
        long.saturating_add(short)
    }
}
