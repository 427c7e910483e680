//! Why there is no route, as one sentence.

use gridbreak::{Error, Outcome, Query, Solver};

use super::explain::explain;
use super::spelling::Spelling;
use crate::map::LoadedMap;
use crate::query::QuerySpec;

/// `Found(None)` if there is a route. A limit stands only if it left nothing to say. `query` is that of `spec`.
///
/// # Errors
/// As [`Solver::cost`].
pub fn why(
    solver: &mut Solver,
    map: &LoadedMap,
    spec: &QuerySpec,
    query: &Query,
    spelling: Spelling,
) -> Result<Outcome<Option<String>>, Error> {
    let explanation = match solver.cost(map.world(), query)? {
        Outcome::Found(_) => return Ok(Outcome::Found(None)),
        Outcome::LimitReached(reached) => return Ok(Outcome::LimitReached(reached)),
        Outcome::NoRoute => explain(solver, map, spec, query, spelling),
    };
    let remedy = explanation.found_shortfall().map(|shortfall| format!("it {shortfall}"));
    let parts: Vec<String> = explanation.reason.into_iter().chain(remedy).collect();
    Ok(match explanation.shortfall {
        _ if !parts.is_empty() => Outcome::Found(Some(parts.join("; "))),
        Some(Outcome::LimitReached(reached)) => Outcome::LimitReached(reached),
        _ => Outcome::Found(Some("no route leads to the goal".to_owned())),
    })
}
