//! The one step model: the states of a task, and the edges out of them and into them.
//!
//! A step is checked in three parts. [`edge`] has what depends only on the cells: the shape of the grid, what is
//! shut or avoided, what lies between two cells, and cost. [`mode`] adds the clock, the heading, switches and via
//! cells. [`stepper`] adds the levels and the past. A search that has no use for the later parts, or that wants a
//! lower bound, takes the earlier ones alone.
//!
//! Searches move between *nodes*: the cells, and after them the transit nodes of `portals`.

mod classer;
pub(crate) mod distance;
pub(crate) mod edge;
pub(crate) mod features;
mod ledger;
pub(crate) mod mode;
pub(crate) mod numbering;
mod portals;
pub(crate) mod requirement;
pub(crate) mod stepper;
pub(crate) mod topology;
pub(crate) mod traveler;
pub(crate) mod usage;
mod waiting;

use self::classer::features_of;
use self::features::{Feature, FeatureSet};
use self::usage::Usage;
use crate::grid::hex::Hex;
use crate::query::task::{Origin, Task};
use crate::query::timetable::Timetable;
use crate::rules::model::TileRule;
use crate::rules::moves::{Move, MoveId};
use crate::world::World;

/// Trying this many moves from a cell counts as one more unit of work.
const MOVES_PER_WORK: usize = 16;

pub(crate) struct Space<'a> {
    pub task: &'a Task<'a>,
    pub world: &'a World,
    /// What the traveler holds for the first step. It includes the start's pickups if `is_start_settled`.
    pub start_levels: Vec<u32>,
    /// There is one start, and no choice to make on it. Otherwise each search picks up on the starts itself.
    pub is_start_settled: bool,
    pub usage: Usage,
    pub features: FeatureSet,
    /// `None` if no cell ever closes.
    pub timetable: Option<Timetable<'a>>,
    pub hex: Option<Hex>,
    /// The task's, but for repeats in a row, which one arrival serves.
    pub vias: Vec<u32>,
    /// Empty unless portals are in play.
    portal_cells: &'a [u32],
    extras: Extras,
}

/// The parts of a step that a task needs beyond the commonest rules. Most need none, and pay one branch for each.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "independent shortcuts")]
struct Extras {
    /// Some cells can be entered, or cannot, whatever their tile says.
    has_exceptions: bool,
    /// A solid cell can bar a diagonal move.
    has_corners: bool,
    /// More than corners can bar an ordinary move.
    has_barriers: bool,
    /// An edge's cost is more than its move's cost times one factor.
    has_costs: bool,
    has_leaps: bool,
    /// A mode is more than a phase.
    has_modes: bool,
}

impl<'a> Space<'a> {
    pub(crate) fn new(task: &'a Task<'a>) -> Self {
        let world = task.world;
        let is_start_settled = matches!(task.origin, Origin::Start) && !world.rule(task.start).optional;
        let mut start_levels = task.brought.clone();
        if task.picks_up_start && is_start_settled {
            let ceiling = |resource: usize| world.model.resources[resource].max;
            ledger::pick_up(world.rule(task.start), ceiling, &mut start_levels);
        }
        let usage = Usage::of(task, &start_levels);
        let features = features_of(task, &usage);
        let uses_any = |wanted: &[Feature]| wanted.iter().any(|&feature| features.contains(feature));
        let extras = Extras {
            has_corners: uses_any(&[Feature::Diagonals])
                && world.model.movement.clear_sides > 0
                && world.tiles.iter().any(|rule| rule.solid),
            has_exceptions: uses_any(&[Feature::AvoidedCells, Feature::OpenedCells, Feature::LargeBody]),
            has_barriers: uses_any(&[Feature::OneWay, Feature::ThinWalls, Feature::LargeBody, Feature::Climbing]),
            has_costs: uses_any(&[Feature::AverageCost, Feature::Climbing, Feature::Portals]),
            has_leaps: uses_any(&[Feature::Links, Feature::Portals]),
            has_modes: uses_any(&[
                Feature::Turns,
                Feature::Ice,
                Feature::Switches,
                Feature::Vias,
                Feature::Closures,
                Feature::GatedWaits,
            ]),
        };
        let mut vias = task.vias.clone();
        vias.dedup();
        Self {
            vias,
            task,
            world,
            start_levels,
            is_start_settled,
            timetable: Timetable::of(task),
            hex: world.model.movement.hex,
            portal_cells: if uses_any(&[Feature::Portals]) { world.portal_cells() } else { &[] },
            usage,
            features,
            extras,
        }
    }

    #[inline(always)]
    pub(crate) fn uses(&self, feature: Feature) -> bool {
        self.features.contains(feature)
    }

    /// An ordinary move or a jump.
    #[inline(always)]
    pub(crate) fn step(&self, id: MoveId) -> &'a Move {
        &self.world.model.movement.moves[usize::from(id)]
    }

    /// No use of this move costs less.
    pub(crate) fn least_cost(&self, step: &Move) -> u64 {
        step.cost(self.usage.least_tile_cost * self.world.least_layer_cost)
    }

    /// No ordinary move or jump costs less.
    pub(crate) fn least_move_cost(&self) -> u64 {
        self.usage.moves.iter().map(|&via| self.least_cost(self.step(via))).min().unwrap_or(0)
    }

    /// How much of a resource the traveler can spend at the start.
    pub(crate) fn spare_at_start(&self, resource: usize) -> u32 {
        self.start_levels[resource] - self.world.model.resources[resource].min
    }

    /// The rule of a cell, unless the traveler can never enter it.
    #[inline(always)]
    pub(crate) fn enterable(&self, index: u32) -> Option<&'a TileRule> {
        let kind = self.world.kind(index);
        let is_shut = if self.extras.has_exceptions { self.is_shut(index, kind) } else { self.usage.shut[kind] };
        if is_shut { None } else { Some(&self.world.tiles[kind]) }
    }

    #[inline(never)]
    fn is_shut(&self, index: u32, kind: usize) -> bool {
        let has_shut_tile = self.usage.shut[kind] && !self.task.starts_open(index);
        has_shut_tile || self.task.avoids(index) || !self.world.fits(index)
    }

    /// Every step that the task can take, but for waits.
    pub(crate) fn all_steps(&self) -> impl Iterator<Item = &'a Move> {
        let model = &self.world.model;
        let portals = self.world.tiles.iter().filter_map(|rule| rule.portal.as_deref());
        model.movement.moves.iter().chain(model.links.iter().map(|link| &link.step)).chain(portals)
    }

    /// The work of trying every move from one cell.
    #[inline]
    pub(crate) fn work_per_cell(&self) -> usize {
        1 + self.usage.moves.len() / MOVES_PER_WORK
    }
}
