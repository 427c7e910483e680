//! The inputs that are not maps: rules, queries and saved routes.

pub(crate) mod queries;
pub(crate) mod route;
pub(crate) mod rules;
pub(crate) mod toml_text;
