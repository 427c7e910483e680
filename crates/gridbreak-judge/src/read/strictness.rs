//! How closely an input is held to its statement.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Strictness {
    /// Anything that has an answer is read, however far beyond the statement's limits.
    Forgiving,
    /// The statement's limits on sizes, amounts and symbols apply.
    Strict,
}
