//! What the label search walks on.

use crate::query::limits::Limit;
use crate::rules::moves::MoveId;
use crate::search::meter::Meter;
use crate::space::stepper::{Stepper, Successor};
use crate::space::traveler::{Past, Traveler};

pub(in crate::search) trait Graph {
    /// Whether the graph is large enough for searches of the whole map to pay off as bounds.
    const IS_WORTH_BOUNDS: bool;

    /// Calls `visit` with each state that can follow `from`.
    fn successors<const N: usize>(
        &self,
        stepper: &Stepper<'_, N>,
        from: &Traveler<N>,
        past: &impl Past,
        visit: impl FnMut(Successor<N>),
    );

    /// Adds the moves between the cells of a state and of its successor, last first. The last is `via`.
    fn trace_backward(
        &self,
        cells: (u32, u32),
        via: MoveId,
        moves: &mut Vec<MoveId>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit>;
}

/// Every step of the step model.
pub(super) struct WholeGrid;

impl Graph for WholeGrid {
    const IS_WORTH_BOUNDS: bool = true;

    #[inline(always)]
    fn successors<const N: usize>(
        &self,
        stepper: &Stepper<'_, N>,
        from: &Traveler<N>,
        past: &impl Past,
        visit: impl FnMut(Successor<N>),
    ) {
        stepper.successors(from, past, visit);
    }

    fn trace_backward(
        &self,
        _cells: (u32, u32),
        via: MoveId,
        moves: &mut Vec<MoveId>,
        _meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        moves.push(via);
        Ok(())
    }
}
