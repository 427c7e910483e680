//! Maps of the Tiled editor, as TMX or JSON.

use std::collections::hash_map::{Entry, HashMap};

use gridbreak::{Cell, GridBuilder, Rules, Tile};

use super::document::{Document, GROUP, Layer, Object, TILE_LAYER, Tileset};
use super::{data, xml};
use crate::error::Error;
use crate::input::files::{LinkedFile, Links};
use crate::input::limits::MAX_SETTINGS_BYTES;
use crate::input::serde_errors::locate_json;
use crate::input::text::decode;
use crate::map::draft::Draft;
use crate::readers::options::Options;
use crate::readers::tile_names::unknown_tile;

/// A tile id takes four bytes and packs a thousandfold, so the limit is lower than for other formats.
const MAX_CELLS: usize = 1 << 26;
/// An infinite map is cut to whole chunks of Tiled's default size, whatever size it was saved with.
const CHUNK: i64 = 16;

/// A row and a column in the map's own coordinates, which may be negative.
type Point = (i64, i64);

pub(crate) fn read(text: &str, links: Links<'_>, options: &Options) -> Result<Draft, Error> {
    let document = if is_xml(text) { xml::parse(text)? } else { from_json(text)? };
    match document.orientation.as_str() {
        "orthogonal" | "isometric" => {}
        "" => return Err(Error::new("this is not a Tiled map: it has no `orientation`")),
        other => return Err(Error::new(format!("{other} maps are not supported, only orthogonal and isometric ones"))),
    }
    let mut layers = Vec::new();
    flatten(&document.layers, "", &mut layers);
    let chosen = choose(&layers, options.layer.as_deref())?;
    let marked = |name: &str| -> Vec<Point> {
        let objects = layers.iter().flat_map(|(_, layer)| &layer.objects);
        objects
            .filter(|object| object.name.trim().eq_ignore_ascii_case(name))
            .map(|object| center(&document, object))
            .collect()
    };
    let (starts, goals) = (marked("start"), marked("goal"));
    let area = Area::of(&document, &layers, starts.iter().chain(&goals).copied())?;

    let mut ids = Vec::new();
    for layer in chosen {
        each_tile(&document, layer, |point, id| {
            // Taken only now, when the layer has shown that it holds what it claims.
            ids.resize(area.rows * area.cols, 0);
            ids[area.cell(point).map_or(0, |cell| cell.row * area.cols + cell.col)] = id;
        })?;
    }
    ids.resize(area.rows * area.cols, 0);

    let classes = if options.rules.is_some() { classes(&document.tilesets, links)? } else { HashMap::new() };
    let (mut builder, mut kinds, mut row_kinds) = (GridBuilder::new(area.cols), HashMap::new(), Vec::new());
    for (row, ids) in ids.chunks(area.cols).enumerate() {
        row_kinds.clear();
        for (col, &id) in ids.iter().enumerate() {
            row_kinds.push(match kinds.entry(id) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(unseen) => {
                    let name = tile_name(id, classes.get(&id), options.rules.as_ref());
                    let name = name.map_err(|error| Error::new(format!("cell {row},{col}: {error}")))?;
                    *unseen.insert(builder.kind(&name)?)
                }
            });
        }
        builder.push_row(&row_kinds)?;
    }
    let cells = |points: &[Point], name: &str| {
        let outside = || Error::new(format!("the object {name:?} lies outside the map"));
        points.iter().map(|&point| area.cell(point).ok_or_else(outside)).collect::<Result<Vec<_>, _>>()
    };
    let parsed = Draft::new(builder.finish()?, options.rules_or_walls(4));
    Ok(Draft { starts: cells(&starts, "start")?, goals: cells(&goals, "goal")?, ..parsed })
}

fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| locate_json(&error, 1))
}

/// Every layer and group, with its path.
fn flatten<'a>(layers: &'a [Layer], prefix: &str, flat: &mut Vec<(String, &'a Layer)>) {
    for layer in layers {
        let path = format!("{prefix}{}", layer.name);
        flat.push((path.clone(), layer));
        flatten(&layer.layers, &(path + "/"), flat);
    }
}

/// The tile layers to read, bottom first.
fn choose<'a>(layers: &[(String, &'a Layer)], wanted: Option<&str>) -> Result<Vec<&'a Layer>, Error> {
    let tile_layers = || layers.iter().filter(|(_, layer)| layer.kind == TILE_LAYER);
    let choices = || tile_layers().map(|(path, _)| format!("{path:?}")).collect::<Vec<_>>().join(", ");
    let with_tiles = || layers.iter().filter(|(_, layer)| [TILE_LAYER, GROUP].contains(&layer.kind.as_str()));
    let matches: Vec<_> = match wanted {
        None => tile_layers().collect(),
        Some(wanted) if with_tiles().any(|(path, _)| path == wanted) => {
            with_tiles().filter(|(path, _)| path == wanted).collect()
        }
        Some(wanted) => with_tiles().filter(|(_, layer)| layer.name == wanted).collect(),
    };
    match (&matches[..], wanted) {
        _ if tile_layers().next().is_none() => Err(Error::new("the map has no tile layer")),
        ([(_, layer)], _) => {
            let mut within = Vec::new();
            flatten(std::slice::from_ref(layer), "", &mut within);
            Ok(within.into_iter().map(|(_, layer)| layer).filter(|layer| layer.kind == TILE_LAYER).collect())
        }
        ([], Some(wanted)) => {
            Err(Error::new(format!("there is no tile layer {wanted:?}; --layer can be {}", choices())))
        }
        _ => Err(Error::new(format!("several layers fit; choose one with --layer: {}", choices()))),
    }
}

fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
    match rows.saturating_mul(cols) {
        0 => Err(Error::new("the map has no cells")),
        1..=MAX_CELLS => Ok(()),
        _ => Err(Error::new(format!(
            "a Tiled map of {rows}x{cols} is too large; the limit is {MAX_CELLS} cells (8192x8192)"
        ))),
    }
}

/// Calls `visit` for each filled cell of a tile layer.
fn each_tile(document: &Document, layer: &Layer, mut visit: impl FnMut(Point, u32)) -> Result<(), Error> {
    let whole = (!document.infinite).then_some(((0, 0), document.height, document.width, layer.data.as_ref()));
    let chunks = layer.chunks.iter().filter(|_| document.infinite);
    let chunks = chunks.map(|chunk| ((chunk.y.into(), chunk.x.into()), chunk.height, chunk.width, chunk.data.as_ref()));
    for ((top, left), rows, cols, data) in whole.into_iter().chain(chunks) {
        check_size(rows, cols)?;
        let ids = data::decode(layer, data, rows * cols)
            .map_err(|cause| Error::new(format!("layer {:?}: {cause}", layer.name)))?;
        for (at, id) in ids.into_iter().enumerate().filter(|&(_, id)| id != 0) {
            visit((top + (at / cols) as i64, left + (at % cols) as i64), id);
        }
    }
    Ok(())
}

/// The part of the map that becomes the grid. It is the same for every layer.
struct Area {
    corner: Point,
    rows: usize,
    cols: usize,
}

impl Area {
    fn of(
        document: &Document,
        layers: &[(String, &Layer)],
        markers: impl Iterator<Item = Point>,
    ) -> Result<Self, Error> {
        let mut area = Self { corner: (0, 0), rows: document.height, cols: document.width };
        if document.infinite {
            let chunks = layers.iter().flat_map(|(_, layer)| &layer.chunks);
            if chunks.fold(0, |sum: usize, chunk| sum.saturating_add(chunk.width.saturating_mul(chunk.height)))
                > MAX_CELLS
            {
                return Err(Error::new(format!("the chunks are too large; the limit is {MAX_CELLS} cells in all")));
            }
            let mut bounds = None::<(Point, Point)>;
            let mut include = |(row, col): Point| {
                let chunk = (row.div_euclid(CHUNK), col.div_euclid(CHUNK));
                let (low, high) = bounds.unwrap_or((chunk, chunk));
                bounds = Some(((low.0.min(chunk.0), low.1.min(chunk.1)), (high.0.max(chunk.0), high.1.max(chunk.1))));
            };
            markers.for_each(&mut include);
            layers.iter().try_for_each(|(_, layer)| each_tile(document, layer, |point, _| include(point)))?;
            let (low, high) = bounds.unwrap_or_default();
            let span = |low: i64, high: i64| ((high - low + 1) * CHUNK) as usize;
            area =
                Self { corner: (low.0 * CHUNK, low.1 * CHUNK), rows: span(low.0, high.0), cols: span(low.1, high.1) };
        }
        check_size(area.rows, area.cols).map(|()| area)
    }

    fn cell(&self, (row, col): Point) -> Option<Cell> {
        let within = |position: i64, count: usize| usize::try_from(position).ok().filter(|&position| position < count);
        Some(Cell::new(within(row - self.corner.0, self.rows)?, within(col - self.corner.1, self.cols)?))
    }
}

/// The cell under the middle of an object.
fn center(document: &Document, object: &Object) -> Point {
    let is_isometric = document.orientation == "isometric";
    // A shape hangs from its top-left corner. A tile stands on its bottom-left, or if isometric, its bottom.
    let (right, down) = match (object.gid, is_isometric) {
        (0, _) => (object.width / 2.0, object.height / 2.0),
        (_, false) => (object.width / 2.0, -object.height / 2.0),
        (_, true) => (-document.tileheight / 2.0, -document.tileheight / 2.0),
    };
    let (sin, cos) = object.rotation.to_radians().sin_cos();
    let (x, y) = (object.x + right * cos - down * sin, object.y + right * sin + down * cos);
    // Isometric maps measure both axes in tile heights.
    let cell_width = if is_isometric { document.tileheight } else { document.tilewidth };
    let index = |pixels: f64, size: f64| i64::from((pixels / size).floor() as i32);
    (index(y, document.tileheight), index(x, cell_width))
}

/// The class of each tile id that has one.
fn classes(tilesets: &[Tileset], links: Links<'_>) -> Result<HashMap<u32, String>, Error> {
    let mut classes = HashMap::new();
    for tileset in tilesets {
        let mut external = None;
        if !tileset.source.is_empty() {
            let LinkedFile { path, bytes } = links.read(&tileset.source, MAX_SETTINGS_BYTES)?;
            let parsed = decode(&bytes).and_then(|text| {
                if is_xml(&text) { Ok(xml::parse(&text)?.tilesets.pop().unwrap_or_default()) } else { from_json(&text) }
            });
            external = Some(parsed.map_err(|error| error.in_file(path))?);
        }
        let named = external.as_ref().unwrap_or(tileset).tiles.iter().filter(|tile| !tile.class.is_empty());
        classes.extend(named.map(|tile| (tileset.firstgid.saturating_add(tile.id), tile.class.clone())));
    }
    Ok(classes)
}

fn tile_name(id: u32, class: Option<&String>, rules: Option<&Rules>) -> Result<String, Error> {
    let fallback = if id == 0 { "." } else { "#" }.to_owned();
    let Some(rules) = rules else { return Ok(fallback) };
    let defines_walls = rules.get_tile("#") != Some(Tile::new().blocked(true));
    match (class.cloned().into_iter().chain([id.to_string()]).find(|name| rules.get_tile(name).is_some()), class) {
        (Some(name), _) => Ok(name),
        // Most likely a misspelling, which must not quietly become a wall.
        (None, Some(class)) if !defines_walls => Err(unknown_tile(rules, class)),
        (None, _) => Ok(fallback),
    }
}
