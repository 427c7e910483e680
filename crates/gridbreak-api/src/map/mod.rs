//! From what a user says about a map to a world that answers queries.

mod endpoints;
mod impassable;
mod inherit;
mod layers;
mod loaded;
mod overrides;
mod spec;
mod tile_array;

pub use layers::{Layer, Layers};
pub use loaded::LoadedMap;
pub use overrides::Overrides;
pub use spec::{MapSpec, Reading, Source};
pub use tile_array::TileArray;
