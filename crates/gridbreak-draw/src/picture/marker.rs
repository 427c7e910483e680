//! The small signs on a map. Each has a shape of its own, so none relies on its color.

use crate::scene::{Color, GREEN, INK, Point, Scene, Shape, VERMILION, WHITE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marker {
    Start,
    Goal,
    Traveler,
    Broken,
    Pickup,
    Wait,
    Swatch(Color),
    Line(Color),
    Jump(Color),
}

impl Marker {
    pub(super) fn draw(self, scene: &mut Scene, (x, y): Point, radius: f32) {
        let (arm, pen) = (radius * 0.48, radius * 0.28);
        let mut badge = |fill, strokes: &[[Point; 2]], color| {
            scene.disc((x, y), radius + 1.0, if fill == WHITE { INK } else { WHITE });
            scene.disc((x, y), radius, fill);
            for stroke in strokes {
                scene.line(stroke.iter().map(|&(right, down)| (x + right * arm, y + down * arm)).collect(), pen, color);
            }
        };
        match self {
            Self::Start | Self::Goal => {
                badge(INK, &[], WHITE);
                scene.centered_text((x, y), radius * 1.5, WHITE, if self == Self::Start { "S" } else { "E" });
            }
            Self::Traveler => badge(WHITE, &[[(-0.01, 0.0), (0.01, 0.0)]], INK),
            Self::Broken => badge(VERMILION, &[[(-0.8, -0.8), (0.8, 0.8)], [(-0.8, 0.8), (0.8, -0.8)]], WHITE),
            Self::Pickup => badge(GREEN, &[[(-1.0, 0.0), (1.0, 0.0)], [(0.0, -1.0), (0.0, 1.0)]], WHITE),
            Self::Wait => badge(WHITE, &[[(-0.55, -0.8), (-0.55, 0.8)], [(0.55, -0.8), (0.55, 0.8)]], INK),
            Self::Swatch(color) => scene.rect((x - radius, y - radius), (2.0 * radius, 2.0 * radius), color),
            Self::Line(color) | Self::Jump(color) => {
                let points = vec![(x - radius, y), (x + radius, y)];
                scene.shapes.push(Shape::Line { points, width: 3.0, color, dashed: matches!(self, Self::Jump(_)) });
            }
        }
    }
}
