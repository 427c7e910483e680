//! One search, from a task to an answer with straightened routes.

use super::answer::{Answer, Unanswered, Want};
use super::bounds::heuristic::Heuristic;
use super::engine::{Request, Tuning};
use super::meter::Meter;
use super::plan::ask_in_turn;
use super::relaxation;
use super::scratch::Scratch;
use super::straighten::straighten;
use crate::query::task::Task;
use crate::space::Space;

/// If every engine declines, the reason is that of the last.
pub(crate) fn search(
    task: &Task<'_>,
    want: Want,
    tuning: Tuning,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Unanswered> {
    let space = Space::new(task);
    let request = Request { space: &space, want, tuning, most_cells: task.world.grid.area() };
    let mut result = if relaxation::may_help(&request) {
        relaxation::search(&request, scratch, meter)
    } else {
        ask_in_turn(&request, scratch, meter)
    };
    match &mut result {
        Ok(answer) if want.needs_moves() => {
            for arrival in &mut answer.arrivals {
                straighten(&space, &mut arrival.itinerary);
            }
        }
        Err(Unanswered::Stopped(stop)) => {
            let by_distance = Heuristic::new(&space).estimate(
                &space,
                task.start,
                task.start_cell(),
                space.start_mode(task.start).vias_passed,
            );
            stop.lower_bound = stop.lower_bound.max(by_distance.min(task.max_cost));
            if let Some(best) = &mut stop.best {
                straighten(&space, best);
            }
        }
        Ok(_) | Err(Unanswered::Declined(_)) => {}
    }
    result
}
