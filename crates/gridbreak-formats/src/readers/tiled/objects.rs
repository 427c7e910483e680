//! The objects of a layer, with what their templates say, and where on the map they lie.

use std::collections::HashMap;
use std::f64::consts::TAU;
use std::path::Path;
use std::rc::Rc;

use super::document::{Document, ISOMETRIC, Object, Vertex};
use super::parse;
use super::tilesets::{Look, Tilesets, stated_collision};
use crate::error::Error;
use crate::input::files::Links;
use crate::input::limits::MAX_SETTINGS_BYTES;

/// An ellipse is taken for a polygon of so many sides, whose corners lie on it.
const SIDES_OF_ELLIPSE: usize = 64;

/// Pixels right and down, in the map's own axes. On an isometric map those are its diagonals.
pub(super) type Position = [f64; 2];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Area,
    Line,
    Point,
    /// Text, which is never part of the map.
    Label,
}

/// An object with nothing left to look up.
pub(super) struct Thing {
    pub name: String,
    pub class: Option<String>,
    pub form: Form,
    pub corners: Vec<Position>,
    pub middle: Position,
    /// It does unless its property or its tile says otherwise.
    pub collides: bool,
}

/// An object with the look of its tile, if it has one.
struct Model {
    object: Object,
    look: Option<Look>,
}

pub(super) struct Resolver<'a> {
    document: &'a Document,
    tilesets: &'a Tilesets,
    links: Links<'a>,
    /// By their files. `None` for one that cannot be read.
    templates: HashMap<String, Option<Rc<Model>>>,
    /// Why each of those could not be.
    pub failures: Vec<Error>,
}

impl<'a> Resolver<'a> {
    pub(super) fn new(document: &'a Document, tilesets: &'a Tilesets, links: Links<'a>) -> Self {
        Self { document, tilesets, links, templates: HashMap::new(), failures: Vec::new() }
    }

    /// `offset` is how far its layer is drawn from the cells, on the screen.
    pub(super) fn resolve(&mut self, object: &Object, offset: [f64; 2]) -> Thing {
        let template = object.template.as_ref().and_then(|link| self.template(link));
        let base = template.as_ref().map_or(object, |template| &template.object);
        let own_look = object.gid.filter(|&id| id != 0).map(|id| self.tilesets.look(id));
        let look = own_look.as_ref().or(template.as_ref().and_then(|template| template.look.as_ref()));

        let size = [object.width.or(base.width), object.height.or(base.height)];
        let (form, mut corners) = match look {
            Some(look) => (Form::Area, self.corners_of_tile(look, size)),
            None => shape_of(object, base, size.map(|side| side.unwrap_or(0.0))),
        };
        let mut middle = middle_of(&corners);
        let (sin, cos) = object.rotation.or(base.rotation).unwrap_or(0.0).to_radians().sin_cos();
        let [shift_x, shift_y] = self.along_axes(offset);
        for position in corners.iter_mut().chain([&mut middle]) {
            // An object turns around its anchor, on the screen.
            let [right, down] = self.on_screen(*position);
            let [x, y] = self.along_axes([right * cos - down * sin, right * sin + down * cos]);
            *position = [object.x + shift_x + x, object.y + shift_y + y];
        }

        let classes = [&object.class, &object.kind, &base.class, &base.kind].into_iter().flatten();
        let stated = stated_collision(&object.properties).or(stated_collision(&base.properties));
        Thing {
            name: object.name.as_ref().or(base.name.as_ref()).cloned().unwrap_or_default(),
            class: classes.chain(look.and_then(|look| look.class.as_ref())).find(|class| !class.is_empty()).cloned(),
            form,
            corners,
            middle,
            collides: stated.unwrap_or(look.is_none_or(|look| look.collides)),
        }
    }

    fn template(&mut self, link: &str) -> Option<Rc<Model>> {
        if !self.templates.contains_key(link) {
            let model = self.read_template(link).map_err(|error| self.failures.push(error)).ok();
            self.templates.insert(link.to_owned(), model.map(Rc::new));
        }
        self.templates[link].clone()
    }

    fn read_template(&self, link: &str) -> Result<Model, Error> {
        let file = self.links.read(link, MAX_SETTINGS_BYTES)?;
        let template = parse::template(&file.bytes).map_err(|error| error.in_file(&file.path))?;
        let folder = Path::new(link).parent().unwrap_or(Path::new(""));
        // The map lists the same tileset, and says so if it is missing.
        let tilesets = Tilesets::read(template.tileset.as_slice(), folder, self.links, |_| Ok(()))?;
        let look = template.object.gid.map(|id| tilesets.look(id));
        Ok(Model { object: template.object, look })
    }

    /// From the anchor. On an isometric map they are those of the cell that the picture stands on.
    fn corners_of_tile(&self, look: &Look, stated_size: [Option<f64>; 2]) -> Vec<Position> {
        let cell_size = [self.document.tilewidth, self.document.tileheight];
        let [width, height] = [0, 1].map(|axis| {
            let sides = [stated_size[axis].unwrap_or(0.0), look.size[axis]];
            sides.into_iter().find(|&side| side > 0.0).unwrap_or(cell_size[axis])
        });
        let [across, down] = anchor_within(&look.alignment, self.is_isometric());
        let (left, top) = (-across * width, -down * height);
        if !self.is_isometric() {
            return rectangle([left, top], [width, height]);
        }
        let side = self.document.tileheight;
        let [foot_x, foot_y] = self.along_axes([left + width / 2.0, top + height]);
        rectangle([foot_x - side, foot_y - side], [side, side])
    }

    fn is_isometric(&self) -> bool {
        self.document.orientation == ISOMETRIC
    }

    /// An isometric map measures both of its axes in tile heights.
    fn along_axes(&self, [right, down]: [f64; 2]) -> Position {
        if !self.is_isometric() {
            return [right, down];
        }
        let sideways = right * self.document.tileheight / self.document.tilewidth;
        [down + sideways, down - sideways]
    }

    fn on_screen(&self, [x, y]: Position) -> [f64; 2] {
        if !self.is_isometric() {
            return [x, y];
        }
        [(x - y) / 2.0 * self.document.tilewidth / self.document.tileheight, x.midpoint(y)]
    }
}

/// How far across and down a tile's picture its anchor is, from 0 to 1.
fn anchor_within(alignment: &str, is_isometric: bool) -> [f64; 2] {
    let alignment = match alignment {
        "" | "unspecified" if is_isometric => "bottom",
        "" | "unspecified" => "bottomleft",
        stated => stated,
    };
    let between = |first: &str, last: &str| match (alignment.contains(first), alignment.contains(last)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    [between("left", "right"), between("top", "bottom")]
}

/// A shape hangs from its top-left corner.
fn shape_of(object: &Object, base: &Object, size: [f64; 2]) -> (Form, Vec<Position>) {
    let positions = |vertices: &Vec<Vertex>| vertices.iter().map(|vertex| [vertex.x, vertex.y]).collect();
    if let Some(vertices) = object.polygon.as_ref().or(base.polygon.as_ref()) {
        (Form::Area, positions(vertices))
    } else if let Some(vertices) = object.polyline.as_ref().or(base.polyline.as_ref()) {
        (Form::Line, positions(vertices))
    } else if object.text.is_some() || base.text.is_some() {
        (Form::Label, rectangle([0.0; 2], size))
    } else if object.point || base.point || size.iter().all(|&side| side == 0.0) {
        (Form::Point, vec![[0.0; 2]])
    } else if object.ellipse || base.ellipse {
        let corner = |number: usize| {
            let (sin, cos) = (TAU * number as f64 / SIDES_OF_ELLIPSE as f64).sin_cos();
            [size[0] * 1.0_f64.midpoint(cos), size[1] * 1.0_f64.midpoint(sin)]
        };
        (Form::Area, (0..SIDES_OF_ELLIPSE).map(corner).collect())
    } else {
        (if size.contains(&0.0) { Form::Line } else { Form::Area }, rectangle([0.0; 2], size))
    }
}

fn rectangle([left, top]: Position, [width, height]: [f64; 2]) -> Vec<Position> {
    vec![[left, top], [left + width, top], [left + width, top + height], [left, top + height]]
}

/// Of the box around them.
fn middle_of(corners: &[Position]) -> Position {
    [0, 1].map(|axis| {
        let values = corners.iter().map(|corner| corner[axis]);
        let lowest = values.clone().reduce(f64::min).unwrap_or(0.0);
        lowest.midpoint(values.reduce(f64::max).unwrap_or(0.0))
    })
}
