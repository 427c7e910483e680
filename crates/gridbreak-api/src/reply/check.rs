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

    /// As [`CheckReply::ask_anywhere`], for a route that knows the heading with which it began.
    ///
    /// # Errors
    /// As [`CheckReply::ask_anywhere`].
    pub fn ask_about(map: &'a LoadedMap, mut spec: QuerySpec, route: &Route) -> Result<Self, gridbreak_formats::Error> {
        let has_own_heading = spec.facing.is_some() || matches!(spec.start, Some(Start::Resume(_)));
        if !has_own_heading {
            spec.facing = route.step(0).and_then(Step::facing);
        }
        Self::ask_anywhere(map, spec, route.steps().map(Claim::from).collect())
    }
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
