//! Fills the table of jumps.

use super::goals::Goals;
use super::scan::Scanner;
use super::searcher::Searcher;
use crate::world::jump::{Heading, Point};
use crate::world::jump_table::JumpTable;

/// A scan with fewer diagonal moves is as fast as a look in the table.
const FEWEST_DIAGONALS: usize = 4;
const MOST_BYTES: usize = 64 << 20;
/// A table that grows holds its old memory and twice as much new.
const PEAK_PER_BYTE: usize = 3;

/// Scans from each corner, with each heading that can end a jump there. A table may lack any scan, so this stops early
/// at a limit, or after `most_work`. `bytes_held` is what the query holds besides.
pub(super) fn tabulate(
    searcher: &mut Searcher<'_, '_>,
    corners: impl Iterator<Item = Point>,
    most_work: u64,
    bytes_held: usize,
) -> JumpTable {
    let Searcher { bitmap, jumps, meter, longest_cut, .. } = searcher;
    let no_goals = Goals::none();
    let mut scanner = Scanner::<false>::new(*bitmap, &no_goals, *longest_cut, jumps);
    let mut table = JumpTable::new(*longest_cut);
    let last_work = meter.stats.work.saturating_add(most_work);
    for corner in corners {
        for heading in Heading::STRAIGHT {
            if !bitmap.is_corner_toward(corner, heading) {
                continue;
            }
            let work = scanner.scan(corner, heading);
            let has_room = table.bytes() < MOST_BYTES && meter.has_room_for(bytes_held + PEAK_PER_BYTE * table.bytes());
            if meter.charge(work).is_err() || meter.stats.work > last_work || !has_room {
                return table;
            }
            if scanner.diagonals_walked >= FEWEST_DIAGONALS {
                table.add(corner, heading, scanner.jumps, scanner.diagonals_walked);
            }
        }
    }
    table
}
