//! A route as `GeoJSON`, in the coordinates of its map.

use gridbreak::{Outcome, Route};
use gridbreak_formats::Frame;
use serde::Serialize;

use super::cost::CostJson;
use crate::json::Layout;
use crate::meters::length_in_meters;

/// Longitude and latitude on WGS 84, which is what `GeoJSON` means unless it names another system.
const WGS_84: u32 = 4326;

/// A collection with one line through the centers of a route's cells, or with none if there is no route.
#[derive(Serialize)]
#[serde(tag = "type", rename = "FeatureCollection")]
pub struct GeoJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    crs: Option<System>,
    features: Vec<Feature>,
}

/// As the format had it in 2008. GDAL and QGIS still heed it.
#[derive(Serialize)]
#[serde(tag = "type", rename = "name")]
struct System {
    properties: SystemName,
}

#[derive(Serialize)]
struct SystemName {
    name: String,
}

#[derive(Serialize)]
#[serde(tag = "type")]
struct Feature {
    properties: Properties,
    geometry: LineString,
}

#[derive(Serialize)]
struct Properties {
    cost: CostJson,
    meters: f64,
    /// Why the line is not the cheapest route to a goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
}

#[derive(Serialize)]
#[serde(tag = "type")]
struct LineString {
    coordinates: Vec<(f64, f64)>,
}

impl GeoJson {
    /// `frame` is that of the route's map.
    pub fn new(route: Option<&Route>, frame: &Frame) -> Self {
        let system = |code| System { properties: SystemName { name: format!("urn:ogc:def:crs:EPSG::{code}") } };
        let feature = |route: &Route| {
            let mut coordinates: Vec<_> = route.cells().map(|cell| frame.center_of(cell)).collect();
            // A line needs two points.
            coordinates.resize(coordinates.len().max(2), frame.center_of(route.last().cell()));
            let properties =
                Properties { cost: CostJson(route.cost()), meters: length_in_meters(route, frame), status: None };
            Feature { properties, geometry: LineString { coordinates } }
        };
        Self {
            crs: frame.georeference().epsg.filter(|&code| code != WGS_84).map(system),
            features: route.map(feature).into_iter().collect(),
        }
    }

    /// Marks a line that only leads to the closest cell, or is only the best one known.
    #[must_use]
    pub fn with_status_of<T>(mut self, outcome: &Outcome<T>) -> Self {
        for feature in &mut self.features {
            feature.properties.status = match outcome {
                Outcome::Found(_) => None,
                Outcome::NoRoute => Some("no_route"),
                Outcome::LimitReached(_) => Some("limit_reached"),
            };
        }
        self
    }
}

impl Layout for GeoJson {
    const INDENTS: &'static [&'static str] = &["\n  ", "\n    "];
}
