//! Whether a route obeys the rules.

use gridbreak::{Claim, Error, Query, Verdict};
use serde::{Serialize, Serializer};

use super::route::{RouteJson, STEP_INDENT};
use super::status::Status;
use crate::json::Layout;
use crate::map::LoadedMap;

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
