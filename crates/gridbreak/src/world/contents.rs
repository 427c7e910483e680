//! What the layers of a grid hold. One that tells no cell from another must not keep a fast engine away.

use std::convert::identity;

use super::extremes::Extremes;
use crate::grid::layers::Layers;

/// The extremes of each layer that the grid has.
#[derive(Clone, Debug)]
pub(crate) struct Contents {
    costs: Option<Extremes<f64>>,
    /// Each with its resource, in the order of the grid's layers.
    spends: Vec<(usize, Extremes<u32>)>,
    heights: Option<Extremes<f64>>,
    closing_steps: Option<Extremes<u32>>,
}

impl Contents {
    /// `resources` has the one that each layer of spending draws on.
    pub(super) fn new(layers: &Layers, resources: Vec<usize>) -> Self {
        let Layers { costs, spends, heights, closing_steps } = layers;
        let spends = spends.values().map(|amounts| Extremes::new(amounts, identity));
        Self {
            costs: costs.as_ref().map(|costs| Extremes::new(costs, identity)),
            spends: resources.into_iter().zip(spends).collect(),
            heights: heights.as_ref().map(|heights| Extremes::new(heights, identity)),
            closing_steps: closing_steps.as_ref().map(|steps| Extremes::new(steps, never_first)),
        }
    }

    pub(crate) fn has_uneven_costs(&self) -> bool {
        self.costs.as_ref().is_some_and(|costs| !costs.span().is_one_value())
    }

    pub(crate) fn has_uneven_heights(&self) -> bool {
        self.heights.as_ref().is_some_and(|heights| !heights.span().is_one_value())
    }

    /// The last step at which a cell closes, if any does.
    pub(crate) fn latest_closing_step(&self) -> Option<u32> {
        self.closing_steps.as_ref()?.span().greatest.checked_sub(1)
    }

    pub(super) fn least_cost(&self) -> f64 {
        self.costs.as_ref().map_or(1.0, |costs| costs.span().least)
    }

    /// For each layer of spending: its resource, unless it takes nothing on any cell.
    #[inline]
    pub(super) fn spent_by_layer(&self) -> impl Iterator<Item = Option<usize>> + Clone {
        self.spends.iter().map(|(resource, amounts)| (amounts.span().greatest > 0).then_some(*resource))
    }

    pub(super) fn mend_costs(&mut self, costs: &[f64], index: usize) {
        self.costs.get_or_insert_with(|| Extremes::new(costs, identity)).mend(costs, index, identity);
    }

    pub(super) fn mend_spends(&mut self, resource: usize, amounts: &[u32], index: usize) {
        // Resources and layers are both in alphabetical order.
        match self.spends.binary_search_by_key(&resource, |&(other, _)| other) {
            Ok(at) => self.spends[at].1.mend(amounts, index, identity),
            Err(at) => self.spends.insert(at, (resource, Extremes::new(amounts, identity))),
        }
    }

    pub(super) fn mend_heights(&mut self, heights: &[f64], index: usize) {
        self.heights.get_or_insert_with(|| Extremes::new(heights, identity)).mend(heights, index, identity);
    }

    pub(super) fn mend_closing_steps(&mut self, steps: &[u32], index: usize) {
        self.closing_steps.get_or_insert_with(|| Extremes::new(steps, never_first)).mend(steps, index, never_first);
    }
}

/// Turns `Grid::NEVER` into 0, so that the greatest value is one more than the latest step that ever comes.
fn never_first(step: u32) -> u32 {
    step.wrapping_add(1)
}
