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

fn on_all_cores<T: Send>(queries: &[Query], answer: impl Fn(&mut Solver, &Query) -> T + Send + Sync) -> Vec<T> {
    queries.par_iter().map_init(Solver::new, answer).collect()
}
