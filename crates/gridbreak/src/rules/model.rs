//! Compiled rules: checked, with indexes in place of names.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Error;
use crate::base::cost::scale;
use crate::base::text::unknown_name;

pub(crate) const MAX_RESOURCES: usize = 64;

/// Pairs of a resource's index and an amount above 0.
pub(crate) type Amounts = Vec<(usize, u32)>;

/// An index into `Model::moves`, or `WAIT`.
pub(crate) type MoveId = u16;
pub(crate) const WAIT: MoveId = MoveId::MAX;

/// The first four moves of every model.
pub(crate) const STRAIGHT: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
pub(crate) const UP: MoveId = 0;
pub(crate) const RIGHT: MoveId = 1;
pub(crate) const DOWN: MoveId = 2;
pub(crate) const LEFT: MoveId = 3;

#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub names: Arc<Names>,
    pub resources: Vec<Stock>,
    pub moves: Vec<Move>,
    /// How many of the two cells beside a diagonal move must not be solid.
    pub clear_sides: usize,
    pub wait: Option<u64>,
    pub goal_needs: Amounts,
    pub tiles: BTreeMap<String, TileRule>,
    pub start_markers: Vec<String>,
    pub goal_markers: Vec<String>,
}

/// Shared with routes and states, which outlive their world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Names {
    pub resources: Vec<String>,
    /// Empty without a clock.
    pub phases: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stock {
    pub start: u32,
    pub min: u32,
    pub max: u32,
    /// The resource that is used up before this one.
    pub shield: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    Straight,
    Diagonal,
    Jump,
}

#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub rows: isize,
    pub cols: isize,
    pub gait: Gait,
    pub ticks: f64,
    pub spend: Amounts,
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
}

impl Model {
    pub(crate) fn period(&self) -> usize {
        self.names.period()
    }

    pub(crate) fn resource(&self, name: &str) -> Result<usize, Error> {
        self.names.find_resource(name).map_err(Error::in_query)
    }
}

impl Names {
    pub(crate) fn period(&self) -> usize {
        self.phases.len().max(1)
    }

    pub(crate) fn find_resource(&self, name: &str) -> Result<usize, String> {
        let known = || self.resources.iter().map(String::as_str);
        known().position(|other| other == name).ok_or_else(|| unknown_name("resource", name, known()))
    }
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

impl Move {
    /// The cost of this move onto a cell with the cost `factor`.
    #[inline]
    pub(crate) fn cost(&self, factor: f64) -> u64 {
        scale(self.ticks, factor)
    }
}

impl TileRule {
    #[inline]
    pub(crate) fn is_pickup(&self) -> bool {
        !(self.refill.is_empty() && self.gain.is_empty())
    }

    pub(crate) fn raises(&self, resource: usize) -> bool {
        amount_of(&self.refill, resource) > 0 || amount_of(&self.gain, resource) > 0
    }

    #[inline]
    pub(crate) fn allows(&self, phase: usize) -> bool {
        self.during.as_ref().is_none_or(|open| open[phase])
    }

    /// Whether every entry does the same thing, whenever it happens and whatever came before.
    pub(crate) fn is_ground(&self) -> bool {
        !(self.blocked || self.stays_open || self.is_pickup()) && self.needs.is_empty() && self.during.is_none()
    }
}

#[inline]
pub(crate) fn amount_of(amounts: &Amounts, resource: usize) -> u32 {
    amounts.iter().find(|&&(other, _)| other == resource).map_or(0, |&(_, amount)| amount)
}
