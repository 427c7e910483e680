//! Each format, on small inputs whose grid is known.

mod encodings;
mod hexagons;
mod internal;
mod pictures;
mod queries;
mod radius;
mod resolver;
mod ros;
mod routes;
mod rules;
mod support;
mod text;
mod tiled;
