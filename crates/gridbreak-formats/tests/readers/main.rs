//! Each format, on small inputs whose grid is known.

mod arrays;
mod costs;
mod encodings;
mod foreign;
mod hexagons;
mod internal;
mod ldtk;
mod micromouse;
mod overlays;
mod pictures;
mod queries;
mod radius;
mod rasters;
mod resolver;
mod ros;
mod routes;
mod rules;
mod support;
mod tables;
mod text;
mod tiled;
mod tiled_objects;
