//! Turns the chosen layers and the markers of a Tiled map into a draft.

use std::path::Path;

use gridbreak::Cell;

use super::area::Area;
use super::canvas::Canvas;
use super::document::{Document, ISOMETRIC, OBJECT_LAYER, TILE_LAYER};
use super::hexagons::{Hexagons, square_rules};
use super::layers::{self, PathedLayer};
use super::objects::{Form, Position, Resolver, Thing};
use super::outline::Outline;
use super::parse;
use super::placement::{Point, whole_index};
use super::tilesets::Tilesets;
use crate::error::Error;
use crate::input::files::Links;
use crate::map::draft::Draft;
use crate::readers::editor::{GOAL, START, Vocabulary, is_called, listed};
use crate::readers::legend::Legend;
use crate::readers::options::Options;

pub(crate) fn read(text: &str, links: Links<'_>, legend: Legend<'_>, options: &Options) -> Result<Draft, Error> {
    let document = parse::map(text)?;
    let hexagons = Hexagons::of(&document)?;
    let rules = match &hexagons {
        Some(hexagons) => hexagons.rules(options)?,
        None => square_rules(&document, options)?,
    };
    rules.validate()?;
    let layers = layers::flatten(&document.layers);
    let chosen = layers::choose(&layers, options.layer.as_deref())?;
    if chosen.iter().any(|entry| entry.layer.kind == OBJECT_LAYER) {
        check_objects_can_be_walls(hexagons.is_some(), legend)?;
    }

    let mut notes = Vec::new();
    // Rules may need the classes. Without them, a map is of use even if it came alone.
    let tilesets = Tilesets::read(&document.tilesets, Path::new(""), links, |error| {
        notes.push(format!("every tile of a tileset that cannot be read is a wall: {error}"));
        if options.rules.is_some() { Err(error) } else { Ok(()) }
    })?;
    let objects = Objects::of(&layers, &chosen, Resolver::new(&document, &tilesets, links), &mut notes)?;
    let lattice = Lattice { document: &document, hexagons: hexagons.as_ref() };
    let area = Area::of(&document, &layers, &objects.points(&lattice))?;

    let mut canvas = Canvas::new(&area, &tilesets, Vocabulary { legend, given_rules: options.rules.as_ref() });
    for (entry, things) in chosen.iter().zip(&objects.of_chosen) {
        if entry.layer.kind == TILE_LAYER {
            canvas.paint_tiles(&document, entry.layer)?;
        }
        for thing in things {
            canvas.paint_object(thing, &lattice.outline(thing, &area))?;
        }
    }
    let decorated = canvas.sets_with_decoration();
    if canvas.make_walls_if_none_is_marked() {
        notes.push(
            "no tile on the layer has `collides` or a collision shape, so every filled cell is a wall".to_owned(),
        );
    } else if !decorated.is_empty() {
        let names = listed(decorated.into_iter());
        notes.push(format!("of the tileset {names}, only the tiles with `collides` or a collision shape are walls"));
    }

    let mut draft = Draft::new(canvas.into_grid()?, rules);
    draft.starts = marked_cells(&objects.starts, &lattice, &area, START)?;
    draft.goals = marked_cells(&objects.goals, &lattice, &area, GOAL)?;
    notes.into_iter().for_each(|note| draft.note(note));
    Ok(draft)
}

fn check_objects_can_be_walls(is_hexagonal: bool, legend: Legend<'_>) -> Result<(), Error> {
    if is_hexagonal {
        return Err(Error::new("on a hexagonal map, objects only mark the start and the goals; choose a tile layer"));
    }
    if legend.numbers.are_values() {
        return Err(Error::new("objects have no numbers; choose a tile layer"));
    }
    Ok(())
}

/// The objects that matter: the markers of every layer, and the others of the chosen ones.
#[derive(Default)]
struct Objects {
    starts: Vec<Position>,
    goals: Vec<Position>,
    /// For each chosen layer.
    of_chosen: Vec<Vec<Thing>>,
}

impl Objects {
    fn of(
        layers: &[PathedLayer<'_>],
        chosen: &[&PathedLayer<'_>],
        mut resolver: Resolver<'_>,
        notes: &mut Vec<String>,
    ) -> Result<Self, Error> {
        // The cells are those of the lowest tile layer, wherever that is drawn.
        let cells_offset =
            chosen.iter().find(|entry| entry.layer.kind == TILE_LAYER).map_or([0.0; 2], |entry| entry.offset);
        let mut objects = Self::default();
        for entry in layers {
            let is_chosen = chosen.iter().any(|other| std::ptr::eq(*other, entry));
            let offset = [entry.offset[0] - cells_offset[0], entry.offset[1] - cells_offset[1]];
            let mut things = Vec::new();
            for object in &entry.layer.objects {
                let thing = resolver.resolve(object, offset);
                if is_called(&thing.name, START) {
                    objects.starts.push(thing.middle);
                } else if is_called(&thing.name, GOAL) {
                    objects.goals.push(thing.middle);
                } else if is_chosen {
                    things.push(thing);
                }
            }
            objects.of_chosen.extend(is_chosen.then_some(things));
        }
        let has_walls = objects.of_chosen.iter().any(|things| !things.is_empty());
        for error in resolver.failures {
            if has_walls {
                return Err(error);
            }
            notes.push(format!("an object whose template cannot be read may mark no cell, or the wrong one: {error}"));
        }
        Ok(objects)
    }

    /// What an infinite map must reach to.
    fn points(&self, lattice: &Lattice<'_>) -> Vec<Point> {
        let corners = self.of_chosen.iter().flatten().flat_map(|thing| &thing.corners);
        corners.chain(&self.starts).chain(&self.goals).map(|&position| lattice.point_at(position)).collect()
    }
}

/// Pixels to cells.
struct Lattice<'a> {
    document: &'a Document,
    hexagons: Option<&'a Hexagons>,
}

impl Lattice<'_> {
    fn point_at(&self, position: Position) -> Point {
        if let Some(hexagons) = self.hexagons {
            return hexagons.point_at(position[0], position[1]);
        }
        let [across, down] = self.in_cells(position);
        Point { row: whole_index(down), col: whole_index(across) }
    }

    fn outline(&self, thing: &Thing, area: &Area) -> Outline {
        let within_area = |&corner: &Position| {
            let [across, down] = self.in_cells(corner);
            [across - area.top_left.col as f64, down - area.top_left.row as f64]
        };
        Outline { corners: thing.corners.iter().map(within_area).collect(), is_closed: thing.form == Form::Area }
    }

    fn in_cells(&self, [x, y]: Position) -> [f64; 2] {
        let Document { tilewidth, tileheight, .. } = *self.document;
        // Isometric maps measure both axes in tile heights.
        let cell_width = if self.document.orientation == ISOMETRIC { tileheight } else { tilewidth };
        [x / cell_width, y / tileheight]
    }
}

fn marked_cells(middles: &[Position], lattice: &Lattice<'_>, area: &Area, name: &str) -> Result<Vec<Cell>, Error> {
    let outside = || Error::new(format!("the object {name:?} lies outside the map"));
    middles.iter().map(|&middle| area.cell(lattice.point_at(middle)).ok_or_else(outside)).collect()
}
