//! Cells to the coordinates of the world, and back.

use gridbreak::Cell;

/// In cells. A point on a border belongs to the cell beyond it, though 0.3 / 0.1 falls just short of 3.
const ROUNDING_SLACK: f64 = 1e-9;
const NANOMETERS_PER_METER: f64 = 1e9;

/// The equatorial radius of WGS 84 in meters, and its squared eccentricity.
const EARTH_RADIUS: f64 = 6_378_137.0;
const EARTH_ECCENTRICITY_SQUARED: f64 = 0.006_694_379_990_14;
/// The EPSG code of the web's maps, whose meters are true only on the equator.
pub(crate) const WEB_MERCATOR: u32 = 3857;
/// Sides that differ by less than this share are alike. Reprojection leaves such traces.
const SQUARENESS: f64 = 0.01;

/// Where a map lies in the world: x grows to the right and y upward. They are meters on a ROS map, and on a raster
/// whatever its own system has, such as degrees of longitude and latitude.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    resolution: f64,
    origin: [f64; 3],
    rows: usize,
    cols: usize,
    georeference: Georeference,
}

/// What a raster says of its position beyond what a ROS map does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Georeference {
    /// Negative if y grows downward.
    pub cell_height: f64,
    /// `None` for degrees.
    pub meters_per_unit: Option<f64>,
    /// The EPSG code of the coordinate system.
    pub epsg: Option<u32>,
}

impl Georeference {
    pub(crate) fn in_meters(cell_height: f64) -> Self {
        Self { cell_height, meters_per_unit: Some(1.0), epsg: None }
    }
}

impl Frame {
    /// The frame of a map of `rows` by `cols` cells, each `resolution` meters wide, whose bottom-left corner
    /// has the pose `origin`: x, y and yaw.
    pub fn new(resolution: f64, origin: [f64; 3], rows: usize, cols: usize) -> Self {
        Self { resolution, origin, rows, cols, georeference: Georeference::in_meters(resolution) }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_georeference(self, georeference: Georeference) -> Self {
        Self { georeference, ..self }
    }

    #[doc(hidden)]
    pub fn georeference(&self) -> Georeference {
        self.georeference
    }

    /// The width of a cell, in the unit of x.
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
        // Turned back by the yaw, these are lengths along the map's own edges.
        let right = dx * cos + dy * sin;
        let up = dy * cos - dx * sin;

        let col = index_at(right / self.resolution, self.cols)?;
        let rows_from_bottom = index_at(up / self.georeference.cell_height, self.rows)?;
        Some(Cell::new(self.rows - 1 - rows_from_bottom, col))
    }

    /// The x and y of a cell's center, to nine decimals.
    pub fn center_of(&self, cell: Cell) -> (f64, f64) {
        let [origin_x, origin_y, yaw] = self.origin;
        let (sin, cos) = yaw.sin_cos();
        // From the bottom-left corner.
        let right = (cell.col as f64 + 0.5) * self.resolution;
        let up = (self.rows as f64 - cell.row as f64 - 0.5) * self.georeference.cell_height;

        let x = origin_x + right * cos - up * sin;
        let y = origin_y + right * sin + up * cos;
        (round_to_nanometer(x), round_to_nanometer(y))
    }

    /// The distance on the ground between the centers of two cells that are near each other.
    pub fn meters_between(&self, one: Cell, other: Cell) -> f64 {
        let [width, height] = self.cell_meters_at((one.row as f64).midpoint(other.row as f64));
        (one.col.abs_diff(other.col) as f64 * width).hypot(one.row.abs_diff(other.row) as f64 * height)
    }

    /// The width and the height on the ground of a cell in the middle of the map.
    #[doc(hidden)]
    pub fn cell_meters(&self) -> [f64; 2] {
        self.cell_meters_at((self.rows as f64 - 1.0) / 2.0)
    }

    /// The top-left and the bottom-right one.
    #[doc(hidden)]
    pub fn corner_cells(&self) -> [Cell; 2] {
        [Cell::new(0, 0), Cell::new(self.rows.saturating_sub(1), self.cols.saturating_sub(1))]
    }

    pub(crate) fn has_square_cells(&self) -> bool {
        let [width, height] = self.cell_meters();
        (width - height).abs() <= SQUARENESS * width
    }

    /// Whether the corner cells of another frame, of the same size, are those of this one.
    pub(crate) fn coincides_with(&self, other: &Self) -> bool {
        self.corner_cells().into_iter().all(|corner| {
            let (x, y) = other.center_of(corner);
            self.cell_at(x, y) == Some(corner)
        })
    }

    fn cell_meters_at(&self, row: f64) -> [f64; 2] {
        let Georeference { cell_height, meters_per_unit, epsg } = self.georeference;
        let y = self.origin[1] + (self.rows as f64 - row - 0.5) * cell_height;
        let [per_x, per_y] = match meters_per_unit {
            _ if epsg == Some(WEB_MERCATOR) => meters_per_mercator_unit(y),
            Some(meters) => [meters, meters],
            None => meters_per_degree(y),
        };
        [self.resolution * per_x, cell_height.abs() * per_y]
    }
}

/// Which of `count` cells lies so many cells along an edge.
fn index_at(cells: f64, count: usize) -> Option<usize> {
    let index = (cells + ROUNDING_SLACK).floor();
    let is_on_map = (0.0..count as f64).contains(&index);
    is_on_map.then_some(index as usize)
}

/// Of longitude and of latitude, from the earth's two radii of curvature there.
fn meters_per_degree(latitude: f64) -> [f64; 2] {
    let (sin, cos) = latitude.to_radians().sin_cos();
    let flattening = 1.0 - EARTH_ECCENTRICITY_SQUARED * sin * sin;
    let across = EARTH_RADIUS / flattening.sqrt();
    let along = across * (1.0 - EARTH_ECCENTRICITY_SQUARED) / flattening;
    [across * cos.abs(), along].map(f64::to_radians)
}

fn meters_per_mercator_unit(y: f64) -> [f64; 2] {
    let latitude = (y / EARTH_RADIUS).sinh().atan();
    let [across, along] = meters_per_degree(latitude.to_degrees());
    let degrees_per_unit = EARTH_RADIUS.recip().to_degrees();
    [across * degrees_per_unit, along * degrees_per_unit * latitude.cos()]
}

/// So that a center prints as 2.15, and not as 2.1500000000000004.
fn round_to_nanometer(meters: f64) -> f64 {
    let rounded = (meters * NANOMETERS_PER_METER).round() / NANOMETERS_PER_METER;
    // Adding zero turns -0 into 0.
    rounded + 0.0
}
