//! Checks a route that came from elsewhere.

pub(crate) mod claim;
mod readings;
mod reasons;

use std::fmt;

use self::claim::Claim;
use self::readings::Readings;
use crate::base::cell::Cell;
use crate::base::error::Error;
use crate::query::Query;
use crate::query::task::Task;
use crate::route::Route;
use crate::route::action::Action;
use crate::route::itinerary::Itinerary;
use crate::route::replay::replay;
use crate::world::World;

/// A route can be read in many ways only where leaps overlap other moves, or pickups are optional. The best few readings
/// of each step mostly decide it.
const FEW_READINGS: usize = 16;
/// Where they do not, all are followed, up to this many.
const MOST_READINGS: usize = 1024;

/// Whether a route obeys the rules. It says nothing of whether the route is the cheapest.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub enum Verdict {
    /// It does; here it is with its costs and levels.
    Legal(Route),
    /// It does not.
    Illegal(Illegal),
}

/// The first step of a route that breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Illegal {
    /// The step's position in the route, where 0 is the start.
    pub step: usize,
    /// The cell that it leads to.
    pub cell: Cell,
    /// The broken rule, in words for a person.
    pub reason: String,
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "step {} at {}: {}", self.step, self.cell, self.reason)
    }
}

impl World {
    /// Replays `cells` from the query's start to one of its goals; with no goal, the route may end anywhere.
    ///
    /// A repeated cell is a wait. Where a move and a jump lead to the same cell, the route is given its
    /// cheapest legal reading.
    ///
    /// ```
    /// # use gridbreak::{Cell, Grid, Rules, Verdict, World};
    /// let world = World::new(Grid::from_rows(["S#E"])?, &Rules::walls(0))?;
    /// let verdict = world.check(&world.query()?, (0..3).map(|col| Cell::new(0, col)))?;
    /// assert!(matches!(verdict, Verdict::Illegal(illegal) if illegal.step == 1));
    /// # Ok::<(), gridbreak::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are no cells, or the query does not fit the world.
    pub fn check(&self, query: &Query, cells: impl IntoIterator<Item = Cell>) -> Result<Verdict, Error> {
        self.check_actions(query, cells.into_iter().map(|cell| (cell, None)))
    }

    /// As [`World::check`], for steps that may say which action they take.
    ///
    /// # Errors
    /// As [`World::check`].
    pub fn check_actions(
        &self,
        query: &Query,
        steps: impl IntoIterator<Item = (Cell, Option<Action>)>,
    ) -> Result<Verdict, Error> {
        self.check_claims(query, steps.into_iter().map(|(cell, action)| Claim { action, ..Claim::new(cell) }))
    }

    /// As [`World::check`], for steps that may say which action they take and which optional pickups.
    ///
    /// # Errors
    /// As [`World::check`].
    pub fn check_claims(&self, query: &Query, claims: impl IntoIterator<Item = Claim>) -> Result<Verdict, Error> {
        let task = Task::new(self, query)?;
        let claims: Vec<Claim> = claims.into_iter().collect();
        let first = claims.first().ok_or_else(|| Error::in_query("the route has no cells"))?;
        if first.cell != query.start {
            let reason = format!("the route must begin at the start, {}", query.start);
            return Ok(Verdict::Illegal(Illegal { step: 0, cell: first.cell, reason }));
        }
        let verdict = read(&task, &claims, FEW_READINGS).or_else(|_| read(&task, &claims, MOST_READINGS));
        match verdict {
            Ok(Ok(itinerary)) => Ok(Verdict::Legal(replay(&task, &itinerary)?)),
            Ok(Err(illegal)) => Ok(Verdict::Illegal(illegal)),
            Err(Undecided { step }) => {
                let advice = "give the action of each step, and `picked_up` on optional pickups";
                Err(Error::in_query(format!("step {step} has more than {MOST_READINGS} legal readings; {advice}")))
            }
        }
    }
}

/// The verdict depends on a reading that had been dropped by this step.
struct Undecided {
    step: usize,
}

/// The cheapest legal reading, or the first step that has none.
fn read(task: &Task<'_>, claims: &[Claim], most_kept: usize) -> Result<Result<Itinerary, Illegal>, Undecided> {
    let mut readings = Readings::new(task, claims, most_kept);
    let mut outcome = Ok(());
    let mut step = 0;
    while outcome.is_ok() && step + 1 < claims.len() {
        step += 1;
        outcome = readings.extend(step, &claims[step]);
        // A step takes time by the square of its readings, so only a few are worth following after some are lost.
        let is_too_slow = most_kept > FEW_READINGS && readings.has_dropped_some();
        if is_too_slow || !readings.has_kept_the_cheapest() {
            return Err(Undecided { step });
        }
    }
    match outcome.and_then(|()| readings.finish()) {
        Ok(()) => Ok(Ok(readings.cheapest())),
        Err(refusal) if readings.holds_for_all(&refusal) => {
            Ok(Err(Illegal { step, cell: claims[step].cell, reason: refusal.reason }))
        }
        Err(_) => Err(Undecided { step }),
    }
}
