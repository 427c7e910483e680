//! Tells a front that runs down straight corridors, and so branches predictably, by the changes in its size.

/// A front keeps its size if that differs from two steps ago by at most one part in this many.
const SIZE_PARTS: usize = 32;
/// A small front in a maze often keeps its size by chance, but seldom for this many steps in a row.
const LEAST_STREAK: u32 = 6;

#[derive(Default)]
pub(super) struct Steadiness {
    /// Fronts alternate between two colors of cells, so each is compared with the one two steps ago.
    counts: [usize; 2],
    /// A bit for each recent step at which the size changed, the latest lowest.
    changes: u32,
}

impl Steadiness {
    /// Notes the size of the next front, and says whether it is steady.
    #[inline(always)]
    pub(super) fn note(&mut self, count: usize) -> bool {
        let [earlier_count, last_count] = self.counts;
        self.counts = [last_count, count];
        let has_changed = count.abs_diff(earlier_count) > count / SIZE_PARTS;
        self.changes = self.changes << 1 | u32::from(has_changed);
        self.changes.trailing_zeros() >= LEAST_STREAK
    }
}
