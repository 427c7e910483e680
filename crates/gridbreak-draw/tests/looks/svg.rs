//! Draws small worlds, and reads the result.

use gridbreak::{Cell, Grid, Query, Route, Rules, Solver, World};
use gridbreak_draw::{Conditions, Picture};

pub const ORIGIN: Cell = Cell::new(0, 0);

pub type Color = [u8; 3];

pub fn world(rows: &[&str], rules: &Rules) -> World {
    World::new(Grid::from_rows(rows.iter().copied()).unwrap(), rules).unwrap()
}

pub fn solve(world: &World, start: Cell, goal: Cell) -> Route {
    Solver::new().solve(world, &Query::new(start).to(goal)).unwrap().found().unwrap()
}

pub struct Svg(pub String);

/// A piece of text, and the left end of its baseline.
pub struct Text<'a> {
    pub content: &'a str,
    pub x: f32,
    pub y: f32,
}

impl Svg {
    pub fn of(picture: &Picture<'_>) -> Self {
        Self(picture.svg().unwrap())
    }

    pub fn of_map(world: &World, conditions: &Conditions) -> Self {
        Self::of(&Picture::route(world, ORIGIN, &[], "Map", None).under(conditions))
    }

    pub fn texts(&self) -> impl Iterator<Item = Text<'_>> {
        self.0.lines().filter(|line| line.starts_with("<text")).map(|line| Text {
            content: between(line, ">", "<"),
            x: between(line, " x=\"", "\"").parse().unwrap(),
            y: between(line, " y=\"", "\"").parse().unwrap(),
        })
    }

    pub fn count(&self, content: &str) -> usize {
        self.texts().filter(|text| text.content == content).count()
    }

    /// The color beside these words in the legend.
    #[track_caller]
    pub fn swatch(&self, words: &str) -> Color {
        let Some((before, _)) = self.0.split_once(&format!(">{words}<")) else { panic!("no {words:?}") };
        fill(before.lines().nth_back(1).unwrap())
    }

    /// The colors of the map's pixels, row by row.
    pub fn map(&self) -> Vec<Vec<Color>> {
        let group = self.0.split("<g ").skip(1).find(|group| group.contains("translate(20 44)")).unwrap();
        let mut runs = Vec::new();
        for path in group.split_once("</g>").unwrap().0.lines().skip(1) {
            for run in between(path, " d=\"", "\"").split('M').skip(1) {
                let numbers: Vec<usize> =
                    run.split([' ', 'h', 'v']).take(3).map(|part| part.parse().unwrap()).collect();
                runs.push((numbers[1], numbers[0], numbers[2], fill(path)));
            }
        }
        runs.sort_unstable();
        let rows = runs.chunk_by(|left, right| left.0 == right.0);
        rows.map(|row| row.iter().flat_map(|&(_, _, length, color)| vec![color; length]).collect()).collect()
    }
}

pub fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    text.split_once(before).unwrap().1.split_once(after).unwrap().0
}

fn fill(element: &str) -> Color {
    let [_, color @ ..] = u32::from_str_radix(between(element, "fill=\"#", "\""), 16).unwrap().to_be_bytes();
    color
}

pub fn lightness([red, green, blue]: Color) -> u32 {
    (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10
}

#[track_caller]
pub fn assert_plainly_differ(colors: &[Color]) {
    for (index, first) in colors.iter().enumerate() {
        for second in &colors[..index] {
            let distance: u32 = first.iter().zip(second).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
            assert!(distance >= 40, "{first:?} and {second:?}");
        }
    }
}
