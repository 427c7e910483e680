//! TMX, TSX and TX. The `tiled` crate is not used because it puts no bound on what a layer unpacks to.

use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use serde::de::IgnoredAny;

use super::document::{
    Chunk, Data, Document, GROUP, Layer, OBJECT_LAYER, Object, Property, TILE_LAYER, TileInfo, Tileset, Vertex,
};
use crate::error::Error;

/// As deep as JSON may nest. Groups are walked and dropped by recursion.
const MAX_DEPTH: usize = 128;
/// Stands for the parent of the root element.
const TOP: &str = "";
const TEMPLATE: &str = "template";

/// Reads a map. A tileset is read as a map that holds only it, and a template as one with a layer for its object.
pub(super) fn parse(text: &str) -> Result<Document, Error> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut builder = Builder::default();
    loop {
        let offset = reader.buffer_position() as usize;
        let event = match reader.read_event() {
            Ok(event) => event,
            Err(error) => return Err(Error::in_text(text, reader.error_position() as usize, error)),
        };
        let handled = match event {
            Event::Start(element) => builder.open(&element),
            Event::End(_) => builder.close(),
            Event::Text(content) => builder.add_text(&content),
            Event::CData(content) => builder.add_text(&content),
            Event::Eof if builder.open_elements.is_empty() => return Ok(builder.document),
            Event::Eof => Err("the file is cut short".to_owned()),
            _ => Ok(()),
        };
        handled.map_err(|cause| Error::in_text(text, offset, cause))?;
    }
}

/// Fills a document as elements open and close. An error is a cause alone, which [`parse`] places.
#[derive(Default)]
struct Builder {
    document: Document,
    /// Their names, outermost first.
    open_elements: Vec<String>,
    /// The open groups, and last the open layer. Each joins its parent when it closes.
    open_layers: Vec<Layer>,
}

impl Builder {
    fn open(&mut self, element: &BytesStart<'_>) -> Result<(), String> {
        if self.open_elements.len() == MAX_DEPTH {
            return Err("the elements nest too deeply".to_owned());
        }
        let name = element.name().0;
        let parent = innermost(&self.open_elements);
        match (parent, name) {
            (TOP, "map") => read_map_attributes(&mut self.document, element)?,
            (TOP | "map" | TEMPLATE, "tileset") => self.document.tilesets.push(read_tileset(element)?),
            _ if is_layer(parent, name) => self.open_layers.push(read_layer(element)?),
            (TOP, _) => return Err(format!("this is not a Tiled map: it begins with <{name}>")),
            _ if self.open_elements.iter().any(|open| open == "tileset") => {
                let tiles = self.document.tilesets.last_mut().and_then(|tileset| tileset.tiles.list_mut());
                add_to_tiles(tiles.ok_or("a tile outside any tileset")?, &self.open_elements, element)?;
            }
            _ => {
                if let Some(layer) = self.open_layers.last_mut() {
                    add_to_layer(layer, &self.open_elements, element)?;
                }
            }
        }
        self.open_elements.push(name.to_owned());
        Ok(())
    }

    fn close(&mut self) -> Result<(), String> {
        let name = self.open_elements.pop().ok_or("a closing tag that nothing opened")?;
        let parent = innermost(&self.open_elements);
        if is_layer(parent, &name)
            && let Some(layer) = self.open_layers.pop()
        {
            match self.open_layers.last_mut() {
                Some(group) => group.layers.push(layer),
                None => self.document.layers.push(layer),
            }
        }
        Ok(())
    }

    fn add_text(&mut self, content: &str) -> Result<(), String> {
        let is_layer_data = matches!(innermost(&self.open_elements), "data" | "chunk");
        if !is_layer_data || content.trim().is_empty() {
            return Ok(());
        }
        let Some(layer) = self.open_layers.last_mut() else {
            return Ok(());
        };
        match current_data(layer).get_or_insert(Data::Text(String::new())) {
            Data::Text(text) => text.push_str(content),
            Data::Ids(_) => return Err("layer data mixes <tile> elements and text".to_owned()),
        }
        Ok(())
    }
}

fn innermost(open_elements: &[String]) -> &str {
    open_elements.last().map_or(TOP, String::as_str)
}

/// Whether an element is a layer of the map, and not, say, the `objectgroup` of a tile's collision shapes.
fn is_layer(parent: &str, name: &str) -> bool {
    let is_in_map = matches!(parent, "map" | GROUP) && matches!(name, "layer" | OBJECT_LAYER | GROUP);
    is_in_map || (parent, name) == (TOP, TEMPLATE)
}

/// Takes in an element that lies within a tileset, under the `open` ones.
fn add_to_tiles(tiles: &mut Vec<TileInfo>, open: &[String], element: &BytesStart<'_>) -> Result<(), String> {
    let within: Vec<&str> = open.iter().map(String::as_str).skip_while(|&name| name != "tileset").skip(1).collect();
    match (&within[..], element.name().0, tiles.last_mut()) {
        ([], "tile", _) => tiles.push(TileInfo {
            id: attribute(element, "id")?,
            class: attribute(element, "class")?,
            kind: attribute(element, "type")?,
            ..TileInfo::default()
        }),
        (["tile", "properties"], "property", Some(tile)) => {
            if let Some(properties) = tile.properties.list_mut() {
                properties.push(read_property(element)?);
            }
        }
        (["tile", OBJECT_LAYER], "object", Some(tile)) => tile.objectgroup.objects.push(Object::default()),
        _ => {}
    }
    Ok(())
}

/// Takes in an element that lies within a layer. Those that do not matter here are skipped.
fn add_to_layer(layer: &mut Layer, open: &[String], element: &BytesStart<'_>) -> Result<(), String> {
    let is_in_object = matches!(open, [.., outer, _] if outer == "object");
    match (innermost(open), element.name().0) {
        ("layer", "data") => {
            layer.encoding = attribute(element, "encoding")?;
            layer.compression = attribute(element, "compression")?;
        }
        ("data", "chunk") => layer.chunks.push(read_chunk(element)?),
        ("data" | "chunk", "tile") => {
            if let Data::Ids(ids) = current_data(layer).get_or_insert(Data::Ids(Vec::new())) {
                ids.push(attribute(element, "gid")?);
            }
        }
        (OBJECT_LAYER | TEMPLATE, "object") => layer.objects.push(read_object(element)?),
        ("properties", "property") if is_in_object => {
            if let Some(properties) = layer.objects.last_mut().and_then(|object| object.properties.list_mut()) {
                properties.push(read_property(element)?);
            }
        }
        ("object", _) => {
            if let Some(object) = layer.objects.last_mut() {
                add_shape(object, element)?;
            }
        }
        _ => {}
    }
    Ok(())
}

fn read_property(element: &BytesStart<'_>) -> Result<Property, String> {
    Ok(Property { name: attribute(element, "name")?, value: attribute::<String>(element, "value")?.into() })
}

fn add_shape(object: &mut Object, element: &BytesStart<'_>) -> Result<(), String> {
    match element.name().0 {
        "polygon" => object.polygon = Some(read_vertices(element)?),
        "polyline" => object.polyline = Some(read_vertices(element)?),
        "ellipse" => object.ellipse = true,
        "point" => object.point = true,
        "text" => object.text = Some(IgnoredAny),
        _ => {}
    }
    Ok(())
}

fn read_vertices(element: &BytesStart<'_>) -> Result<Vec<Vertex>, String> {
    let vertex = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Vertex { x: x.parse().ok()?, y: y.parse().ok()? })
    };
    let points: String = attribute(element, "points")?;
    points.split_whitespace().map(|pair| vertex(pair).ok_or_else(|| format!("{pair:.40?} is not a point"))).collect()
}

/// Where tiles go now: into the latest chunk, or into the layer itself if it has none.
fn current_data(layer: &mut Layer) -> &mut Option<Data> {
    match layer.chunks.last_mut() {
        Some(chunk) => &mut chunk.data,
        None => &mut layer.data,
    }
}

fn read_map_attributes(document: &mut Document, element: &BytesStart<'_>) -> Result<(), String> {
    document.orientation = attribute(element, "orientation")?;
    document.width = attribute(element, "width")?;
    document.height = attribute(element, "height")?;
    document.tilewidth = attribute(element, "tilewidth")?;
    document.tileheight = attribute(element, "tileheight")?;
    document.hexsidelength = attribute(element, "hexsidelength")?;
    document.staggeraxis = attribute(element, "staggeraxis")?;
    document.staggerindex = attribute(element, "staggerindex")?;
    document.infinite = attribute::<u8>(element, "infinite")? != 0;
    Ok(())
}

fn read_tileset(element: &BytesStart<'_>) -> Result<Tileset, String> {
    Ok(Tileset {
        firstgid: attribute(element, "firstgid")?,
        source: attribute(element, "source")?,
        name: attribute(element, "name")?,
        tilewidth: attribute(element, "tilewidth")?,
        tileheight: attribute(element, "tileheight")?,
        objectalignment: attribute(element, "objectalignment")?,
        ..Tileset::default()
    })
}

fn read_layer(element: &BytesStart<'_>) -> Result<Layer, String> {
    let kind = match element.name().0 {
        "layer" => TILE_LAYER,
        same_as_in_json => same_as_in_json,
    };
    Ok(Layer {
        kind: kind.to_owned(),
        name: attribute(element, "name")?,
        offsetx: attribute(element, "offsetx")?,
        offsety: attribute(element, "offsety")?,
        ..Layer::default()
    })
}

fn read_chunk(element: &BytesStart<'_>) -> Result<Chunk, String> {
    Ok(Chunk {
        x: attribute(element, "x")?,
        y: attribute(element, "y")?,
        width: attribute(element, "width")?,
        height: attribute(element, "height")?,
        data: None,
    })
}

fn read_object(element: &BytesStart<'_>) -> Result<Object, String> {
    Ok(Object {
        name: optional_attribute(element, "name")?,
        class: optional_attribute(element, "class")?,
        kind: optional_attribute(element, "type")?,
        x: attribute(element, "x")?,
        y: attribute(element, "y")?,
        width: optional_attribute(element, "width")?,
        height: optional_attribute(element, "height")?,
        rotation: optional_attribute(element, "rotation")?,
        gid: optional_attribute(element, "gid")?,
        template: optional_attribute(element, "template")?,
        ..Object::default()
    })
}

/// An attribute's value. Tiled leaves out those that are zero or empty.
fn attribute<T: FromStr + Default>(element: &BytesStart<'_>, name: &str) -> Result<T, String> {
    Ok(optional_attribute(element, name)?.unwrap_or_default())
}

fn optional_attribute<T: FromStr>(element: &BytesStart<'_>, name: &str) -> Result<Option<T>, String> {
    let Some(found) = element.try_get_attribute(name).map_err(|error| error.to_string())? else {
        return Ok(None);
    };
    let value = found.normalized_value(XmlVersion::Implicit1_0).map_err(|error| error.to_string())?;
    value.parse().map(Some).map_err(|_| format!("`{name}` cannot be {value:?}"))
}
