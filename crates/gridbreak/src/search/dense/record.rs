use crate::rules::moves::MoveId;

/// One way to a state.
#[derive(Clone, Copy)]
pub(super) struct Record {
    pub cost: u64,
    /// The number of its node and mode.
    pub state: u32,
    /// Never a record in transit: that is passed over.
    pub parent: u32,
    pub steps: u32,
    pub via: MoveId,
}
