//! What tiles show besides their color: thin walls, one-way arrows, portals, switches and their gates, and ice.

use std::collections::BTreeMap;

use gridbreak::{Role, World};

use crate::picture::layout::Layout;
use crate::picture::legend::Entry;
use crate::picture::marker::{Marker, Tag, chevron};
use crate::picture::moment::Moment;
use crate::scene::color::{FROST, INK, WHITE};
use crate::scene::shapes::Scene;
use crate::survey::{Kind, Survey};
use crate::words::{label, on_or_off, to_hundredths};

/// More would make the legend larger than the map.
const MOST_ENTRIES: usize = 24;
/// More could not be counted at a glance.
const MOST_TUFTS: usize = 5;

// Shares of a cell's side.
const WALL_WIDTH: f32 = 0.12;
const CHEVRON_OFFSET: f32 = 0.36;
const CHEVRON_REACH: f32 = 0.16;
const CHEVRON_WIDTH: f32 = 0.06;
/// How much wider than a dark stroke its white outline is, in pixels.
const OUTLINE: f32 = 1.6;

pub(super) struct Signs {
    /// For each kind, its markers.
    by_kind: Vec<Vec<Marker>>,
    entries: Vec<Entry>,
    switches: Vec<(String, Tag)>,
}

impl Signs {
    pub(super) fn new(survey: &Survey<'_>, shows_heights: bool) -> Self {
        let tags = switch_tags(survey.world);
        let rough_costs = if shows_heights { survey.costs_of(Role::Terrain) } else { Vec::new() };
        let mut by_kind = Vec::new();
        let mut entries = Vec::new();
        if survey.on_map().any(Kind::has_thin_walls) {
            entries.push(Entry::new(Marker::ThinWall, "thin wall"));
        }
        if survey.on_map().any(has_arrows) {
            entries.push(Entry::new(Marker::OneWay, "one way"));
        }
        for kind in &survey.kinds {
            let own = if kind.is_on_map() { entries_of(kind, &tags, &rough_costs) } else { Vec::new() };
            by_kind.push(own.iter().flat_map(|entry| entry.markers.iter().copied()).collect());
            for entry in own {
                if entries.len() < MOST_ENTRIES && !entries.contains(&entry) {
                    entries.push(entry);
                }
            }
        }
        let switches = tags.into_iter().map(|(name, tag)| (name.to_owned(), tag)).collect();
        Self { by_kind, entries, switches }
    }

    /// Adds to the entries of the shades. Where ice has both a color and a texture, they share one entry.
    pub(super) fn extend_legend(&self, legend: &mut Vec<Entry>, is_animated: bool) {
        for entry in &self.entries {
            match legend.iter_mut().find(|shade| shade.markers == [Marker::Swatch(FROST)]) {
                Some(shade) if entry.markers == [Marker::Ice] => shade.markers = vec![Marker::IceSwatch],
                _ => legend.push(entry.clone()),
            }
            if let [Marker::Switch { tag, .. }] = entry.markers[..]
                && is_animated
                && let Some((name, _)) = self.switches.iter().find(|(_, own)| *own == tag)
            {
                let text = format!("flips {}, now off", label(name));
                legend.push(Entry::new(Marker::Switch { tag, is_on: false }, text));
            }
        }
    }

    /// A marker as it looks at this moment.
    pub(super) fn at_moment(&self, marker: Marker, moment: &Moment) -> Marker {
        let Marker::Switch { tag, .. } = marker else { return marker };
        let is_on = self.switches.iter().any(|(name, own)| *own == tag && moment.is_on(name));
        Marker::Switch { tag, is_on }
    }

    pub(super) fn of_kind(&self, kind: usize) -> &[Marker] {
        &self.by_kind[kind]
    }
}

/// Thin walls and one-way arrows, which lie along the sides of cells.
pub(super) fn draw_sides(scene: &mut Scene, survey: &Survey<'_>, layout: &Layout) {
    let size = layout.cell_size;
    let mut walls = Vec::new();
    let mut arrows = Vec::new();
    for cell in layout.window.cells() {
        let tile = &survey.at(cell).tile;
        walls.extend(tile.get_walls().iter().map(|&side| layout.side(cell, side).to_vec()));
        // An arrow in is on the side that is entered, and an arrow out on the side that is left.
        for (directions, offset) in [(tile.get_enter(), -CHEVRON_OFFSET), (tile.get_leave(), CHEVRON_OFFSET)] {
            for &direction in directions.unwrap_or_default() {
                let heading = layout.heading(direction);
                arrows.push(chevron(layout.center(cell) + heading * (offset * size), heading, CHEVRON_REACH * size));
            }
        }
    }
    for (strokes, width) in [(walls, WALL_WIDTH * size), (arrows, CHEVRON_WIDTH * size)] {
        scene.strokes(strokes.clone(), width + OUTLINE, WHITE);
        scene.strokes(strokes, width.max(1.0), INK);
    }
}

fn has_arrows(kind: &Kind<'_>) -> bool {
    [kind.tile.get_enter(), kind.tile.get_leave()].into_iter().flatten().any(|directions| !directions.is_empty())
}

/// A tile's markers, each with its meaning. `rough_costs` are those of the terrain that needs a texture, in order.
fn entries_of(kind: &Kind<'_>, tags: &BTreeMap<&str, Tag>, rough_costs: &[f64]) -> Vec<Entry> {
    let tile = &kind.tile;
    let mut entries = Vec::new();
    if kind.role == Role::Blocked {
        return entries;
    }
    if kind.is_portal() {
        entries.push(Entry::new(Marker::Portal(Tag::initial(kind.name)), format!("portal {}", label(kind.name))));
    }
    for switch in tile.get_toggle() {
        let marker = Marker::Switch { tag: tags[switch.as_str()], is_on: true };
        entries.push(Entry::new(marker, format!("flips {}", label(switch))));
    }
    for (switch, &is_on) in tile.get_when() {
        let marker = Marker::Gate { tag: tags[switch.as_str()], is_on };
        entries.push(Entry::new(marker, format!("needs {} {}", label(switch), on_or_off(is_on))));
    }
    if [tile.get_enter(), tile.get_leave()].into_iter().flatten().any(<[_]>::is_empty) {
        entries.push(Entry::new(Marker::LeapOnly, "in or out only by a leap"));
    }
    if tile.get_slippery() && entries.is_empty() {
        entries.push(Entry::new(Marker::Ice, "ice"));
    }
    // Its color is taken by its height.
    if !rough_costs.is_empty() && kind.role == Role::Terrain && entries.is_empty() {
        let rank = rough_costs.partition_point(|&cost| cost < tile.get_cost());
        let text = format!("terrain {}, cost {}", label(kind.name), to_hundredths(tile.get_cost()));
        entries.push(Entry::new(Marker::Rough(MOST_TUFTS.min(rank + 1)), text));
    }
    entries
}

/// Each switch goes by its initial, or if two share one, all go by number.
fn switch_tags(world: &World) -> BTreeMap<&str, Tag> {
    let names: Vec<_> = world.rules().get_switches().keys().map(String::as_str).collect();
    let initials: Vec<_> = names.iter().map(|name| Tag::initial(name)).collect();
    let are_distinct = initials.iter().enumerate().all(|(index, initial)| !initials[..index].contains(initial));
    let tag_of = |index: usize| if are_distinct { initials[index] } else { Tag::Number(index + 1) };
    names.iter().enumerate().map(|(index, &name)| (name, tag_of(index))).collect()
}
