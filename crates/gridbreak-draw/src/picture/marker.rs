//! The small signs on a map. Each has a shape of its own, so none relies on its color.

use std::f32::consts::TAU;

use crate::scene::color::{Color, FROST, GREEN, INK, ORANGE, SKY, VERMILION, WHITE, YELLOW};
use crate::scene::geometry::{Point, Size};
use crate::scene::shapes::{Pattern, Scene};
use crate::words::label;

/// A straight stroke of a sign, in units of the sign's reach from its center.
type Stroke = [Point; 2];

const fn stroke(from_x: f32, from_y: f32, to_x: f32, to_y: f32) -> Stroke {
    [Point::new(from_x, from_y), Point::new(to_x, to_y)]
}

const DOT: &[Stroke] = &[stroke(-0.01, 0.0, 0.01, 0.0)];
const CROSS: &[Stroke] = &[stroke(-0.8, -0.8, 0.8, 0.8), stroke(-0.8, 0.8, 0.8, -0.8)];
const PLUS: &[Stroke] = &[stroke(-1.0, 0.0, 1.0, 0.0), stroke(0.0, -1.0, 0.0, 1.0)];
const PAUSE: &[Stroke] = &[stroke(-0.55, -0.8, -0.55, 0.8), stroke(0.55, -0.8, 0.55, 0.8)];
const MINUS: &[Stroke] = &[stroke(-1.0, 0.0, 1.0, 0.0)];
const SLASH: &[Stroke] = &[stroke(-0.9, 0.9, 0.9, -0.9)];
const GLINT: &[Stroke] = &[stroke(-0.7, 0.1, 0.1, -0.7), stroke(-0.1, 0.7, 0.7, -0.1)];
const TUFT: &[Stroke] = &[stroke(-0.3, 0.4, -0.6, -0.2), stroke(0.0, 0.4, 0.0, -0.5), stroke(0.3, 0.4, 0.6, -0.2)];

// Outlines, in units of a marker's radius.
const DIAMOND: &[(f32, f32)] = &[(0.0, -1.2), (1.2, 0.0), (0.0, 1.2), (-1.2, 0.0)];
const SQUARE: &[(f32, f32)] = &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)];
const TRIANGLE: &[(f32, f32)] = &[(0.0, -1.0), (1.0, 0.75), (-1.0, 0.75)];
const HOURGLASS: &[(f32, f32)] = &[(-0.6, -0.8), (0.6, -0.8), (-0.6, 0.8), (0.6, 0.8)];
const PENTAGON: &[(f32, f32)] = &[(0.0, -1.1), (1.05, -0.35), (0.65, 0.9), (-0.65, 0.9), (-1.05, -0.35)];

/// Darker than other pickups, so that a white letter shows on it.
const KEY_GREEN: Color = [0x00, 0x74, 0x54];
/// Lighter than other gates, so that a dark letter shows on it.
const DOOR_PINK: Color = [0xee, 0xb2, 0xd4];

const RIGHT: Point = Point::new(1.0, 0.0);

// Shares of a badge's radius.
const SIGN_REACH: f32 = 0.48;
const SIGN_THICKNESS: f32 = 0.28;
const LETTER_SIZE: f32 = 1.5;
const TAG_SIZE: f32 = 1.25;
const PORTAL_HOLE: f32 = 0.68;
const TUFT_RING: f32 = 0.75;
const SMALL_TUFT: f32 = 0.7;
const TEXTURE_THICKNESS: f32 = 0.13;

// In pixels.
const RIM: f32 = 1.0;
const SAMPLE_LINE_WIDTH: f32 = 3.0;

/// A character or two on a marker, which match it to others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tag {
    Letter(char),
    Number(usize),
}

impl Tag {
    pub(super) const BLANK: Self = Self::Letter(' ');

    pub(super) fn initial(name: &str) -> Self {
        Self::Letter(label(name).chars().next().unwrap_or(' '))
    }

    fn text(self) -> String {
        match self {
            Self::Letter(letter) => letter.to_string(),
            Self::Number(number) => number.to_string(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marker {
    Start,
    Goal,
    Traveler,
    Broken,
    Pickup,
    Wait,
    /// An optional pickup that was not taken.
    LeftLying,
    /// It is hollow until the route picks it up.
    Key {
        tag: Tag,
        is_left: bool,
    },
    Door {
        tag: Tag,
        is_open: bool,
    },
    Via(Tag),
    LinkEnd,
    Portal(Tag),
    /// A tile that flips a switch. A still picture shows it as on.
    Switch {
        tag: Tag,
        is_on: bool,
    },
    /// A tile that needs a switch to be on, or off.
    Gate {
        tag: Tag,
        is_on: bool,
    },
    /// A tile that cannot be walked into, or out of.
    LeapOnly,
    Closure {
        is_closed: bool,
    },
    Ice,
    /// Terrain, as this many tufts.
    Rough(usize),
    /// For a legend: the outline of a large traveler.
    Body,
    /// For a legend.
    ThinWall,
    /// For a legend.
    OneWay,
    /// For a legend: the way on, or a route's direction.
    Arrow(Color),
    /// For a legend: a piece of a link.
    Link(Color),
    /// For a legend: a color of the map.
    Swatch(Color),
    /// For a legend: the color of ice, with its texture.
    IceSwatch,
    /// For a legend: a piece of a route.
    Line(Color),
    /// For a legend: a line of equal height.
    Contour(Color),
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
            Self::LeftLying => badge.draw_with_sign(scene, WHITE, MINUS),
            Self::Key { tag, is_left } => {
                let (fill, ink) = if is_left { (WHITE, KEY_GREEN) } else { (KEY_GREEN, WHITE) };
                scene.disc(center, radius + RIM, ink);
                scene.disc(center, radius, fill);
                badge.draw_tag(scene, tag, ink);
            }
            Self::Door { tag, is_open } => {
                badge.draw_plate(scene, SQUARE, if is_open { WHITE } else { DOOR_PINK }, "");
                badge.draw_tag(scene, tag, INK);
            }
            Self::Contour(color) => scene.line(vec![left, right], RIM, color),
            Self::Via(tag) => badge.draw_plate(scene, PENTAGON, WHITE, &tag.text()),
            Self::LinkEnd => badge.draw_plate(scene, TRIANGLE, ORANGE, ""),
            Self::Portal(tag) => {
                scene.disc(center, radius + RIM, INK);
                scene.disc(center, radius, ORANGE);
                scene.disc(center, radius * PORTAL_HOLE, WHITE);
                scene.centered_text(center, radius, INK, &tag.text());
            }
            Self::Switch { tag, is_on } => badge.draw_switch_plate(scene, DIAMOND, tag, is_on),
            Self::Gate { tag, is_on } => badge.draw_switch_plate(scene, SQUARE, tag, is_on),
            Self::LeapOnly => badge.draw_with_sign(scene, VERMILION, SLASH),
            Self::Closure { is_closed } => {
                badge.draw_plate(scene, HOURGLASS, if is_closed { VERMILION } else { WHITE }, "");
            }
            Self::Ice => badge.draw_texture(scene, GLINT, SKY),
            Self::Rough(count) => badge.draw_tufts(scene, count),
            Self::Body => scene.line(badge.outline(SQUARE), 2.0 * RIM, VERMILION),
            Self::ThinWall => {
                let half = RIGHT.turned() * radius;
                scene.line(vec![center - half, center + half], SAMPLE_LINE_WIDTH, INK);
            }
            Self::OneWay => scene.line(chevron(center, RIGHT, radius * 0.8), 2.0 * RIM, INK),
            Self::Arrow(color) => scene.polygon(arrowhead(center, RIGHT, radius), color),
            Self::Link(color) => scene.patterned_line(vec![left, right], 2.0 * RIM, color, Pattern::Dashed),
            Self::Swatch(color) => {
                let corner = Point::new(left.x, center.y - radius);
                scene.rect(corner, Size { width: 2.0 * radius, height: 2.0 * radius }, color);
            }
            Self::IceSwatch => {
                Self::Swatch(FROST).draw(scene, center, radius);
                Self::Ice.draw(scene, center, radius);
            }
            Self::Line(color) => scene.line(vec![left, right], SAMPLE_LINE_WIDTH, color),
            Self::Jump(color) => scene.patterned_line(vec![left, right], SAMPLE_LINE_WIDTH, color, Pattern::Dotted),
        }
    }

    /// Whether it is part of the ground, and so goes under a route.
    pub(super) fn is_texture(self) -> bool {
        matches!(self, Self::Ice | Self::Rough(_))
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

    fn draw_tag(self, scene: &mut Scene, tag: Tag, color: Color) {
        if tag != Tag::BLANK {
            let text = tag.text();
            let share = if text.chars().count() == 1 { LETTER_SIZE } else { TAG_SIZE };
            scene.centered_text(self.center, self.radius * share, color, &text);
        }
    }

    fn draw_with_sign(self, scene: &mut Scene, fill: Color, sign: &[Stroke]) {
        self.draw_disc(scene, fill);
        let reach = self.radius * SIGN_REACH;
        let place = |end: Point| Point::new(self.center.x + end.x * reach, self.center.y + end.y * reach);
        for &[from, to] in sign {
            scene.line(vec![place(from), place(to)], self.radius * SIGN_THICKNESS, contrast_to(fill));
        }
    }

    fn draw_texture(self, scene: &mut Scene, sign: &[Stroke], color: Color) {
        let strokes = sign.iter().map(|ends| ends.map(|end| self.center + end * self.radius).to_vec());
        scene.strokes(strokes.collect(), self.radius * TEXTURE_THICKNESS, color);
    }

    /// One fills the badge, and more stand in a ring.
    fn draw_tufts(self, scene: &mut Scene, count: usize) {
        if count == 1 {
            return self.draw_texture(scene, TUFT, INK);
        }
        for index in 0..count {
            let angle = TAU * index as f32 / count as f32;
            let center = self.center + Point::new(angle.cos(), angle.sin()) * (self.radius * TUFT_RING);
            Self { center, radius: self.radius * SMALL_TUFT }.draw_texture(scene, TUFT, INK);
        }
    }

    /// A polygon in place of the disc.
    fn draw_plate(self, scene: &mut Scene, shape: &[(f32, f32)], fill: Color, text: &str) {
        scene.polygon(self.outline(shape), fill);
        scene.line(self.outline(shape), RIM, INK);
        if !text.is_empty() {
            scene.centered_text(self.center, self.radius * TAG_SIZE, INK, text);
        }
    }

    fn draw_switch_plate(self, scene: &mut Scene, shape: &[(f32, f32)], tag: Tag, is_on: bool) {
        if is_on {
            self.draw_plate(scene, shape, YELLOW, &tag.text());
        } else {
            self.draw_plate(scene, shape, WHITE, &format!("¬{}", tag.text()));
        }
    }

    /// It ends where it began.
    fn outline(self, shape: &[(f32, f32)]) -> Vec<Point> {
        shape.iter().chain(shape.first()).map(|&(x, y)| self.center + Point::new(x, y) * self.radius).collect()
    }

    fn draw_disc(self, scene: &mut Scene, fill: Color) {
        scene.disc(self.center, self.radius + RIM, contrast_to(fill));
        scene.disc(self.center, self.radius, fill);
    }
}

fn contrast_to(fill: Color) -> Color {
    if fill == WHITE { INK } else { WHITE }
}

/// The corners of a dart that points along `heading`. Without the notch, any of its corners could be the tip.
pub(super) fn arrowhead(center: Point, heading: Point, reach: f32) -> Vec<Point> {
    let tip = center + heading * (1.15 * reach);
    let notch = center - heading * (0.45 * reach);
    let back = center - heading * reach;
    let half_base = heading.turned() * (0.75 * reach);
    vec![tip, back + half_base, notch, back - half_base]
}

/// An open arrowhead that points along `heading`.
pub(super) fn chevron(center: Point, heading: Point, reach: f32) -> Vec<Point> {
    let back = center - heading * (0.5 * reach);
    let half_base = heading.turned() * reach;
    vec![back + half_base, center + heading * (0.5 * reach), back - half_base]
}
