//! What each picture shows, and where.

mod board;
mod chart;
mod legend;
mod marker;
mod reach;
mod route;
mod tradeoff;

use std::io;

use gridbreak::{Cell, Reach, Route, World};

use crate::render;
use crate::scene::{INK, Scene};

const MARGIN: f32 = 20.0;
const TITLE_SIZE: f32 = 16.0;
const TEXT_SIZE: f32 = 12.0;
/// Where the map begins, below the title.
const TOP: f32 = 44.0;

/// A result, ready to be drawn on its map.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    world: &'a World,
    start: Cell,
    goals: &'a [Cell],
    subject: Subject<'a>,
}

#[derive(Clone, Copy)]
enum Subject<'a> {
    Route(&'a str, Option<&'a Route>),
    Reach(&'a Reach),
    Tradeoff(&'a str, &'a [(u32, &'a Route)]),
}

impl<'a> Picture<'a> {
    /// A route with its events and a chart of each resource, or with no route, the bare map.
    /// `heading` says what kind of route it is.
    pub fn route(world: &'a World, start: Cell, goals: &'a [Cell], heading: &'a str, route: Option<&'a Route>) -> Self {
        Self { world, start, goals, subject: Subject::Route(heading, route) }
    }

    /// A heat map of costs.
    pub fn reach(world: &'a World, start: Cell, reach: &'a Reach) -> Self {
        Self { world, start, goals: &[], subject: Subject::Reach(reach) }
    }

    /// The curve of cost against a resource, and its routes on the map. Each point is a budget and its route.
    pub fn tradeoff(
        world: &'a World,
        start: Cell,
        goals: &'a [Cell],
        resource: &'a str,
        points: &'a [(u32, &'a Route)],
    ) -> Self {
        Self { world, start, goals, subject: Subject::Tradeoff(resource, points) }
    }

    /// The picture as SVG.
    ///
    /// # Errors
    /// If an encoder fails.
    pub fn svg(&self) -> io::Result<String> {
        render::svg::render(&self.scene(usize::MAX))
    }

    /// The picture as PNG.
    ///
    /// # Errors
    /// If an encoder fails.
    #[cfg(feature = "raster")]
    pub fn png(&self) -> io::Result<Vec<u8>> {
        let pixmap = render::pixels::render(&self.scene(usize::MAX))?;
        render::encode_png((pixmap.width(), pixmap.height()), pixmap.data(), None)
    }

    /// The picture as a GIF, in which a route is walked.
    ///
    /// # Errors
    /// If an encoder fails.
    #[cfg(feature = "raster")]
    pub fn gif(&self) -> io::Result<Vec<u8>> {
        const MOST_FRAMES: usize = 80;
        let steps = if let Subject::Route(_, Some(route)) = self.subject { route.steps().len() - 1 } else { 0 };
        let last_frame = steps.min(MOST_FRAMES);
        render::gif::render(last_frame + 1, |frame| self.scene(frame * steps / last_frame.max(1)))
    }

    /// A route is shown as far as the step `until`.
    fn scene(&self, until: usize) -> Scene {
        let mut scene = Scene::default();
        let board = board::Board::new(self.world);
        let (title, bottom) = match self.subject {
            Subject::Route(heading, route) => route::draw(&mut scene, self, &board, heading, route, until),
            Subject::Reach(reach) => reach::draw(&mut scene, self, &board, reach),
            Subject::Tradeoff(resource, points) => tradeoff::draw(&mut scene, self, &board, resource, points),
        };
        scene.text((MARGIN, MARGIN + 10.0), TITLE_SIZE, INK, &title);
        scene.size = ((board.page_width + 2.0 * MARGIN).ceil(), (bottom + MARGIN).ceil());
        scene
    }
}
