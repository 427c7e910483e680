//! A priority queue for keys that never fall below the last one popped.
//!
//! An item is filed under the highest six-bit digit in which its key differs from the last popped key, so
//! it is refiled at most once for each digit, and about twice in practice. Equal keys pop newest first.

/// A digit has as many values as a word has bits, so one word says which of its buckets are filled.
const DIGIT_BITS: u32 = 6;
const DIGIT_VALUES: usize = 1 << DIGIT_BITS;
const DIGITS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
/// Keys wander through all the buckets, so one that has grown past this gives its memory back when it empties.
const LARGEST_KEPT_BUCKET: usize = 1024;

#[derive(Default)]
pub(super) struct RadixQueue {
    last_key: u64,
    /// The items whose key is `last_key`.
    ready: Vec<u32>,
    /// Keys and items, by digit and then by that digit's value.
    buckets: Vec<Vec<(u64, u32)>>,
    /// For each digit, a bit for each bucket that holds something.
    filled_buckets: [u64; DIGITS],
    /// A bit for each digit that has a filled bucket.
    filled_digits: u32,
}

impl RadixQueue {
    pub(super) fn clear(&mut self) {
        self.buckets.resize_with(DIGITS * DIGIT_VALUES, Vec::new);
        while let Some(bucket) = self.unmark_lowest_bucket() {
            self.buckets[bucket].clear();
        }
        self.ready.clear();
        self.last_key = 0;
    }

    /// A key below the last one popped counts as equal to it.
    #[inline(always)]
    pub(super) fn push(&mut self, key: u64, item: u32) {
        if key <= self.last_key {
            self.ready.push(item);
            return;
        }
        let digit = (key ^ self.last_key).ilog2() / DIGIT_BITS;
        let value = (key >> (digit * DIGIT_BITS)) as usize % DIGIT_VALUES;
        self.buckets[digit as usize * DIGIT_VALUES + value].push((key, item));
        self.filled_buckets[digit as usize] |= 1 << value;
        self.filled_digits |= 1 << digit;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(u64, u32)> {
        if self.ready.is_empty() {
            self.advance();
        }
        self.ready.pop().map(|item| (self.last_key, item))
    }

    /// Whether more items have the key that was popped last.
    #[inline(always)]
    pub(super) fn has_ties(&self) -> bool {
        !self.ready.is_empty()
    }

    /// Removes all items of the lowest key.
    pub(super) fn pop_all(&mut self) -> Option<(u64, impl Iterator<Item = u32>)> {
        if self.ready.is_empty() {
            self.advance();
        }
        if self.ready.is_empty() { None } else { Some((self.last_key, self.ready.drain(..))) }
    }

    pub(super) fn bytes(&self) -> usize {
        let filed: usize = self.buckets.iter().map(Vec::capacity).sum();
        filed * size_of::<(u64, u32)>() + self.ready.capacity() * size_of::<u32>()
    }

    /// Moves on to the lowest key, by refiling the bucket that holds it.
    fn advance(&mut self) {
        let Some(bucket) = self.unmark_lowest_bucket() else { return };
        let mut items = std::mem::take(&mut self.buckets[bucket]);
        self.last_key = items.iter().map(|&(key, _)| key).min().unwrap_or(u64::MAX);
        for (key, item) in items.drain(..) {
            self.push(key, item);
        }
        if items.capacity() <= LARGEST_KEPT_BUCKET {
            self.buckets[bucket] = items;
        }
    }

    #[inline]
    fn unmark_lowest_bucket(&mut self) -> Option<usize> {
        let digit = self.filled_digits.trailing_zeros() as usize;
        let filled = self.filled_buckets.get_mut(digit)?;
        let value = filled.trailing_zeros() as usize;
        *filled ^= 1 << value;
        self.filled_digits ^= u32::from(*filled == 0) << digit;
        Some(digit * DIGIT_VALUES + value)
    }
}
