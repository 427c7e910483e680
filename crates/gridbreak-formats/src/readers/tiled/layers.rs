//! The tree of layers and groups, and which of them the user means.

use super::document::{GROUP, Layer, TILE_LAYER};
use crate::error::Error;

/// A layer or a group, with the names of the groups around it, as in `walls/inner`.
pub(super) struct PathedLayer<'a> {
    pub path: String,
    pub layer: &'a Layer,
}

/// Every layer and group, bottom first.
pub(super) fn flatten(layers: &[Layer]) -> Vec<PathedLayer<'_>> {
    let mut flat = Vec::new();
    add_with_prefix(layers, "", &mut flat);
    flat
}

fn add_with_prefix<'a>(layers: &'a [Layer], prefix: &str, flat: &mut Vec<PathedLayer<'a>>) {
    for layer in layers {
        let path = format!("{prefix}{}", layer.name);
        let inner_prefix = format!("{path}/");
        flat.push(PathedLayer { path, layer });
        add_with_prefix(&layer.layers, &inner_prefix, flat);
    }
}

/// The tile layers to read, bottom first: those of the `wanted` layer or group, or else the only one.
pub(super) fn choose<'a>(layers: &[PathedLayer<'a>], wanted: Option<&str>) -> Result<Vec<&'a Layer>, Error> {
    let all_tile_layers = tile_layers(layers);
    if all_tile_layers.is_empty() {
        return Err(Error::new("the map has no tile layer"));
    }
    let candidates = match wanted {
        Some(wanted) => called(layers, wanted),
        None => all_tile_layers,
    };
    if let [chosen] = candidates[..] {
        let within = flatten(std::slice::from_ref(chosen));
        return Ok(tile_layers(&within));
    }

    let choices = list_choices(layers);
    let cause = match wanted {
        Some(wanted) if candidates.is_empty() => format!("there is no tile layer {wanted:?}; --layer can be {choices}"),
        _ => format!("several layers fit; choose one with --layer: {choices}"),
    };
    Err(Error::new(cause))
}

fn tile_layers<'a>(layers: &[PathedLayer<'a>]) -> Vec<&'a Layer> {
    layers.iter().map(|entry| entry.layer).filter(|layer| layer.kind == TILE_LAYER).collect()
}

/// The tile layers and groups whose path is `wanted`, or if there is none, those whose own name is.
fn called<'a>(layers: &[PathedLayer<'a>], wanted: &str) -> Vec<&'a Layer> {
    let mut by_path = Vec::new();
    let mut by_name = Vec::new();
    for entry in layers {
        let may_hold_tiles = entry.layer.kind == TILE_LAYER || entry.layer.kind == GROUP;
        if may_hold_tiles && entry.path == wanted {
            by_path.push(entry.layer);
        }
        if may_hold_tiles && entry.layer.name == wanted {
            by_name.push(entry.layer);
        }
    }
    if by_path.is_empty() { by_name } else { by_path }
}

fn list_choices(layers: &[PathedLayer<'_>]) -> String {
    let mut quoted_paths = Vec::new();
    for entry in layers {
        if entry.layer.kind == TILE_LAYER {
            quoted_paths.push(format!("{:?}", entry.path));
        }
    }
    quoted_paths.join(", ")
}
