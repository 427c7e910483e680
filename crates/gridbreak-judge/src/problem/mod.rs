//! What a judge problem declares. Nothing here reads or searches.

pub(crate) mod alphabet;
pub(crate) mod declaration;
pub(crate) mod expression;
pub(crate) mod input;
pub(crate) mod layout;
pub(crate) mod output;
pub(crate) mod question;
pub(crate) mod rules;
pub(crate) mod scope;
pub(crate) mod size;
