//! An infinite cost blocks its cell. The library has only finite costs, so such a cell gets a blocked tile.
//!
//! Cells are given by index, row by row.

use gridbreak::{Cell, Rules, Tile, World};
use gridbreak_formats::Error;
use gridbreak_formats::internal::{IMPASSABLE, with_default_tile};

use super::tile_array::TileArray;

/// Defines the tile, unless the rules already do.
pub(super) fn define(rules: Rules) -> Rules {
    with_default_tile(rules, IMPASSABLE, Tile::new().blocked(true))
}

/// Puts the tile on `cells` of an array, where it may hide tiles that the rules lack, such as a raster's "no data".
/// Markers are left for [`cover`], since they must first be found in the world.
pub(super) fn cover_all_but_markers(tiles: &mut TileArray, cells: &[u32], rules: &Rules) -> Result<(), Error> {
    if cells.is_empty() {
        return Ok(());
    }
    let impassable = tiles.kind_of(IMPASSABLE)?;
    let is_marker = |name: &String| rules.get_start_markers().contains(name) || rules.get_goal_markers().contains(name);
    let is_marker_kind: Vec<bool> = tiles.names.iter().map(is_marker).collect();
    for &index in cells {
        if let Some(kind) = tiles.kinds.get_mut(index as usize)
            && is_marker_kind.get(usize::from(*kind)) == Some(&false)
        {
            *kind = impassable;
        }
    }
    Ok(())
}

/// Puts the tile on those of `cells` that lack it.
pub(super) fn cover(world: &mut World, cells: &[u32]) -> Result<(), Error> {
    let cols = world.grid().cols();
    for &index in cells {
        let cell = Cell::new(index as usize / cols, index as usize % cols);
        if world.grid().tile(cell) != Some(IMPASSABLE) {
            world.set_tile(cell, IMPASSABLE)?;
        }
    }
    Ok(())
}
