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
//!
//! # Rules from a file
//! Read them with [`RulesFile::read`], keep the file, and pass the error of whatever builds a world from them through
//! [`RulesFile::locate`]. A fault that shows only against the map, such as a link off it, then has its line too.
//!
//! ```no_run
//! # use gridbreak_api::{MapSpec, RulesFile, Source};
//! let file = RulesFile::read("rules.toml")?;
//! let spec = MapSpec { rules: Some(file.rules().clone()), ..MapSpec::new(Source::Bytes(b"S#E")) };
//! let map = spec.load().map_err(|error| file.locate(error))?;
//! # Ok::<(), gridbreak_formats::Error>(())
//! ```

pub mod json;
mod map;
mod meters;
mod place;
mod query;
pub mod reply;
mod why;

pub use gridbreak_formats::internal::{Ends, RulesFile};
pub use map::{Layer, Layers, LoadedMap, MapSpec, Overrides, Reading, Source, TileArray};
pub use meters::length_in_meters;
pub use place::{Place, Point};
pub use query::{Limits, QuerySpec, Start};
pub use why::{Explanation, Spelling, covered_start, explain, why};
