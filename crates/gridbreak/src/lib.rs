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
mod check;
mod grid;
mod model;
mod outcome;
#[cfg(feature = "parallel")]
mod parallel;
mod query;
mod reach;
mod replay;
mod route;
mod rules;
mod search;
mod shortfall;
mod solver;
#[cfg(feature = "serde")]
mod stored;
mod straighten;
mod task;
#[cfg(test)]
mod tests;
mod tradeoff;
mod world;

pub use base::cell::Cell;
pub use base::cost::Cost;
pub use base::error::{Error, ErrorKind};
pub use check::{Illegal, Verdict};
pub use grid::Grid;
pub use grid::builder::GridBuilder;
pub use outcome::{Limit, LimitReached, Outcome};
pub use query::{Query, State};
pub use reach::Reach;
pub use route::{Action, Route, Step};
pub use rules::declared::Rules;
pub use rules::declared::jump::Jump;
pub use rules::declared::movement::{Corners, Movement};
pub use rules::declared::resource::Resource;
pub use rules::declared::tile::Tile;
pub use shortfall::Shortfall;
pub use solver::{Solver, Stats};
pub use tradeoff::TradeoffPoint;
pub use world::{Role, World};

/// For gridbreak's other crates. Not part of the stable API.
#[doc(hidden)]
pub mod internal {
    pub use crate::base::text::{is_unprintable, nearest_name, printable};
    pub use crate::rules::declared::unknown_tile;
    pub use crate::world::endpoints::{default_goals, default_start};
}
