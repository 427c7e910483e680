//! The cells that a picture marks as closing.

use std::collections::BTreeMap;

use gridbreak::{Cell, Closure};

use crate::picture::legend::Entry;
use crate::picture::marker::Marker;
use crate::survey::Survey;

/// More would hide the map.
const MOST_CELLS: usize = 400;

pub(super) struct Closing {
    by_cell: BTreeMap<Cell, Vec<Closure>>,
    /// One cell in this many is marked.
    stride: usize,
}

impl Closing {
    pub(super) fn new(survey: &Survey<'_>) -> Self {
        // A fire or a flood closes nearly every cell in the end, so marking a sample of them would say nothing.
        let mut layered: Vec<_> = survey.layered_closures().take(MOST_CELLS + 1).collect();
        if layered.len() > MOST_CELLS {
            layered.clear();
        }
        let mut by_cell = BTreeMap::<Cell, Vec<Closure>>::new();
        for closure in survey.listed_closures().chain(layered) {
            by_cell.entry(closure.get_cell()).or_default().push(closure);
        }
        let stride = by_cell.len().div_ceil(MOST_CELLS).max(1);
        Self { by_cell, stride }
    }

    pub(super) fn markers(&self) -> impl Iterator<Item = (Cell, Marker)> {
        self.by_cell.keys().step_by(self.stride).map(|&cell| (cell, Marker::Closure))
    }

    pub(super) fn legend(&self) -> Vec<Entry> {
        if self.by_cell.is_empty() {
            return Vec::new();
        }
        vec![Entry::sampled(Marker::Closure, "closes", self.stride)]
    }
}
