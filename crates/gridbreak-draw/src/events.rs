//! What happens along a route, in words.

use gridbreak::{Action, Cell, Role, Route, Step, World};

use crate::label;

/// Resources that read naturally as one thing taken.
const THINGS: [&str; 5] = ["key", "potion", "shield", "sword", "umbrella"];

/// Something worth telling about a step.
pub struct Event {
    /// The step's number.
    pub step: usize,
    /// Where it happens.
    pub cell: Cell,
    /// Such as `broke a wall (breaks: 1)`.
    pub text: String,
}

pub(crate) fn role_at(world: &World, cell: Cell) -> Role {
    world.grid().tile(cell).and_then(|name| world.role(name)).unwrap_or(Role::Floor)
}

/// The role of each of the grid's kinds.
pub(crate) fn roles(world: &World) -> Vec<Role> {
    world.grid().kinds().iter().map(|name| world.role(name).unwrap_or(Role::Blocked)).collect()
}

pub(crate) fn breaks_wall(world: &World, step: Step<'_>) -> bool {
    step.paid() && role_at(world, step.cell()) == Role::Wall
}

/// The events of a route, in order. A run of waits is one event.
pub fn events<'a>(world: &'a World, route: &'a Route) -> impl Iterator<Item = Event> + 'a {
    let roles = roles(world);
    route.steps().enumerate().filter_map(move |(number, step)| {
        let role = *roles.get(usize::from(world.grid().kind(step.cell())?))?;
        let is_eventful =
            step.picked_up() || step.action() != Action::Move || !matches!(role, Role::Floor | Role::Terrain);
        let text = is_eventful.then(|| describe(world, route, number, role))??;
        Some(Event { step: number, cell: step.cell(), text })
    })
}

fn describe(world: &World, route: &Route, number: usize, role: Role) -> Option<String> {
    let (step, before) = (route.step(number)?, route.step(number.saturating_sub(1))?);
    let name = world.grid().tile(step.cell())?;
    if step.action() == Action::Wait {
        let is_last = route.step(number + 1).is_none_or(|next| next.action() != Action::Wait);
        return is_last
            .then(|| step.phase().map_or("waited".to_owned(), |phase| format!("waited for {}", label(phase))));
    }
    let mut deeds = Vec::from_iter((step.action() == Action::Jump).then(|| format!("jumped from {}", before.cell())));
    match role {
        Role::Wall if step.paid() => deeds.push("broke a wall".to_owned()),
        Role::Hazard if step.paid() => deeds.push(format!("crossed \"{}\"", label(name))),
        Role::Gate if step.opened() => deeds.push(format!("opened \"{}\"", label(name))),
        Role::Gate if number > 0 => deeds.push(format!("went through \"{}\"", label(name))),
        _ => {}
    }
    if step.picked_up() {
        deeds.extend(world.rules().get_tile(name)?.gives().map(|resource| match resource {
            _ if !THINGS.contains(&resource) => format!("picked up {}", label(resource)),
            _ if resource.starts_with('u') => format!("took an {resource}"),
            _ => format!("took a {resource}"),
        }));
    }
    let changed = step.levels().zip(before.levels()).filter(|(now, then)| now != then);
    let levels: Vec<_> = changed.map(|((resource, level), _)| format!("{}: {level}", label(resource))).collect();
    let levels = if levels.is_empty() { String::new() } else { format!(" ({})", levels.join(", ")) };
    (!deeds.is_empty()).then(|| deeds.join(", ") + &levels)
}
