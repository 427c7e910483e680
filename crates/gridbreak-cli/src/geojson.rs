//! The file that `--geojson` names.

use std::path::Path;

use anyhow::{Context, Result};
use gridbreak::Route;
use gridbreak_api::reply::GeoJson;
use gridbreak_api::{LoadedMap, json};
use gridbreak_formats::Frame;

use crate::files;

pub struct GeoJsonFile<'a> {
    path: &'a Path,
    frame: Frame,
}

impl<'a> GeoJsonFile<'a> {
    /// Checks the name and the map before the search, which may be long.
    pub fn new(path: &'a Path, map: &LoadedMap) -> Result<Self> {
        files::check_writable(path)?;
        Ok(Self { path, frame: map.required_frame().context("--geojson needs coordinates")? })
    }

    /// With no route it has no feature, so that an older one is not taken for the answer.
    pub fn write(&self, route: Option<&Route>) -> Result<()> {
        let mut bytes = Vec::new();
        json::write(&mut bytes, &GeoJson::new(route, &self.frame))?;
        files::write(self.path, &bytes)
    }
}
