//! Cells to meters, and back.

use gridbreak::Cell;

/// In cells. A point on a border belongs to the cell beyond it, though 0.3 / 0.1 falls just short of 3.
const ROUNDING_SLACK: f64 = 1e-9;
const NANOMETERS_PER_METER: f64 = 1e9;

/// Where a ROS map lies in the world: x grows to the right and y upward, in meters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    resolution: f64,
    origin: [f64; 3],
    rows: usize,
    cols: usize,
}

impl Frame {
    /// The frame of a map of `rows` by `cols` cells, each `resolution` meters wide, whose bottom-left corner
    /// has the pose `origin`: x, y and yaw.
    pub fn new(resolution: f64, origin: [f64; 3], rows: usize, cols: usize) -> Self {
        Self { resolution, origin, rows, cols }
    }

    /// The side of a cell in meters.
    pub fn resolution(&self) -> f64 {
        self.resolution
    }

    /// The pose of the bottom-left corner.
    pub fn origin(&self) -> [f64; 3] {
        self.origin
    }

    /// The cell that holds a point, if it is on the map.
    pub fn cell_at(&self, x: f64, y: f64) -> Option<Cell> {
        let [origin_x, origin_y, yaw] = self.origin;
        let (sin, cos) = yaw.sin_cos();
        let dx = x - origin_x;
        let dy = y - origin_y;
        // Turned back by the yaw, these are meters along the map's own edges.
        let right = dx * cos + dy * sin;
        let up = dy * cos - dx * sin;

        let col = self.index_at(right, self.cols)?;
        let rows_from_bottom = self.index_at(up, self.rows)?;
        Some(Cell::new(self.rows - 1 - rows_from_bottom, col))
    }

    /// The x and y of a cell's center, to the nanometer.
    pub fn center_of(&self, cell: Cell) -> (f64, f64) {
        let [origin_x, origin_y, yaw] = self.origin;
        let (sin, cos) = yaw.sin_cos();
        // In cells, from the bottom-left corner.
        let right = cell.col as f64 + 0.5;
        let up = self.rows as f64 - cell.row as f64 - 0.5;

        let x = origin_x + (right * cos - up * sin) * self.resolution;
        let y = origin_y + (right * sin + up * cos) * self.resolution;
        (round_to_nanometer(x), round_to_nanometer(y))
    }

    /// Which of `count` cells lies this far along an edge.
    fn index_at(&self, meters: f64, count: usize) -> Option<usize> {
        let index = (meters / self.resolution + ROUNDING_SLACK).floor();
        let is_on_map = (0.0..count as f64).contains(&index);
        is_on_map.then_some(index as usize)
    }
}

/// So that a center prints as 2.15, and not as 2.1500000000000004.
fn round_to_nanometer(meters: f64) -> f64 {
    let rounded = (meters * NANOMETERS_PER_METER).round() / NANOMETERS_PER_METER;
    // Adding zero turns -0 into 0.
    rounded + 0.0
}
