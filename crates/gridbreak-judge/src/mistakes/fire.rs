//! The two breadth-first searches of a flight from fire, with one mistake in them.

use gridbreak::Cell;

use crate::mistakes::board::Board;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::model::Model;
use crate::problem::question::{Place, Ties};

/// The moves to a goal or off the map, as the model counts them.
pub(super) fn search(model: Model, board: &Board<'_>) -> Option<i64> {
    let question = &board.problem.question;
    let mut burns_at = board.table(None);
    let mut head_start = i64::from(model.mistake == Mistake::TravelerWinsTies);
    if let Some(spread) = &question.spread {
        let fires = board.case.find(spread.from);
        let spreading = if model.mistake == Mistake::OnlyOneFire { model.one_of(&fires) } else { fires.clone() };
        // The last two variants take the other fires for floor.
        let burning = if model.variant < 2 { &fires } else { &spreading };
        burning.iter().for_each(|&fire| burns_at[board.size.index(fire)] = Some(0));
        let may_burn =
            |cell, _| model.mistake == Mistake::FireIgnoresShelter || !spread.stops.contains(&board.case.get(cell));
        board.flood(model, &spreading, &mut burns_at, may_burn);
        head_start |= i64::from(spread.ties == Ties::Traveler);
    }

    let is_safe = |cell: Cell, step: i64| match burns_at[board.size.index(cell)] {
        Some(fire) => step < fire + head_start,
        // What shelters a goal is known to every program.
        None => {
            model.mistake != Mistake::UnreachedCellsBurn
                || (board.is_goal(cell) && question.goal.place != Place::Outside)
        }
    };
    let mut steps = board.table(None);
    board.flood(model, &board.starts, &mut steps, is_safe);
    let arrivals =
        board.size.cells().filter(|&cell| board.is_goal(cell)).filter_map(|goal| steps[board.size.index(goal)]);
    let first = arrivals.filter(|&step| step > 0 || model.mistake != Mistake::MissesExitAtStart).min()?;
    Some(first + i64::from(question.goal.place == Place::Outside))
}
