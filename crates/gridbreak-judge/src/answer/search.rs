//! Asks the library a case's question.

use gridbreak::internal::can_stand_on;
use gridbreak::{Cell, Cost, Limit, Outcome, Query, Reach, Solver};
use gridbreak_formats::Error;

use crate::answer::pose::{Posed, Reading, drawn_cells, pose};
use crate::answer::regions;
use crate::answer::solution::{Entry, Solution};
use crate::problem::declaration::Problem;
use crate::problem::input::{Cells, Input};
use crate::problem::question::Ask;
use crate::problem::size::Size;

/// Why a case has no solution.
pub(crate) enum Unsolved {
    Faulty(Error),
    Stopped(Limit),
}

impl<E: Into<Error>> From<E> for Unsolved {
    fn from(error: E) -> Self {
        Self::Faulty(error.into())
    }
}

pub(crate) fn solve(
    problem: &Problem,
    input: Input,
    reading: Reading,
    solver: &mut Solver,
) -> Result<Solution, Unsolved> {
    let size = input.size;
    match problem.question.ask {
        Ask::WallRegions => match drawn_cells(problem, size, input.cells, &input.header)? {
            Cells::Tiles(grid) => Ok(Solution::Text(regions::sizes_by_wall(&grid))),
            Cells::Values(_) => Err(needs_reference(problem).into()),
        },
        Ask::Reference => Err(needs_reference(problem).into()),
        Ask::Route => Ok(Solution::Cost(cheapest(&pose(problem, input, reading)?, solver)?)),
        Ask::Farthest => Ok(Solution::farthest(&table(&pose(problem, input, reading)?, size, solver)?)),
        Ask::Table => {
            Ok(Solution::Table { cols: size.cols, entries: table(&pose(problem, input, reading)?, size, solver)? })
        }
    }
}

pub(crate) fn needs_reference(problem: &Problem) -> Error {
    Error::new(format!(
        "{} asks nothing that the rules answer; `hunt`, `grade` and `gen` take a program for that, as --reference",
        problem.id
    ))
}

fn cheapest(posed: &Posed, solver: &mut Solver) -> Result<Option<i64>, Unsolved> {
    if posed.is_lost {
        return Ok(None);
    }
    let goals = posed.ends.goals.iter().copied();
    let starts = &posed.ends.starts;
    // A reach serves all starts at once, but knows nothing of what a goal needs.
    let cost = if starts.len() > 1 && posed.world.rules().get_goal_needs().is_empty() {
        reach(posed, solver)?.and_then(|reach| goals.filter_map(|goal| reach.cost(goal)).min())
    } else {
        let from = |&start: &Cell| {
            settled(solver.cost(&posed.world, &bounded(Query::new(start).to_any(goals.clone()), posed))?)
        };
        starts.iter().map(from).collect::<Result<Vec<_>, _>>()?.into_iter().flatten().min()
    };
    cost.map(|cost| whole(cost, posed)).transpose()
}

fn table(posed: &Posed, size: Size, solver: &mut Solver) -> Result<Vec<Entry>, Unsolved> {
    let reach = reach(posed, solver)?;
    let entry = |cell: Cell| match reach.as_ref().and_then(|reach| reach.cost(cell)) {
        Some(cost) => whole(cost, posed).map(Entry::Cost),
        None if can_stand_on(&posed.world, cell) => Ok(Entry::Unreached),
        None => Ok(Entry::Blocked),
    };
    size.cells().map(|cell| entry(posed.stack.place(cell))).collect()
}

/// `None` if there is no start.
fn reach(posed: &Posed, solver: &mut Solver) -> Result<Option<Reach>, Unsolved> {
    let query = match &posed.ends.starts[..] {
        [] => return Ok(None),
        &[start] => Query::new(start),
        starts => Query::from_sources(starts.iter().map(|&start| (start, 0.0))),
    };
    settled(solver.reach(&posed.world, &bounded(query, posed))?)
}

fn bounded(query: Query, posed: &Posed) -> Query {
    match posed.max_cost {
        Some(most) => query.max_cost(most),
        None => query,
    }
}

fn settled<T>(outcome: Outcome<T>) -> Result<Option<T>, Unsolved> {
    match outcome {
        Outcome::Found(found) => Ok(Some(found)),
        Outcome::NoRoute => Ok(None),
        Outcome::LimitReached(reached) => Err(Unsolved::Stopped(reached.limit)),
    }
}

fn whole(cost: Cost, posed: &Posed) -> Result<i64, Unsolved> {
    match cost.as_whole() {
        Some(whole) if posed.extra_cost.fract() == 0.0 => Ok(whole as i64 + posed.extra_cost as i64),
        _ => Err(Error::new(format!("the cost is {cost}, but a judge's answers are whole numbers")).into()),
    }
}
