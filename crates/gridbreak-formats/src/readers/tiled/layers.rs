//! The tree of layers and groups, and which of them the user means.

use super::document::{GROUP, Layer, OBJECT_LAYER, TILE_LAYER};
use crate::error::Error;
use crate::readers::editor::listed;

/// A layer or a group, with the names of the groups around it, as in `walls/inner`.
pub(super) struct PathedLayer<'a> {
    pub path: String,
    pub layer: &'a Layer,
    /// How far it is drawn to the right and down, with its groups.
    pub offset: [f64; 2],
    /// How many of the entries after it are its members.
    members: usize,
}

/// Every layer and group, bottom first.
pub(super) fn flatten(layers: &[Layer]) -> Vec<PathedLayer<'_>> {
    let mut flat = Vec::new();
    add_members(layers, "", [0.0; 2], &mut flat);
    flat
}

fn add_members<'a>(layers: &'a [Layer], prefix: &str, [right, down]: [f64; 2], flat: &mut Vec<PathedLayer<'a>>) {
    for layer in layers {
        let path = format!("{prefix}{}", layer.name);
        let inner_prefix = format!("{path}/");
        let offset = [right + layer.offsetx, down + layer.offsety];
        let position = flat.len();
        flat.push(PathedLayer { path, layer, offset, members: 0 });
        add_members(&layer.layers, &inner_prefix, offset, flat);
        flat[position].members = flat.len() - position - 1;
    }
}

/// The layers to read, bottom first: those that `wanted` names, with commas between them, or else the only one.
pub(super) fn choose<'a, 'l>(
    layers: &'a [PathedLayer<'l>],
    wanted: Option<&str>,
) -> Result<Vec<&'a PathedLayer<'l>>, Error> {
    let Some(wanted) = wanted else {
        let only = the_one(layers, None, &preferring_tiles(layers, |entry| entry.layer.kind != GROUP))?;
        return Ok(vec![&layers[only]]);
    };
    let is_one_name = !called(layers, wanted).is_empty();
    let names: Vec<&str> = if is_one_name { vec![wanted] } else { wanted.split(',').map(str::trim).collect() };
    let mut positions = Vec::new();
    for name in names {
        positions.extend(standing_for(layers, the_one(layers, Some(name), &called(layers, name))?));
    }
    positions.sort_unstable();
    positions.dedup();
    Ok(positions.into_iter().map(|position| &layers[position]).collect())
}

/// A group stands for its tile layers, or if it has none, for its object layers.
fn standing_for(layers: &[PathedLayer<'_>], position: usize) -> Vec<usize> {
    let within = &layers[position..=position + layers[position].members];
    let members = preferring_tiles(within, |entry| entry.layer.kind != GROUP);
    members.into_iter().map(|member| position + member).collect()
}

/// The positions of the layers whose path or own name is `wanted`.
fn called(layers: &[PathedLayer<'_>], wanted: &str) -> Vec<usize> {
    preferring_tiles(layers, |entry| entry.path == wanted || entry.layer.name == wanted)
}

/// The positions of the tile layers and groups that fit, or if there is none, of the object layers that do.
fn preferring_tiles(layers: &[PathedLayer<'_>], fits: impl Fn(&PathedLayer<'_>) -> bool) -> Vec<usize> {
    let of_kinds = |kinds: &[&str]| -> Vec<usize> {
        let is_one =
            |&position: &usize| kinds.contains(&layers[position].layer.kind.as_str()) && fits(&layers[position]);
        (0..layers.len()).filter(is_one).collect()
    };
    let with_tiles = of_kinds(&[TILE_LAYER, GROUP]);
    if with_tiles.is_empty() { of_kinds(&[OBJECT_LAYER]) } else { with_tiles }
}

/// Of several `candidates`, one whose whole path is `wanted` wins.
fn the_one(layers: &[PathedLayer<'_>], wanted: Option<&str>, candidates: &[usize]) -> Result<usize, Error> {
    let by_path: Vec<usize> =
        candidates.iter().copied().filter(|&position| Some(layers[position].path.as_str()) == wanted).collect();
    if let (&[chosen], _) | (_, &[chosen]) = (&by_path[..], candidates) {
        return Ok(chosen);
    }
    let paths_of =
        |kind: &str| listed(layers.iter().filter(|entry| entry.layer.kind == kind).map(|entry| entry.path.as_str()));
    let choices = match (paths_of(TILE_LAYER), paths_of(OBJECT_LAYER)) {
        (tiles, objects) if tiles.is_empty() && objects.is_empty() => {
            return Err(Error::new("the map has no layer of tiles or objects"));
        }
        (tiles, objects) if objects.is_empty() => tiles,
        (tiles, objects) if tiles.is_empty() => objects,
        (tiles, objects) => format!("{tiles}, or for objects {objects}"),
    };
    Err(Error::new(match wanted {
        Some(wanted) if candidates.is_empty() => format!("there is no layer {wanted:?}; --layer can be {choices}"),
        _ => format!("several layers fit; choose with --layer, and put commas between several: {choices}"),
    }))
}
