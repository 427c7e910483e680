//! What a world's cells are to a traveler: floor, wall, pickup and so on.

use std::collections::HashSet;

use gridbreak::{Action, Cell, Role, Route, Step, World};

/// The role of each of the grid's kinds.
pub(crate) fn roles_by_kind(world: &World) -> Vec<Role> {
    world.grid().kinds().iter().map(|name| world.role(name).unwrap_or(Role::Blocked)).collect()
}

/// A cell's index into any table by kind, such as [`roles_by_kind`]. It is 0 for a cell off the map.
pub(crate) fn kind_at(world: &World, cell: Cell) -> usize {
    usize::from(world.grid().kind(cell).unwrap_or(0))
}

pub(crate) fn breaks_wall(world: &World, step: Step<'_>) -> bool {
    step.paid() && role_at(world, step.cell()) == Some(Role::Wall)
}

/// The numbers of the steps that come to an optional pickup which is still there, and do not take it.
pub(crate) fn steps_that_leave_pickups(route: &Route) -> HashSet<usize> {
    let mut emptied = HashSet::new();
    let mut numbers = HashSet::new();
    for (number, step) in route.steps().enumerate().filter(|(_, step)| step.is_on_optional()) {
        if step.picked_up() {
            emptied.insert(step.cell());
        } else if step.action() != Action::Wait && !emptied.contains(&step.cell()) {
            numbers.insert(number);
        }
    }
    numbers
}

/// The same, for only the pickups that no later step takes.
pub(crate) fn steps_that_leave_pickups_for_good(route: &Route) -> HashSet<usize> {
    let taken: HashSet<Cell> = route.steps().filter(|step| step.picked_up()).map(Step::cell).collect();
    let mut numbers = steps_that_leave_pickups(route);
    numbers.retain(|&number| route.step(number).is_some_and(|step| !taken.contains(&step.cell())));
    numbers
}

fn role_at(world: &World, cell: Cell) -> Option<Role> {
    world.role(world.grid().tile(cell)?)
}
