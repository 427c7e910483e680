//! The kinds of picture, and the formats that each is written in.

use std::io;

use gridbreak::{Cell, Field, Reach, Route, World};

use crate::conditions::Conditions;
use crate::picture::board::{Board, Places, Style};
use crate::picture::track::WHOLE_ROUTE;
use crate::picture::window::Window;
use crate::picture::{heat, route, tradeoff};
use crate::render;
use crate::scene::shapes::Scene;
use crate::survey::Survey;

/// A longer route is walked several steps to a frame, which bounds the file's size and the time to draw it.
#[cfg(feature = "raster")]
const MOST_FRAMES_AFTER_FIRST: usize = 80;

/// A result, ready to be drawn on its map.
#[derive(Clone)]
pub struct Picture<'a> {
    world: &'a World,
    places: Places<'a>,
    conditions: &'a Conditions,
    subject: Subject<'a>,
}

#[derive(Clone, Copy)]
enum Subject<'a> {
    Route { heading: &'a str, route: Option<&'a Route> },
    Reach(&'a Reach),
    Field(&'a Field),
    Tradeoff { resource: &'a str, points: &'a [(u32, &'a Route)] },
}

impl<'a> Picture<'a> {
    /// A route with its events and a chart of each resource, or with no route, the bare map.
    /// `heading` says what kind of route it is.
    pub fn route(world: &'a World, start: Cell, goals: &'a [Cell], heading: &'a str, route: Option<&'a Route>) -> Self {
        Self::new(world, &[start], goals, Subject::Route { heading, route })
    }

    /// A heat map of the costs from the starts.
    pub fn reach(world: &'a World, starts: &[Cell], reach: &'a Reach) -> Self {
        Self::new(world, starts, &[], Subject::Reach(reach))
    }

    /// A heat map of the costs to the goals, with arrows if the field has a next cell for each.
    pub fn field(world: &'a World, goals: &'a [Cell], field: &'a Field) -> Self {
        Self::new(world, &[], goals, Subject::Field(field))
    }

    /// The curve of cost against a resource, and its routes on the map. Each point is a budget and its route.
    pub fn tradeoff(
        world: &'a World,
        start: Cell,
        goals: &'a [Cell],
        resource: &'a str,
        points: &'a [(u32, &'a Route)],
    ) -> Self {
        Self::new(world, &[start], goals, Subject::Tradeoff { resource, points })
    }

    /// Shows what the query asked. With no via cells here, a route's picture marks those that the route passed.
    #[must_use]
    pub fn under(mut self, conditions: &'a Conditions) -> Self {
        self.conditions = conditions;
        self
    }

    /// The picture as SVG.
    ///
    /// # Errors
    /// If an encoder fails.
    pub fn svg(&self) -> io::Result<String> {
        render::svg::render(&self.scene(&self.board(Style::Still), WHOLE_ROUTE))
    }

    /// The picture as PNG.
    ///
    /// # Errors
    /// If an encoder fails.
    #[cfg(feature = "raster")]
    pub fn png(&self) -> io::Result<Vec<u8>> {
        let pixmap = render::pixels::render(&self.scene(&self.board(Style::Still), WHOLE_ROUTE))?;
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
        let board = self.board(Style::Animation);
        render::gif::render(last_frame, |frame| self.scene(&board, frame * last_step / last_frame.max(1)))
    }

    fn new(world: &'a World, starts: &[Cell], goals: &'a [Cell], subject: Subject<'a>) -> Self {
        Self { world, places: Places { starts: starts.to_vec(), goals }, conditions: Conditions::NONE, subject }
    }

    /// Only a route has a choice of style.
    fn board(&self, style_of_route: Style) -> Board<'a> {
        let style = match self.subject {
            Subject::Route { route: Some(_), .. } => style_of_route,
            Subject::Reach(_) | Subject::Field(_) => Style::HeatMap,
            _ => Style::Still,
        };
        let via = match self.subject {
            Subject::Route { route: Some(route), .. } if self.conditions.via.is_empty() => route::via_cells(route),
            _ => self.conditions.via.clone(),
        };
        let survey = Survey::of(self.world, self.conditions);
        let named = self.places.starts.iter().chain(self.places.goals).chain(&via).copied();
        let window = Window::new(&survey, named.chain(self.routes().into_iter().flat_map(Route::cells)));
        Board::new(survey, window, self.places.clone(), via, style)
    }

    fn routes(&self) -> Vec<&'a Route> {
        match self.subject {
            Subject::Route { route, .. } => Vec::from_iter(route),
            Subject::Tradeoff { points, .. } => points.iter().map(|&(_, route)| route).collect(),
            Subject::Reach(_) | Subject::Field(_) => Vec::new(),
        }
    }

    /// A route is shown as far as the step `until`.
    fn scene(&self, board: &Board<'_>, until: usize) -> Scene {
        match self.subject {
            Subject::Route { heading, route: Some(route) } => route::draw(board, heading, route, until),
            Subject::Route { heading, route: None } => route::draw_bare_map(board, heading),
            Subject::Reach(reach) => heat::draw_reach(board, reach),
            Subject::Field(field) => heat::draw_field(board, field),
            Subject::Tradeoff { resource, points } => tradeoff::draw(board, resource, points),
        }
    }
}
