//! A value for each cell, with memory only for the neighborhoods that were written.
//!
//! This is why a short query on a huge map costs what it touches: nothing is filled or cleared by map size.

/// Larger pages make the table smaller, and waste more on a narrow search.
pub(crate) const PAGE: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Paged<T> {
    /// Where each stretch of `PAGE` cells lives in `pages`. Page 0 stays blank, for the stretches never written.
    table: Vec<u32>,
    pages: Vec<T>,
    /// The stretches that have a page of their own.
    used: Vec<u32>,
}

impl<T: Copy> Paged<T> {
    /// Makes all of `cells` cells `blank`.
    pub(crate) fn reset(&mut self, cells: usize, blank: T) {
        for stretch in self.used.drain(..) {
            self.table[stretch as usize] = 0;
        }
        if self.table.len() < cells.div_ceil(PAGE) {
            // Zeroed memory comes untouched from the system.
            self.table = vec![0; cells.div_ceil(PAGE)];
        }
        self.pages.clear();
        self.pages.resize(PAGE, blank);
    }

    /// Takes over the values of all cells without a copy. They must be whole pages, and the last page blank.
    pub(crate) fn from_flat(mut pages: Vec<T>) -> Self {
        let last = pages.len() / PAGE - 1;
        let (rest, blank) = pages.split_at_mut(last * PAGE);
        rest[..PAGE].swap_with_slice(blank);
        let used: Vec<u32> = (0..last as u32).collect();
        let mut table = used.clone();
        table[0] = last as u32;
        Self { table, pages, used }
    }

    #[inline(always)]
    pub(crate) fn get(&self, index: u32) -> T {
        self.pages[self.table[index as usize / PAGE] as usize * PAGE + index as usize % PAGE]
    }

    #[inline(always)]
    pub(crate) fn get_mut(&mut self, index: u32) -> &mut T {
        let page = match self.table[index as usize / PAGE] {
            0 => self.add_page(index as usize / PAGE),
            page => page,
        };
        &mut self.pages[page as usize * PAGE + index as usize % PAGE]
    }

    #[cold]
    fn add_page(&mut self, stretch: usize) -> u32 {
        self.table[stretch] = (self.pages.len() / PAGE) as u32;
        self.used.push(stretch as u32);
        self.pages.extend_from_within(..PAGE);
        self.table[stretch]
    }

    /// Every cell of the written pages, in order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, T)> {
        let mut stretches = self.used.clone();
        stretches.sort_unstable();
        stretches.into_iter().flat_map(|stretch| {
            let page = &self.pages[self.table[stretch as usize] as usize * PAGE..][..PAGE];
            (stretch * PAGE as u32..).zip(page.iter().copied())
        })
    }

    pub(crate) fn bytes(&self) -> usize {
        self.used.len() * (size_of::<[T; PAGE]>() + 2 * size_of::<u32>())
    }
}
