//! Exact shortest routes on grids for a traveler who carries resources.
//!
//! A [`Grid`] says which tile stands on each cell, [`Rules`] say what tiles do, and a [`World`] joins them.
//! Every search ends in one of three ways, never confused: an optimal answer, a proof that there is no
//! route, or a limit reached. See [`Outcome`].
//!
//! ```
//! use gridbreak::{Grid, Rules, World};
//!
//! let grid = Grid::from_rows(["S.#..", "###.#", "...#E"])?;
//! let world = World::new(grid, &Rules::walls(2))?;
//! let route = world.solve(&world.query()?)?.found().expect("two breaks are enough");
//! assert_eq!(route.cost().as_f64(), 6.0);
//! assert_eq!(route.last().level("breaks"), Some(0));
//! # Ok::<(), gridbreak::Error>(())
//! ```
//!
//! # Features
//! - `parallel`: `World::solve_many`, on all cores.
//! - `serde`: `Serialize` and `Deserialize` for [`Rules`] and [`Route`].

mod base;
mod grid;
mod query;
mod questions;
mod route;
mod rules;
mod search;
mod space;
#[cfg(test)]
mod tests;
mod world;

pub use base::cell::Cell;
pub use base::cost::Cost;
pub use base::direction::Direction;
pub use base::error::{Error, ErrorKind};
pub use grid::Grid;
pub use grid::builder::GridBuilder;
pub use grid::hex::Hex;
pub use query::Query;
pub use query::limits::Limit;
pub use query::state::State;
pub use questions::check::claim::Claim;
pub use questions::check::{Illegal, Verdict};
pub use questions::field::Field;
pub use questions::outcome::{LimitReached, Outcome};
pub use questions::range::MovementRange;
pub use questions::reach::Reach;
pub use questions::shortfall::Shortfall;
pub use questions::solver::Solver;
pub use questions::tradeoff::TradeoffPoint;
pub use route::action::Action;
pub use route::{Route, Step};
pub use rules::declared::Rules;
pub use rules::declared::climb::Climb;
pub use rules::declared::closure::Closure;
pub use rules::declared::jump::Jump;
pub use rules::declared::link::Link;
pub use rules::declared::movement::{Corners, Movement};
pub use rules::declared::portal::Portal;
pub use rules::declared::resource::Resource;
pub use rules::declared::tile::Tile;
pub use rules::declared::turns::Turns;
pub use search::stats::Stats;
pub use world::World;
pub use world::role::Role;

/// For gridbreak's other crates. Not part of the stable API.
#[doc(hidden)]
pub mod internal {
    pub use crate::base::headroom::{Headroom, is_available};
    pub use crate::base::hints::large_capacity;
    pub use crate::base::text::{dotted_path, is_unprintable, nearest_name, printable};
    pub use crate::query::task::MAX_VIAS;
    pub use crate::query::with_limits_of;
    pub use crate::rules::compile::{MAX_CLOSURES, MAX_LINKS};
    pub use crate::rules::declared::movement::states_neighbors;
    pub use crate::rules::declared::unknown_tile;
    pub use crate::world::endpoints::{can_stand_on, default_goals, default_start};
}
