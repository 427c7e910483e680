//! Writes replies as JSON. They are streamed, since a route can have millions of steps.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// A reply that says where its JSON breaks into lines.
pub trait Layout: Serialize {
    /// What goes before each item of a list, for lists at each depth from the outermost. The items of deeper lists,
    /// like the keys of every object, are parted by a comma and a space.
    const INDENTS: &'static [&'static str];
}

/// Writes a reply and a newline. It makes many small writes, so `out` should be buffered.
///
/// # Errors
/// If `out` fails.
pub fn write<R: Layout>(out: &mut impl Write, reply: &R) -> io::Result<()> {
    let spacing = Spacing { indents: R::INDENTS, open_lists: 0 };
    reply.serialize(&mut Serializer::with_formatter(&mut *out, spacing))?;
    out.write_all(b"\n")
}

struct Spacing {
    indents: &'static [&'static str],
    open_lists: usize,
}

impl Formatter for Spacing {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open_lists += 1;
        out.write_all(b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open_lists -= 1;
        out.write_all(b"]")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        let Some(indent) = self.indents.get(self.open_lists - 1) else {
            return comma_and_space(out, is_first);
        };
        if !is_first {
            out.write_all(b",")?;
        }
        out.write_all(indent.as_bytes())
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        comma_and_space(out, is_first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}

fn comma_and_space<W: ?Sized + Write>(out: &mut W, is_first: bool) -> io::Result<()> {
    if is_first { Ok(()) } else { out.write_all(b", ") }
}
