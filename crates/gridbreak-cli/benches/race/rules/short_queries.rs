//! A short query must cost no more on a huge map than on a small one.

use gridbreak::{Cell, Cost, Movement, Query, Rules, Solver};

use crate::families::{self, Rows, WALL};
use crate::rules::common::world_of;
use crate::timing::{Timed, best_of};

const PATCH_SIDE: usize = 64;
/// Within a patch, and far enough from its edges that the patches around it do not matter.
const START_OFFSET: usize = 27;
const GOAL_OFFSET: usize = 37;
/// One query is too quick to time alone.
const REPEATS: u32 = 100;

pub fn run(seed: u64) {
    let patch = families::named("scatter-35", PATCH_SIDE, seed);
    for neighbors in [4, 8] {
        let rules = Rules::walls(1).movement(Movement::new().neighbors(neighbors));
        let small = time_on_tiling(&patch, &rules, PATCH_SIDE);
        let large = time_on_tiling(&patch, &rules, 4096);
        assert_eq!(small.answer, large.answer);
        let micros = small.millis * 1e3 / f64::from(REPEATS);
        let ratio = large.millis / small.millis;
        println!("a short query, {neighbors} neighbors: {micros:.1} us on 64x64, {ratio:.2}x that on 4096x4096");
    }
}

/// Times the query in the middle patch of a map that is tiled with copies of `patch`.
fn time_on_tiling(patch: &Rows, rules: &Rules, side: usize) -> Timed<Option<Cost>> {
    let rows = families::draw(side, |row, col| patch[row % PATCH_SIDE][col % PATCH_SIDE] == WALL);
    let world = world_of(&rows, rules);
    let corner = side / PATCH_SIDE / 2 * PATCH_SIDE;
    let start = Cell::new(corner + START_OFFSET, corner + START_OFFSET);
    let goal = Cell::new(corner + GOAL_OFFSET, corner + GOAL_OFFSET);
    let query = Query::new(start).to(goal);
    let mut solver = Solver::new();
    best_of(|| {
        let mut cost = None;
        for _ in 0..REPEATS {
            cost = solver.solve(&world, &query).unwrap().found().map(|route| route.cost());
        }
        cost
    })
}
