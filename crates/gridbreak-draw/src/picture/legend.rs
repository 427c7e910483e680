use super::marker::Marker;
use super::{MARGIN, TEXT_SIZE};
use crate::scene::{INK, Scene, text_width};

const LINE_HEIGHT: f32 = 22.0;
const RADIUS: f32 = 6.5;

/// Flows the entries across the page below `top`, and returns where they end.
pub(super) fn draw(
    scene: &mut Scene,
    top: f32,
    page_width: f32,
    entries: impl IntoIterator<Item = (Marker, String)>,
) -> f32 {
    let (mut x, mut y) = (0.0, top + LINE_HEIGHT);
    for (marker, text) in entries {
        let width = 2.0 * RADIUS + 6.0 + text_width(&text, TEXT_SIZE);
        if x > 0.0 && x + width > page_width {
            (x, y) = (0.0, y + LINE_HEIGHT);
        }
        marker.draw(scene, (MARGIN + x + RADIUS, y), RADIUS);
        scene.text((MARGIN + x + 2.0 * RADIUS + 6.0, y + 4.0), TEXT_SIZE, INK, &text);
        x += width + 18.0;
    }
    y + RADIUS
}
