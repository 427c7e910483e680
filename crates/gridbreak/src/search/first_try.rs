//! Keeps short queries cheap for the engines that lay out the whole map.
//!
//! Such an engine first lets a slower one, whose time goes by the cells that it touches, work for about as long as the
//! layout would take.

use super::answer::{Answer, Unanswered};
use super::engine::{Engine, Request};
use super::meter::Meter;
use super::scratch::Scratch;

/// Laying out this many cells takes about as long as expanding one label.
const CELLS_PER_LABEL: usize = 256;
/// The part of a layout that does not depend on the map, in labels.
const LEAST_PATIENCE: usize = 64;

/// The states that a first try may expand, in place of so many `layouts` of the map.
pub(super) fn patience(request: &Request<'_>, layouts: usize) -> usize {
    LEAST_PATIENCE + layouts * request.space.world.grid.area() / CELLS_PER_LABEL
}

/// The answer of the `slower` engine, if it needs no more than the patience for so many `layouts` of the map.
pub(super) fn run_briefly(
    faster: &Engine,
    slower: &Engine,
    layouts: usize,
    request: &Request<'_>,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Option<Answer>, Unanswered> {
    run_within(faster, slower, patience(request, layouts) as u64, request, scratch, meter)
}

/// The same, if it needs no more than so much `work`.
pub(super) fn run_within(
    faster: &Engine,
    slower: &Engine,
    work: u64,
    request: &Request<'_>,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Option<Answer>, Unanswered> {
    match meter.within(work, |meter| run(faster, slower, request, scratch, meter)) {
        Err(Unanswered::Stopped(stop)) if meter.may_try_another_way(stop.limit) => {
            scratch.salvage.keep(stop);
            meter.stats.note_running(faster.name, faster.reason);
            Ok(None)
        }
        result => result,
    }
}

/// The answer of the `slower` engine, unless it declines.
pub(super) fn run(
    faster: &Engine,
    slower: &Engine,
    request: &Request<'_>,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Option<Answer>, Unanswered> {
    if request.tuning.forced.is_some() || slower.refusal(request).is_some() {
        return Ok(None);
    }
    meter.stats.note_running(slower.name, slower.reason);
    match slower.run(request, scratch, meter) {
        Ok(answer) => {
            meter.stats.note_declined(faster.name, "a short search was enough");
            Ok(Some(answer))
        }
        Err(Unanswered::Declined(_)) => {
            meter.stats.note_running(faster.name, faster.reason);
            Ok(None)
        }
        Err(stopped) => Err(stopped),
    }
}
