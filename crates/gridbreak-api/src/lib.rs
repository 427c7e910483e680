//! What every front end of gridbreak does, written once.
//!
//! A front end converts its arguments into a [`MapSpec`] and a [`QuerySpec`], and converts the answer into its own
//! values or writes it as [JSON](json). This crate has no clock, thread or file of its own, and no stable API.
//!
//! ```
//! use gridbreak::Solver;
//! use gridbreak_api::reply::SolveReply;
//! use gridbreak_api::{MapSpec, QuerySpec, Source, json};
//!
//! let map = MapSpec::new(Source::Bytes(b"S#E")).load()?;
//! let query = QuerySpec::default().into_query(&map)?;
//! let reply = SolveReply::ask(&mut Solver::new(), &map, &query)?;
//!
//! let mut printed = Vec::new();
//! json::write(&mut printed, &reply)?;
//! assert_eq!(printed, b"{\"status\": \"no_route\"}\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod json;
mod map;
mod meters;
mod query;
pub mod reply;

pub use map::{Layer, Layers, LoadedMap, MapSpec, Overrides, Reading, Source, TileArray};
pub use meters::{Point, length_in_meters};
pub use query::{Limits, Place, QuerySpec, Start};
