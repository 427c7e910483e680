//! Turns the chosen layer and the markers of its level into a draft.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use gridbreak::{Cell, Grid};

use super::document::{self, INT_GRID, Layer, Level, Project, ValueDefinition};
use crate::error::Error;
use crate::input::files::Links;
use crate::input::limits::MAX_MAP_BYTES;
use crate::input::text::decode;
use crate::map::draft::Draft;
use crate::readers::editor::{EMPTY, GOAL, START, Vocabulary, check_size, is_called, listed};
use crate::readers::legend::Legend;
use crate::readers::options::Options;

pub(crate) fn read(text: &str, links: Links<'_>, legend: Legend<'_>, options: &Options) -> Result<Draft, Error> {
    let mut project: Project = document::parse(text)?;
    if project.levels.is_empty() && project.worlds.is_empty() {
        project.levels.push(document::parse(text)?);
    }
    let Choice { level, layer_name, .. } = choose(&project, options.layer.as_deref())?;
    let external = level.layer_instances.is_none().then(|| read_external(level, links)).transpose()?;
    let layers = external.as_ref().unwrap_or(level).layer_instances.as_deref().unwrap_or_default();
    let Some(layer) = layers.iter().find(|layer| layer.identifier == layer_name) else {
        return Err(Error::new(format!("the level {:?} has no layer {layer_name:?}", level.identifier)));
    };

    let definition = project.defs.layers.iter().find(|definition| definition.identifier == layer_name);
    let names = value_names(definition.map_or(&[], |definition| &definition.int_grid_values));
    let values = values_of(layer).map_err(|error| error.within(&format!("layer {layer_name:?}")))?;
    let vocabulary = Vocabulary { legend, given_rules: options.rules.as_ref() };
    let grid =
        vocabulary.grid(&values, layer.cols, |value| vocabulary.tile(value, names.get(&value).copied(), true))?;

    let mut draft = Draft::new(grid, legend.rules.clone());
    draft.starts = marked_cells(layers, layer, &draft.grid, START, legend.rules.get_start_markers())?;
    draft.goals = marked_cells(layers, layer, &draft.grid, GOAL, legend.rules.get_goal_markers())?;
    if options.rules.is_none() && !legend.numbers.are_values() {
        let mut known: BTreeSet<u32> = names.keys().copied().collect();
        known.extend(values.iter().filter(|&&value| value != EMPTY));
        if known.len() > 1 {
            let label = |value: &u32| names.get(value).map_or_else(|| value.to_string(), |&name| name.to_owned());
            let labels: Vec<String> = known.iter().map(label).collect();
            let labels = listed(labels.iter().map(String::as_str));
            draft.note(format!("every value of the layer is a wall; --rules can give {labels} other meanings"));
        }
    }
    Ok(draft)
}

struct Choice<'a> {
    /// As in `Level_0/Walls`, after the world if there are several.
    path: String,
    level: &'a Level,
    layer_name: &'a str,
}

/// The one layer whose path has `wanted` as a part, or else the only one.
fn choose<'a>(project: &'a Project, wanted: Option<&str>) -> Result<Choice<'a>, Error> {
    let mut choices = choices(project);
    if choices.is_empty() {
        return Err(Error::new("the project has no IntGrid layer"));
    }
    let all = listed(choices.iter().map(|choice| choice.path.as_str()));
    if let Some(wanted) = wanted {
        choices.retain(|choice| format!("/{}/", choice.path).contains(&format!("/{wanted}/")));
    }
    match (choices.len(), wanted) {
        (1, _) => Ok(choices.remove(0)),
        (0, Some(wanted)) => {
            Err(Error::new(format!("there is no level or IntGrid layer {wanted:?}; --layer can be {all}")))
        }
        _ => {
            let fitting = listed(choices.iter().map(|choice| choice.path.as_str()));
            Err(Error::new(format!("several layers fit; choose one with --layer: {fitting}")))
        }
    }
}

fn choices(project: &Project) -> Vec<Choice<'_>> {
    let mut levels: Vec<(String, &Level)> =
        project.levels.iter().map(|level| (level.identifier.clone(), level)).collect();
    for world in &project.worlds {
        levels.extend(world.levels.iter().map(|level| (format!("{}/{}", world.identifier, level.identifier), level)));
    }
    let defined = project.defs.layers.iter().filter(|layer| layer.kind == INT_GRID);
    let mut choices = Vec::new();
    for (level_path, level) in levels {
        let names: Vec<&str> = match &level.layer_instances {
            Some(layers) => {
                layers.iter().filter(|layer| layer.kind == INT_GRID).map(|layer| layer.identifier.as_str()).collect()
            }
            None if level.external_rel_path.is_some() => {
                defined.clone().map(|layer| layer.identifier.as_str()).collect()
            }
            None => Vec::new(),
        };
        for layer_name in names {
            choices.push(Choice { path: format!("{level_path}/{layer_name}"), level, layer_name });
        }
    }
    choices
}

fn read_external(level: &Level, links: Links<'_>) -> Result<Level, Error> {
    let file = links.read(level.external_rel_path.as_deref().unwrap_or_default(), MAX_MAP_BYTES)?;
    decode(&file.bytes).and_then(|text| document::parse(&text)).map_err(|error| error.in_file(&file.path))
}

fn value_names(definitions: &[ValueDefinition]) -> BTreeMap<u32, &str> {
    let numbered = (1..).zip(definitions);
    numbered
        .filter_map(|(position, definition)| {
            Some((definition.value.unwrap_or(position), definition.identifier.as_deref()?))
        })
        .collect()
}

/// Exactly one for each cell.
fn values_of(layer: &Layer) -> Result<Cow<'_, [u32]>, Error> {
    check_size(layer.rows, layer.cols)?;
    let cells = layer.rows * layer.cols;
    match (&layer.values, &layer.filled_cells) {
        (Some(values), _) if values.len() == cells => Ok(values.into()),
        (Some(values), _) => Err(Error::new(format!("it holds {} values where {cells} are expected", values.len()))),
        (None, Some(filled_cells)) => {
            let mut values = vec![0; cells];
            for filled in filled_cells {
                let value = values.get_mut(filled.index).ok_or_else(|| Error::new("a cell lies outside it"))?;
                *value = filled.v.saturating_add(1);
            }
            Ok(values.into())
        }
        (None, None) => Err(Error::new("it has no `intGridCsv`")),
    }
}

/// The cell of the chosen layer under the middle of each entity that has this name, or that of one of the `markers`.
fn marked_cells(
    layers: &[Layer],
    chosen: &Layer,
    grid: &Grid,
    name: &str,
    markers: &[String],
) -> Result<Vec<Cell>, Error> {
    let mut cells = Vec::new();
    for layer in layers {
        for entity in layer
            .entities
            .iter()
            .filter(|entity| is_called(&entity.identifier, name) || markers.contains(&entity.identifier))
        {
            let x = layer.offset_x - chosen.offset_x + entity.px[0] + (0.5 - entity.pivot[0]) * entity.width;
            let y = layer.offset_y - chosen.offset_y + entity.px[1] + (0.5 - entity.pivot[1]) * entity.height;
            let (row, col) = (y / chosen.cell_size, x / chosen.cell_size);
            let cell = Cell::new(row as usize, col as usize);
            if !(row >= 0.0 && col >= 0.0 && grid.contains(cell)) {
                return Err(Error::new(format!("the entity {:?} lies outside the layer", entity.identifier)));
            }
            cells.push(cell);
        }
    }
    Ok(cells)
}
