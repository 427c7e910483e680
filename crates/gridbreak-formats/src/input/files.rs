//! Where files come from. No other module touches the file system.

use std::fs::File;
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use crate::error::Error;
use crate::input::limits::{check_size, read_within};

type Resolve = Box<dyn Fn(&Path) -> io::Result<Vec<u8>> + Send + Sync>;

/// The source of every file that is read.
#[derive(Clone, Default)]
pub(crate) enum Files {
    #[default]
    FileSystem,
    /// A panic in the user's function leaves nothing of ours half changed, so a reader stays unwind safe.
    Resolver(Arc<AssertUnwindSafe<Resolve>>),
}

impl Files {
    pub(crate) fn resolved_by(resolve: Resolve) -> Self {
        Self::Resolver(Arc::new(AssertUnwindSafe(resolve)))
    }

    /// The bytes of a file, if there are at most `limit`. Errors name the file.
    pub(crate) fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
        let bytes = match self {
            Self::FileSystem => read_from_file_system(path, limit),
            Self::Resolver(resolver) => read_from_resolver(&resolver.0, path, limit),
        };
        bytes.map_err(|error| error.in_file(path))
    }

    /// The files that a map can name. A map with no path names them from the current folder.
    pub(crate) fn beside<'a>(&'a self, map: Option<&'a Path>) -> Links<'a> {
        let folder = map.and_then(Path::parent).unwrap_or(Path::new(""));
        Links { files: self, map, folder }
    }

    /// Whether the path leads to a folder, a device or a pipe.
    fn is_special(&self, path: &Path) -> bool {
        match self {
            Self::FileSystem => path.exists() && !path.is_file(),
            Self::Resolver(_) => false,
        }
    }
}

impl fmt::Debug for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FileSystem => "FileSystem",
            Self::Resolver(_) => "Resolver",
        })
    }
}

fn read_from_file_system(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_within(file, size, limit)
}

fn read_from_resolver(resolve: &Resolve, path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let bytes = resolve(path)?;
    check_size(bytes.len() as u64, limit)?;
    Ok(bytes)
}

/// Reads the files that one map names, such as its image or its tilesets.
#[derive(Clone, Copy)]
pub(crate) struct Links<'a> {
    files: &'a Files,
    map: Option<&'a Path>,
    folder: &'a Path,
}

pub(crate) struct LinkedFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Links<'_> {
    pub(crate) fn read(self, link: impl AsRef<Path>, limit: u64) -> Result<LinkedFile, Error> {
        let path = self.folder.join(link);
        // A user may pipe in a map, but a map that names a pipe or a device could block the reader for ever.
        if self.files.is_special(&path) {
            return Err(Error::new("not a regular file").in_file(path));
        }
        let bytes = self.files.read(&path, limit)?;
        Ok(LinkedFile { path, bytes })
    }

    /// The file that has the map's name with another extension, if there is one.
    pub(crate) fn read_companion(self, extension: &str, limit: u64) -> Option<Vec<u8>> {
        let path = self.map?.with_extension(extension);
        if self.files.is_special(&path) { None } else { self.files.read(&path, limit).ok() }
    }
}
