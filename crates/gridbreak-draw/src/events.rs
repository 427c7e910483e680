//! What happens along a route, in words.

use gridbreak::{Action, Cell, Role, Route, Step, World};

use crate::names::without_sides;
use crate::roles::{roles_by_kind, steps_that_leave_pickups, steps_that_leave_pickups_for_good};
use crate::words::{counted, label, on_or_off};

/// Something worth telling about a step.
pub struct Event {
    /// The step's number.
    pub step: usize,
    /// Where it happens.
    pub cell: Cell,
    /// Such as `broke a wall (breaks: 1)`.
    pub text: String,
}

/// The events of a route, in order. A run of waits is one event.
pub fn events<'a>(world: &'a World, route: &'a Route) -> impl Iterator<Item = Event> + 'a {
    let roles = roles_by_kind(world);
    let left = steps_that_leave_pickups(route);
    let left_for_good = steps_that_leave_pickups_for_good(route);
    route.steps().enumerate().filter_map(move |(number, step)| {
        let kind = world.grid().kind(step.cell())?;
        let role = *roles.get(usize::from(kind))?;
        let before = route.step(number.saturating_sub(1))?;
        if is_plain_move(step, role) && step.switches().eq(before.switches()) {
            return None;
        }
        let how_left = if left_for_good.contains(&number) { "lying" } else { "for later" };
        let text = match step.action() {
            Action::Wait => describe_wait(route, number)?,
            _ => describe_arrival(world, route, number, role, left.contains(&number).then_some(how_left))?,
        };
        Some(Event { step: number, cell: step.cell(), text })
    })
}

/// Nearly every step of a long route is one, so this is asked before any text is built.
fn is_plain_move(step: Step<'_>, role: Role) -> bool {
    step.action() == Action::Move && !step.picked_up() && matches!(role, Role::Floor | Role::Terrain)
}

/// Only the last wait of a run is told, since its phase is the one that was waited for.
fn describe_wait(route: &Route, number: usize) -> Option<String> {
    let is_wait = |number: &usize| route.step(*number).is_some_and(|step| step.action() == Action::Wait);
    if is_wait(&(number + 1)) {
        return None;
    }
    let steps = counted((0..=number).rev().take_while(is_wait).count(), "step");
    match route.step(number)?.phase() {
        Some(phase) => Some(format!("waited {steps} for {}", label(phase))),
        None => Some(format!("waited {steps}")),
    }
}

/// What the traveler did on getting to a cell of this role, and the levels that it changed.
/// `how_left` is given if it left a pickup there.
fn describe_arrival(world: &World, route: &Route, number: usize, role: Role, how_left: Option<&str>) -> Option<String> {
    let step = route.step(number)?;
    let before = route.step(number.saturating_sub(1))?;
    let tile = world.grid().tile(step.cell())?;
    let name = label(without_sides(tile));

    let mut deeds = Vec::new();
    if step.action() == Action::Jump {
        deeds.push(format!("jumped from {}", before.cell()));
    }
    if step.action() == Action::Link {
        let is_portal = world.grid().tile(before.cell()) == Some(tile)
            && world.rules().get_tile(tile).is_some_and(|tile| tile.get_portal().is_some());
        deeds.push(format!("took a {} from {}", if is_portal { "portal" } else { "link" }, before.cell()));
    }
    match role {
        Role::Wall if step.paid() => deeds.push("broke a wall".to_owned()),
        Role::Hazard if step.paid() => deeds.push(format!("crossed \"{name}\"")),
        Role::Gate if step.opened() => deeds.push(format!("opened \"{name}\"")),
        Role::Gate if number > 0 => deeds.push(format!("went through \"{name}\"")),
        _ => {}
    }
    if step.picked_up() {
        deeds.extend(world.rules().get_tile(tile)?.gives().map(describe_pickup));
    }
    if let Some(how_left) = how_left {
        deeds.push(format!("left \"{name}\" {how_left}"));
    }
    for ((switch, is_on), (_, was_on)) in step.switches().zip(before.switches()) {
        if is_on != was_on {
            deeds.push(format!("turned {} {}", label(switch), on_or_off(is_on)));
        }
    }
    if deeds.is_empty() {
        return None;
    }

    let deeds = deeds.join(", ");
    let levels = changed_levels(before, step).join(", ");
    Some(if levels.is_empty() { deeds } else { format!("{deeds} ({levels})") })
}

/// A few resources read more naturally as one thing taken.
fn describe_pickup(resource: &str) -> String {
    match resource {
        "key" | "potion" | "shield" | "sword" => format!("took a {resource}"),
        "umbrella" => format!("took an {resource}"),
        _ => format!("picked up {}", label(resource)),
    }
}

fn changed_levels(before: Step<'_>, after: Step<'_>) -> Vec<String> {
    let mut changed = Vec::new();
    for ((resource, level), (_, old_level)) in after.levels().zip(before.levels()) {
        if level != old_level {
            changed.push(format!("{}: {level}", label(resource)));
        }
    }
    changed
}
