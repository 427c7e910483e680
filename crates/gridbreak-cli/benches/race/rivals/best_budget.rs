//! The strongest rival on the wall problems: breadth-first, with the best budget for each cell, in one flat array.
//!
//! A *level* is the breaks left plus one, so that 0 means both "not reached" and "cannot be afforded".

use std::hint::select_unpredictable;
use std::io::BufRead;

/// A cell's number fits in a label beside its level. In an array of this length, it needs no bounds check.
const MOST_CELLS: usize = 1 << (u32::BITS - u8::BITS);

/// For each cell: the level that a neighbor must beat to enter it, and what entering spends.
type Cells = [[u8; 2]; MOST_CELLS];
/// No level beats the frame around the map.
const FRAME: [u8; 2] = [u8::MAX, 0];

/// A front is steady if its size differs from that of two steps ago by no more than this.
const STEADY_CHANGE: usize = 2;

/// The route's length in cells. `input` is at the first row of the grid.
pub fn tuned<const HAS_NIGHT: bool>(input: impl BufRead, rows: usize, cols: usize, breaks: u8) -> Option<usize> {
    let stride = cols + 1;
    let start = stride;
    let goal = rows * stride + cols - 1;
    let mut cells = read_framed(input, rows, cols);
    cells[start][0] = breaks + 1;

    let mut front = vec![label(start, breaks + 1)];
    let mut next = Vec::new();
    let mut count = 1;
    let mut counts_by_parity = [0; 2];
    let mut length = 1;
    while count > 0 {
        if cells[goal][0] > cells[goal][1] {
            return Some(length);
        }
        // A label has at most four successors and a wait.
        if next.len() < 5 * count {
            next.resize(10 * count, 0);
        }
        let is_night = HAS_NIGHT && length % 2 == 0;
        let earlier_count = std::mem::replace(&mut counts_by_parity[length % 2], count);
        let is_steady = count.abs_diff(earlier_count) <= STEADY_CHANGE;
        let advance = match (is_night, is_steady) {
            (true, true) => advance::<true, true>,
            (true, false) => advance::<true, false>,
            (false, true) => advance::<false, true>,
            (false, false) => advance::<false, false>,
        };
        count = advance(&mut cells, stride, &front[..count], &mut next);
        std::mem::swap(&mut front, &mut next);
        length += 1;
    }
    None
}

/// Fills `next` with the labels one step after `front`, and returns how many there are.
///
/// A steady front branches predictably. For any other, it is faster to write every label and then keep it or not.
fn advance<const IS_NIGHT: bool, const IS_STEADY: bool>(
    cells: &mut Cells,
    stride: usize,
    front: &[u32],
    next: &mut [u32],
) -> usize {
    let mut count = 0;
    for &current in front {
        let cell = (current >> u8::BITS) as usize;
        let level = current as u8;
        let mut must_wait = false;
        for to in [cell + 1, cell + stride, cell - 1, cell - stride] {
            let [to_beat, spend] = &mut cells[to % MOST_CELLS];
            let improves = level > *to_beat;
            let is_barred = IS_NIGHT && *spend > 0;
            let enters = improves && !is_barred;
            must_wait |= improves && is_barred;
            if enters || !IS_STEADY {
                *to_beat = select_unpredictable(enters, level, *to_beat);
                next[count] = label(to, level.wrapping_sub(*spend));
                count += usize::from(enters);
            }
        }
        if IS_NIGHT {
            next[count] = current;
            count += usize::from(must_wait);
        }
    }
    count
}

fn label(cell: usize, level: u8) -> u32 {
    (cell as u32) << u8::BITS | u32::from(level)
}

fn read_framed(mut input: impl BufRead, rows: usize, cols: usize) -> Box<Cells> {
    // Zeroed memory comes untouched from the system, so the part beyond the map costs nothing.
    let mut cells: Box<Cells> = vec![[0; 2]; MOST_CELLS].try_into().unwrap();
    let mut line = vec![0; cols + 1];
    let mut framed_rows = cells.chunks_exact_mut(cols + 1);
    framed_rows.next().unwrap().fill(FRAME);
    for row in framed_rows.by_ref().take(rows) {
        input.read_exact(&mut line).unwrap();
        for (cell, symbol) in row.iter_mut().zip(&line) {
            *cell = [symbol & 1; 2];
        }
        row[cols] = FRAME;
    }
    framed_rows.next().unwrap().fill(FRAME);
    cells
}
