//! The cells that a picture marks as closing.

use std::collections::BTreeMap;

use gridbreak::{Cell, Closure};

use crate::picture::legend::Entry;
use crate::picture::marker::Marker;
use crate::picture::moment::Moment;
use crate::picture::window::Window;
use crate::survey::Survey;

/// More would hide the map.
const MOST_CELLS: usize = 400;

pub(super) struct Closing {
    by_cell: BTreeMap<Cell, Vec<Closure>>,
    /// One cell in this many is marked.
    stride: usize,
}

impl Closing {
    pub(super) fn new(survey: &Survey<'_>, window: Window) -> Self {
        let in_view = survey.layered_closures().filter(|closure| window.contains(closure.get_cell()));
        // A fire or a flood closes nearly every cell in the end, so marking a sample of them would say nothing.
        let mut layered: Vec<_> = in_view.take(MOST_CELLS + 1).collect();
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

    /// With no moment, every cell that ever closes is marked as closed.
    pub(super) fn markers(&self, moment: Option<&Moment>) -> impl Iterator<Item = (Cell, Marker)> {
        self.by_cell.iter().step_by(self.stride).map(move |(&cell, closures)| {
            let is_closed = moment.is_none_or(|moment| closures.iter().any(|closure| moment.is_within(closure)));
            (cell, Marker::Closure { is_closed })
        })
    }

    pub(super) fn legend(&self, is_animated: bool) -> Vec<Entry> {
        let entry = |is_closed, words| Entry::sampled(Marker::Closure { is_closed }, words, self.stride);
        if self.by_cell.is_empty() {
            Vec::new()
        } else if is_animated {
            vec![entry(true, "closed now"), entry(false, "closed at other steps")]
        } else {
            vec![entry(true, "closes")]
        }
    }
}
