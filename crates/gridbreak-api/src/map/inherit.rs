//! What a map's rules pass on to the rules of another unit on the same map.
//!
//! A format, a radius or an infinite cost adds to the rules that the user gave. These additions are recognized by what
//! they are and not by a record of them, so a stored map passes on the same as a fresh one.

use gridbreak::{Rules, Tile, World};

const FLOOR: &str = ".";
const WALL: &str = "#";

/// `rules`, with what they leave unsaid about the map of `world`.
pub(super) fn inherit(mut rules: Rules, world: &World) -> Rules {
    let old = world.rules();
    let kinds = world.grid().kinds();

    if let Some(layout) = old.get_movement().get_hex()
        && rules.get_movement().get_hex().is_none()
    {
        let movement = rules.get_movement().clone().hex(layout);
        rules = rules.movement(movement);
    }

    let defaults = Rules::new();
    if rules.get_start_markers() == defaults.get_start_markers()
        && !can_mark(defaults.get_start_markers(), old.get_start_markers(), kinds)
    {
        rules = rules.start_markers(old.get_start_markers());
    }
    if rules.get_goal_markers() == defaults.get_goal_markers()
        && !can_mark(defaults.get_goal_markers(), old.get_goal_markers(), kinds)
    {
        rules = rules.goal_markers(old.get_goal_markers());
    }

    for name in kinds {
        if rules.get_tile(name).is_none()
            && let Some(tile) = plain_tile(name, old, &rules)
        {
            rules = rules.tile(name, tile);
        }
    }
    rules
}

/// Whether the default markers mark anything on a map. On one with no markers, `S` and `G` may be terrain.
fn can_mark(default_markers: &[String], old_markers: &[String], kinds: &[String]) -> bool {
    !old_markers.is_empty() && default_markers.iter().any(|name| kinds.contains(name))
}

/// What the tile `name` is under `new`, if under `old` it is blocked, or is the floor or the wall by another name,
/// perhaps with thin walls.
fn plain_tile(name: &str, old: &Rules, new: &Rules) -> Option<Tile> {
    let tile = old.get_tile(name)?;
    let blocked = Tile::new().blocked(true);
    if tile == blocked || tile == blocked.solid(false) {
        return Some(tile);
    }
    let sides = tile.get_walls().to_vec();
    let with_sides = |twin: Tile| if sides.is_empty() { twin } else { twin.walls(sides.clone()) };
    let twin = [FLOOR, WALL].into_iter().find(|twin| old.get_tile(twin).map(with_sides).as_ref() == Some(&tile))?;
    new.get_tile(twin).map(with_sides)
}
