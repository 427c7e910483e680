//! Turns together with resources that do not run out on the best route.
//!
//! `runs` looks at no resource, so it answers as if every tile that can ever be paid for were free. No route costs less
//! than that one. If the traveler can pay for it, it is the best, and if not, its cost is still a bound.

use super::answer::{Answer, Unanswered, Want};
use super::engine::{Engine, Request, require};
use super::meter::Meter;
use super::runs::{FEATURES, search_whole_map};
use super::scratch::Scratch;
use super::{first_try, labels};
use crate::route::replay::cost_if_complete;
use crate::space::features::Feature;

pub(super) const ENGINE: Engine = Engine {
    name: "unspent",
    reason: "the best route by its turns alone runs out of nothing",
    supports: FEATURES
        .with(Feature::Pickups)
        .with(Feature::OncePickups)
        .with(Feature::Needs)
        .with(Feature::Shields)
        .with(Feature::SeveralResources)
        .with(Feature::MoveSpend)
        .with(Feature::TileSpend)
        .with(Feature::SpendLayer),
    lays_out_area: true,
    search,
};

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let space = request.space;
    require(space.uses(Feature::Turns), "it needs rules for turns")?;
    require(!space.usage.live.is_empty(), "no resource is in play")?;
    if let Some(answer) = first_try::run_briefly(&ENGINE, &labels::ENGINE, 1, request, scratch, meter)? {
        return Ok(answer);
    }
    let answer = search_whole_map(&Request { want: Want::Route, ..*request }, meter)?;
    if let Some(best) = answer.arrivals.first() {
        scratch.salvage.raise_bound(best.cost);
        require(cost_if_complete(space.task, &best.itinerary).is_some(), "a resource bars the best route")?;
    }
    Ok(answer)
}
