//! The kinds of picture, and the formats that each is written in.

use std::io;

use gridbreak::{Cell, Reach, Route, World};

use crate::picture::board::Board;
use crate::picture::track::WHOLE_ROUTE;
use crate::picture::{reach, route, tradeoff};
use crate::render;
use crate::scene::shapes::Scene;

/// A longer route is walked several steps to a frame, which bounds the file's size and the time to draw it.
#[cfg(feature = "raster")]
const MOST_FRAMES_AFTER_FIRST: usize = 80;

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
    Route { heading: &'a str, route: Option<&'a Route> },
    Reach(&'a Reach),
    Tradeoff { resource: &'a str, points: &'a [(u32, &'a Route)] },
}

impl<'a> Picture<'a> {
    /// A route with its events and a chart of each resource, or with no route, the bare map.
    /// `heading` says what kind of route it is.
    pub fn route(world: &'a World, start: Cell, goals: &'a [Cell], heading: &'a str, route: Option<&'a Route>) -> Self {
        Self { world, start, goals, subject: Subject::Route { heading, route } }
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
        Self { world, start, goals, subject: Subject::Tradeoff { resource, points } }
    }

    /// The picture as SVG.
    ///
    /// # Errors
    /// If an encoder fails.
    pub fn svg(&self) -> io::Result<String> {
        render::svg::render(&self.scene(WHOLE_ROUTE))
    }

    /// The picture as PNG.
    ///
    /// # Errors
    /// If an encoder fails.
    #[cfg(feature = "raster")]
    pub fn png(&self) -> io::Result<Vec<u8>> {
        let pixmap = render::pixels::render(&self.scene(WHOLE_ROUTE))?;
        render::png::from_pixmap(&pixmap)
    }

    /// The picture as a GIF, in which a route is walked.
    ///
    /// # Errors
    /// If an encoder fails.
    #[cfg(feature = "raster")]
    pub fn gif(&self) -> io::Result<Vec<u8>> {
        let last_step = match self.subject {
            Subject::Route { route: Some(route), .. } => route.steps().len() - 1,
            _ => 0,
        };
        let last_frame = last_step.min(MOST_FRAMES_AFTER_FIRST);
        render::gif::render(last_frame, |frame| self.scene(frame * last_step / last_frame.max(1)))
    }

    /// A route is shown as far as the step `until`.
    fn scene(&self, until: usize) -> Scene {
        let board = Board::new(self.world, self.start, self.goals);
        match self.subject {
            Subject::Route { heading, route: Some(route) } => route::draw(&board, heading, route, until),
            Subject::Route { heading, route: None } => route::draw_bare_map(&board, heading),
            Subject::Reach(reach) => reach::draw(&board, reach),
            Subject::Tradeoff { resource, points } => tradeoff::draw(&board, resource, points),
        }
    }
}
