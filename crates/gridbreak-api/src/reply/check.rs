//! Whether a route obeys the rules.

use gridbreak::{Claim, Error, Query, Route, Step, Verdict};
use serde::{Serialize, Serializer};

use super::route::{RouteJson, STEP_INDENT};
use super::status::Status;
use crate::json::Layout;
use crate::map::LoadedMap;
use crate::query::{QuerySpec, Start};

/// The answer to `check`.
#[derive(Clone, Debug)]
pub struct CheckReply<'a> {
    map: &'a LoadedMap,
    /// The route with its costs and levels, or its first illegal step.
    pub verdict: Verdict,
}

impl<'a> CheckReply<'a> {
    /// Replays `steps`, each of which may say which action it takes and whether it picks up.
    ///
    /// # Errors
    /// As [`gridbreak::World::check_claims`].
    pub fn ask(map: &'a LoadedMap, query: &Query, steps: Vec<Claim>) -> Result<Self, Error> {
        let verdict = map.world().check_claims(query, steps)?;
        Ok(Self { map, verdict })
    }

    /// As [`CheckReply::ask`], where an end that `spec` leaves out may be anywhere, whatever the map marks.
    ///
    /// # Errors
    /// As [`CheckReply::ask`] and [`QuerySpec::into_query`].
    pub fn ask_anywhere(
        map: &'a LoadedMap,
        mut spec: QuerySpec,
        steps: Vec<Claim>,
    ) -> Result<Self, gridbreak_formats::Error> {
        if let Some(first) = steps.first() {
            spec.start.get_or_insert(first.cell.into());
        }
        spec.goals.get_or_insert_default();
        Ok(Self::ask(map, &spec.into_query(map)?, steps)?)
    }

    /// As [`CheckReply::ask_anywhere`], for a route that knows how it began: with a heading, or from an earlier state.
    ///
    /// # Errors
    /// As [`CheckReply::ask_anywhere`].
    pub fn ask_about(map: &'a LoadedMap, spec: QuerySpec, route: &Route) -> Result<Self, gridbreak_formats::Error> {
        let ask = |spec| Self::ask_anywhere(map, spec, route.steps().map(Claim::from).collect());
        // A route from another world may begin in a way that this one lacks. It then begins afresh.
        ask(beginning_as(route, spec.clone())).or_else(|_| ask(spec))
    }
}

/// `spec`, with what it leaves unsaid of the start taken from `route`.
///
/// A route that began afresh does not bring its amounts, so that it can be checked against those of the rules.
fn beginning_as(route: &Route, mut spec: QuerySpec) -> QuerySpec {
    let Some(first) = route.step(0) else { return spec };
    match spec.start {
        Some(Start::Resume(_)) => {}
        None if was_resumed(first) => spec.start = Some(Start::Resume(first.state())),
        _ => spec.facing = spec.facing.or(first.facing()),
    }
    spec
}

/// Whether anything happened before a route's first step.
fn was_resumed(first: Step<'_>) -> bool {
    let state = first.state();
    let took_pickup_earlier = first.is_on_optional() && !first.picked_up() && state.taken().contains(&first.cell());
    state.steps() > 0 || took_pickup_earlier
}

impl Serialize for CheckReply<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let status = match &self.verdict {
            Verdict::Legal(route) => Status::Legal(RouteJson::new(route, self.map.frame())),
            Verdict::Illegal(illegal) => Status::Illegal {
                step: illegal.step,
                row: illegal.cell.row,
                col: illegal.cell.col,
                reason: &illegal.reason,
            },
        };
        status.serialize(serializer)
    }
}

impl Layout for CheckReply<'_> {
    const INDENTS: &'static [&'static str] = &[STEP_INDENT];
}
