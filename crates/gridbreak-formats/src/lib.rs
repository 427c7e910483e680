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

// Each module uses only those above it. The blank lines keep rustfmt from sorting them.
mod error;

mod input;

mod map;

mod readers;

mod dispatch;

mod documents;

pub use dispatch::map_reader::MapReader;
pub use documents::queries::{Queries, QueryLine};
pub use documents::route::parse_route;
pub use documents::rules::{parse_rules, read_rules};
pub use error::Error;
pub use map::frame::Frame;
pub use map::loaded::Map;
pub use readers::format::Format;
pub use readers::options::Unknown;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/library.md")]
#[doc = include_str!("../../../docs/formats.md")]
struct RustInTheDocs;

/// For gridbreak's other crates. Not part of the stable API.
#[doc(hidden)]
pub mod internal {
    pub use crate::dispatch::map_reader::{parse_draft, read_draft};
    pub use crate::documents::route::parse_claims;
    pub use crate::documents::rules::{RulesFile, rule_fault, rules_from_json};
    pub use crate::documents::toml_text::{at_toml_key, parse_toml, read_toml};
    pub use crate::input::limits::{check_memory, read_limited};
    pub use crate::input::lines::{Line, Lines};
    pub use crate::input::serde_errors::locate_json;
    pub use crate::input::symbols::symbols;
    pub use crate::map::draft::Draft;
    pub use crate::map::frame::Georeference;
    pub use crate::map::loaded::take_patches;
    pub use crate::map::overlay::{add_heights, multiply_costs};
    pub use crate::map::patches::{Patches, open_walls};
    pub use crate::map::setting::Ends;
    pub use crate::map::tiles::{AVOIDED, AVOIDED_WALL_PREFIX, IMPASSABLE, MARGIN, UNKNOWN, with_default_tile};
    pub use crate::readers::legend::tile_name;
}
