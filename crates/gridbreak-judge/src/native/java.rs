//! The two class names that Java needs: one to name the file, and one to run.

use std::path::Path;
use std::{fs, io};

/// How a class file describes a method that takes `String[]` and returns nothing.
const MAIN_SIGNATURE: &[u8] = b"([Ljava/lang/String;)V";

/// The name of the outermost public class. Java wants it in a file of that name.
pub(super) fn public_class(source: &str) -> Option<&str> {
    let statements = source.lines().flat_map(|line| line.split(';'));
    let declarations = statements.filter(|statement| declared_public_class(statement).is_some());
    // A nested class can be public too, but it is indented further than the one that holds it.
    let outermost = declarations.min_by_key(|statement| statement.len() - statement.trim_start().len())?;
    declared_public_class(outermost)
}

/// The name in a statement that begins `public [final] class NAME`.
fn declared_public_class(statement: &str) -> Option<&str> {
    let is_comment = statement.trim_start().starts_with(['/', '*']);
    if is_comment {
        return None;
    }
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let mut words = statement.split(|symbol| !is_in_word(symbol)).filter(|word| !word.is_empty());
    if words.next() != Some("public") {
        return None;
    }
    if words.find(|&word| word != "final") != Some("class") {
        return None;
    }
    words.next()
}

/// The full name of a class below `folder` that has a main method. `Main` is preferred.
///
/// `package` is the folder's own package with a final dot, or empty at the top.
pub(super) fn main_class(folder: &Path, package: &str) -> io::Result<Option<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    paths.sort_by_key(|path| !path.ends_with("Main.class"));

    for path in paths {
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            if let Some(found) = main_class(&path, &format!("{name}."))? {
                return Ok(Some(found));
            }
        } else if memchr::memmem::find(&fs::read(&path)?, MAIN_SIGNATURE).is_some() {
            return Ok(Some(name));
        }
    }
    Ok(None)
}
