//! The links of a map, and the dashed lines of leaps.

use gridbreak::{Cell, World};

use crate::picture::layout::Layout;
use crate::picture::legend::Entry;
use crate::picture::marker::{Marker, arrowhead};
use crate::scene::color::{Color, GRAY, INK, WHITE};
use crate::scene::geometry::Point;
use crate::scene::shapes::{Pattern, Scene};

/// More would hide the map.
const MOST_MARKED: usize = 400;
/// More lines between the ends of links could not be followed.
const MOST_LINES: usize = 40;
const LINE_WIDTH: f32 = 1.5;
/// How much wider than the dashes, and than an arrowhead, the white under them is.
const LINE_OUTLINE: f32 = 1.0;
const ARROW_OUTLINE: f32 = 2.0;

/// Where there are too many links, they are thinned out evenly.
pub(super) fn marked_ends(world: &World) -> impl Iterator<Item = Cell> {
    let links = world.rules().get_links();
    let marked = links.iter().step_by(links.len().div_ceil(MOST_MARKED).max(1));
    marked.flat_map(|link| [link.get_from(), link.get_to()])
}

pub(super) fn entry(world: &World) -> Option<Entry> {
    let count = world.rules().get_links().len();
    (count > 0).then(|| Entry::sampled(Marker::LinkEnd, "end of a link", count.div_ceil(MOST_MARKED)))
}

/// A link that goes one way has an arrowhead. `radius` is that of the markers at the ends.
pub(super) fn draw_lines(scene: &mut Scene, world: &World, layout: &Layout, radius: f32, is_on_heat: bool) {
    let links = world.rules().get_links();
    if links.len() > MOST_LINES {
        return;
    }
    for link in links {
        let from = layout.center(link.get_from());
        let to = layout.center(link.get_to());
        draw_leap(scene, from, to, is_on_heat);
        if !link.get_both_ways() {
            let heading = (to - from).unit();
            let center = to - heading * (1.5 * radius);
            if is_on_heat {
                scene.polygon(arrowhead(center, heading, radius / 2.0 + ARROW_OUTLINE), WHITE);
            }
            scene.polygon(arrowhead(center, heading, radius / 2.0), leap_color(is_on_heat));
        }
    }
}

/// No one color shows on all of a heat map, so there the dashes lie on white.
pub(super) fn draw_leap(scene: &mut Scene, from: Point, to: Point, is_on_heat: bool) {
    if is_on_heat {
        scene.line(vec![from, to], LINE_WIDTH + LINE_OUTLINE, WHITE);
    }
    scene.patterned_line(vec![from, to], LINE_WIDTH, leap_color(is_on_heat), Pattern::Dashed);
}

fn leap_color(is_on_heat: bool) -> Color {
    if is_on_heat { INK } else { GRAY }
}
