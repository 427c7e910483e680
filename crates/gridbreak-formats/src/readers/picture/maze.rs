//! A picture of walls and floor, with colors that may name tiles or mark the ends.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use gridbreak::Cell;
use image::{DynamicImage, GenericImageView, Rgba};

use super::colors;
use crate::error::Error;
use crate::map::draft::Draft;
use crate::map::patches::{Hue, Patches, connected};
use crate::readers::legend::{FLOOR, Legend, WALL};
use crate::readers::numbers::Numbers;
use crate::readers::tiler::Tiler;

const HAS_COLORS: &str = "the picture has colors. A colored patch that holds the start or a goal is floor, and any other \
    pixel is a wall if it is darker than middle gray; --rules can name a tile as one of its colors";
const MOST_COUNTED_COLORS: usize = 4096;
const MOST_LISTED_COLORS: usize = 3;

pub(super) fn read(image: &DynamicImage, legend: Legend<'_>) -> Result<Draft, Error> {
    let (rows, cols) = (image.height() as usize, image.width() as usize);
    let named = colors::named_by(legend.rules);
    let name_of =
        |pixel: Rgba<u8>| named.get(&[pixel[0], pixel[1], pixel[2]]).copied().filter(|_| colors::is_seen(pixel));
    let is_goal_marker = |name: &str| legend.rules.get_goal_markers().iter().any(|marker| marker == name);
    let is_start_marker = |name: &str| legend.rules.get_start_markers().iter().any(|marker| marker == name);
    let has_start_color = named.values().any(|name| is_start_marker(name));
    let start_dot =
        has_start_color.then(|| middle_of_dot(image, |pixel| name_of(pixel).is_some_and(is_start_marker))).flatten();

    let mut tiler = Tiler::new(legend, rows, cols)?;
    let mut survey = Survey::default();
    for row in 0..rows {
        for col in 0..cols {
            let pixel = image.get_pixel(col as u32, row as u32);
            let name = name_of(pixel);
            // The blurred rim of a marker's dot has other colors, and must be one patch with it.
            if name.is_some_and(|name| is_start_marker(name) || is_goal_marker(name)) {
                survey.add_hue(pixel, row * cols + col);
            }
            match name {
                // A route has one start, and a dot has many pixels.
                Some(name)
                    if is_start_marker(name) && start_dot.is_some_and(|middle| middle != Cell::new(row, col)) =>
                {
                    tiler.push_plain(FLOOR)?;
                }
                Some(name) => {
                    survey.used_names.insert(name);
                    let kind = tiler.kind(name)?;
                    tiler.push_kind(kind);
                }
                None => tiler.push_plain(survey.plain_tile(pixel, row * cols + col))?,
            }
        }
        tiler.end_row()?;
    }

    let mut draft = Draft::new(tiler.finish()?, legend.rules.clone());
    if legend.numbers != Numbers::Mask {
        survey.add_to(&mut draft, &named);
    } else if !survey.unnamed_colors.is_empty() {
        draft.note("the mask has colors, and only its pixels that are darker than middle gray are avoided");
    }
    Ok(draft)
}

/// What the pixels have shown so far.
#[derive(Default)]
struct Survey<'a> {
    used_names: BTreeSet<&'a str>,
    /// How many pixels have each color that no rule names, for the first such colors.
    unnamed_colors: HashMap<[u8; 3], usize>,
    /// Row by row, up to the last pixel that has such a color or that of a marker.
    hues: Vec<Option<Hue>>,
    has_colored_walls: bool,
    has_gray_walls: bool,
}

impl Survey<'_> {
    /// False for a gray.
    fn add_hue(&mut self, pixel: Rgba<u8>, index: usize) -> bool {
        let Some(hue) = colors::hue(pixel) else { return false };
        self.hues.resize(index, None);
        self.hues.push(Some(hue));
        true
    }

    fn plain_tile(&mut self, pixel: Rgba<u8>, index: usize) -> &'static str {
        let is_dark = colors::is_dark(pixel);
        if self.add_hue(pixel, index) {
            let color = [pixel[0], pixel[1], pixel[2]];
            if self.unnamed_colors.len() < MOST_COUNTED_COLORS || self.unnamed_colors.contains_key(&color) {
                *self.unnamed_colors.entry(color).or_default() += 1;
            }
            self.has_colored_walls |= is_dark;
        } else {
            self.has_gray_walls |= is_dark;
        }
        if is_dark { WALL } else { FLOOR }
    }

    fn commonest_colors(&self) -> String {
        let mut counts: Vec<_> = self.unnamed_colors.iter().collect();
        counts.sort_by_key(|&(color, count)| (Reverse(count), color));
        let names = counts.iter().map(|([red, green, blue], _)| format!("\"#{red:02x}{green:02x}{blue:02x}\""));
        names.take(MOST_LISTED_COLORS).collect::<Vec<_>>().join(", ")
    }

    fn add_to(self, draft: &mut Draft, named: &BTreeMap<[u8; 3], &str>) {
        if !self.unnamed_colors.is_empty() {
            draft.note(format!("{HAS_COLORS}, such as {}", self.commonest_colors()));
        }
        for name in named.values().filter(|name| !self.used_names.contains(*name)) {
            draft.note(format!("no pixel has exactly the color {name}, which the rules name"));
        }
        if self.has_colored_walls {
            draft.patches = Some(Patches::new(self.hues, self.has_gray_walls));
        }
    }
}

/// The pixel nearest to the middle of those that `is_in_dot` picks, if they all touch.
fn middle_of_dot(image: &DynamicImage, is_in_dot: impl Fn(Rgba<u8>) -> bool) -> Option<Cell> {
    let pixels = image.pixels().filter(|&(_, _, pixel)| is_in_dot(pixel));
    let cells: BTreeSet<Cell> = pixels.map(|(x, y, _)| Cell::new(y as usize, x as usize)).collect();
    if connected(*cells.first()?, |cell| cells.contains(&cell)).len() < cells.len() {
        return None;
    }
    let row = cells.iter().map(|cell| cell.row).sum::<usize>() / cells.len();
    let col = cells.iter().map(|cell| cell.col).sum::<usize>() / cells.len();
    cells.into_iter().min_by_key(|cell| cell.row.abs_diff(row) + cell.col.abs_diff(col))
}
