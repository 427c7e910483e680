//! What the planner knows of an engine.

use fearless_simd::Level;

use super::answer::{Answer, Unanswered, Want};
use super::meter::Meter;
use super::scratch::Scratch;
use crate::query::limits::Limit;
use crate::space::Space;
use crate::space::features::FeatureSet;

pub(super) const NO_ROOM: &str = "it would take more memory than is allowed";

pub(crate) type Search = fn(&Request<'_>, &mut Scratch, &mut Meter<'_>) -> Result<Answer, Unanswered>;

pub(crate) struct Engine {
    pub name: &'static str,
    /// What the tasks that it takes have in common, for `Stats::reason`.
    pub reason: &'static str,
    /// The engine is exact under any mix of these, and is never given a task with any other.
    pub supports: FeatureSet,
    /// It takes memory for a whole map or window. Later engines take it for what they touch, so they may fit where it
    /// does not.
    pub lays_out_area: bool,
    /// May still decline, with a reason of its own.
    pub search: Search,
}

impl Engine {
    /// Why the engine must not be given a request, if it lacks one of its features.
    pub(super) fn refusal(&self, request: &Request<'_>) -> Option<&'static str> {
        let used = request.space.features;
        self.supports.refusal(request.want.feature().map_or(used, |feature| used.with(feature)))
    }

    /// An engine that lays out an area declines if that does not fit.
    pub(super) fn run(
        &self,
        request: &Request<'_>,
        scratch: &mut Scratch,
        meter: &mut Meter<'_>,
    ) -> Result<Answer, Unanswered> {
        meter.change_engine();
        let result = (self.search)(request, scratch, meter);
        meter.change_engine();
        match result {
            Err(Unanswered::Stopped(stop)) if stop.limit == Limit::Memory && self.lays_out_area => {
                scratch.salvage.keep(stop);
                scratch.free_windows();
                Err(Unanswered::Declined(NO_ROOM))
            }
            result => result,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub space: &'a Space<'a>,
    pub want: Want,
    pub tuning: Tuning,
    /// No more cells than this can be reached, so a reach may end when it has that many.
    pub most_cells: usize,
}

/// Lets tests drive small maps through paths that the planner keeps for large ones.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tuning {
    /// Ask this engine and no other. It then takes every task on which it is exact, however slowly.
    pub forced: Option<&'static str>,
    pub simd: Option<Level>,
    /// Take at once each step that is kept for long searches: every bound, relaxing closures, flooding, and leaving
    /// blocks for buckets. Use the smallest windows.
    pub is_eager: bool,
}

impl Tuning {
    pub(super) fn simd(self) -> Level {
        self.simd.unwrap_or_else(Level::new)
    }
}

/// Declines for `reason`, unless the condition `holds`.
pub(super) fn require(holds: bool, reason: &'static str) -> Result<(), Unanswered> {
    if holds { Ok(()) } else { Err(Unanswered::Declined(reason)) }
}
