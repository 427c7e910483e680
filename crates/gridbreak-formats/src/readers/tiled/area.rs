//! The part of a Tiled map that becomes the grid. It is the same whichever tile layer is read.

use gridbreak::Cell;

use super::document::Document;
use super::layers::PathedLayer;
use super::placement::{Point, for_each_tile};
use crate::error::Error;
use crate::readers::editor::{MAX_CELLS, check_size};

/// An infinite map is cut to whole chunks of Tiled's default size, whatever size it was saved with. It is even, so
/// the cut leaves the odd lines of a hexagonal map odd.
const CHUNK_SIDE: i64 = 16;

pub(super) struct Area {
    pub top_left: Point,
    pub rows: usize,
    pub cols: usize,
}

impl Area {
    pub(super) fn of(document: &Document, layers: &[PathedLayer<'_>], points: &[Point]) -> Result<Self, Error> {
        let area = if document.infinite {
            Self::of_infinite(document, layers, points)?
        } else {
            Self { top_left: Point::default(), rows: document.height, cols: document.width }
        };
        check_size(area.rows, area.cols)?;
        Ok(area)
    }

    /// The chunks that hold one of the `points` of objects, or a tile of any layer.
    fn of_infinite(document: &Document, layers: &[PathedLayer<'_>], points: &[Point]) -> Result<Self, Error> {
        check_chunk_sizes(layers)?;
        let mut rows = Span::default();
        let mut cols = Span::default();
        let mut include = |point: Point| {
            rows.include(point.row);
            cols.include(point.col);
        };
        for &point in points {
            include(point);
        }
        for entry in layers {
            for_each_tile(document, entry.layer, |point, _| include(point))?;
        }

        let (top, rows) = rows.in_whole_chunks();
        let (left, cols) = cols.in_whole_chunks();
        Ok(Self { top_left: Point { row: top, col: left }, rows, cols })
    }

    /// The grid's cell at a point, unless the point is outside.
    pub(super) fn cell(&self, point: Point) -> Option<Cell> {
        let row = usize::try_from(point.row - self.top_left.row).ok()?;
        let col = usize::try_from(point.col - self.top_left.col).ok()?;
        (row < self.rows && col < self.cols).then_some(Cell::new(row, col))
    }
}

/// Every chunk is unpacked to find the area, so the limit holds for all of them together.
fn check_chunk_sizes(layers: &[PathedLayer<'_>]) -> Result<(), Error> {
    let mut cells: usize = 0;
    for entry in layers {
        for chunk in &entry.layer.chunks {
            cells = cells.saturating_add(chunk.width.saturating_mul(chunk.height));
        }
    }
    if cells > MAX_CELLS {
        return Err(Error::new(format!("the chunks are too large; the limit is {MAX_CELLS} cells in all")));
    }
    Ok(())
}

/// The lowest and the highest position seen along one axis.
#[derive(Default)]
struct Span(Option<(i64, i64)>);

impl Span {
    fn include(&mut self, position: i64) {
        let (lowest, highest) = self.0.unwrap_or((position, position));
        self.0 = Some((lowest.min(position), highest.max(position)));
    }

    /// The start and the length of the chunks that cover the span. An empty span gets the chunk at 0.
    fn in_whole_chunks(&self) -> (i64, usize) {
        let (lowest, highest) = self.0.unwrap_or((0, 0));
        let start = lowest.div_euclid(CHUNK_SIDE) * CHUNK_SIDE;
        let end = (highest.div_euclid(CHUNK_SIDE) + 1) * CHUNK_SIDE;
        (start, usize::try_from(end - start).unwrap_or(usize::MAX))
    }
}
