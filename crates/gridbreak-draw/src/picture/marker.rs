//! The small signs on a map. Each has a shape of its own, so none relies on its color.

use crate::scene::color::{Color, GREEN, INK, VERMILION, WHITE};
use crate::scene::geometry::{Point, Size};
use crate::scene::shapes::Scene;

/// A straight stroke of a sign, in units of the sign's reach from its center.
type Stroke = [Point; 2];

const fn stroke(from_x: f32, from_y: f32, to_x: f32, to_y: f32) -> Stroke {
    [Point::new(from_x, from_y), Point::new(to_x, to_y)]
}

const DOT: &[Stroke] = &[stroke(-0.01, 0.0, 0.01, 0.0)];
const CROSS: &[Stroke] = &[stroke(-0.8, -0.8, 0.8, 0.8), stroke(-0.8, 0.8, 0.8, -0.8)];
const PLUS: &[Stroke] = &[stroke(-1.0, 0.0, 1.0, 0.0), stroke(0.0, -1.0, 0.0, 1.0)];
const PAUSE: &[Stroke] = &[stroke(-0.55, -0.8, -0.55, 0.8), stroke(0.55, -0.8, 0.55, 0.8)];

// Shares of a badge's radius.
const SIGN_REACH: f32 = 0.48;
const SIGN_THICKNESS: f32 = 0.28;
const LETTER_SIZE: f32 = 1.5;

// In pixels.
const RIM: f32 = 1.0;
const SAMPLE_LINE_WIDTH: f32 = 3.0;

#[derive(Clone, Copy)]
pub(super) enum Marker {
    Start,
    Goal,
    Traveler,
    Broken,
    Pickup,
    Wait,
    /// For a legend: a color of the map.
    Swatch(Color),
    /// For a legend: a piece of a route.
    Line(Color),
    /// For a legend: a piece of a jump.
    Jump(Color),
}

impl Marker {
    pub(super) fn draw(self, scene: &mut Scene, center: Point, radius: f32) {
        let badge = Badge { center, radius };
        let left = Point::new(center.x - radius, center.y);
        let right = Point::new(center.x + radius, center.y);
        match self {
            Self::Start => badge.draw_with_letter(scene, "S"),
            Self::Goal => badge.draw_with_letter(scene, "E"),
            Self::Traveler => badge.draw_with_sign(scene, WHITE, DOT),
            Self::Broken => badge.draw_with_sign(scene, VERMILION, CROSS),
            Self::Pickup => badge.draw_with_sign(scene, GREEN, PLUS),
            Self::Wait => badge.draw_with_sign(scene, WHITE, PAUSE),
            Self::Swatch(color) => {
                let corner = Point::new(left.x, center.y - radius);
                scene.rect(corner, Size { width: 2.0 * radius, height: 2.0 * radius }, color);
            }
            Self::Line(color) => scene.line(vec![left, right], SAMPLE_LINE_WIDTH, color),
            Self::Jump(color) => scene.dotted_line(vec![left, right], SAMPLE_LINE_WIDTH, color),
        }
    }
}

/// A disc with a rim, and a letter or a sign on it.
#[derive(Clone, Copy)]
struct Badge {
    center: Point,
    radius: f32,
}

impl Badge {
    fn draw_with_letter(self, scene: &mut Scene, letter: &str) {
        self.draw_disc(scene, INK);
        scene.centered_text(self.center, self.radius * LETTER_SIZE, contrast_to(INK), letter);
    }

    fn draw_with_sign(self, scene: &mut Scene, fill: Color, sign: &[Stroke]) {
        self.draw_disc(scene, fill);
        let reach = self.radius * SIGN_REACH;
        let place = |end: Point| Point::new(self.center.x + end.x * reach, self.center.y + end.y * reach);
        for &[from, to] in sign {
            scene.line(vec![place(from), place(to)], self.radius * SIGN_THICKNESS, contrast_to(fill));
        }
    }

    fn draw_disc(self, scene: &mut Scene, fill: Color) {
        scene.disc(self.center, self.radius + RIM, contrast_to(fill));
        scene.disc(self.center, self.radius, fill);
    }
}

fn contrast_to(fill: Color) -> Color {
    if fill == WHITE { INK } else { WHITE }
}
