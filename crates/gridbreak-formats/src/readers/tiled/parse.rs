//! Reads a map or a tileset from whichever of XML and JSON it is written in.

use super::document::{Document, HEXAGONAL, ISOMETRIC, ORTHOGONAL, Template, Tileset};
use super::xml;
use crate::error::Error;
use crate::input::serde_errors::locate_json;
use crate::input::text::decode;

pub(super) fn map(text: &str) -> Result<Document, Error> {
    let document = if is_xml(text) { xml::parse(text)? } else { from_json(text)? };
    match document.orientation.as_str() {
        ORTHOGONAL | ISOMETRIC | HEXAGONAL => Ok(document),
        "" => Err(Error::new(
            "this is not a Tiled map: it has no `orientation`; if it holds an array of rows, use --format array",
        )),
        other => {
            Err(Error::new(format!("{other} maps are not supported, only orthogonal, isometric and hexagonal ones")))
        }
    }
}

pub(super) fn tileset(bytes: &[u8]) -> Result<Tileset, Error> {
    let text = decode(bytes)?;
    if !is_xml(&text) {
        return from_json(&text);
    }
    let mut document = xml::parse(&text)?;
    Ok(document.tilesets.pop().unwrap_or_default())
}

pub(super) fn template(bytes: &[u8]) -> Result<Template, Error> {
    let text = decode(bytes)?;
    if !is_xml(&text) {
        return from_json(&text);
    }
    let mut document = xml::parse(&text)?;
    let object = document.layers.pop().and_then(|mut layer| layer.objects.pop());
    Ok(Template {
        object: object.ok_or_else(|| Error::new("the template has no object"))?,
        tileset: document.tilesets.pop(),
    })
}

fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| locate_json(&error, 1))
}
