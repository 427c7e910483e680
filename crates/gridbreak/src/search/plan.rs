//! Asks the engines in turn, fastest first, until one answers.

use super::answer::{Answer, Salvage, Unanswered, Want};
use super::budget::{evened, probe, queue, sweep};
use super::engine::{Engine, Request};
use super::meter::Meter;
use super::plain::generic;
use super::scratch::Scratch;
use super::stats::MOST_ENGINES;
use super::{backward, dense, jump_points, keys, labels, raster, refills, runs, unspent, waypoints};

/// Fastest first. The last supports every feature, and never declines.
pub(crate) const ENGINES: &[Engine] = &[
    probe::ENGINE,
    sweep::ENGINE,
    queue::ENGINE,
    jump_points::ENGINE,
    raster::engine::ENGINE,
    generic::ENGINE,
    runs::ENGINE,
    dense::ENGINE,
    keys::ENGINE,
    waypoints::ENGINE,
    refills::ENGINE,
    evened::ENGINE,
    unspent::ENGINE,
    labels::ENGINE,
];

/// These answer `Want::Field`. Where all decline, a field is found with one search from each cell.
const FIELD_ENGINES: &[Engine] = &[raster::engine::ENGINE, runs::ENGINE, backward::ENGINE];

const _: () = assert!(ENGINES.len() <= MOST_ENGINES);

/// If every engine declines, the reason is that of the last.
pub(super) fn ask_in_turn(
    request: &Request<'_>,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Unanswered> {
    meter.begin_search()?;
    if request.space.usage.is_hopeless {
        meter.stats.note_running("none", "the goal needs more than the traveler can ever hold");
        return Ok(Answer::blank(request.want, request.space.world.grid.area()));
    }
    scratch.salvage = Salvage::default();
    let mut last_reason = "there is no such engine";
    let engines = if request.want == Want::Field { FIELD_ENGINES } else { ENGINES };
    for engine in engines {
        if request.tuning.forced.is_some_and(|forced| forced != engine.name) {
            continue;
        }
        match ask(engine, request, scratch, meter) {
            Err(Unanswered::Declined(reason)) => {
                meter.stats.note_declined(engine.name, reason);
                last_reason = reason;
            }
            Err(Unanswered::Stopped(stop)) => return Err(std::mem::take(&mut scratch.salvage).add_to(stop).into()),
            Ok(answer) => return Ok(answer),
        }
    }
    Err(Unanswered::Declined(last_reason))
}

fn ask(
    engine: &Engine,
    request: &Request<'_>,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Unanswered> {
    if let Some(reason) = engine.refusal(request) {
        return Err(Unanswered::Declined(reason));
    }
    meter.stats.note_running(engine.name, engine.reason);
    engine.run(request, scratch, meter)
}
