//! The file that `--geojson` names.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridbreak_api::reply::{GeoJson, SolveReply};
use gridbreak_api::{LoadedMap, json};
use gridbreak_formats::Frame;

use crate::{files, input, output};

pub struct GeoJsonFile<'a> {
    path: &'a Path,
    frame: Frame,
}

impl<'a> GeoJsonFile<'a> {
    /// Checks the name and the map before the search, which may be long.
    pub fn new(path: &'a Path, map: &LoadedMap) -> Result<Self> {
        ensure!(
            !input::is_stdin(path),
            "--geojson needs the name of a file; --json prints the route with its coordinates"
        );
        files::check_writable(path)?;
        let frame = map.required_frame().context("--geojson needs coordinates")?;
        let georeference = frame.georeference();
        if georeference.epsg.is_none() && georeference.meters_per_unit.is_some() {
            let advice = "tell your GIS the map's system, or it takes the coordinates for degrees";
            output::note(format_args!("note: {}: the map has no EPSG code to name; {advice}", path.display()));
        }
        Ok(Self { path, frame })
    }

    /// With no route it has no feature, so that an older one is not taken for the answer.
    pub fn write(&self, reply: &SolveReply<'_>) -> Result<()> {
        let mut bytes = Vec::new();
        json::write(&mut bytes, &GeoJson::new(reply.route(), &self.frame).with_status_of(&reply.outcome))?;
        files::write(self.path, &bytes)
    }
}
