//! Turns the chosen layers and the markers of a Tiled map into a draft.

use std::collections::HashMap;

use gridbreak::{Cell, Grid, GridBuilder};

use super::area::Area;
use super::classes::TileNames;
use super::data::EMPTY;
use super::document::{Document, Layer};
use super::hexagons::{Hexagons, square_rules};
use super::placement::{Point, for_each_tile};
use super::{layers, markers, parse};
use crate::error::Error;
use crate::input::files::Links;
use crate::map::draft::Draft;
use crate::readers::options::Options;

const START: &str = "start";
const GOAL: &str = "goal";

pub(crate) fn read(text: &str, links: Links<'_>, options: &Options) -> Result<Draft, Error> {
    let document = parse::map(text)?;
    let hexagons = Hexagons::of(&document)?;
    let rules = match &hexagons {
        Some(hexagons) => hexagons.rules(options)?,
        None => square_rules(&document, options)?,
    };
    rules.validate()?;
    let all_layers = layers::flatten(&document.layers);
    let chosen_layers = layers::choose(&all_layers, options.layer.as_deref())?;

    let starts = markers::find(&document, hexagons.as_ref(), &all_layers, START);
    let goals = markers::find(&document, hexagons.as_ref(), &all_layers, GOAL);
    let all_markers = [starts.as_slice(), goals.as_slice()].concat();
    let area = Area::of(&document, &all_layers, &all_markers)?;

    let ids = topmost_ids(&document, &chosen_layers, &area)?;
    let names = TileNames::new(options.rules.as_ref(), &document.tilesets, links)?;
    let grid = build_grid(&ids, area.cols, &names)?;

    let mut draft = Draft::new(grid, rules);
    draft.starts = marked_cells(&starts, &area, START)?;
    draft.goals = marked_cells(&goals, &area, GOAL)?;
    Ok(draft)
}

/// For each cell of the area, row by row, the id in the highest layer that has a tile there.
fn topmost_ids(document: &Document, layers: &[&Layer], area: &Area) -> Result<Vec<u32>, Error> {
    let cells = area.rows * area.cols;
    let mut ids = Vec::new();
    for layer in layers {
        for_each_tile(document, layer, |point, id| {
            // The memory is taken only now, when a layer has shown that it holds what the map claims.
            ids.resize(cells, EMPTY);
            if let Some(cell) = area.cell(point) {
                ids[cell.row * area.cols + cell.col] = id;
            }
        })?;
    }
    ids.resize(cells, EMPTY);
    Ok(ids)
}

fn build_grid(ids: &[u32], cols: usize, names: &TileNames<'_>) -> Result<Grid, Error> {
    let mut builder = GridBuilder::new(cols);
    let mut kind_of_id = HashMap::new();
    let mut kinds = Vec::new();
    for (row, row_ids) in ids.chunks(cols).enumerate() {
        kinds.clear();
        for (col, &id) in row_ids.iter().enumerate() {
            if let Some(&kind) = kind_of_id.get(&id) {
                kinds.push(kind);
            } else {
                let name = names.name_of(id).map_err(|error| Error::new(format!("cell {row},{col}: {error}")))?;
                let kind = builder.kind(&name)?;
                kind_of_id.insert(id, kind);
                kinds.push(kind);
            }
        }
        builder.push_row(&kinds)?;
    }
    Ok(builder.finish()?)
}

fn marked_cells(points: &[Point], area: &Area, name: &str) -> Result<Vec<Cell>, Error> {
    let mut cells = Vec::new();
    for &point in points {
        let Some(cell) = area.cell(point) else {
            return Err(Error::new(format!("the object {name:?} lies outside the map")));
        };
        cells.push(cell);
    }
    Ok(cells)
}
