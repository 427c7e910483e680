use gridbreak::Cell;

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
        let ((sin, cos), (x, y)) = (self.origin[2].sin_cos(), (x - self.origin[0], y - self.origin[1]));
        // A point on a border belongs to the cell beyond it, though 0.3 / 0.1 falls just short of 3.
        let index = |meters: f64, count: usize| {
            let cells = (meters / self.resolution + 1e-9).floor();
            (0.0..count as f64).contains(&cells).then_some(cells as usize)
        };
        Some(Cell::new(self.rows - 1 - index(y * cos - x * sin, self.rows)?, index(x * cos + y * sin, self.cols)?))
    }

    /// The x and y of a cell's center, to the nanometer.
    pub fn center_of(&self, cell: Cell) -> (f64, f64) {
        let (sin, cos) = self.origin[2].sin_cos();
        let (right, up) = (cell.col as f64 + 0.5, self.rows as f64 - cell.row as f64 - 0.5);
        let place = |origin: f64, cells: f64| ((origin + cells * self.resolution) * 1e9).round() / 1e9 + 0.0;
        (place(self.origin[0], right * cos - up * sin), place(self.origin[1], right * sin + up * cos))
    }
}
