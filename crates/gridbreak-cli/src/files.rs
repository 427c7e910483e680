//! Writing files, whole or not at all.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

/// As many as Linux follows. A longer chain is taken for a loop.
const MOST_LINKS: usize = 40;

/// Replaces a file whole, or leaves it as it was. A symbolic link stays, and the file that it names is written.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let written = destination(path).and_then(|target| {
        // Renaming over a device or a pipe would replace the thing itself.
        if is_special(path) {
            std::fs::write(path, contents)?;
        } else {
            replace(&target, contents)?;
        }
        Ok(())
    });
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Refuses a file that could not be written, before any work is done for it.
pub fn check_writable(path: &Path) -> Result<()> {
    destination(path).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(())
}

fn is_special(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

/// Where the contents go. The file need not exist, but its folder must.
fn destination(path: &Path) -> Result<PathBuf> {
    ensure!(!path.is_dir(), "it is a folder");
    let target = follow_links(path)?;
    if folder_of(&target).is_dir() {
        Ok(target)
    } else if target == path {
        bail!("there is no such folder")
    } else {
        bail!("it links to {}, and there is no such folder", target.display())
    }
}

/// The end of a chain of links. `canonicalize` would fail where nothing is there yet.
fn follow_links(path: &Path) -> Result<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..=MOST_LINKS {
        if !target.is_symlink() {
            return Ok(target);
        }
        // A relative link counts from its own folder.
        target = target.with_file_name(target.read_link()?);
    }
    bail!("its symbolic links form a loop")
}

/// Writes a temporary file beside `target`, and renames it.
fn replace(target: &Path, contents: &[u8]) -> io::Result<()> {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut builder = tempfile::Builder::new();
    // A temporary file is private by default; this one should be like any new file.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    // Only the kind of error is kept, since the temporary name would mean nothing to the user.
    let mut file = builder.tempfile_in(folder_of(target)).map_err(|error| io::Error::from(error.kind()))?;
    file.write_all(contents)?;
    if let Ok(existing) = target.metadata() {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.persist(target)?;
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}
