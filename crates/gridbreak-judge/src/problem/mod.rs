//! What a judge problem declares. Nothing here reads or searches.

pub(crate) mod declaration;
pub(crate) mod input;
pub(crate) mod layout;
