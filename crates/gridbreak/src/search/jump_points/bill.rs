//! Charges a search over jumps to the meter.

use super::frontier::Frontier;
use crate::query::limits::Limit;
use crate::search::meter::Meter;
use crate::world::bitmap::Bitmap;

/// Adding up the memory takes a look at every bucket of the queue, so it is done only after this many scans, or
/// when the bitmap has grown by this many bytes.
const SCANS_PER_MEMORY_CHECK: usize = 1024;
const GROWTH_PER_MEMORY_CHECK: usize = 1 << 15;

#[derive(Default)]
pub(super) struct Bill {
    scans: usize,
    bitmap_bytes: usize,
}

impl Bill {
    /// Charges for one scan. The blocks of the bitmap that this query had to build count as its memory.
    #[inline(always)]
    pub(super) fn charge(
        &mut self,
        meter: &mut Meter<'_>,
        work: usize,
        frontier: &Frontier<'_>,
        bitmap: &Bitmap<'_>,
    ) -> Result<(), Limit> {
        meter.charge(work)?;
        self.scans += 1;
        let has_grown = bitmap.bytes_added() >= self.bitmap_bytes + GROWTH_PER_MEMORY_CHECK;
        if has_grown || self.scans.is_multiple_of(SCANS_PER_MEMORY_CHECK) {
            self.bitmap_bytes = bitmap.bytes_added();
            meter.hold(frontier.bytes() + self.bitmap_bytes)?;
        }
        Ok(())
    }
}
