use crate::rules::moves::MoveId;

pub(super) const NO_RECORD: u32 = u32::MAX;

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
