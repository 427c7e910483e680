use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::{Cost, Error, Outcome, Query, Solver, World};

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
    let work = |_| {
        let mut solver = Solver::new();
        let taken =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&at| at < queries.len());
        taken.map(|at| (at, answer(&mut solver, &queries[at]))).collect::<Vec<_>>()
    };
    let mut answers: Vec<_> = (0..rayon::current_num_threads()).into_par_iter().flat_map_iter(work).collect();
    answers.sort_unstable_by_key(|&(at, _)| at);
    answers.into_iter().map(|(_, answer)| answer).collect()
}
