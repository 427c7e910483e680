//! Hints about memory, for searches that sweep over large arrays. None changes a result.

pub(super) const HAS_HUGE_PAGES: bool = cfg!(target_os = "linux");
pub(super) const HUGE_PAGE: usize = 2 << 20;

/// An array that will be read and written all over.
pub(crate) fn large_array<T>(values: impl ExactSizeIterator<Item = T>) -> Vec<T> {
    let mut array = large_capacity(values.len());
    array.extend(values);
    array
}

/// Room for such an array.
pub fn large_capacity<T>(length: usize) -> Vec<T> {
    let mut array = Vec::with_capacity(length);
    prefer_huge_pages(array.spare_capacity_mut());
    array
}

/// For memory that is not yet touched, and will be all over. A front has each of its rows on another small page.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "takes a sixth off the time of a wide search")]
pub(crate) fn prefer_huge_pages<T>(memory: &mut [T]) {
    let first = memory.as_mut_ptr().cast::<u8>();
    let skipped = first.addr().wrapping_neg() % HUGE_PAGE;
    let whole_pages = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if whole_pages == 0 {
        return;
    }
    // SAFETY: The range lies within `memory`, and this advice leaves its contents and its protection as they are.
    unsafe { libc::madvise(first.wrapping_add(skipped).cast(), whole_pages, libc::MADV_HUGEPAGE) };
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn prefer_huge_pages<T>(_memory: &mut [T]) {}

/// Begins to bring an item into the cache. The index may be out of bounds.
#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "takes a fifth off the time of a search for few turns")]
#[inline(always)]
pub(crate) fn prefetch<T>(array: &[T], index: usize) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: Every x86-64 has the instruction, and it neither reads a value nor faults on any address.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(array.as_ptr().wrapping_add(index).cast()) };
}

#[cfg(not(target_arch = "x86_64"))]
pub(crate) fn prefetch<T>(_array: &[T], _index: usize) {}
