//! A queue for whole costs, none of which is as much as `SIZE` above the least.

pub struct Ring<T, const SIZE: usize> {
    buckets: Box<[Vec<T>; SIZE]>,
    least: u32,
}

impl<T, const SIZE: usize> Ring<T, SIZE> {
    pub fn starting_at(least: u32) -> Self {
        Self { buckets: Box::new([const { Vec::new() }; SIZE]), least }
    }

    #[inline(always)]
    pub fn push(&mut self, cost: u32, item: T) {
        self.buckets[cost as usize % SIZE].push(item);
    }

    /// Replaces `batch` with all the items of the least cost, and returns that.
    pub fn take_cheapest(&mut self, batch: &mut Vec<T>) -> Option<u32> {
        let mut costs = self.least..self.least + SIZE as u32;
        self.least = costs.find(|&cost| !self.buckets[cost as usize % SIZE].is_empty())?;
        batch.clear();
        std::mem::swap(batch, &mut self.buckets[self.least as usize % SIZE]);
        Some(self.least)
    }
}
