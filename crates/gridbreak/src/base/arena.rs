//! Memory that a search lays a whole window out in, and keeps for the next.
//!
//! A large one begins on a huge page. The system clears that in an eighth of the time that as many small pages take.

use std::ops::{Deref, DerefMut, Range};

use super::hints::{HAS_HUGE_PAGES, HUGE_PAGE, prefer_huge_pages};

const CACHE_LINE: usize = 64;

#[derive(Default)]
pub(crate) struct Arena<T> {
    /// With up to one and a half huge pages more than was ever used, which the meter does not count.
    items: Vec<T>,
    used: Range<usize>,
}

impl<T: Copy + Default> Arena<T> {
    /// The items then hold anything that an earlier search has left.
    pub(crate) fn set_len(&mut self, length: usize) {
        if self.used.start + length > self.items.len() {
            self.renew(length * size_of::<T>());
        }
        self.used.end = self.used.start + length;
    }

    fn renew(&mut self, bytes: usize) {
        // First, so that the allocator can give the same memory again.
        self.items = Vec::new();
        // An end that fills half of a huge page gets a whole one.
        let huge_bytes = if HAS_HUGE_PAGES { (bytes + HUGE_PAGE / 2) / HUGE_PAGE * HUGE_PAGE } else { 0 };
        let alignment = if huge_bytes > 0 { HUGE_PAGE } else { CACHE_LINE };
        self.items = vec![T::default(); (alignment + bytes.max(huge_bytes)).div_ceil(size_of::<T>())];
        let first = self.items.as_ptr().addr().wrapping_neg() % alignment / size_of::<T>();
        prefer_huge_pages(&mut self.items[first..][..huge_bytes / size_of::<T>()]);
        self.used = first..first;
    }
}

impl<T> Deref for Arena<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[self.used.clone()]
    }
}

impl<T> DerefMut for Arena<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[self.used.clone()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_has_the_length_asked_for_and_begins_on_a_cache_line() {
        let mut arena = Arena::<[u8; 2]>::default();
        for length in [0, 1, 1000, HUGE_PAGE / 4 - 1, HUGE_PAGE / 4, 7, HUGE_PAGE / 2 + 1, 2 * HUGE_PAGE, 0] {
            arena.set_len(length);
            assert_eq!(arena.len(), length);
            assert!(length == 0 || arena.as_ptr().addr().is_multiple_of(CACHE_LINE), "{length}");
        }
    }
}
