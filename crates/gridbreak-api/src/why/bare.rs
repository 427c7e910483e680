//! A world with nothing left of its rules but which cells are joined. Where it has no route, no traveler has one.

use gridbreak::{Cell, Jump, Link, Movement, Portal, Role, Rules, Tile, World};
use gridbreak_formats::Error;

use crate::map::TileArray;

/// The tile of a wall that is open. No map is likely to have one of this name.
const OPEN: &str = "(open wall)";

/// `walls_bar` says whether breakable walls count as blocked, but for those that are `open`.
pub(super) fn bare_world(world: &World, walls_bar: bool, open: &[Cell]) -> Result<World, Error> {
    let declared = world.rules();
    let mut rules = Rules::new().movement(bare_movement(declared.get_movement()));
    for link in declared.get_links() {
        rules = rules.link(Link::new(link.get_from(), link.get_to()).both_ways(link.get_both_ways()));
    }
    let grid = world.grid();
    for name in grid.kinds() {
        let Some(tile) = declared.get_tile(name) else { continue };
        let is_barred = tile.get_blocked() || (walls_bar && world.role(name) == Some(Role::Wall));
        rules = rules.tile(name, bare_tile(&tile, is_barred));
    }
    rules = rules.tile(OPEN, Tile::new());

    let mut bare = World::new(TileArray::of(grid).to_grid()?, &rules)?;
    for &cell in open.iter().filter(|&&cell| grid.tile(cell).and_then(|name| world.role(name)) == Some(Role::Wall)) {
        bare.set_tile(cell, OPEN)?;
    }
    Ok(bare)
}

fn bare_movement(movement: &Movement) -> Movement {
    if let Some(layout) = movement.get_hex() {
        return Movement::new().hex(layout);
    }
    let (rows, cols) = movement.get_size();
    let bare = Movement::new().neighbors(movement.get_neighbors()).corners(movement.get_corners()).size(rows, cols);
    movement.get_jumps().iter().fold(bare, |bare, jump| bare.jump(Jump::new(jump.get_offsets())))
}

fn bare_tile(tile: &Tile, is_barred: bool) -> Tile {
    let is_solid = tile.get_solid().unwrap_or(tile.get_blocked());
    let bare = Tile::new().blocked(is_barred).solid(is_solid).walls(tile.get_walls().iter().copied());
    if tile.get_portal().is_some() && !is_barred { bare.portal(Portal::new()) } else { bare }
}
