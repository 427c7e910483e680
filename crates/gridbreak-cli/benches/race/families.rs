//! Seeded families of square maps, as rows of `0` (floor) and `1` (wall).

use gridbreak::Cell;
use rand::prelude::*;
use rand_pcg::Pcg64;

pub const FLOOR: u8 = b'0';
pub const WALL: u8 = b'1';

/// The side of the block of walls around a sealed goal. Ten breaks do not get through it.
const SEAL: usize = 12;
/// A room's floor is this wide, and has a wall to its right and below it.
const ROOM_SIDE: usize = 15;
/// A little over half of the walls have a door, so that most rooms are joined, but by long ways round.
const DOOR_PERCENT: u32 = 55;

pub type Rows = Vec<Vec<u8>>;

pub struct Map {
    pub name: &'static str,
    pub rows: Rows,
}

/// From open ground through rubble near the percolation threshold to single corridors.
pub fn all(side: usize, seed: u64) -> Vec<Map> {
    let rng = &mut Pcg64::seed_from_u64(seed);
    vec![
        Map { name: "open", rows: scatter(side, 0, rng) },
        Map { name: "open-sealed", rows: sealed(side, 0, rng) },
        Map { name: "scatter-20", rows: scatter(side, 20, rng) },
        Map { name: "scatter-30-sealed", rows: sealed(side, 30, rng) },
        Map { name: "scatter-35", rows: scatter(side, 35, rng) },
        Map { name: "scatter-38", rows: scatter(side, 38, rng) },
        Map { name: "scatter-40", rows: scatter(side, 40, rng) },
        Map { name: "rooms", rows: rooms(side, rng) },
        Map { name: "maze", rows: maze(side, rng) },
        Map { name: "snake-1", rows: snake(side, 1) },
        Map { name: "snake-11", rows: snake(side, 11) },
    ]
}

/// One of [`all`].
pub fn named(name: &str, side: usize, seed: u64) -> Rows {
    all(side, seed).into_iter().find(|map| map.name == name).unwrap().rows
}

/// The first and the last corner are always floor.
pub fn draw(side: usize, mut is_wall: impl FnMut(usize, usize) -> bool) -> Rows {
    let mut rows = vec![vec![FLOOR; side]; side];
    for (row, symbols) in rows.iter_mut().enumerate() {
        for (col, symbol) in symbols.iter_mut().enumerate() {
            let is_endpoint = row == col && (row == 0 || row == side - 1);
            if !is_endpoint && is_wall(row, col) {
                *symbol = WALL;
            }
        }
    }
    rows
}

/// A header line, then the rows.
pub fn input(header: &str, rows: &Rows) -> Vec<u8> {
    [header.as_bytes(), b"\n", &rows.join(&b'\n'), b"\n"].concat()
}

fn scatter(side: usize, percent: u32, rng: &mut Pcg64) -> Rows {
    draw(side, |_, _| rng.random_ratio(percent, 100))
}

/// Rubble, with the goal walled in.
fn sealed(side: usize, percent: u32, rng: &mut Pcg64) -> Rows {
    draw(side, |row, col| {
        let is_in_seal = row.min(col) + SEAL >= side;
        is_in_seal || rng.random_ratio(percent, 100)
    })
}

/// One corridor along whole rows, joined at the right and the left edge in turn.
fn snake(side: usize, thickness: usize) -> Rows {
    let period = thickness + 1;
    draw(side, |row, col| {
        let is_open_row = row.is_multiple_of(period) || row == side - 1;
        let turning_col = if (row / period).is_multiple_of(2) { side - 1 } else { 0 };
        !is_open_row && col != turning_col
    })
}

/// Where a room's doors are along its walls.
struct Doors {
    below: Option<usize>,
    right: Option<usize>,
}

fn rooms(side: usize, rng: &mut Pcg64) -> Rows {
    let period = ROOM_SIDE + 1;
    let rooms_across = side.div_ceil(period);
    let mut doors_by_room = Vec::new();
    for _ in 0..rooms_across * rooms_across {
        doors_by_room.push(Doors { below: random_door(rng), right: random_door(rng) });
    }
    draw(side, |row, col| {
        let doors = &doors_by_room[row / period * rooms_across + col / period];
        let is_wall_below = row % period == ROOM_SIDE && doors.below != Some(col % period);
        let is_wall_right = col % period == ROOM_SIDE && doors.right != Some(row % period);
        is_wall_below || is_wall_right
    })
}

fn random_door(rng: &mut Pcg64) -> Option<usize> {
    if rng.random_ratio(DOOR_PERCENT, 100) { Some(rng.random_range(0..ROOM_SIDE)) } else { None }
}

/// A depth-first maze through the cells with an even row and column: long winding corridors.
pub fn maze(side: usize, rng: &mut Pcg64) -> Rows {
    let mut rows = vec![vec![WALL; side]; side];
    rows[0][0] = FLOOR;
    // With an even side the goal is off the maze's lattice, and this cell joins it on.
    rows[side - 1][side - 2] = FLOOR;
    let mut path = vec![Cell::new(0, 0)];
    while let Some(&Cell { row, col }) = path.last() {
        let mut around = [
            Cell::new(row + 2, col),
            Cell::new(row, col + 2),
            Cell::new(row.wrapping_sub(2), col),
            Cell::new(row, col.wrapping_sub(2)),
        ];
        around.shuffle(rng);
        let is_uncarved = |cell: &Cell| cell.row < side && cell.col < side && rows[cell.row][cell.col] == WALL;
        if let Some(next) = around.into_iter().find(is_uncarved) {
            rows[row.midpoint(next.row)][col.midpoint(next.col)] = FLOOR;
            rows[next.row][next.col] = FLOOR;
            path.push(next);
        } else {
            path.pop();
        }
    }
    rows[side - 1][side - 1] = FLOOR;
    rows
}

/// A map of boj-22944, from corner to corner, with the ten umbrellas that it allows.
pub fn rain(side: usize, rng: &mut Pcg64) -> Rows {
    let mut rows = vec![vec![b'.'; side]; side];
    for _ in 0..10 {
        let row = rng.random_range(0..side);
        let col = rng.random_range(0..side);
        rows[row][col] = b'U';
    }
    rows[0][0] = b'S';
    rows[side - 1][side - 1] = b'E';
    rows
}
