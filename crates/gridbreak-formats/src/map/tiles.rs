//! The tiles that reading puts on a map, whatever its rules.

use gridbreak::{Rules, Tile};

/// A cell that has no data, or an infinite cost.
pub const IMPASSABLE: &str = "impassable";
/// A cell where a body with a radius would overlap an obstacle.
pub const MARGIN: &str = "margin";
/// A cell under a mask. It cannot be entered, but a diagonal move may pass its corner.
pub const AVOIDED: &str = "avoided";
/// Before the name of a breakable wall, it names that wall under a mask, where it cannot be broken.
pub const AVOIDED_WALL_PREFIX: &str = "avoided ";
/// A cell of a ROS map that was never seen.
pub const UNKNOWN: &str = "?";

/// Defines a tile, unless the rules already have one of that name.
pub fn with_default_tile(rules: Rules, name: &str, tile: Tile) -> Rules {
    if rules.get_tile(name).is_some() { rules } else { rules.tile(name, tile) }
}

pub(crate) fn with_blocked_tile(rules: Rules, name: &str) -> Rules {
    let tile = Tile::new().blocked(true);
    with_default_tile(rules, name, if name == AVOIDED { tile.solid(false) } else { tile })
}
