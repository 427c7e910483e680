//! What every picture has: a title, then the map, then whatever goes below it. All measures are in pixels.

use crate::scene::color::INK;
use crate::scene::geometry::{Point, Size};
use crate::scene::shapes::Scene;

pub(super) const MARGIN: f32 = 20.0;
/// Where the map begins, below the title.
pub(super) const MAP_TOP: f32 = 44.0;
pub(super) const TEXT_SIZE: f32 = 12.0;
/// From the middle of a line of text down to its baseline.
pub(super) const TEXT_DROP: f32 = 4.0;

const TITLE_SIZE: f32 = 16.0;
const TITLE_BASELINE: f32 = 30.0;
/// Beside a narrow map, the title and the legend still need this much.
const LEAST_WIDTH: f32 = 560.0;

/// A picture being drawn from the top down.
pub(super) struct Page {
    pub scene: Scene,
    /// Between the margins.
    pub width: f32,
    /// Where the parts drawn so far end. The next part goes below this, and moves it.
    pub bottom: f32,
}

impl Page {
    /// With room for a map of this size.
    pub(super) fn new(map: Size) -> Self {
        Self { scene: Scene::default(), width: map.width.max(LEAST_WIDTH), bottom: MAP_TOP + map.height }
    }

    pub(super) fn finish(mut self, title: &str) -> Scene {
        self.scene.text(Point::new(MARGIN, TITLE_BASELINE), TITLE_SIZE, INK, title);
        self.scene.size = Size { width: (self.width + 2.0 * MARGIN).ceil(), height: (self.bottom + MARGIN).ceil() };
        self.scene
    }
}
