//! When entering an opened cell again can be of use.
//!
//! A loop back to a wall is useless unless an *event* happened on it: a pickup, a flipped switch, a via cell
//! passed, or the opening of a cell that could not as well be paid for later.

use crate::base::cell::Cell;
use crate::rules::amounts::ResourceSet;
use crate::rules::model::TileRule;
use crate::space::Space;
use crate::space::features::Feature;

/// The most event cells that an estimate goes through one by one.
const MOST_EVENTS: usize = 64;

pub(super) struct Revisits {
    /// Whether any route can gain by a revisit.
    pub matter: bool,
    /// Walking about may be the cheapest way to pass time or to turn around, so any loop can be useful.
    pub may_pace: bool,
    /// For each kind of tile: its whole price is a spend that nothing ever gives back or absorbs.
    pub payable_later: Vec<bool>,
    /// Every cell where an event can happen; `None` if there are many.
    pub events: Option<Vec<Event>>,
}

pub(super) struct Event {
    pub cell: Cell,
    pub raised: ResourceSet,
}

impl Revisits {
    pub(super) fn of(space: &Space<'_>) -> Self {
        let Space { world, usage, .. } = space;
        let may_pace = may_pace(space);
        let can_open = usage.open_tiles(world).any(|rule| rule.stays_open && opening_lifts_something(space, rule));
        let has_events =
            usage.raised.overlaps(usage.live) || space.uses(Feature::Switches) || space.uses(Feature::Vias);
        let matter = can_open && (may_pace || has_events);
        let payable_later: Vec<bool> = world.tiles.iter().map(|rule| is_payable_later(space, rule)).collect();
        let events = if matter { find_events(space, &payable_later) } else { None };
        Self { matter, may_pace, payable_later, events }
    }
}

/// A door that only needs a key which is never spent lets its opener through again anyway.
fn opening_lifts_something(space: &Space<'_>, rule: &TileRule) -> bool {
    let usage = &space.usage;
    let has_toll = !rule.spend.is_empty() || !space.world.spend_layers.is_empty();
    let may_lose_needs = rule.needs.resources().overlaps(usage.spent | usage.shields);
    has_toll || may_lose_needs || rule.during.is_some() || rule.when.tested & usage.live_switches != 0
}

fn may_pace(space: &Space<'_>) -> bool {
    let steers = space.uses(Feature::Turns) || space.uses(Feature::Ice);
    let cannot_wait_everywhere = space.uses(Feature::Reopening) || space.uses(Feature::GatedWaits);
    if steers || cannot_wait_everywhere {
        return true;
    }
    let is_wait_cheapest = |wait: u64| space.all_steps().all(|step| wait <= space.least_cost(step));
    space.usage.is_timed && !space.world.model.movement.wait.is_some_and(is_wait_cheapest)
}

fn is_payable_later(space: &Space<'_>, rule: &TileRule) -> bool {
    let usage = &space.usage;
    let spent = rule.spend.resources() | space.world.spend_layers.iter().copied().collect();
    let order_matters = spent.overlaps(usage.raised | usage.shields | usage.shielded);
    let is_gated = !rule.needs.is_empty() || rule.during.is_some() || rule.when.tested & usage.live_switches != 0;
    !is_gated && !order_matters
}

/// Whether each entry to a cell can be an event, however often it is entered.
pub(super) fn is_eventful(space: &Space<'_>, cell: u32) -> bool {
    let rule = space.world.rule(cell);
    rule.is_pickup() || rule.toggle & space.usage.live_switches != 0 || space.task.vias.contains(&cell)
}

fn find_events(space: &Space<'_>, payable_later: &[bool]) -> Option<Vec<Event>> {
    let Space { task, world, usage, .. } = space;
    let via_event = |&via: &u32| Event { cell: world.grid.cell(via), raised: ResourceSet::default() };
    let mut events: Vec<Event> = task.vias.iter().map(via_event).collect();
    for (kind, rule) in world.tiles.iter().enumerate() {
        let opening_is_event = rule.stays_open && !usage.shut[kind] && !payable_later[kind];
        if opening_is_event || usage.is_useful_pickup(rule) || rule.toggle & usage.live_switches != 0 {
            for &index in world.rare_cells(kind)? {
                events.push(Event { cell: world.grid.cell(index), raised: rule.raised() });
            }
        }
        if events.len() > MOST_EVENTS {
            return None;
        }
    }
    Some(events)
}
