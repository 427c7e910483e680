//! A lower bound on the cost between two cells, from their positions alone.

use super::Space;
use crate::base::cell::Cell;
use crate::rules::moves::{Gait, Move};

/// A norm that no move beats, so as a heuristic it is consistent.
pub(crate) struct Distance {
    /// The cost for each cell along the longer side of the box between two cells, and along the shorter.
    per_long: u64,
    per_short: u64,
}

impl Distance {
    pub(crate) fn new(space: &Space<'_>) -> Self {
        let least_cost_of = |gait: Gait| {
            let step = space.world.model.moves.iter().find(|step| step.gait == gait)?;
            Some(space.least_cost(step))
        };
        let straight = least_cost_of(Gait::Straight).unwrap_or(0);
        let diagonal = least_cost_of(Gait::Diagonal).unwrap_or(u64::MAX).min(2 * straight);
        let mut distance = Self { per_long: straight.min(diagonal), per_short: diagonal.saturating_sub(straight) };
        for &id in &space.usage.moves {
            let step = space.step(id);
            match step.gait {
                Gait::Straight | Gait::Diagonal => {}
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

    #[inline(always)]
    pub(crate) fn between(&self, from: Cell, to: Cell) -> u64 {
        let (rows, cols) = from.gaps(to);
        let long = self.per_long.saturating_mul(rows.max(cols) as u64);
        let short = self.per_short.saturating_mul(rows.min(cols) as u64);
        long.saturating_add(short)
    }
}
