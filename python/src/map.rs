//! The arguments that make a world, as a [`MapSpec`]. `_map.py` lays them out.

use std::collections::BTreeMap;
use std::path::PathBuf;

use gridbreak::Grid;
use gridbreak_api::{Layer, Layers, LoadedMap, MapSpec, Overrides, Reading, Source, TileArray};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::bytes::unpack_pieces;
use crate::error::{invalid, unreadable};
use crate::rules::Rules;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct MapArgs<'py> {
    source: SourceArg<'py>,
    rules: RulesArgs,
    cost: Option<Array<'py>>,
    spend: BTreeMap<String, Array<'py>>,
    heights: Option<Array<'py>>,
    closing_steps: Option<Array<'py>>,
}

/// The rules, and the keywords that change them.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct RulesArgs {
    rules: Option<Py<Rules>>,
    breaks: Option<u32>,
    resources: Vec<(String, u32)>,
    neighbors: Option<u32>,
}

#[derive(FromPyObject)]
enum SourceArg<'py> {
    Tiles {
        #[pyo3(item)]
        names: Vec<String>,
        #[pyo3(item)]
        kinds: Array<'py>,
    },
    Contents(PyBackedBytes),
    File(PathBuf),
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct ReadingArgs {
    format: Option<String>,
    layer: Option<String>,
    unknown: Option<String>,
    radius: Option<f64>,
    costs: bool,
    cost_map: Option<PathBuf>,
    height_map: Option<PathBuf>,
    avoid_map: Option<PathBuf>,
    inflation_radius: Option<f64>,
    cost_scaling_factor: Option<f64>,
    cost_travel_multiplier: Option<f64>,
}

/// A 2-D array, row by row.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Array<'py> {
    rows: usize,
    cols: usize,
    pieces: Bound<'py, PyAny>,
}

impl MapArgs<'_> {
    /// Copies the arrays, and then builds the world without the GIL.
    pub fn load(&self, py: Python<'_>, reading: Option<&ReadingArgs>) -> PyResult<LoadedMap> {
        let reading = match reading {
            Some(arguments) => arguments.to_reading().map_err(invalid)?,
            None => Reading::default(),
        };
        let spec = MapSpec {
            rules: self.rules.given(),
            reading,
            overrides: self.rules.overrides(),
            layers: self.layers()?,
            ..MapSpec::new(self.source.to_source()?)
        };
        py.detach(|| spec.load()).map_err(|error| self.rules.raise(error))
    }

    fn layers(&self) -> PyResult<Layers> {
        let mut spend = BTreeMap::new();
        for (resource, array) in &self.spend {
            spend.insert(resource.clone(), array.read(u32::from_le_bytes)?);
        }
        Ok(Layers {
            cost: self.cost.as_ref().map(|array| array.read(f64::from_le_bytes)).transpose()?,
            spend,
            heights: self.heights.as_ref().map(|array| array.read(f64::from_le_bytes)).transpose()?,
            closing_steps: self.closing_steps.as_ref().map(|array| array.read(u32::from_le_bytes)).transpose()?,
        })
    }
}

impl RulesArgs {
    /// The same map under these rules. This does not need the GIL.
    pub fn apply_to(&self, map: &LoadedMap) -> PyResult<LoadedMap> {
        map.with_rules(self.given(), self.overrides()).map_err(|error| self.raise(error))
    }

    /// The exception for a failure to build a world under these rules.
    fn raise(&self, error: gridbreak_formats::Error) -> PyErr {
        match &self.rules {
            Some(rules) => unreadable(&rules.get().locate(error)),
            None => unreadable(&error),
        }
    }

    fn given(&self) -> Option<gridbreak::Rules> {
        self.rules.as_ref().map(|rules| rules.get().declared().clone())
    }

    fn overrides(&self) -> Overrides {
        Overrides { breaks: self.breaks, resources: self.resources.clone(), neighbors: self.neighbors }
    }
}

impl SourceArg<'_> {
    fn to_source(&self) -> PyResult<Source<'_>> {
        Ok(match self {
            Self::Tiles { names, kinds } => Source::Tiles(TileArray {
                rows: kinds.rows,
                cols: kinds.cols,
                names: names.clone(),
                kinds: kinds.read(u16::from_le_bytes)?.values,
            }),
            Self::Contents(bytes) => Source::Bytes(bytes),
            Self::File(path) => Source::File(path),
        })
    }
}

impl ReadingArgs {
    fn to_reading(&self) -> Result<Reading, gridbreak_formats::Error> {
        Ok(Reading {
            format: self.format.as_deref().map(str::parse).transpose()?,
            layer: self.layer.clone(),
            unknown: self.unknown.as_deref().map(str::parse).transpose()?,
            radius: self.radius,
            costs: self.costs,
            cost_map: self.cost_map.clone(),
            height_map: self.height_map.clone(),
            avoid_map: self.avoid_map.clone(),
            inflation_radius: self.inflation_radius,
            cost_scaling_factor: self.cost_scaling_factor,
            cost_travel_multiplier: self.cost_travel_multiplier,
        })
    }
}

impl Array<'_> {
    fn read<T, const N: usize>(&self, decode: impl Fn([u8; N]) -> T) -> PyResult<Layer<T>> {
        let Self { rows, cols, .. } = *self;
        check_size(rows, cols)?;
        Ok(Layer { rows, cols, values: unpack_pieces(&self.pieces, rows * cols, decode)? })
    }
}

/// Refuses the shape of an array before memory is taken for a copy of it.
#[pyfunction]
pub fn check_size(rows: usize, cols: usize) -> PyResult<()> {
    Grid::check_size(rows, cols).map_err(invalid)
}

/// What a person sees as the characters of a row, such as an emoji with its variation selector.
#[pyfunction]
pub fn symbols(row: &str) -> Vec<&str> {
    gridbreak_formats::internal::symbols(row).collect()
}
