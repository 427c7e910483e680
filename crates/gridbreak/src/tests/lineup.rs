//! Puts one question to several engines. A new engine joins through `plan::ENGINES`.

use std::collections::BTreeMap;
use std::fmt::Debug;

use fearless_simd::Level;

use super::scene::Scene;
use crate::questions::session::NO_ENGINE;
use crate::search::engine::Tuning;
use crate::search::plan::ENGINES;
use crate::{Cell, Cost, Error, Outcome, Query, Route, Solver, Verdict, World};

pub struct Lineup(Vec<Entry>);

struct Entry {
    solver: Solver,
    /// The questions that its forced engine really answered.
    runs: usize,
}

pub fn forced(engine: &'static str) -> Solver {
    tuned(Tuning { forced: Some(engine), ..Tuning::default() })
}

pub fn eager() -> Solver {
    tuned(Tuning { is_eager: true, ..Tuning::default() })
}

fn tuned(tuning: Tuning) -> Solver {
    let mut solver = Solver::new();
    solver.tuning = tuning;
    solver
}

/// Every SIMD level that this machine has, the scalar one included.
fn simd_levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), Level::baseline(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend([best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)].into_iter().flatten());
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

impl Lineup {
    /// The planner's own choice and each of these engines by itself, with lazy and with eager bounds.
    pub fn of(engines: &[&'static str]) -> Self {
        let mut lineup = Self(Vec::new());
        for forced in engines.iter().copied().map(Some).chain([None]) {
            for is_eager in [false, true] {
                lineup.add(Tuning { forced, is_eager, simd: None });
            }
        }
        lineup
    }

    pub fn every_engine() -> Self {
        Self::of(&every_name())
    }

    pub fn with_every_simd_level(self) -> Self {
        self.with_every_simd_level_of("sweep")
    }

    pub fn with_every_simd_level_of(mut self, engine: &'static str) -> Self {
        for level in simd_levels() {
            self.add(Tuning { forced: Some(engine), is_eager: false, simd: Some(level) });
        }
        self
    }

    fn add(&mut self, tuning: Tuning) {
        self.0.push(Entry { solver: tuned(tuning), runs: 0 });
    }

    /// What each solver says, but for the forced engines that decline. The planner never may.
    pub fn ask<T>(&mut self, question: impl Fn(&mut Solver) -> Result<T, Error>) -> Vec<(Tuning, Result<T, Error>)> {
        let mut results = Vec::new();
        for Entry { solver, runs } in &mut self.0 {
            let result = question(solver);
            if let Some(engine) = solver.tuning.forced {
                if result.as_ref().is_err_and(|error| error.cause().starts_with(NO_ENGINE)) {
                    continue;
                }
                // A hopeless task, or a limit that is already reached, needs no engine.
                let ran = solver.stats().engine;
                assert!(ran == engine || ran == "none", "{engine} was forced, but {ran} ran");
                *runs += usize::from(ran == engine);
            }
            results.push((solver.tuning, result));
        }
        results
    }

    /// Checks that each solver that takes the question gives the `expected` answer.
    #[track_caller]
    pub fn assert_answers<T: PartialEq + Debug>(
        &mut self,
        question: impl Fn(&mut Solver) -> Result<T, Error>,
        expected: &T,
        context: &dyn Debug,
    ) {
        for (tuning, result) in self.ask(question) {
            assert_eq!(result.as_ref(), Ok(expected), "{tuning:?}\n{context:?}");
        }
    }

    #[track_caller]
    pub fn assert_solves(&mut self, scene: &Scene, expected: Option<u64>) {
        let world = scene.world();
        let query = scene.query();
        self.assert_answers(|solver| solve(solver, &world, &query), &expected, scene);
    }

    /// Fails unless each of these engines really answered at least `least` questions, in every tuning.
    #[track_caller]
    pub fn assert_ran(&self, engines: &[&str], least: usize) {
        for &engine in engines {
            let entries = self.0.iter().filter(|entry| entry.solver.tuning.forced == Some(engine));
            let runs = entries.map(|entry| entry.runs).min().unwrap_or(0);
            assert!(runs >= least, "{engine} answered only {runs} questions");
        }
    }
}

pub fn every_name() -> Vec<&'static str> {
    ENGINES.iter().map(|engine| engine.name).collect()
}

/// The engines that often take a random mix of the basic rules. `workloads` has scenes for the others.
pub fn names_for_basic_rules() -> Vec<&'static str> {
    every_name().into_iter().filter(|name| !["runs", "refills", "evened", "unspent"].contains(name)).collect()
}

pub fn settled<T>(outcome: Outcome<T>) -> Option<T> {
    match outcome {
        Outcome::Found(answer) => Some(answer),
        Outcome::NoRoute => None,
        Outcome::LimitReached(reached) => panic!("unexpected {reached:?}"),
    }
}

pub fn in_ticks(costs: impl Iterator<Item = (Cell, Cost)>) -> BTreeMap<Cell, u64> {
    costs.map(|(cell, cost)| (cell, cost.0)).collect()
}

pub fn assert_replays(world: &World, query: &Query, route: &Route) {
    let steps = route.steps().map(|step| (step.cell(), Some(step.action())));
    match world.check_actions(query, steps).unwrap() {
        Verdict::Legal(replayed) => assert_eq!(replayed.cost(), route.cost()),
        Verdict::Illegal(illegal) => panic!("{illegal}"),
    }
}

/// The cost in ticks, after checking that the route replays and that the bare cost is the same.
pub fn solve(solver: &mut Solver, world: &World, query: &Query) -> Result<Option<u64>, Error> {
    let route = settled(solver.solve(world, query)?);
    if let Some(route) = &route {
        assert_replays(world, query, route);
    }
    let cost = route.map(|route| route.cost());
    assert_eq!(settled(solver.cost(world, query)?), cost);
    Ok(cost.map(|cost| cost.0))
}

/// The budgets and costs of a trade-off, after checking that each route replays.
pub fn curve(solver: &mut Solver, world: &World, query: &Query, resource: &str) -> Result<Vec<(u32, u64)>, Error> {
    let points = settled(solver.tradeoff(world, query, resource)?).unwrap_or_default();
    for point in &points {
        assert_replays(world, &query.clone().set(resource, point.budget), &point.route);
    }
    Ok(points.iter().map(|point| (point.budget, point.route.cost().0)).collect())
}
