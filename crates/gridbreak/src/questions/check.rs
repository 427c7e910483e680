//! Checks a route that came from elsewhere.

use std::fmt;

use crate::base::cost::MAX_TICKS;
use crate::query::task::Task;
use crate::route::replay::{Fault, Walker, replay};
use crate::rules::model::{Gait, MoveId, WAIT};
use crate::{Action, Cell, Cost, Error, Query, Route, World};

/// A route can be read in many ways only where jumps overlap other moves. Past this, checking gives up.
const MAX_READINGS: usize = 1024;

/// Whether a route obeys the rules. It says nothing of whether the route is the cheapest.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub enum Verdict {
    /// It does; here it is with its costs and levels.
    Legal(Route),
    /// It does not.
    Illegal(Illegal),
}

/// The first step of a route that breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Illegal {
    /// The step's position in the route, where 0 is the start.
    pub step: usize,
    /// The cell that it leads to.
    pub cell: Cell,
    /// The broken rule, in words for a person.
    pub reason: String,
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "step {} at {}: {}", self.step, self.cell, self.reason)
    }
}

/// One way to explain the steps so far.
#[derive(Clone)]
struct Reading {
    cost: u64,
    levels: Vec<u32>,
    /// The last link of its chain of moves.
    link: Option<usize>,
}

impl World {
    /// Replays `cells` from the query's start to one of its goals; with no goal, the route may end anywhere.
    ///
    /// A repeated cell is a wait. Where a move and a jump lead to the same cell, the route is given its
    /// cheapest legal reading.
    ///
    /// ```
    /// # use gridbreak::{Cell, Grid, Rules, Verdict, World};
    /// let world = World::new(Grid::from_rows(["S#E"])?, &Rules::walls(0))?;
    /// let verdict = world.check(&world.query()?, (0..3).map(|col| Cell::new(0, col)))?;
    /// assert!(matches!(verdict, Verdict::Illegal(illegal) if illegal.step == 1));
    /// # Ok::<(), gridbreak::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are no cells, or the query does not fit the world.
    pub fn check(&self, query: &Query, cells: impl IntoIterator<Item = Cell>) -> Result<Verdict, Error> {
        self.check_actions(query, cells.into_iter().map(|cell| (cell, None)))
    }

    /// As [`World::check`], for steps that may say which action they take.
    ///
    /// # Errors
    /// As [`World::check`].
    pub fn check_actions(
        &self,
        query: &Query,
        steps: impl IntoIterator<Item = (Cell, Option<Action>)>,
    ) -> Result<Verdict, Error> {
        let task = Task::new(self, query)?;
        let illegal = |step, cell, reason| Ok(Verdict::Illegal(Illegal { step, cell, reason }));
        let mut steps = steps.into_iter();
        let (first, _) = steps.next().ok_or_else(|| Error::in_query("the route has no cells"))?;
        if first != query.start {
            return illegal(0, first, format!("the route must begin at the start, {}", query.start));
        }
        let (mut walker, mut links, mut count) = (Walker::new(&task), Vec::new(), 0);
        let mut readings = vec![Reading { cost: 0, levels: task.levels.clone(), link: None }];
        for (to, action) in steps {
            count += 1;
            readings = match extend(&task, &mut walker, &readings, &mut links, to, action) {
                Ok(readings) if readings.len() <= MAX_READINGS => readings,
                Ok(_) => {
                    return Err(Error::in_query(format!("step {count} has more than {MAX_READINGS} legal readings")));
                }
                Err(reason) => return illegal(count, to, reason),
            };
        }
        if !task.goals.is_empty() {
            if !task.is_goal(self.grid.index(walker.cell)) {
                return illegal(count, walker.cell, "the route ends here, which is not a goal".to_owned());
            }
            for &(resource, amount) in &task.goal_needs {
                readings.retain(|reading| reading.levels[resource] >= amount);
                if readings.is_empty() {
                    let name = &self.resources()[resource];
                    return illegal(count, walker.cell, format!("the goal needs {amount} of {name:?}"));
                }
            }
        }
        let mut moves: Vec<_> =
            std::iter::successors(readings[0].link, |&at| links[at].0).map(|at| links[at].1).collect();
        moves.reverse();
        replay(&task, &moves).map(Verdict::Legal).map_err(|_| Error::bug("a legal reading did not replay"))
    }
}

/// The readings after one more step, cheapest first, or why there is none.
fn extend(
    task: &Task<'_>,
    walker: &mut Walker<'_>,
    readings: &[Reading],
    links: &mut Vec<(Option<usize>, MoveId)>,
    to: Cell,
    action: Option<Action>,
) -> Result<Vec<Reading>, String> {
    let (mut options, mut fault, mut marks) = (Vec::new(), None, 0);
    for id in candidates(task, walker.cell, to, action) {
        for mut reading in readings.iter().cloned() {
            match walker.try_step(id, &mut reading.levels) {
                Ok((_, cost, step_marks)) => {
                    reading.cost = reading.cost.saturating_add(cost);
                    marks = step_marks;
                    options.push((reading, id));
                }
                Err(found) => fault = fault.or(Some(found)),
            }
        }
    }
    if options.is_empty() {
        return Err(explain(task, walker, to, action, fault));
    }
    options.sort_by_key(|(reading, _)| reading.cost);
    let mut kept = Vec::<Reading>::new();
    for (mut reading, id) in options.into_iter().filter(|(reading, _)| reading.cost <= task.max_cost) {
        if !kept.iter().any(|other| other.levels.iter().zip(&reading.levels).all(|(a, b)| a >= b)) {
            links.push((reading.link, id));
            reading.link = Some(links.len() - 1);
            kept.push(reading);
        }
    }
    if kept.is_empty() {
        let limit = if task.max_cost == MAX_TICKS { "the largest total" } else { "the max cost" };
        return Err(format!("the cost passes {limit} of {}", Cost(task.max_cost)));
    }
    walker.advance(to, marks);
    Ok(kept)
}

fn candidates(task: &Task<'_>, from: Cell, to: Cell, action: Option<Action>) -> Vec<MoveId> {
    let allows = |candidate| action.is_none_or(|action| action == candidate);
    if from == to {
        return allows(Action::Wait).then_some(WAIT).into_iter().collect();
    }
    let moves = (0..).zip(&task.world.model.moves).filter(|(_, step)| {
        from.shifted(step.rows, step.cols) == to
            && allows(if step.gait == Gait::Jump { Action::Jump } else { Action::Move })
    });
    moves.map(|(id, _)| id).collect()
}

fn explain(task: &Task<'_>, walker: &Walker<'_>, to: Cell, action: Option<Action>, fault: Option<Fault>) -> String {
    let (world, from) = (task.world, walker.cell);
    let tile = world.grid.tile(to).unwrap_or_default();
    match fault {
        None if world.grid.contains(to) => format!("no {} leads here from {from}", action.unwrap_or(Action::Move)),
        None | Some(Fault::OffMap) => "the cell is outside the map".to_owned(),
        Some(Fault::Blocked) => format!("the tile {tile:?} is blocked"),
        Some(Fault::Avoided) => "the query avoids this cell".to_owned(),
        Some(Fault::Corner) => format!("the diagonal from {from} cuts a solid corner"),
        Some(Fault::NoWaiting) => "the rules do not allow waiting".to_owned(),
        Some(Fault::Phase) => {
            let phase = world.model.names.phases.get(walker.phase).map_or("", String::as_str);
            format!("the tile {tile:?} cannot be entered during {phase:?}")
        }
        Some(Fault::Needs { resource, amount }) => {
            format!("the tile {tile:?} needs {amount} of {:?}", world.resources()[resource])
        }
        Some(Fault::Short { resource }) => {
            format!("there is not enough of {:?} to enter the tile {tile:?}", world.resources()[resource])
        }
    }
}
