//! The distances from every corner to a few far-off ones, and the account that decides when to measure them.
//!
//! `search::jump_points` fills and uses them. One wall more or less can change distances anywhere, so such an edit
//! discards them, and later queries must earn them again.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use super::jump_table::JumpTable;
use crate::base::paged::Paged;

/// More landmarks give tighter bounds, and take longer to measure. This many fill half a line of the cache.
pub(crate) const LANDMARKS: usize = 16;
pub(crate) const NO_CORNER: u32 = u32::MAX;
/// Each survey covers one connected part of the map.
const MOST_SURVEYS: usize = 8;
/// With less work done than this, about a millisecond, there is nothing to gain.
const FIRST_PRICE: u64 = 1 << 14;
/// The price while one query is surveying, so that no other begins to.
const TAKEN: u64 = u64::MAX;

/// Whole numbers of a survey's unit, rounded down. They are signed because every CPU compares those in vectors.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(crate) struct Distances(pub [i16; LANDMARKS]);

/// The corners of one connected part of the map, with their distances to its landmarks and their jumps.
#[derive(Debug)]
pub(crate) struct Survey {
    /// What a straight and a diagonal move cost in these distances.
    pub move_costs: (u64, u64),
    /// A unit of distance is two to this power in ticks.
    pub unit_bits: u32,
    /// The number of each cell among the corners, or `NO_CORNER`.
    pub numbers: Paged<u32>,
    pub distances: Vec<Distances>,
    pub jump_table: JumpTable,
}

impl Survey {
    /// `None` unless the cell is a corner of this part of the map.
    #[inline(always)]
    pub(crate) fn of(&self, index: u32) -> Option<&Distances> {
        self.distances.get(self.numbers.get(index) as usize)
    }
}

#[derive(Debug)]
pub(crate) struct Landmarks {
    surveys: [OnceLock<Arc<Survey>>; MOST_SURVEYS],
    /// The work of the searches that had no survey, since the last was made.
    credit: AtomicU64,
    /// The credit at which a survey is tried next.
    price: AtomicU64,
}

impl Default for Landmarks {
    fn default() -> Self {
        Self { surveys: Default::default(), credit: AtomicU64::new(0), price: AtomicU64::new(FIRST_PRICE) }
    }
}

impl Clone for Landmarks {
    fn clone(&self) -> Self {
        Self { surveys: self.surveys.clone(), ..Self::default() }
    }
}

impl Landmarks {
    pub(crate) fn surveys(&self) -> impl Iterator<Item = &Survey> + Clone {
        self.surveys.iter().map_while(|survey| survey.get().map(Arc::as_ref))
    }

    /// Adds the work of a search that had no survey. If the searches before it have earned one, this returns their
    /// credit, and the caller must `settle`. So a world's only query never pays for a survey.
    pub(crate) fn earn(&self, work: u64) -> Option<u64> {
        let credit = self.credit.fetch_add(work, Ordering::Relaxed);
        let take_if_earned = |price| (credit >= price).then_some(TAKEN);
        self.price.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take_if_earned).ok()?;
        Some(credit)
    }

    /// Ends an attempt at a survey. After a failure, the next waits for twice the credit.
    pub(crate) fn settle(&self, survey: Option<Survey>) {
        let price = if let Some(survey) = survey {
            let Some(free) = self.surveys.iter().find(|slot| slot.get().is_none()) else {
                return self.price.store(TAKEN, Ordering::Relaxed);
            };
            free.get_or_init(|| Arc::new(survey));
            self.credit.store(0, Ordering::Relaxed);
            FIRST_PRICE
        } else {
            FIRST_PRICE.max(self.credit.load(Ordering::Relaxed).saturating_mul(2))
        };
        self.price.store(price, Ordering::Relaxed);
    }
}
