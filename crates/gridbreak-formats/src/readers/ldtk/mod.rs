//! The `IntGrid` layers of the `LDtk` editor, from a project or from a level in a file of its own.

mod document;
mod read;

pub(crate) use self::read::read;
