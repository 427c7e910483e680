//! The cells of the grid, as the chosen layers are painted onto them from the bottom up.

use std::collections::{BTreeSet, HashMap};

use gridbreak::Grid;

use super::area::Area;
use super::document::{Document, Layer};
use super::objects::{Form, Thing};
use super::outline::Outline;
use super::placement::for_each_tile;
use super::tilesets::Tilesets;
use crate::error::Error;
use crate::readers::editor::{EMPTY, Vocabulary};
use crate::readers::legend::{FLOOR, WALL};

/// No tile has an id with this bit, since it is a flag in the file. The rest of such an id counts the objects' tiles.
const OF_OBJECT: u32 = 1 << 31;
/// Edges and cells looked at. It takes some seconds, and no real map comes near.
const MOST_PAINTING: usize = 1 << 31;

pub(super) struct Canvas<'a> {
    area: &'a Area,
    tilesets: &'a Tilesets,
    vocabulary: Vocabulary<'a>,
    /// Row by row. The memory is taken only when a layer has shown that it holds what the map claims.
    ids: Vec<u32>,
    object_tiles: Vec<String>,
    /// For each id so far, whether it is floor only because its tileset does not mark it as colliding.
    is_decoration: HashMap<u32, bool>,
    /// What the tilesets say of collisions is set aside.
    is_all_walls: bool,
    painting: usize,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(area: &'a Area, tilesets: &'a Tilesets, vocabulary: Vocabulary<'a>) -> Self {
        Self {
            area,
            tilesets,
            vocabulary,
            ids: Vec::new(),
            object_tiles: Vec::new(),
            is_decoration: HashMap::new(),
            is_all_walls: false,
            painting: 0,
        }
    }

    /// A tile replaces what is under it, unless it is mere decoration, which hides no wall.
    pub(super) fn paint_tiles(&mut self, document: &Document, layer: &Layer) -> Result<(), Error> {
        for_each_tile(document, layer, |point, id| {
            let Some(cell) = self.area.cell(point) else { return };
            let is_decoration = self.is_decoration(id);
            let under = &mut self.row_mut(cell.row)[cell.col];
            if *under == EMPTY || !is_decoration {
                *under = id;
            }
        })
    }

    pub(super) fn paint_object(&mut self, thing: &Thing, outline: &Outline) -> Result<(), Error> {
        let Some(tile) = self.tile_of_object(thing)? else { return Ok(()) };
        let known = self.object_tiles.iter().position(|known| *known == tile);
        let id = OF_OBJECT | known.unwrap_or(self.object_tiles.len()) as u32;
        self.object_tiles.extend(known.is_none().then_some(tile));
        for row in outline.rows(self.area.rows) {
            self.painting += outline.corners.len();
            for stretch in outline.stretches(row, self.area.cols) {
                self.painting += stretch.len();
                self.row_mut(row)[stretch].fill(id);
            }
            if self.painting > MOST_PAINTING {
                return Err(Error::new(
                    "the objects cover the map too many times over; merge them, or use a tile layer",
                ));
            }
        }
        Ok(())
    }

    /// Makes walls of all tiles if the layers have gaps, as a layer of walls does, and the tilesets mark only tiles that
    /// are not on them. Says whether it did.
    pub(super) fn make_walls_if_none_is_marked(&mut self) -> bool {
        let has_unnamed_tiles = self.is_decoration.values().any(|&is_decoration| is_decoration);
        let none_is_marked = self.is_decoration.keys().all(|&id| self.tilesets.is_passed_over(id));
        self.is_all_walls =
            has_unnamed_tiles && none_is_marked && self.object_tiles.is_empty() && self.ids.contains(&EMPTY);
        self.is_all_walls
    }

    /// The names of the tilesets that have decoration on the map.
    pub(super) fn sets_with_decoration(&self) -> BTreeSet<&'a str> {
        let ids = self.is_decoration.iter().filter(|&(_, &is_decoration)| is_decoration);
        ids.map(|(&id, _)| self.tilesets.name_of_set(id)).collect()
    }

    pub(super) fn into_grid(mut self) -> Result<Grid, Error> {
        self.row_mut(0);
        self.vocabulary.grid(&self.ids, self.area.cols, |id| self.tile_of(id))
    }

    fn row_mut(&mut self, row: usize) -> &mut [u32] {
        let Area { rows, cols, .. } = *self.area;
        self.ids.resize(rows * cols, EMPTY);
        &mut self.ids[row * cols..][..cols]
    }

    fn is_decoration(&mut self, id: u32) -> bool {
        if let Some(&known) = self.is_decoration.get(&id) {
            return known;
        }
        let is_floor = || self.tile_of(id).is_ok_and(|tile| tile == FLOOR);
        let is_decoration =
            !self.vocabulary.legend.numbers.are_values() && !self.tilesets.look(id).collides && is_floor();
        self.is_decoration.insert(id, is_decoration);
        is_decoration
    }

    fn tile_of(&self, id: u32) -> Result<String, Error> {
        if id & OF_OBJECT != 0 {
            return Ok(self.object_tiles[(id & !OF_OBJECT) as usize].clone());
        }
        let look = self.tilesets.look(id);
        self.vocabulary.tile(id, look.class.as_deref().filter(|_| id != EMPTY), look.collides || self.is_all_walls)
    }

    /// The rule for its class or else its name, or else a wall. A point marks a place, and is none.
    fn tile_of_object(&self, thing: &Thing) -> Result<Option<String>, Error> {
        for name in thing.class.iter().chain([&thing.name]).filter(|_| thing.form != Form::Label) {
            if self.vocabulary.has_rule(name)? {
                return Ok(Some(name.clone()));
            }
        }
        let is_wall = thing.collides && matches!(thing.form, Form::Area | Form::Line);
        Ok(is_wall.then(|| WALL.to_owned()))
    }
}
