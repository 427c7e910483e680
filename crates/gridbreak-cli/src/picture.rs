//! The file that `--picture` names.

use std::path::Path;

use anyhow::{Result, bail};
use gridbreak_draw::Picture;

use crate::output;

#[derive(Clone, Copy)]
enum Kind {
    Svg,
    Png,
    Gif,
}

pub struct PictureFile<'a>(Option<(&'a Path, Kind)>);

impl<'a> PictureFile<'a> {
    /// Checks the name before the search, which may be long.
    pub fn new(path: Option<&'a Path>, shows_route: bool) -> Result<Self> {
        let Some(path) = path else { return Ok(Self(None)) };
        let kind = match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "svg" => Kind::Svg,
            "png" => Kind::Png,
            "gif" if shows_route => Kind::Gif,
            "gif" => bail!("only a route can be animated; use .svg or .png"),
            _ => bail!("{}: a picture's name ends in .svg, .png or .gif", path.display()),
        };
        output::check_writable(path)?;
        Ok(Self(Some((path, kind))))
    }

    pub fn write(&self, picture: &Picture<'_>) -> Result<()> {
        let Some((path, kind)) = self.0 else { return Ok(()) };
        let bytes = match kind {
            Kind::Svg => picture.svg()?.into_bytes(),
            Kind::Png => picture.png()?,
            Kind::Gif => picture.gif()?,
        };
        output::write_file(path, &bytes)
    }
}
