//! Compiled rules: checked, with indexes in place of names.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::amounts::{Amounts, ResourceSet};
use super::declared::closure::Closure;
use super::moves::{ClimbRule, Move, TurnRule};
use crate::base::cell::Cell;
use crate::base::direction::Directions;
use crate::base::text::unknown_name;
use crate::grid::hex::Hex;

/// A bit for each switch, in alphabetical order.
pub(crate) type Switches = u64;

#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub names: Arc<Names>,
    pub resources: Vec<Stock>,
    pub movement: MoveRules,
    /// Whether the heading can matter: the rules have turns or a slippery tile.
    pub has_course: bool,
    pub links: Vec<LinkRule>,
    /// Those that are on at the start.
    pub switches: Switches,
    pub closures: Vec<Closure>,
    pub goal_needs: Amounts,
    pub tiles: BTreeMap<String, TileRule>,
    pub start_markers: Vec<String>,
    pub goal_markers: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct MoveRules {
    /// The ordinary moves, then the jumps.
    pub moves: Vec<Move>,
    /// Those of the ordinary moves.
    pub directions: Directions,
    pub hex: Option<Hex>,
    /// The rows and the columns of a body of several cells.
    pub body: Option<(usize, usize)>,
    /// How many of the two cells beside a diagonal move must not be solid.
    pub clear_sides: usize,
    pub average_cost: bool,
    /// `None` where heights do nothing.
    pub climb: Option<ClimbRule>,
    /// `None` where the heading does nothing.
    pub turns: Option<TurnRule>,
    /// The cost of waiting, if it is allowed.
    pub wait: Option<u64>,
}

#[derive(Clone, Debug)]
pub(crate) struct LinkRule {
    pub from: Cell,
    pub to: Cell,
    pub both_ways: bool,
    pub step: Move,
}

/// Shared with routes and states, which outlive their world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Names {
    pub resources: Vec<String>,
    /// Empty without a clock.
    pub phases: Vec<String>,
    pub switches: Vec<String>,
}

/// A resource.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stock {
    pub start: u32,
    pub min: u32,
    pub max: u32,
    /// The resource that is used up before this one.
    pub shield: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "independent switches of the rules file")]
pub(crate) struct TileRule {
    pub blocked: bool,
    pub solid: bool,
    pub cost: f64,
    pub spend: Amounts,
    pub needs: Amounts,
    pub refill: Amounts,
    pub gain: Amounts,
    /// Only set on pickups.
    pub once: bool,
    pub stays_open: bool,
    /// Whether each phase allows entry; `None` if all do.
    pub during: Option<Vec<bool>>,
    /// Only set with `during`.
    pub during_waits: bool,
    /// Only set with `once`.
    pub optional: bool,
    /// The directions of travel in which an ordinary move cannot enter the tile, and cannot leave it.
    pub no_entry: Directions,
    pub no_exit: Directions,
    pub walls: Directions,
    /// In ticks.
    pub height: i64,
    pub slippery: bool,
    pub portal: Option<Box<Move>>,
    pub toggle: Switches,
    pub when: Condition,
}

/// How some switches must stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Condition {
    pub tested: Switches,
    pub wanted_on: Switches,
}

impl Condition {
    /// The switches that stand the wrong way.
    #[inline]
    pub(crate) fn unmet(self, switches: Switches) -> Switches {
        (switches ^ self.wanted_on) & self.tested
    }
}

impl Names {
    /// The steps after which the clock repeats.
    pub(crate) fn period(&self) -> usize {
        self.phases.len().max(1)
    }

    pub(crate) fn find_resource(&self, name: &str) -> Result<usize, String> {
        find("resource", name, &self.resources)
    }

    pub(crate) fn find_switch(&self, name: &str) -> Result<usize, String> {
        find("switch", name, &self.switches)
    }

    /// Each switch with whether it is on.
    pub(crate) fn each_switch(&self, on: Switches) -> impl Iterator<Item = (&str, bool)> {
        self.switches.iter().enumerate().map(move |(number, name)| (name.as_str(), on >> number & 1 == 1))
    }
}

fn find(kind: &str, name: &str, known: &[String]) -> Result<usize, String> {
    let position = known.iter().position(|other| other == name);
    position.ok_or_else(|| unknown_name(kind, name, known.iter().map(String::as_str)))
}

impl Stock {
    pub(crate) fn check_start(&self, name: &str, start: u32) -> Result<(), String> {
        if start < self.min {
            Err(format!("{name:?} cannot start at {start}, below its min of {}", self.min))
        } else if start > self.max {
            Err(format!("{name:?} cannot start at {start}, above its max of {}", self.max))
        } else {
            Ok(())
        }
    }
}

impl TileRule {
    /// The resources that the tile refills or adds to.
    #[inline]
    pub(crate) fn raised(&self) -> ResourceSet {
        self.refill.resources() | self.gain.resources()
    }

    #[inline]
    pub(crate) fn is_pickup(&self) -> bool {
        !self.raised().is_empty()
    }

    #[inline]
    pub(crate) fn allows(&self, phase: usize) -> bool {
        self.during.as_ref().is_none_or(|open| open[phase])
    }

    /// Whether every entry does the same thing, whenever it happens and whatever came before.
    #[inline(always)]
    pub(crate) fn is_ground(&self) -> bool {
        let Self {
            blocked,
            needs,
            refill,
            gain,
            stays_open,
            during,
            slippery,
            toggle,
            when,
            // These do the same on each entry, or matter only with one of the above.
            solid: _,
            cost: _,
            spend: _,
            once: _,
            optional: _,
            during_waits: _,
            no_entry: _,
            no_exit: _,
            walls: _,
            height: _,
            portal: _,
        } = self;
        let is_gated = *blocked || !needs.is_empty() || during.is_some() || when.tested != 0;
        let gives = !refill.is_empty() || !gain.is_empty();
        let changes_mode = *slippery || *toggle != 0;
        !is_gated && !gives && !changes_mode && !stays_open
    }
}
