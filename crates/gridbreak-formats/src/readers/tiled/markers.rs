//! The objects that mark the start and the goals.

use super::data::EMPTY;
use super::document::{Document, ISOMETRIC, Object};
use super::hexagons::Hexagons;
use super::layers::PathedLayer;
use super::placement::{Point, whole_index};

/// The cell under the middle of each object of this name, in any layer.
pub(super) fn find(
    document: &Document,
    hexagons: Option<&Hexagons>,
    layers: &[PathedLayer<'_>],
    name: &str,
) -> Vec<Point> {
    let mut points = Vec::new();
    for entry in layers {
        for object in &entry.layer.objects {
            if object.name.trim().eq_ignore_ascii_case(name) {
                points.push(point_under(document, hexagons, object));
            }
        }
    }
    points
}

fn point_under(document: &Document, hexagons: Option<&Hexagons>, object: &Object) -> Point {
    let (right, down) = anchor_to_middle(document, object);
    // An object turns around its anchor.
    let (sin, cos) = object.rotation.to_radians().sin_cos();
    let x = object.x + right * cos - down * sin;
    let y = object.y + right * sin + down * cos;

    if let Some(hexagons) = hexagons {
        return hexagons.point_at(x, y);
    }
    // Isometric maps measure both axes in tile heights.
    let cell_width = if document.orientation == ISOMETRIC { document.tileheight } else { document.tilewidth };
    Point { row: whole_index(y / document.tileheight), col: whole_index(x / cell_width) }
}

/// How many pixels right and down an object's middle lies from its `x` and `y`, before it is turned.
fn anchor_to_middle(document: &Document, object: &Object) -> (f64, f64) {
    let is_shape = object.gid == EMPTY;
    if is_shape {
        // A shape hangs from its top-left corner.
        (object.width / 2.0, object.height / 2.0)
    } else if document.orientation == ISOMETRIC {
        // An isometric tile stands on the bottom corner of its cell.
        (-document.tileheight / 2.0, -document.tileheight / 2.0)
    } else {
        // Any other tile stands on its bottom-left corner.
        (object.width / 2.0, -object.height / 2.0)
    }
}
