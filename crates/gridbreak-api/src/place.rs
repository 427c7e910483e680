//! Somewhere on a map, as a user says it.

use gridbreak::Cell;
use gridbreak_formats::{Error, Frame};

/// A position in a map's own coordinates, which are meters on a ROS map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Grows to the right.
    pub x: f64,
    /// Grows upward.
    pub y: f64,
}

/// Somewhere on a map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// A cell.
    Cell(Cell),
    /// The cell that holds a point.
    Point(Point),
}

impl Place {
    /// The cell, on a map with this frame.
    pub(crate) fn cell_in(self, frame: Option<Frame>) -> Result<Cell, Error> {
        match self {
            Self::Cell(cell) => Ok(cell),
            Self::Point(Point { x, y }) => {
                let frame = required(frame)?;
                frame.cell_at(x, y).ok_or_else(|| {
                    let [(left, top), (right, bottom)] = frame.corner_cells().map(|corner| frame.center_of(corner));
                    let extent =
                        format!("whose top-left cell is at {left},{top} and bottom-right cell at {right},{bottom}");
                    Error::new(format!("the point {x},{y} is outside the map, {extent}"))
                })
            }
        }
    }

    pub(crate) fn as_cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::Point(_) => None,
        }
    }
}

pub(crate) fn required(frame: Option<Frame>) -> Result<Frame, Error> {
    frame.ok_or_else(|| {
        Error::new("only ROS maps, by their YAML files, ESRI grids and GeoTIFFs have positions in the world")
    })
}
