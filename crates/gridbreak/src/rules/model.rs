//! Compiled rules: checked, with indexes in place of names.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::amounts::{Amounts, ResourceSet};
use super::moves::Move;
use crate::base::text::unknown_name;

#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub names: Arc<Names>,
    pub resources: Vec<Stock>,
    pub moves: Vec<Move>,
    /// How many of the two cells beside a diagonal move must not be solid.
    pub clear_sides: usize,
    /// The cost of waiting, if it is allowed.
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
}

impl Names {
    /// The steps after which the clock repeats.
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
    pub(crate) fn is_ground(&self) -> bool {
        let Self { blocked, needs, refill, gain, stays_open, during, solid: _, cost: _, spend: _, once: _ } = self;
        let is_gated = *blocked || !needs.is_empty() || during.is_some();
        let gives = !refill.is_empty() || !gain.is_empty();
        !is_gated && !gives && !stays_open
    }
}
