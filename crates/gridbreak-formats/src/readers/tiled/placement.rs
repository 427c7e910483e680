//! Where the tiles of a layer lie.

use super::data;
use super::document::{Data, Document, Layer};
use crate::error::Error;
use crate::readers::editor::{EMPTY, check_size};

/// A place in the map's own coordinates, which are negative in parts of an infinite map.
#[derive(Clone, Copy, Default)]
pub(super) struct Point {
    pub row: i64,
    pub col: i64,
}

/// The row or the column at a distance in cells. It is held to 32 bits, like a chunk's position, so that differences
/// of points cannot overflow.
pub(super) fn whole_index(cells: f64) -> i64 {
    i64::from(cells.floor() as i32)
}

/// A rectangle of tiles: a whole layer, or one chunk of an infinite one.
struct Block<'a> {
    top_left: Point,
    rows: usize,
    cols: usize,
    data: Option<&'a Data>,
}

/// Calls `visit` with the place and the id of each tile of a layer. Empty cells are left out.
pub(super) fn for_each_tile(
    document: &Document,
    layer: &Layer,
    mut visit: impl FnMut(Point, u32),
) -> Result<(), Error> {
    for block in blocks(document, layer) {
        check_size(block.rows, block.cols)?;
        let ids = data::decode(layer, block.data, block.rows * block.cols)
            .map_err(|cause| Error::new(format!("layer {:?}: {cause}", layer.name)))?;
        for (index, id) in ids.into_iter().enumerate() {
            if id != EMPTY {
                let row = block.top_left.row + (index / block.cols) as i64;
                let col = block.top_left.col + (index % block.cols) as i64;
                visit(Point { row, col }, id);
            }
        }
    }
    Ok(())
}

fn blocks<'a>(document: &Document, layer: &'a Layer) -> Vec<Block<'a>> {
    if !document.infinite {
        let data = layer.data.as_ref();
        return vec![Block { top_left: Point::default(), rows: document.height, cols: document.width, data }];
    }
    let mut blocks = Vec::new();
    for chunk in &layer.chunks {
        let top_left = Point { row: chunk.y.into(), col: chunk.x.into() };
        blocks.push(Block { top_left, rows: chunk.height, cols: chunk.width, data: chunk.data.as_ref() });
    }
    blocks
}
