//! What pictures of costs, robots' maps and keys look like, read back from their SVG.

mod costs;
mod keys;
mod maps;
mod svg;
