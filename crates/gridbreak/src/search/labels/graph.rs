//! What the label search walks on.

use crate::query::limits::Limit;
use crate::route::itinerary::Itinerary;
use crate::search::meter::Meter;
use crate::search::tree::Branch;
use crate::space::Space;
use crate::space::stepper::{Receiver, Stepper};
use crate::space::traveler::{Past, Traveler};

pub(in crate::search) trait Graph {
    /// Whether the graph is large enough for searches of the whole map to pay off as bounds.
    const IS_WORTH_BOUNDS: bool;

    /// Hands over each state that can follow `from`.
    fn successors<const N: usize>(
        &self,
        stepper: &Stepper<'_, N>,
        from: &Traveler<N>,
        past: &impl Past,
        receiver: &mut impl Receiver<N>,
    );

    /// Adds the steps from a state on the cell `from` to its successor.
    fn trace(&self, itinerary: &mut Itinerary, from: u32, to: Branch, meter: &mut Meter<'_>) -> Result<(), Limit>;
}

/// Every step of the step model.
pub(super) struct WholeGrid<'a>(pub &'a Space<'a>);

impl Graph for WholeGrid<'_> {
    const IS_WORTH_BOUNDS: bool = true;

    #[inline(always)]
    fn successors<const N: usize>(
        &self,
        stepper: &Stepper<'_, N>,
        from: &Traveler<N>,
        past: &impl Past,
        receiver: &mut impl Receiver<N>,
    ) {
        stepper.successors(from, past, receiver);
    }

    fn trace(&self, itinerary: &mut Itinerary, _from: u32, to: Branch, _meter: &mut Meter<'_>) -> Result<(), Limit> {
        itinerary.push(self.0.task, to.via, to.cell, to.takes);
        Ok(())
    }
}
