//! The picture of a trade-off: its routes on the map, and its curve below.

use gridbreak::Route;

use crate::picture::board::Board;
use crate::picture::chart::{Axis, Chart};
use crate::picture::legend::Entry;
use crate::picture::marker::Marker;
use crate::picture::page::Page;
use crate::picture::track::{Track, WHOLE_ROUTE, travel_entries};
use crate::scene::color::{BLUE, Color, GRAY, GREEN, ORANGE, PURPLE, SKY, VERMILION, WHITE};
use crate::scene::geometry::Point;
use crate::scene::shapes::Scene;
use crate::words::{label, rounded};

/// One for each route on the map. They are taken from the end, so the cheapest route is blue, as in other pictures.
const COLORS: [Color; 6] = [SKY, ORANGE, GREEN, PURPLE, VERMILION, BLUE];

/// The thinnest route, as a share of the usual width.
const THINNEST_SHARE: f32 = 0.6;
/// The routes' widths are spread over this share of a cell, but differ by enough pixels to show.
const SPREAD_SHARE: f32 = 0.6;
const LEAST_WIDTH_STEP: f32 = 0.7;

/// More would run together.
const MOST_DOTS: usize = 300;
const CHART_HEIGHT: f32 = 160.0;
const CURVE_WIDTH: f32 = 1.5;
const DOT_RADIUS: f32 = 2.5;
const COLORED_DOT_RADIUS: f32 = 5.5;
const COLORED_DOT_RIM: f32 = 1.0;

/// A point of the trade-off: a budget, and the cheapest route within it.
#[derive(Clone, Copy)]
struct Offer<'a> {
    budget: u32,
    route: &'a Route,
}

impl Offer<'_> {
    fn place_on(self, chart: &Chart) -> Point {
        chart.place(self.budget.into(), self.route.cost().as_f64())
    }
}

/// An offer whose route is on the map.
struct Featured<'a> {
    offer: Offer<'a>,
    color: Color,
}

/// `points` are budgets with their routes, from the least budget to the most.
pub(super) fn draw(board: &Board<'_>, resource: &str, points: &[(u32, &Route)]) -> Scene {
    let resource = label(resource);
    let offers: Vec<_> = points.iter().map(|&(budget, route)| Offer { budget, route }).collect();
    let featured = choose_featured(&offers);

    let mut page = board.page();
    board.draw_with_tracks(&mut page.scene, &tracks(board, &featured), None);
    board.mark_endpoints(&mut page.scene);
    let mut entries = Vec::new();
    for Featured { offer, color } in &featured {
        let text = format!("{resource} {}: cost {}", offer.budget, rounded(offer.route.cost()));
        entries.push(Entry::new(Marker::Line(*color), text));
    }
    let routes: Vec<_> = featured.iter().map(|featured| featured.offer.route).collect();
    entries.extend(travel_entries(&routes, GRAY));
    board.append_legend(&mut page, entries);

    if offers.is_empty() {
        return page.finish("No route");
    }
    append_curve(&mut page, &resource, &offers, &featured);
    page.finish(&format!("What {resource} can buy"))
}

/// As many offers as there are colors, spread from the first to the last.
fn choose_featured<'a>(offers: &[Offer<'a>]) -> Vec<Featured<'a>> {
    let count = offers.len().min(COLORS.len());
    let colors = &COLORS[COLORS.len() - count..];
    let mut featured = Vec::new();
    for (rank, &color) in colors.iter().enumerate() {
        let index = rank * (offers.len() - 1) / (count - 1).max(1);
        featured.push(Featured { offer: offers[index], color });
    }
    featured
}

/// Each is thinner than the one before, so that where they share cells, all still show.
fn tracks<'a>(board: &Board<'_>, featured: &[Featured<'a>]) -> Vec<Track<'a>> {
    let thinnest = board.line_width() * THINNEST_SHARE;
    let width_step = (board.layout.cell_size * SPREAD_SHARE / featured.len() as f32).max(LEAST_WIDTH_STEP);
    let mut tracks = Vec::new();
    for (rank, Featured { offer, color }) in featured.iter().enumerate() {
        let routes_on_top = featured.len() - 1 - rank;
        let width = thinnest + routes_on_top as f32 * width_step;
        tracks.push(Track::new(board.layout.lattice, offer.route, WHOLE_ROUTE, *color, width));
    }
    tracks
}

/// There must be at least one offer.
fn append_curve(page: &mut Page, resource: &str, offers: &[Offer<'_>], featured: &[Featured<'_>]) {
    let first = offers[0];
    let last = offers[offers.len() - 1];
    let budgets = Axis { low: first.budget.into(), high: last.budget.into() };
    let costs = Axis { low: last.route.cost().as_f64(), high: first.route.cost().as_f64() };
    let low_label = rounded(last.route.cost());
    let high_label = rounded(first.route.cost());
    let chart = Chart::append(page, CHART_HEIGHT, low_label.len().max(high_label.len()), budgets, costs);
    chart.draw_frame(page, "cost", &low_label, &high_label);

    let stride = offers.len().div_ceil(MOST_DOTS);
    let mut dots: Vec<_> = offers.iter().step_by(stride).map(|offer| offer.place_on(&chart)).collect();
    dots.push(last.place_on(&chart));
    page.scene.line(steps_through(&dots), CURVE_WIDTH, GRAY);
    for dot in dots {
        page.scene.disc(dot, DOT_RADIUS, GRAY);
    }
    for Featured { offer, color } in featured {
        let dot = offer.place_on(&chart);
        page.scene.disc(dot, COLORED_DOT_RADIUS + COLORED_DOT_RIM, WHITE);
        page.scene.disc(dot, COLORED_DOT_RADIUS, *color);
    }
    chart.draw_x_labels(page, &format!("{resource} {}", first.budget), &format!("{resource} {}", last.budget));
}

/// The cost stays level until the budget reaches the next dot, and then drops.
fn steps_through(dots: &[Point]) -> Vec<Point> {
    let mut line = Vec::new();
    for &[from, to] in dots.array_windows() {
        line.extend([from, Point::new(to.x, from.y), to]);
    }
    line
}
