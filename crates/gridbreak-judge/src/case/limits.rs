//! What a statement asks of a case beyond its layout and the ranges of its numbers.

use gridbreak::internal::can_stand_on;
use gridbreak::{Cell, Solver};

use crate::answer::pose::{Reading, pose};
use crate::answer::search::solve;
use crate::answer::solution::{Entry, Solution};
use crate::case::editable::Case;
use crate::problem::declaration::Problem;
use crate::problem::question::{Allowed, Ask, Ends, Place, Ties};
use crate::problem::size::Size;

/// How much is asked of a case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standard {
    /// What the statement forbids is refused.
    Valid,
    /// So is what it leaves unclear.
    Fair,
}

/// Something that a case must not have.
pub(super) struct Breach {
    pub cell: Cell,
    pub cause: String,
}

pub(super) fn check(problem: &Problem, case: &Case, standard: Standard) -> Result<(), Breach> {
    let check = Check { problem, case, standard, ends: case.ends(problem) };
    check.conditions()?;
    check.keys()?;
    check.ends()?;
    check.start_can_be_stood_on()?;
    check.solution()
}

fn breach(cell: Cell, cause: impl Into<String>) -> Result<(), Breach> {
    Err(Breach { cell, cause: cause.into() })
}

const FIRST: Cell = Cell::new(0, 0);

struct Check<'a> {
    problem: &'a Problem,
    case: &'a Case,
    standard: Standard,
    ends: Ends,
}

impl Check<'_> {
    fn refuses(&self, allowed: Allowed) -> bool {
        allowed == Allowed::No || (allowed == Allowed::Unclear && self.standard == Standard::Fair)
    }

    fn conditions(&self) -> Result<(), Breach> {
        let assumed = self.problem.assumed.iter().filter(|_| self.standard == Standard::Fair);
        let mut conditions = self.problem.required.iter().chain(assumed);
        match self.case.with_scope(self.problem, |scope| conditions.find(|condition| !scope.holds(condition))) {
            Some(broken) => breach(FIRST, format!("it must hold that {}", broken.text)),
            None => Ok(()),
        }
    }

    fn keys(&self) -> Result<(), Breach> {
        let alphabet = &self.problem.alphabet;
        let Some(&[first_key, _]) = alphabet.keys().first() else { return Ok(()) };
        let counts: Vec<[usize; 2]> =
            alphabet.keys().iter().map(|pair| pair.map(|symbol| self.case.count(symbol))).collect();
        let pairs = counts.iter().take_while(|&&count| count == [1, 1]).count();
        if pairs > 0 && counts[pairs..].iter().all(|&count| count == [0, 0]) {
            return Ok(());
        }
        breach(FIRST, format!("the keys must run from `{}`, each with one lock", alphabet.tile_name(first_key)))
    }

    fn ends(&self) -> Result<(), Breach> {
        let Self { problem, case, ends, .. } = self;
        let alphabet = &problem.alphabet;
        let question = &problem.question;
        for (end, cells) in [(&question.start, &ends.starts), (&question.goal, &ends.goals)] {
            for &cell in cells {
                if let (Place::Numbered, &[symbol]) = (end.place, &end.symbols[..])
                    && case.get(cell) != symbol
                {
                    return breach(cell, format!("the numbers say that this cell is '{}'", alphabet.tile_name(symbol)));
                }
                if self.refuses(problem.allow.inner_ends) && !case.size.is_on_border(cell) {
                    return breach(cell, "the start and the goal must be on the border");
                }
            }
        }
        if self.refuses(problem.allow.wall_on_ends)
            && let Some(cell) =
                ground_under_ends(problem, case).into_iter().find(|&cell| case.get(cell) != alphabet.floor())
        {
            return breach(cell, format!("the start and the goal must be '{}'", alphabet.tile_name(alphabet.floor())));
        }
        match ends.starts.iter().find(|start| self.refuses(problem.allow.start_on_goal) && ends.goals.contains(start)) {
            Some(&cell) => breach(cell, "the start must not be the goal"),
            None => Ok(()),
        }
    }

    /// The rules may block a wall that the statement lets the goal lie on.
    fn start_can_be_stood_on(&self) -> Result<(), Breach> {
        let Self { problem, case, .. } = self;
        if problem.needs_reference() || problem.question.ask == Ask::WallRegions {
            return Ok(());
        }
        let posed = case.to_input(problem).and_then(|input| pose(problem, input, Reading::default()));
        let posed = posed.map_err(|error| Breach { cell: FIRST, cause: error.cause().to_owned() })?;
        match self.ends.starts.iter().find(|&&start| !can_stand_on(&posed.world, posed.stack.place(start))) {
            Some(&start) if !problem.may_start_on_wall() => breach(start, "the start must not be on a wall"),
            _ => Ok(()),
        }
    }

    fn solution(&self) -> Result<(), Breach> {
        let Self { problem, case, .. } = self;
        let needs_route = self.refuses(problem.allow.no_route);
        let refuses_sealed = self.refuses(problem.allow.sealed_walls);
        let has_open_ties = problem.question.spread.as_ref().is_some_and(|spread| spread.ties == Ties::Unclear);
        let refuses_ties = has_open_ties && self.standard == Standard::Fair;
        let solver = &mut Solver::new();
        let Some(solution) =
            (needs_route || refuses_sealed || refuses_ties).then(|| case.solve(problem, solver)).flatten()
        else {
            return Ok(());
        };
        if needs_route && !solution.has_route() {
            return breach(FIRST, "there must be a route");
        }
        if refuses_sealed && let Some(&wall) = sealed_walls(case.size, &solution).first() {
            return breach(wall, "every wall must be beside a cell that is reached");
        }
        let other_reading = Reading { is_for_output: true, ties: Some(Ties::Traveler) };
        if refuses_ties
            && case.to_input(problem).ok().and_then(|input| solve(problem, input, other_reading, solver).ok())
                != Some(solution)
        {
            return breach(FIRST, "the answer must not depend on who wins a tie");
        }
        Ok(())
    }
}

/// The cells that the traveler covers at those ends which have no symbol of their own. None in a grid of values.
pub(super) fn ground_under_ends(problem: &Problem, case: &Case) -> Vec<Cell> {
    let question = &problem.question;
    if !problem.alphabet.has_walls() || !(question.start.is_on_ground() || question.goal.is_on_ground()) {
        return Vec::new();
    }
    let Ends { starts, goals } = case.ends(problem);
    let (rows, cols) = case.with_scope(problem, |scope| scope.body());
    let body = Size { floors: 1, rows: rows.min(case.size.rows), cols: cols.min(case.size.cols) };
    let mut covered = Vec::new();
    for (end, cells) in [(&question.start, starts), (&question.goal, goals)] {
        for corner in cells.into_iter().filter(|_| end.is_on_ground()) {
            covered.extend(body.cells().map(|part| Cell::new(corner.row + part.row, corner.col + part.col)));
        }
    }
    covered.retain(|&cell| case.size.contains(cell));
    covered
}

/// The blocked cells of a table beside which no cell is reached.
pub(super) fn sealed_walls(size: Size, solution: &Solution) -> Vec<Cell> {
    let Solution::Table { entries, .. } = solution else { return Vec::new() };
    let is_reached = |cell| matches!(entries[size.index(cell)], Entry::Cost(_));
    size.cells()
        .filter(|&cell| entries[size.index(cell)] == Entry::Blocked && !size.neighbors(cell).any(is_reached))
        .collect()
}
