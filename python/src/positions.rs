//! Cells and routes in the coordinates of a ROS map or a raster.

use gridbreak::{Cell, Route};
use gridbreak_api::reply::GeoJson;
use gridbreak_api::{LoadedMap, Point, json};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::bytes::{bytearray, unpack, unpack_cells};
use crate::error::invalid;

/// From an `f64` each for x and y, to an `i64` each for the row and the column.
pub fn cells_at<'py>(py: Python<'py>, map: &LoadedMap, points: &[u8]) -> PyResult<Bound<'py, PyByteArray>> {
    map.required_frame().map_err(invalid)?;
    let mut numbers = Vec::new();
    for &[x, y] in unpack(points, f64::from_le_bytes).as_chunks().0 {
        let Cell { row, col } = map.cell_at(Point { x, y }).map_err(invalid)?;
        numbers.extend([row as i64, col as i64]);
    }
    Ok(bytearray(py, numbers, i64::to_le_bytes))
}

/// From packed cells to an `f64` each for x and y.
pub fn centers_of<'py>(py: Python<'py>, map: &LoadedMap, cells: &[u8]) -> PyResult<Bound<'py, PyByteArray>> {
    let frame = map.required_frame().map_err(invalid)?;
    let centers = unpack_cells(cells).into_iter().flat_map(|cell| <[f64; 2]>::from(frame.center_of(cell)));
    Ok(bytearray(py, centers, f64::to_le_bytes))
}

pub fn geojson(map: &LoadedMap, route: &Route) -> PyResult<String> {
    let mut bytes = Vec::new();
    json::write(&mut bytes, &GeoJson::new(Some(route), &map.required_frame().map_err(invalid)?))?;
    String::from_utf8(bytes).map_err(invalid)
}
