//! A priority queue for keys that never fall below the last one popped.
//!
//! An item is filed under the highest six-bit digit in which its key differs from the last popped key, so
//! it is refiled at most once for each digit, and about twice in practice. Equal keys pop newest first.

const DIGIT_BITS: u32 = 6;
const DIGITS: usize = 11;

#[derive(Default)]
pub(super) struct RadixQueue {
    last: u64,
    /// The items whose key is `last`.
    ready: Vec<u32>,
    buckets: Vec<Vec<(u64, u32)>>,
    filled: [u64; DIGITS],
    filled_digits: u32,
}

impl RadixQueue {
    pub(super) fn clear(&mut self) {
        self.buckets.resize_with(DIGITS << DIGIT_BITS, Vec::new);
        while let Some(bucket) = self.unmark_lowest() {
            self.buckets[bucket].clear();
        }
        self.ready.clear();
        self.last = 0;
    }

    /// A key below the last one popped counts as equal to it.
    #[inline(always)]
    pub(super) fn push(&mut self, key: u64, item: u32) {
        if key <= self.last {
            return self.ready.push(item);
        }
        let digit = (key ^ self.last).ilog2() / DIGIT_BITS;
        let value = key >> (digit * DIGIT_BITS) & 63;
        self.buckets[(digit << DIGIT_BITS) as usize + value as usize].push((key, item));
        self.filled[digit as usize] |= 1 << value;
        self.filled_digits |= 1 << digit;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(u64, u32)> {
        if self.ready.is_empty() {
            self.advance();
        }
        self.ready.pop().map(|item| (self.last, item))
    }

    /// Whether more items have the key that was popped last.
    #[inline(always)]
    pub(super) fn has_ties(&self) -> bool {
        !self.ready.is_empty()
    }

    /// Removes all items of the lowest key.
    pub(super) fn pop_all(&mut self) -> (u64, impl Iterator<Item = u32>) {
        if self.ready.is_empty() {
            self.advance();
        }
        (self.last, self.ready.drain(..))
    }

    pub(super) fn bytes(&self) -> usize {
        self.buckets.iter().map(Vec::capacity).sum::<usize>() * size_of::<(u64, u32)>() + self.ready.capacity() * 4
    }

    fn advance(&mut self) {
        let Some(bucket) = self.unmark_lowest() else { return };
        let mut items = std::mem::take(&mut self.buckets[bucket]);
        self.last = items.iter().fold(u64::MAX, |least, &(key, _)| least.min(key));
        for (key, item) in items.drain(..) {
            self.push(key, item);
        }
        // Keys wander through all the buckets, which must not each stay at their largest size.
        if items.capacity() <= 1024 {
            self.buckets[bucket] = items;
        }
    }

    #[inline]
    fn unmark_lowest(&mut self) -> Option<usize> {
        let digit = self.filled_digits.trailing_zeros() as usize;
        let filled = self.filled.get_mut(digit)?;
        let value = filled.trailing_zeros() as usize;
        *filled &= *filled - 1;
        self.filled_digits ^= u32::from(*filled == 0) << digit;
        Some((digit << DIGIT_BITS) + value)
    }
}
