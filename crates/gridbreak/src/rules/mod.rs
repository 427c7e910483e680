//! What users declare, its checks, and the compiled form that searches read.

mod compile;
pub(crate) mod declared;

pub(crate) use self::compile::compile;
