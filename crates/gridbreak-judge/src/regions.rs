//! boj-16946, the one problem that counts regions and has no route.

use gridbreak::{Cell, Grid};

const WALL: u32 = u32::MAX;
const UNSEEN: u32 = u32::MAX - 1;
/// The region of the frame around the map. Its size is 0.
const OUTSIDE: u32 = 0;

/// For each wall, the last digit of the size of the region that it would join.
pub(crate) fn sizes(grid: &Grid) -> String {
    let stride = grid.cols() + 1;
    let slots = |row: usize| (row + 1) * stride..(row + 1) * stride + grid.cols();
    let around = |slot: usize| [slot - stride, slot - 1, slot + 1, slot + stride];
    let mut regions = vec![OUTSIDE; (grid.rows() + 2) * stride];
    for row in 0..grid.rows() {
        for (col, slot) in slots(row).enumerate() {
            regions[slot] = if grid.kind(Cell::new(row, col)) == Some(0) { UNSEEN } else { WALL };
        }
    }
    let (mut sizes, mut stack) = (vec![0_u32], Vec::new());
    for first in 0..regions.len() {
        if regions[first] == UNSEEN {
            let (region, mut size) = (sizes.len() as u32, 0);
            regions[first] = region;
            stack.push(first);
            while let Some(slot) = stack.pop() {
                size += 1;
                for next in around(slot) {
                    if regions[next] == UNSEEN {
                        regions[next] = region;
                        stack.push(next);
                    }
                }
            }
            sizes.push(size);
        }
    }
    let digit = |slot: usize| {
        let near = around(slot).map(|next| regions[next]);
        let distinct = (0..4).filter(|&at| near[at] != WALL && !near[..at].contains(&near[at]));
        char::from(b'0' + ((1 + distinct.map(|at| sizes[near[at] as usize]).sum::<u32>()) % 10) as u8)
    };
    let line = |row| slots(row).map(|slot| if regions[slot] == WALL { digit(slot) } else { '0' }).collect::<String>();
    (0..grid.rows()).map(line).collect::<Vec<_>>().join("\n")
}
