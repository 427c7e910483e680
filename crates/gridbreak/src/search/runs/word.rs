use crate::search::answer::UNREACHED;

/// A number type for costs. Its largest value means unreached, and the one below that "too much".
pub(super) trait Word: Copy + Into<u64> {
    const MAX: Self;

    fn narrow(cost: u64) -> Self;

    /// The cost, or `UNREACHED`.
    #[inline(always)]
    fn widen(self) -> u64 {
        if self.into() == Self::MAX.into() { UNREACHED } else { self.into() }
    }
}

impl Word for u32 {
    const MAX: Self = Self::MAX;

    fn narrow(cost: u64) -> Self {
        cost.min(u64::from(Self::MAX - 1)) as Self
    }
}

impl Word for u64 {
    const MAX: Self = Self::MAX;

    fn narrow(cost: u64) -> Self {
        cost.min(Self::MAX - 1)
    }
}
