//! The least cost of every cell, without going on after the last cell that can still get cheaper.
//!
//! A search with no goal has no bounds, so it would try every amount of gold and every set of dug walls. So once it
//! stalls, the cells that are left become goals, and the bounds drop each label that can reach none of them.
//!
//! Where going back through opened cells can pay, that is done first for routes that pay each time. A cell's cost is
//! then a *ceiling*. Goals that cost the more to end on the lower their ceilings are, under one max cost, make the
//! bounds drop each label that can beat no ceiling.

use rustc_hash::FxHashSet;

use super::graph::WholeGrid;
use super::problem::Opening;
use super::rounds::{Rounds, Solved};
use crate::query::task::Task;
use crate::search::answer::{Answer, Stop, UNREACHED};
use crate::search::engine::Request;
use crate::search::first_try;
use crate::search::meter::Meter;
use crate::search::revisits::Revisits;
use crate::search::scratch::Scratch;
use crate::space::Space;

/// Beginning again with new goals takes about as long as this many searches of the whole map.
const SEARCHES_PER_RESTART: usize = 8;

pub(super) fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Stop> {
    let do_revisits_matter = Revisits::of(request.space).matter;
    if do_revisits_matter && let Some(answer) = remember_briefly(request, scratch, meter)? {
        return Ok(answer);
    }
    let mut flood = Flood { request, scratch, meter, tracked: FxHashSet::default() };
    let Solved { mut answer, is_whole } = flood.run(request.space, request.most_cells, Opening::PayEachTime)?;
    if !is_whole {
        flood.add_missing_cells(&mut answer, Opening::PayEachTime)?;
    }
    if do_revisits_matter {
        flood.lower_ceilings(&mut answer)?;
        flood.add_missing_cells(&mut answer, Opening::Promise)?;
    }
    Ok(answer)
}

/// Remembering every opened cell needs no goals, so a short reach does not pay for the map.
fn remember_briefly(
    request: &Request<'_>,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Option<Answer>, Stop> {
    let work = if request.tuning.is_eager { 0 } else { first_try::patience(request, 1) * SEARCHES_PER_RESTART.pow(2) };
    let graph = WholeGrid(request.space);
    match meter.within(work as u64, |meter| Rounds::new(request, &graph, scratch, meter).solve(Opening::Remember)) {
        Ok(solved) => Ok(Some(solved.answer)),
        Err(stop) if meter.may_try_another_way(stop.limit) => Ok(None),
        Err(stop) => Err(stop),
    }
}

struct Flood<'a, 'm> {
    request: &'a Request<'a>,
    scratch: &'a mut Scratch,
    meter: &'a mut Meter<'m>,
    /// The `once` cells that earlier searches found reused.
    tracked: FxHashSet<u32>,
}

impl Flood<'_, '_> {
    fn run(&mut self, space: &Space<'_>, most_cells: usize, opening: Opening) -> Result<Solved, Stop> {
        let graph = WholeGrid(space);
        let mut rounds = Rounds::new(&Request { space, most_cells, ..*self.request }, &graph, self.scratch, self.meter);
        rounds.problem.longest_stall = Some(rounds.problem.labels_as_long_as(SEARCHES_PER_RESTART));
        rounds.problem.tracked = std::mem::take(&mut self.tracked);
        let solved = rounds.solve(opening)?;
        self.tracked = rounds.problem.tracked;
        Ok(solved)
    }

    /// Searches until no cell without a cost can get one. With no costs of their own, goals are found cheapest first.
    fn add_missing_cells(&mut self, answer: &mut Answer, opening: Opening) -> Result<(), Stop> {
        let space = self.request.space;
        let sources: FxHashSet<u32> = space.task.sources().map(|source| source.cell).collect();
        let can_be_stood_on = |cell: u32| space.enterable(cell).is_some() || sources.contains(&cell);
        loop {
            let cells = 0..space.world.grid.area() as u32;
            let missing: Vec<u32> = cells.filter(|&cell| answer.lacks(cell) && can_be_stood_on(cell)).collect();
            if missing.is_empty() {
                return Ok(());
            }
            let most_cells = missing.len();
            let task = space.task.clone().redirected(missing);
            let solved = self.run(&Space::new(&task), most_cells, opening)?;
            answer.adopt(self.request.want, &solved.answer);
            if solved.is_whole {
                return Ok(());
            }
        }
    }

    /// Searches until no cell with a cost can get a lower one.
    fn lower_ceilings(&mut self, answer: &mut Answer) -> Result<(), Stop> {
        loop {
            let ceilings: Vec<(u32, u64)> = answer.least.iter().filter(|&(_, cost)| cost != UNREACHED).collect();
            let highest = ceilings.iter().map(|&(_, ceiling)| ceiling).max().unwrap_or(0);
            let Some(max_cost) = highest.checked_sub(1) else { return Ok(()) };
            let (goals, goal_costs) = ceilings.into_iter().map(|(cell, ceiling)| (cell, highest - ceiling)).unzip();
            let task = Task { goals, goal_costs, max_cost, ..self.request.space.task.clone() };
            let solved = self.run(&Space::new(&task), usize::MAX, Opening::Promise)?;
            answer.adopt(self.request.want, &solved.answer);
            if solved.is_whole {
                return Ok(());
            }
        }
    }
}
