//! Races within one process, against the `pathfinding` crate's A* over whole states.

use gridbreak::{Cell, Grid, Movement, Query, Resource, Rules, Solver, Tile, World};
use gridbreak_judge::Problem;
use pathfinding::prelude::astar;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::families::{self, Rows};
use crate::{best_of, geometric_mean};

fn world(rows: &Rows, rules: &Rules) -> World {
    World::new(Grid::from_rows(rows.iter().map(|row| String::from_utf8_lossy(row))).unwrap(), rules).unwrap()
}

/// With a fresh solver, and with the route.
fn solve(world: &World, query: &Query) -> (Option<f64>, f64) {
    best_of(|| world.solve(query).unwrap().found().map(|route| route.cost().as_f64()))
}

fn report(name: &str, (cost, ours): (Option<f64>, f64), (expected, theirs): (Option<f64>, f64)) {
    assert!(cost.zip(expected).map_or(cost.is_none() == expected.is_none(), |(a, b)| (a - b).abs() < 1e-3), "{name}");
    println!("{name:34} {:>9.1} {ours:9.2} {:9.1}x", cost.unwrap_or(-1.0), theirs / ours);
}

fn around((row, col): (usize, usize), (rows, cols): (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
    let cells = [(row, col + 1), (row + 1, col), (row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)];
    cells.into_iter().filter(move |&(row, col)| row < rows && col < cols)
}

pub fn routes(seed: u64) {
    println!("\nreading and solving with the route, as a multiple of the bare answer: boj-2206, boj-14442, boj-16933");
    for (name, rows) in families::all(1000, seed) {
        print!("{name:18}");
        for (problem, header) in [("2206", "1000 1000"), ("14442", "1000 1000 10"), ("16933", "1000 1000 10")] {
            let input = families::input(header, &rows);
            let read = || Problem::find(problem).unwrap().read_map(&input[..]).unwrap().0;
            let run = |ask: fn(&World, &Query) -> Option<gridbreak::Cost>| {
                best_of(|| Some(read()).and_then(|map| ask(&map.world, &map.query().unwrap())))
            };
            let (cost, bare) = run(|world, query| Solver::new().cost(world, query).unwrap().found());
            let (same, routed) = run(|world, query| world.solve(query).unwrap().found().map(|route| route.cost()));
            assert_eq!(cost, same);
            print!(" {:8.1}x", routed / bare);
        }
        println!();
    }
}

pub fn rules(seed: u64) {
    println!("\nthe cost, milliseconds, and the speed-up over pathfinding");
    let mut rng = Pcg64::seed_from_u64(seed);
    dungeons(&mut rng);
    risk(&mut rng);
    diagonals(&mut rng);
    short_queries(seed);
}

/// 80x50, with three digs, lava, eight potions, and a door whose key lies far from the direct way.
fn dungeons(rng: &mut Pcg64) {
    let mut rows: Rows =
        (0..50).map(|_| (0..80).map(|_| *b"...........#####~~".choose(rng).unwrap()).collect()).collect();
    (0..8).for_each(|_| rows[rng.random_range(1..45)][rng.random_range(1..59)] = b'!');
    rows.iter_mut().for_each(|row| row[60] = b'X');
    (rows[0][0], rows[49][79], rows[25][60], rows[48][10]) = (b'S', b'E', b'D', b'k');
    let rules = |stays_open| {
        Rules::new()
            .resource("digs", Resource::new(3))
            .resource("health", Resource::new(30).min(1).max(30))
            .resource("key", Resource::new(0))
            .tile("#", Tile::new().spend("digs", 1).stays_open(stays_open))
            .tile("X", Tile::new().blocked(true))
            .tile("~", Tile::new().spend("health", 3))
            .tile("!", Tile::new().gain("health", 10).once(true))
            .tile("k", Tile::new().refill("key", 1))
            .tile("D", Tile::new().needs("key", 1))
    };
    let ours = |rows: &Rows, stays_open| {
        Some(world(rows, &rules(stays_open))).map(|it| solve(&it, &it.query().unwrap())).unwrap()
    };
    let theirs = best_of(|| dungeon_by_astar(&rows));
    report("dungeon", ours(&rows, false), theirs);
    let (cost, time) = ours(&rows, true);
    assert!(theirs.0.is_none_or(|paying| cost.is_some_and(|cost| cost <= paying)));
    report("  walls stay open (peer: they shut)", (cost, time), (cost, theirs.1));
    rows[48][10] = b'.';
    // The peer takes minutes to try every state, so it keeps its time with the key.
    report("  no key (peer: with the key)", ours(&rows, false), (None, theirs.1));
}

fn dungeon_by_astar(rows: &Rows) -> Option<f64> {
    let potions: Vec<_> =
        (0..50 * 80).map(|at| (at / 80, at % 80)).filter(|&(row, col)| rows[row][col] == b'!').collect();
    let steps = |&(cell, digs, health, has_key, drunk): &((usize, usize), u8, u8, bool, u8)| {
        let potions = &potions;
        around(cell, (50, 80)).filter_map(move |to| {
            let potion = || 1 << potions.iter().position(|&potion| potion == to).unwrap();
            Some(match rows[to.0][to.1] {
                b'X' => return None,
                b'D' if !has_key => return None,
                b'#' => (to, digs.checked_sub(1)?, health, has_key, drunk),
                b'~' => (to, digs, health.checked_sub(4)? + 1, has_key, drunk),
                b'!' if drunk & potion() == 0 => (to, digs, 30.min(health + 10), has_key, drunk | potion()),
                symbol => (to, digs, health, has_key || symbol == b'k', drunk),
            })
            .map(|state| (state, 1))
        })
    };
    astar(&((0, 0), 3, 30, false, 0), steps, |&((row, col), ..)| 128 - row - col, |state| state.0 == (49, 79))
        .map(|(_, cost)| cost as f64)
}

/// Random cost and risk from 1 to 9, with a budget a fifth of the way from the safest route to the cheapest.
fn risk(rng: &mut Pcg64) {
    for side in [128, 512] {
        let [costs, risks]: [Vec<u32>; 2] =
            [(); 2].map(|()| (0..side * side).map(|_| rng.random_range(1..=9)).collect());
        let layered = |costs: &[u32]| {
            let grid =
                Grid::from_fn(side, side, |_| ".").unwrap().with_costs(costs.iter().map(|&cost| cost.into()).collect());
            World::new(
                grid.unwrap().with_spend("risk", risks.clone()).unwrap(),
                &Rules::new().resource("risk", Resource::new(1 << 30)),
            )
            .unwrap()
        };
        let risk_taken = |world: &World| {
            (1 << 30) - world.solve(&world.query().unwrap()).unwrap().found().unwrap().last().level("risk").unwrap()
        };
        let world = layered(&costs);
        let (least, most) = (risk_taken(&layered(&risks)), risk_taken(&world));
        let budget = least + (most - least) / 5;
        let ours = solve(&world, &world.query().unwrap().set("risk", budget));
        let steps = |&(cell, left): &((usize, usize), u32)| {
            let (costs, risks) = (&costs, &risks);
            around(cell, (side, side)).filter_map(move |to| {
                Some(((to, left.checked_sub(risks[to.0 * side + to.1])?), costs[to.0 * side + to.1]))
            })
        };
        let ahead = |&((row, col), _): &((usize, usize), u32)| (2 * side - 2 - row - col) as u32;
        let peer =
            || astar(&((0, 0), budget), steps, ahead, |state| ahead(state) == 0).map(|(_, cost)| f64::from(cost));
        if side == 128 {
            report("cost and risk, 128x128", ours, best_of(peer));
        } else {
            println!("{:34} {:>9.1} {:9.2}", "  512x512 (too large for the peer)", ours.0.unwrap(), ours.1);
        }
    }
}

fn diagonals(rng: &mut Pcg64) {
    const SIDE: usize = 512;
    let mut ratios = Vec::new();
    for (name, rows) in families::all(SIDE, rng.random())
        .into_iter()
        .filter(|(name, _)| ["scatter-20", "rooms", "maze", "snake-11"].contains(name))
    {
        let world = world(&rows, &Rules::walls(0).movement(Movement::new().neighbors(8)));
        let is_floor = |row: usize, col: usize| row < SIDE && col < SIDE && rows[row][col] == b'0';
        let floor = |rng: &mut Pcg64| {
            std::iter::repeat_with(|| (rng.random_range(0..SIDE), rng.random_range(0..SIDE)))
                .find(|&(row, col)| is_floor(row, col))
                .unwrap()
        };
        let pairs: Vec<_> = (0..20).map(|_| (floor(rng), floor(rng))).collect();
        let steps = |&(row, col): &(usize, usize)| {
            let offsets = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
            offsets.filter_map(move |(down, right)| {
                let to = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                let is_clear = is_floor(to.0, to.1) && is_floor(row, to.1) && is_floor(to.0, col);
                is_clear.then_some((to, if down * right == 0 { 1_000_000_000_u64 } else { 1_414_213_562 }))
            })
        };
        let peer = |&(start, goal): &((usize, usize), (usize, usize))| {
            let gaps = |&(row, col): &(usize, usize)| (row.abs_diff(goal.0) as u64, col.abs_diff(goal.1) as u64);
            let octile = |(rows, cols): (u64, u64)| rows.max(cols) * 1_000_000_000 + rows.min(cols) * 414_213_562;
            astar(&start, steps, |cell| octile(gaps(cell)), |&cell| cell == goal).map(|(_, cost)| cost as f64 / 1e9)
        };
        let mut solver = Solver::new();
        let mut own = |&(start, goal): &((usize, usize), (usize, usize))| {
            let query = Query::new(Cell::new(start.0, start.1)).to(Cell::new(goal.0, goal.1));
            solver.solve(&world, &query).unwrap().found().map(|route| route.cost().as_f64())
        };
        let ours = best_of(|| Some(pairs.iter().filter_map(&mut own).sum()));
        let theirs = best_of(|| Some(pairs.iter().filter_map(peer).sum()));
        report(&format!("8 neighbors, 20 on {name}"), ours, theirs);
        ratios.push(theirs.1 / ours.1);
    }
    println!("{:54} {:9.1}x", "  geometric mean", geometric_mean(&ratios));
}

fn short_queries(seed: u64) {
    let patch = families::all(64, seed).swap_remove(4).1;
    for neighbors in [4, 8] {
        let [small, large] = [64, 4096].map(|side| {
            let rows = families::draw(side, |row, col| patch[row % 64][col % 64] == b'1');
            let world = world(&rows, &Rules::walls(1).movement(Movement::new().neighbors(neighbors)));
            let (corner, mut solver) = (side / 128 * 64, Solver::new());
            let query = Query::new(Cell::new(corner + 27, corner + 27)).to(Cell::new(corner + 37, corner + 37));
            best_of(|| (0..100).map(|_| solver.solve(&world, &query).unwrap().found().map(|route| route.cost())).last())
        });
        assert_eq!(small.0, large.0);
        println!(
            "a short query, {neighbors} neighbors: {:.1} us on 64x64, {:.2}x that on 4096x4096",
            small.1 * 10.0,
            large.1 / small.1
        );
    }
}
