//! Reads the answer from the costs that a search of runs has settled.

use super::course::Course;
use super::outset::RunCosts;
use super::trace::{least_by_moves, trace};
use crate::base::cost::MAX_TICKS;
use crate::base::hints::large_array;
use crate::base::paged::{PAGE, Paged};
use crate::search::answer::{Answer, UNREACHED, Want};

/// `None` if it needs a cost that is not exact, or is past the largest total.
pub(super) fn read_answer(
    course: &Course<'_>,
    want: Want,
    exact_below: u64,
    cost_on: &impl Fn(usize, usize) -> u64,
) -> Option<Answer> {
    if !want.is_of_every_cell() {
        return best_route(course, cost_on);
    }
    let least = Paged::from_flat(least_costs(course, exact_below, cost_on)?);
    let run_costs = want.keeps_routes().then(|| costs_to_keep(course, cost_on));
    Some(Answer { least, run_costs, ..Answer::default() })
}

fn best_route(course: &Course<'_>, cost_on: &impl Fn(usize, usize) -> u64) -> Option<Answer> {
    let (total, goal) = course.best_goal(cost_on);
    if total == UNREACHED {
        return Some(Answer::no_route());
    }
    let cost = total.checked_mul(course.tariff.unit).filter(|&cost| cost <= MAX_TICKS)?;
    Some(Answer::of_route(cost, trace(course, goal, total, cost_on)?))
}

/// With the padding that `Paged::from_flat` needs.
fn least_costs(course: &Course<'_>, exact_below: u64, cost_on: &impl Fn(usize, usize) -> u64) -> Option<Vec<u64>> {
    let Course { space, tariff, outset, .. } = course;
    let area = space.world.grid.area();
    let mut costs = large_array(std::iter::repeat_n(UNREACHED, area.next_multiple_of(PAGE) + PAGE));
    for (cell, cost) in costs[..area].iter_mut().enumerate() {
        let least = least_by_moves(course, cell, cost_on);
        // Backward, `panels` also has costs for cells where nobody can stand.
        if least != UNREACHED && space.world.fits(cell as u32) {
            let ticks = least.checked_mul(tariff.unit).filter(|&ticks| least < exact_below && ticks <= MAX_TICKS)?;
            // A field's last turn may take it past the most.
            if ticks <= space.task.max_cost {
                *cost = ticks;
            }
        }
    }
    if course.may_stay() {
        for origin in &outset.origins {
            let cost = &mut costs[origin.cell as usize];
            *cost = origin.cost.min(*cost);
        }
    }
    Some(costs)
}

fn costs_to_keep(course: &Course<'_>, cost_on: &impl Fn(usize, usize) -> u64) -> RunCosts {
    let sides: Vec<usize> = course.sides().collect();
    let mut costs = large_array(std::iter::repeat_n(UNREACHED, course.neighbors.sides.len() * sides.len()));
    for (cell, costs) in costs.chunks_exact_mut(sides.len()).enumerate() {
        for (cost, &side) in costs.iter_mut().zip(&sides) {
            *cost = cost_on(cell, side).saturating_mul(course.tariff.unit);
        }
    }
    RunCosts { outset: course.outset.clone(), costs }
}
