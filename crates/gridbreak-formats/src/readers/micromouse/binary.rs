//! The `.maz` files of contests: a byte for each cell, column by column from the bottom left.

use super::maze::Maze;
use crate::error::Error;
use crate::map::draft::Draft;
use crate::readers::legend::{FLOOR, Legend};

/// The sides of a classic maze and of a half-size one.
pub(super) const CONTEST_SIDES: [usize; 2] = [16, 32];
/// North, east, south and west.
const WALL_BITS: [u8; 4] = [1, 2, 4, 8];
const ALL_WALLS: u8 = 15;

/// No text is made of such bytes alone, unless it is blank.
pub(crate) fn is_binary(bytes: &[u8]) -> bool {
    let has_contest_size = CONTEST_SIDES.iter().any(|side| side * side == bytes.len());
    has_contest_size && bytes.iter().all(|&byte| byte <= ALL_WALLS) && !bytes.trim_ascii().is_empty()
}

/// The bytes must pass [`is_binary`].
pub(crate) fn read_binary(bytes: &[u8], legend: Legend<'_>) -> Result<Draft, Error> {
    let side = bytes.len().isqrt();
    let mut maze = Maze::new(legend, side, side)?;
    for from_bottom in (0..side).rev() {
        for col in 0..side {
            let byte = bytes[col * side + from_bottom];
            maze.push(FLOOR, WALL_BITS.map(|bit| byte & bit != 0))?;
        }
    }
    let mut draft = maze.finish(true)?;
    let one_sided = count_one_sided_walls(bytes, side);
    if one_sided > 0 {
        draft.note(format!(
            "{one_sided} walls are marked in only one of their two cells; if that is many, the file's bytes do not run \
             column by column from the bottom left, as they are read"
        ));
    }
    Ok(draft)
}

/// Some programs store the cells in another order, and then neighbors disagree on the wall between them.
fn count_one_sided_walls(bytes: &[u8], side: usize) -> usize {
    let [north, east, south, west] = WALL_BITS;
    let columns = bytes.chunks(side);
    let stacked = columns.flat_map(<[u8]>::array_windows).map(|[lower, upper]| (lower & north, upper & south));
    let abreast = bytes.iter().zip(&bytes[side..]).map(|(left, right)| (left & east, right & west));
    stacked.chain(abreast).filter(|&(one, other)| (one == 0) != (other == 0)).count()
}
