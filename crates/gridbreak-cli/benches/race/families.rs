//! Seeded families of square maps, as rows of `0` (floor) and `1` (wall).

use rand::prelude::*;
use rand_pcg::Pcg64;

pub type Rows = Vec<Vec<u8>>;

pub fn draw(side: usize, mut is_wall: impl FnMut(usize, usize) -> bool) -> Rows {
    let is_end = |row, col| (row, col) == (0, 0) || (row, col) == (side - 1, side - 1);
    (0..side)
        .map(|row| (0..side).map(|col| b'0' + u8::from(!is_end(row, col) && is_wall(row, col))).collect())
        .collect()
}

/// From open ground through rubble near the percolation threshold to single corridors.
pub fn all(side: usize, seed: u64) -> Vec<(&'static str, Rows)> {
    let mut rng = Pcg64::seed_from_u64(seed);
    let in_seal = |row: usize, col: usize| row.min(col) + 12 >= side;
    let mut scatter =
        |percent, sealed| draw(side, |row, col| sealed && in_seal(row, col) || rng.random_ratio(percent, 100));
    let snake = |thickness: usize| {
        let turn = |row: usize| if (row / (thickness + 1)).is_multiple_of(2) { side - 1 } else { 0 };
        draw(side, |row, col| row % (thickness + 1) != 0 && row != side - 1 && col != turn(row))
    };
    vec![
        ("open", scatter(0, false)),
        ("open-sealed", scatter(0, true)),
        ("scatter-20", scatter(20, false)),
        ("scatter-30-sealed", scatter(30, true)),
        ("scatter-35", scatter(35, false)),
        ("scatter-38", scatter(38, false)),
        ("scatter-40", scatter(40, false)),
        ("rooms", rooms(side, &mut rng)),
        ("maze", maze(side, &mut rng)),
        ("snake-1", snake(1)),
        ("snake-11", snake(11)),
    ]
}

/// Rooms of 15 by 15, with a door in a little over half of their walls.
fn rooms(side: usize, rng: &mut Pcg64) -> Rows {
    let count = side.div_ceil(16);
    let doors: Vec<_> =
        (0..2 * count * count).map(|_| rng.random_ratio(55, 100).then(|| rng.random_range(0..15))).collect();
    draw(side, |row, col| {
        let room = 2 * (row / 16 * count + col / 16);
        row % 16 == 15 && doors[room] != Some(col % 16) || col % 16 == 15 && doors[room + 1] != Some(row % 16)
    })
}

/// A depth-first maze: long winding corridors.
pub fn maze(side: usize, rng: &mut Pcg64) -> Rows {
    let mut rows = draw(side, |row, col| (row, col) != (side - 1, side - 2));
    rows[side - 1][side - 1] = b'1';
    let mut path = vec![(0_usize, 0_usize)];
    while let Some(&(row, col)) = path.last() {
        let mut around = [(row + 2, col), (row, col + 2), (row.wrapping_sub(2), col), (row, col.wrapping_sub(2))];
        around.shuffle(rng);
        match around.into_iter().find(|&(row, col)| row < side && col < side && rows[row][col] == b'1') {
            Some((to_row, to_col)) => {
                (rows[to_row][to_col], rows[row.midpoint(to_row)][col.midpoint(to_col)]) = (b'0', b'0');
                path.push((to_row, to_col));
            }
            None => drop(path.pop()),
        }
    }
    rows[side - 1][side - 1] = b'0';
    rows
}

pub fn input(header: &str, rows: &Rows) -> Vec<u8> {
    [header.as_bytes(), b"\n", &rows.join(&b'\n'), b"\n"].concat()
}

/// boj-22944 at its largest, with ten umbrellas.
pub fn rain(seed: u64) -> Vec<(String, Vec<u8>)> {
    let mut rng = Pcg64::seed_from_u64(seed);
    let case = |(health, durability)| {
        let mut rows = vec![vec![b'.'; 500]; 500];
        (0..10).for_each(|_| rows[rng.random_range(0..500)][rng.random_range(0..500)] = b'U');
        (rows[0][0], rows[499][499]) = (b'S', b'E');
        (format!("h{health}-d{durability}"), input(&format!("500 {health} {durability}"), &rows))
    };
    [(10_000, 5000), (600, 150), (400, 250), (250, 300), (900, 5)].map(case).into()
}
