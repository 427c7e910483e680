//! The file that `--picture` names, and what a drawing shows of a query.

use std::path::Path;

use anyhow::{Result, bail};
use gridbreak_api::{LoadedMap, QuerySpec};
use gridbreak_draw::{Conditions, Picture};

use crate::files;

#[derive(Clone, Copy)]
enum Kind {
    Svg,
    Png,
    Gif,
}

impl Kind {
    fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        match extension.to_lowercase().as_str() {
            "svg" => Ok(Self::Svg),
            "png" => Ok(Self::Png),
            "gif" => Ok(Self::Gif),
            _ => bail!("{}: a picture's name ends in .svg, .png or .gif", path.display()),
        }
    }
}

/// A file that can be written, in a format that can show the result.
pub struct PictureFile<'a> {
    path: &'a Path,
    kind: Kind,
}

impl<'a> PictureFile<'a> {
    /// Checks the name before the search, which may be long.
    pub fn for_route(path: &'a Path) -> Result<Self> {
        let kind = Kind::of(path)?;
        files::check_writable(path)?;
        Ok(Self { path, kind })
    }

    /// The same, for a result that cannot be animated.
    pub fn for_still(path: &'a Path) -> Result<Self> {
        if let Kind::Gif = Kind::of(path)? {
            bail!("only a route can be animated; use .svg or .png");
        }
        Self::for_route(path)
    }

    pub fn write(&self, picture: &Picture<'_>) -> Result<()> {
        let bytes = match self.kind {
            Kind::Svg => picture.svg()?.into_bytes(),
            Kind::Png => picture.png()?,
            Kind::Gif => picture.gif()?,
        };
        files::write(self.path, &bytes)
    }
}

pub fn conditions(spec: &QuerySpec, map: &LoadedMap) -> Conditions {
    Conditions {
        via: spec.via.clone(),
        avoid: spec.avoid.clone(),
        closures: spec.closures.clone(),
        cell_meters: map.cell_meters(),
    }
}
