//! The entries of a legend that explain the colors of cells.

use crate::picture::keys::Keys;
use crate::picture::legend::Entry;
use crate::picture::marker::Marker;
use crate::picture::palette::{
    AVOIDED, FIRST_OWN_INDEX, FLOOR, FLOOR_INDEX, HAZARD, HIGHEST, IMPASSABLE, MAPPED_WALL, MARGIN, SHADES, Shade,
    TERRAIN, THIN_WALL, UNKNOWN,
};
use crate::picture::shades::Shades;
use crate::scene::color::PALE;
use crate::survey::{Kind, Survey};
use crate::words::{counted, label, significant, to_hundredths};

/// More would make the legend larger than the map. The rest are counted.
const MOST_NAMES: usize = 64;
const MOST_OWN_COLORS: usize = 32;
const COST_DIGITS: usize = 4;
/// The names of their tiles would add nothing to their words.
const NAMELESS: [Shade; 6] = [MAPPED_WALL, MARGIN, UNKNOWN, IMPASSABLE, AVOIDED, THIN_WALL];

pub(super) struct Swatches<'a> {
    pub survey: &'a Survey<'a>,
    pub shades: &'a Shades,
    /// For each color of the palette, whether the map shows it.
    pub in_use: &'a [bool],
    /// There, the color of floor means that no route passes.
    pub is_heat_map: bool,
}

impl Swatches<'_> {
    /// An entry for each color in use but the floor's. Keys and doors have entries of their own.
    pub(super) fn entries(&self, keys: &Keys, is_animated: bool) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (index, shade) in SHADES.iter().enumerate() {
            if index == FLOOR_INDEX || !self.in_use[index] {
                continue;
            }
            let kinds: Vec<_> = self.kinds_with(index).filter(|&(kind, _)| !keys.has_badge(kind)).collect();
            if NAMELESS.contains(shade) {
                entries.push(Entry::new(Marker::Swatch(shade.color), shade.word));
            } else if !kinds.is_empty() {
                let text = with_names(shade.word, kinds.into_iter().map(|(_, kind)| kind));
                entries.push(Entry::new(Marker::Swatch(shade.color), text));
                let other = shade.other_state().filter(|_| is_animated);
                entries.extend(other.map(|other| Entry::new(Marker::Swatch(other.color), other.word)));
            }
        }
        entries.extend(self.own_colors());
        if self.shows_costs() {
            entries.extend(if self.shades.terrain.is_listed { self.listed_costs() } else { self.outliers() });
        }
        if let Some((low, high)) = self.shades.relief {
            entries.push(Entry::new(Marker::Swatch(PALE), format!("height {}", to_hundredths(low))));
            entries.push(Entry::new(Marker::Swatch(HIGHEST), format!("height {}", to_hundredths(high))));
        }
        entries
    }

    pub(super) fn shows_costs(&self) -> bool {
        self.in_use[TERRAIN].contains(&true)
    }

    fn listed_costs(&self) -> Vec<Entry> {
        let terrain = &self.shades.terrain;
        // Where cells have costs of their own, a tint belongs to no tile.
        let goes_by_tile = self.survey.world.grid().costs().is_none();
        let mut entries = Vec::new();
        for band in &terrain.bands {
            let index = band.tint.map_or(FLOOR_INDEX, |tint| TERRAIN.start + tint);
            let cost = significant(band.most, COST_DIGITS);
            let text = match band.tint {
                _ if !self.in_use[index] => continue,
                None if goes_by_tile || self.is_heat_map => continue,
                _ if goes_by_tile => {
                    let kinds = self.kinds_with(FLOOR_INDEX).map(|(_, kind)| kind);
                    let in_band = kinds.filter(|kind| terrain.tint_of(kind.tile.get_cost()) == band.tint);
                    format!("{}, cost {cost}", with_names("terrain", in_band))
                }
                // A heat map's own costs are those of routes.
                _ if self.is_heat_map => format!("ground cost {cost}"),
                _ => format!("cost {cost}"),
            };
            entries.push(Entry::new(Marker::Swatch(self.shades.palette[index]), text));
        }
        entries
    }

    fn outliers(&self) -> Vec<Entry> {
        let terrain = &self.shades.terrain;
        let Some(band) = terrain.outliers else { return Vec::new() };
        let index = TERRAIN.start + band.tint.unwrap_or_default();
        let text = format!("ground off the scale, cost up to {}", significant(band.most, COST_DIGITS));
        vec![Entry::new(Marker::Swatch(self.shades.palette[index]), text)]
    }

    fn own_colors(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for index in (FIRST_OWN_INDEX..self.shades.palette.len()).filter(|&index| self.in_use[index]) {
            let Some((number, kind)) = self.kinds_with(index).next() else { continue };
            let shade = self.shades.of_kind(number);
            let mut text = with_names(shade.word, self.kinds_with(index).map(|(_, kind)| kind));
            if shade == FLOOR || shade == HAZARD {
                text = format!("{text}, cost {}", significant(kind.tile.get_cost(), COST_DIGITS));
            }
            entries.push(Entry::new(Marker::Swatch(self.shades.palette[index]), text));
        }
        if entries.len() > MOST_OWN_COLORS {
            let rest = counted(entries.len() - MOST_OWN_COLORS, "more color");
            entries.truncate(MOST_OWN_COLORS);
            entries.push(Entry::of_several(&[], format!("and {rest}")));
        }
        entries
    }

    /// The kinds on the map that have the color of this index, with their numbers.
    fn kinds_with(&self, index: usize) -> impl Iterator<Item = (usize, &Kind<'_>)> {
        let kinds = self.survey.kinds.iter().enumerate();
        kinds.filter(move |&(number, kind)| kind.is_on_map() && self.shades.by_kind[number] == index)
    }
}

/// The mixes of one tile with thin walls share its name, which is given once.
fn with_names<'a>(word: &str, kinds: impl Iterator<Item = &'a Kind<'a>>) -> String {
    let mut names: Vec<_> = kinds.map(|kind| kind.name).collect();
    names.sort_unstable();
    names.dedup();
    let mut words = vec![word.to_owned()];
    words.extend(names.iter().take(MOST_NAMES).map(|name| label(name)));
    if names.len() > MOST_NAMES {
        words.push(format!("and {} more", names.len() - MOST_NAMES));
    }
    words.join(" ")
}
