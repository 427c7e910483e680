//! One suite, run through every engine and compared with a naive search over whole states.

mod budget;
mod cases;
mod oracle;
mod random;
mod rules;
mod schema;
mod work;

use fearless_simd::Level;

use self::oracle::Scene;
use crate::search::{Engine, Tuning};
use crate::{Outcome, Query, Route, Solver, Verdict, World};

fn solver(engine: Option<Engine>, eager: bool, simd: Option<Level>) -> Solver {
    let mut solver = Solver::new();
    solver.tuning = Tuning { engine, simd, eager };
    solver
}

/// The planner's own choice and each engine by itself, with lazy and with eager bounds.
fn every_engine() -> Vec<Solver> {
    let engines = [Engine::Sweep, Engine::Queue, Engine::Plain, Engine::Waypoints, Engine::Labels].map(Some);
    engines
        .into_iter()
        .chain([None])
        .flat_map(|engine| [false, true].map(|eager| solver(engine, eager, None)))
        .collect()
}

/// Every SIMD level that this machine has, the scalar one included.
fn every_simd_level() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), Level::baseline(), best];
    if cfg!(any(target_arch = "x86", target_arch = "x86_64")) {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        levels.extend(best.as_sse4_2().map(Level::Sse4_2).into_iter().chain(best.as_avx2().map(Level::Avx2)));
    }
    levels
}

fn settled<T>(outcome: Outcome<T>) -> Option<T> {
    match outcome {
        Outcome::Found(answer) => Some(answer),
        Outcome::NoRoute => None,
        Outcome::LimitReached(reached) => panic!("unexpected {reached:?}"),
    }
}

fn assert_replays(world: &World, query: &Query, route: &Route) {
    let steps = route.steps().map(|step| (step.cell(), Some(step.action())));
    match world.check_actions(query, steps).unwrap() {
        Verdict::Legal(replayed) => assert_eq!(replayed.cost(), route.cost()),
        Verdict::Illegal(illegal) => panic!("{illegal}"),
    }
}

/// The cost in ticks, after checking that the route replays and that the bare cost is the same.
fn solve(solver: &mut Solver, world: &World, query: &Query) -> Option<u64> {
    let route = settled(solver.solve(world, query).unwrap());
    route.iter().for_each(|route| assert_replays(world, query, route));
    let cost = route.map(|route| route.cost());
    assert_eq!(settled(solver.cost(world, query).unwrap()), cost);
    cost.map(|cost| cost.0)
}

/// Checks `solve` against the oracle, through each solver.
fn assert_solves(solvers: &mut [Solver], scene: &Scene, expected: Option<u64>) {
    let (world, query) = (scene.world(), scene.query());
    for solver in solvers {
        assert_eq!(solve(solver, &world, &query), expected, "{:?}\n{scene:?}", solver.tuning);
    }
}
