use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::outcome::Outcome;
use super::solver::Solver;
use crate::base::cost::Cost;
use crate::base::error::Error;
use crate::query::Query;
use crate::world::World;

impl World {
    /// Solves every query, on all cores. The results are in the order of the queries, and each query has its
    /// own limits.
    pub fn solve_many(&self, queries: &[Query]) -> Vec<Result<Outcome, Error>> {
        on_all_cores(queries, |solver, query| solver.solve(self, query))
    }

    /// As [`World::solve_many`], for the costs alone.
    pub fn cost_many(&self, queries: &[Query]) -> Vec<Result<Outcome<Cost>, Error>> {
        on_all_cores(queries, |solver, query| solver.cost(self, query))
    }
}

/// One solver for each core, each taking the next query as it comes free: queries differ widely in cost.
fn on_all_cores<T: Send>(queries: &[Query], answer: impl Fn(&mut Solver, &Query) -> T + Send + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work_on_one_core = |_| {
        let mut solver = Solver::new();
        let mut numbered_answers = Vec::new();
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            let Some(query) = queries.get(number) else { return numbered_answers };
            numbered_answers.push((number, answer(&mut solver, query)));
        }
    };
    let cores = 0..rayon::current_num_threads();
    let mut numbered_answers: Vec<(usize, T)> = cores.into_par_iter().flat_map_iter(work_on_one_core).collect();
    numbered_answers.sort_unstable_by_key(|&(number, _)| number);
    numbered_answers.into_iter().map(|(_, answer)| answer).collect()
}
