//! The states that searches move between.

/// The small part of a state besides its cell and levels. States of different modes never dominate each other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Mode {
    /// The phase of the next step. It stays 0 where no tile depends on the clock.
    pub phase: u16,
}

/// A state, with room for `N` resources. A fixed width lets states be copied and compared in registers.
#[derive(Clone, Copy)]
pub(crate) struct Traveler<const N: usize> {
    pub levels: [u32; N],
    pub cell: u32,
    pub mode: Mode,
}

/// What a search remembers of the route so far. It may forget: the cell is then as it was at the start.
pub(crate) trait Past {
    fn has_opened(&self, cell: u32) -> bool;
    fn has_taken(&self, cell: u32) -> bool;
}
