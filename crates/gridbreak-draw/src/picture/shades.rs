//! The color of each cell, by what its tile is, and on plain ground by its cost or its height.

use gridbreak::{Cell, Role};

use crate::names;
use crate::picture::ground;
use crate::picture::layout::Layout;
use crate::picture::moment::Moment;
use crate::picture::palette::{
    self, AVOIDED, BLOCKED, DEAREST_HAZARD, FIRST_OWN_INDEX, FLOOR, FLOOR_INDEX, GATE, HAZARD, HEIGHT_TINTS, HEIGHTS,
    ICE, IMPASSABLE, MAPPED_WALL, MARGIN, MOST_OWN_COLORS, ONE_WAY, OPEN_GATE, PICKUP, PORTAL, SWITCH, SWITCH_OFF,
    Shade, TERRAIN, THIN_WALL, UNKNOWN, WALL,
};
use crate::picture::terrain::Terrain;
use crate::roles::kind_at;
use crate::scene::color::{Color, blend, squared_distance};
use crate::survey::{Kind, Survey};

/// The shades of one world's tiles.
pub(super) struct Shades {
    /// For each kind, what it does.
    meanings: Vec<Shade>,
    /// For each kind, its index in the palette.
    pub by_kind: Vec<usize>,
    /// For each kind, whether it is tinted by its cost or its height.
    is_ground: Vec<bool>,
    pub palette: Vec<Color>,
    /// The least and the greatest height, if the ground is tinted by them.
    pub relief: Option<(f64, f64)>,
    pub terrain: Terrain,
}

impl Shades {
    pub(super) fn new(survey: &Survey<'_>, layout: &Layout) -> Self {
        let is_mapped = survey.cell_meters().is_some() || survey.on_map().any(|kind| kind.is_unknown);
        let hazard_costs = survey.costs_of(Role::Hazard);
        let mut palette = palette::common();
        let mut meanings = Vec::new();
        let mut by_kind = Vec::new();
        let mut is_ground = Vec::new();
        for kind in &survey.kinds {
            let shade = shade_of(kind, layout, is_mapped);
            let own_color = if kind.is_on_map() { own_color(kind, shade, &hazard_costs) } else { None };
            let is_open_unknown = shade == UNKNOWN && matches!(kind.role, Role::Floor | Role::Terrain);
            meanings.push(shade);
            by_kind.push(own_color.map_or(shade.index(), |color| index_of_own(&mut palette, color)));
            is_ground.push(own_color.is_none() && (shade == FLOOR || is_open_unknown));
        }
        let floor_cost = survey.world.rules().get_tile(".").map_or(1.0, |floor| floor.get_cost());
        let terrain = Terrain::new(floor_cost, ground(survey, layout, &is_ground).map(|cell| survey.cost(cell)));
        Self { meanings, by_kind, is_ground, palette, relief: None, terrain }
    }

    /// The least and the greatest height of the ground, if they differ.
    pub(super) fn heights(&self, survey: &Survey<'_>, layout: &Layout) -> Option<(f64, f64)> {
        let has_tile_heights = survey.on_map().any(|kind| kind.has_own_height);
        if !has_tile_heights && survey.world.grid().heights().is_none() {
            return None;
        }
        let mut low = f64::INFINITY;
        let mut high = f64::NEG_INFINITY;
        for cell in ground(survey, layout, &self.is_ground) {
            low = low.min(survey.height(cell));
            high = high.max(survey.height(cell));
        }
        (low < high).then_some((low, high))
    }

    /// A cell's index in the palette.
    pub(super) fn index_at(&self, survey: &Survey<'_>, cell: Cell) -> usize {
        if survey.is_avoided(cell) {
            return AVOIDED.index();
        }
        let kind = kind_at(survey.world, cell);
        let index = self.by_kind[kind];
        if !self.is_ground[kind] {
            return index;
        }
        match self.relief {
            Some((low, high)) if index == FLOOR_INDEX => {
                let share = (survey.height(cell) - low) / (high - low);
                HEIGHTS.start + (share * (HEIGHT_TINTS - 1) as f64).round() as usize
            }
            Some(_) => index,
            None => self.terrain.tint_of(survey.cost(cell)).map_or(index, |tint| TERRAIN.start + tint),
        }
    }

    /// Whether some tile's shade depends on the moment.
    pub(super) fn can_change(&self) -> bool {
        self.meanings.iter().any(|shade| shade.other_state().is_some())
    }

    /// The same as [`Self::index_at`], with gates and switches as they are at this moment.
    pub(super) fn index_at_moment(&self, survey: &Survey<'_>, cell: Cell, moment: &Moment) -> usize {
        let tile = &survey.at(cell).tile;
        match self.meanings[kind_at(survey.world, cell)] {
            _ if survey.is_avoided(cell) => AVOIDED.index(),
            GATE if moment.has_opened(cell) || moment.admits_to(tile) => OPEN_GATE.index(),
            SWITCH if !tile.get_toggle().iter().any(|switch| moment.is_on(switch)) => SWITCH_OFF.index(),
            _ => self.index_at(survey, cell),
        }
    }

    /// What a kind does, whatever color it has.
    pub(super) fn of_kind(&self, kind: usize) -> Shade {
        self.meanings[kind]
    }
}

fn ground(survey: &Survey<'_>, layout: &Layout, is_ground: &[bool]) -> impl Iterator<Item = Cell> {
    layout.window.cells().filter(|&cell| is_ground[kind_at(survey.world, cell)])
}

/// A tile has a color of its own if its name is one, or if it is one of several hazards that differ in cost.
fn own_color(kind: &Kind<'_>, shade: Shade, hazard_costs: &[f64]) -> Option<Color> {
    let named = names::color(kind.name);
    if named.is_some() || shade != HAZARD || hazard_costs.len() < 2 {
        return named;
    }
    let rank = hazard_costs.partition_point(|&cost| cost < kind.tile.get_cost());
    Some(blend(HAZARD.color, DEAREST_HAZARD, rank as f32 / (hazard_costs.len() - 1) as f32))
}

/// Adds the color to the palette. Once that is full, the nearest one stands in.
fn index_of_own(palette: &mut Vec<Color>, color: Color) -> usize {
    let own = &palette[FIRST_OWN_INDEX..];
    if own.len() < MOST_OWN_COLORS && !own.contains(&color) {
        palette.push(color);
    }
    (FIRST_OWN_INDEX..palette.len()).min_by_key(|&index| squared_distance(palette[index], color)).unwrap_or(FLOOR_INDEX)
}

fn shade_of(kind: &Kind<'_>, layout: &Layout, is_mapped: bool) -> Shade {
    let has_signs = layout.has_signs();
    match kind.role {
        _ if kind.is_unknown => UNKNOWN,
        Role::Blocked if kind.name == names::MARGIN => MARGIN,
        Role::Blocked if kind.name == names::IMPASSABLE => IMPASSABLE,
        Role::Blocked if kind.name == names::AVOIDED => AVOIDED,
        Role::Wall | Role::Blocked if is_mapped && kind.name == names::WALL => MAPPED_WALL,
        Role::Wall => WALL,
        Role::Blocked => BLOCKED,
        Role::Pickup => PICKUP,
        Role::Gate => GATE,
        _ if !has_signs && kind.is_portal() => PORTAL,
        _ if !has_signs && kind.is_switch() => SWITCH,
        _ if !has_signs && kind.is_one_way() => ONE_WAY,
        _ if !has_signs && kind.has_thin_walls() && !ground::can_paint_thin_walls(layout) => THIN_WALL,
        Role::Hazard => HAZARD,
        _ if kind.tile.get_slippery() => ICE,
        _ => FLOOR,
    }
}
