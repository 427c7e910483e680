//! TMX and TSX. The `tiled` crate is not used because it puts no bound on what a layer unpacks to.

use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::document::{Chunk, Data, Document, GROUP, Layer, Object, TILE_LAYER, TileClass, Tileset};
use crate::error::Error;

/// As deep as JSON may nest. Groups are walked and dropped by recursion.
const MAX_DEPTH: usize = 128;

/// Reads a map, or a tileset as a map that holds only it.
pub(super) fn parse(text: &str) -> Result<Document, Error> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut builder = Builder::default();
    loop {
        let offset = reader.buffer_position() as usize;
        let event =
            reader.read_event().map_err(|error| Error::in_text(text, reader.error_position() as usize, error))?;
        let step = match event {
            Event::Start(element) => builder.open(&element),
            Event::End(_) => builder.close(),
            Event::Text(content) => builder.text(&content),
            Event::CData(content) => builder.text(&content),
            Event::Eof if builder.path.is_empty() => return Ok(builder.document),
            Event::Eof => Err("the file is cut short".to_owned()),
            _ => Ok(()),
        };
        step.map_err(|cause| Error::in_text(text, offset, cause))?;
    }
}

#[derive(Default)]
struct Builder {
    document: Document,
    /// The open elements.
    path: Vec<String>,
    /// The open layers and groups.
    layers: Vec<Layer>,
}

fn attribute<T: FromStr + Default>(element: &BytesStart<'_>, name: &str) -> Result<T, String> {
    let Some(found) = element.try_get_attribute(name).map_err(|error| error.to_string())? else {
        return Ok(T::default());
    };
    let value = found.normalized_value(XmlVersion::Implicit1_0).map_err(|error| error.to_string())?;
    value.parse().map_err(|_| format!("`{name}` cannot be {value:?}"))
}

impl Builder {
    /// Whether the innermost open element is a layer of the map, and not, say, a tile's collision shapes.
    fn is_in_layer(&self) -> bool {
        matches!(&self.path[..], [.., parent, name] if ["map", GROUP].contains(&parent.as_str())
            && ["layer", "objectgroup", GROUP].contains(&name.as_str()))
    }

    fn open(&mut self, element: &BytesStart<'_>) -> Result<(), String> {
        if self.path.len() == MAX_DEPTH {
            return Err("the elements nest too deeply".to_owned());
        }
        let name = element.name().0;
        self.path.push(name.to_owned());
        if self.is_in_layer() {
            let kind = if name == "layer" { TILE_LAYER } else { name }.to_owned();
            self.layers.push(Layer { kind, name: attribute(element, "name")?, ..Layer::default() });
            return Ok(());
        }
        let parent = self.path.iter().rev().nth(1).map_or("", String::as_str);
        let document = &mut self.document;
        match (parent, name, self.layers.last_mut()) {
            ("", "map", _) => {
                document.orientation = attribute(element, "orientation")?;
                (document.width, document.height) = (attribute(element, "width")?, attribute(element, "height")?);
                (document.tilewidth, document.tileheight) =
                    (attribute(element, "tilewidth")?, attribute(element, "tileheight")?);
                document.infinite = attribute::<u8>(element, "infinite")? != 0;
            }
            ("" | "map", "tileset", _) => {
                let (firstgid, source) = (attribute(element, "firstgid")?, attribute(element, "source")?);
                document.tilesets.push(Tileset { firstgid, source, tiles: Vec::new() });
            }
            ("", _, _) => return Err(format!("this is not a Tiled map: it begins with <{name}>")),
            ("tileset", "tile", _) => {
                let class = attribute::<String>(element, "class")? + &attribute::<String>(element, "type")?;
                let tile = TileClass { id: attribute(element, "id")?, class };
                document.tilesets.last_mut().ok_or("a tile outside any tileset")?.tiles.push(tile);
            }
            ("layer", "data", Some(layer)) => {
                (layer.encoding, layer.compression) =
                    (attribute(element, "encoding")?, attribute(element, "compression")?);
            }
            ("data", "chunk", Some(layer)) => layer.chunks.push(Chunk {
                x: attribute(element, "x")?,
                y: attribute(element, "y")?,
                width: attribute(element, "width")?,
                height: attribute(element, "height")?,
                data: None,
            }),
            ("data" | "chunk", "tile", Some(layer)) => {
                if let Data::Ids(ids) = open_data(layer).get_or_insert(Data::Ids(Vec::new())) {
                    ids.push(attribute(element, "gid")?);
                }
            }
            ("objectgroup", "object", Some(layer)) => layer.objects.push(Object {
                name: attribute(element, "name")?,
                x: attribute(element, "x")?,
                y: attribute(element, "y")?,
                width: attribute(element, "width")?,
                height: attribute(element, "height")?,
                rotation: attribute(element, "rotation")?,
                gid: attribute(element, "gid")?,
            }),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self) -> Result<(), String> {
        if self.is_in_layer()
            && let Some(layer) = self.layers.pop()
        {
            self.layers.last_mut().map_or(&mut self.document.layers, |group| &mut group.layers).push(layer);
        }
        self.path.pop().map(drop).ok_or_else(|| "a closing tag that nothing opened".to_owned())
    }

    fn text(&mut self, content: &str) -> Result<(), String> {
        let is_data = self.path.last().is_some_and(|name| name == "data" || name == "chunk");
        if let Some(layer) = self.layers.last_mut().filter(|_| is_data && !content.trim().is_empty()) {
            match open_data(layer).get_or_insert(Data::Text(String::new())) {
                Data::Text(text) => text.push_str(content),
                Data::Ids(_) => return Err("layer data mixes <tile> elements and text".to_owned()),
            }
        }
        Ok(())
    }
}

fn open_data(layer: &mut Layer) -> &mut Option<Data> {
    layer.chunks.last_mut().map_or(&mut layer.data, |chunk| &mut chunk.data)
}
