//! Reads maps, rules, queries and routes for [`gridbreak`].
//!
//! ```
//! use gridbreak_formats::MapReader;
//!
//! let map = MapReader::new().parse(b"0,1,0\n0,1,0\n")?;
//! let route = map.world.solve(&map.query()?.set("breaks", 1))?.found().unwrap();
//! assert_eq!(route.cost().as_whole(), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clearance;
mod error;
mod format;
mod frame;
mod json;
mod lines;
mod map;
mod movingai;
mod picture;
mod queries;
mod ros;
mod route;
mod rules;
mod source;
mod table;
mod text;
mod tiled;
mod tiles;

pub use error::Error;
pub use format::Format;
pub use frame::Frame;
pub use map::{Map, MapReader};
pub use queries::{Queries, QueryLine};
pub use ros::Unknown;
pub use route::parse_route;
pub use rules::{parse_rules, read_rules};

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/library.md")]
struct RustInTheDocs;

/// For gridbreak's other crates. Not part of the stable API.
#[doc(hidden)]
pub mod internal {
    pub use crate::error::{locate_json, printable};
    pub use crate::lines::{Line, Lines};
    pub use crate::map::{Draft, parse_draft, read_draft};
    pub use crate::rules::{explain_serde, rules_from_json};
    pub use crate::source::read_limited;
}
