//! Whether the system can still give memory. A failed allocation ends the process, so whatever grows asks first.
//!
//! It asks by taking memory without touching it and giving it back, which costs microseconds.

use std::cell::Cell;
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering};

/// So little is taken without asking.
const UNASKED_BYTES: usize = 1 << 20;
/// For what nobody counts. Freeing anything smaller would also change how glibc serves later requests.
const SLACK_BYTES: usize = 33 << 20;
/// Linux refuses one request for more than the machine has, however little of it will be touched.
const LARGEST_REQUEST: usize = 256 << 20;
/// It asks again after growing by this part.
const GROWTH_PARTS: usize = 8;

/// What all threads have been told that they can still take.
static PROMISED: AtomicUsize = AtomicUsize::new(0);

/// The room of one thing that grows.
#[derive(Default)]
pub struct Headroom {
    /// It may grow to this size before it asks again.
    allowed: Cell<usize>,
    promised: Cell<usize>,
}

impl Headroom {
    /// Whether something can be, or go on growing from, this size.
    #[inline]
    pub fn allows(&self, bytes: usize) -> bool {
        bytes <= self.allowed.get().max(UNASKED_BYTES) || self.ask(bytes)
    }

    /// For when something else begins to grow, or has taken memory meanwhile.
    #[inline]
    pub(crate) fn forget(&self) {
        self.allowed.set(0);
        if self.promised.get() > 0 {
            PROMISED.fetch_sub(self.promised.take(), Ordering::Relaxed);
        }
    }

    #[cold]
    fn ask(&self, bytes: usize) -> bool {
        self.forget();
        // An array that is full doubles, and a table is copied as it does.
        let wanted = bytes.saturating_add(bytes / 2);
        if !is_available(wanted.saturating_add(PROMISED.load(Ordering::Relaxed))) {
            return false;
        }
        self.allowed.set(bytes + bytes / GROWTH_PARTS);
        self.promised.set(wanted);
        PROMISED.fetch_add(wanted, Ordering::Relaxed);
        true
    }
}

impl Drop for Headroom {
    fn drop(&mut self) {
        self.forget();
    }
}

/// Whether so much more can be taken now.
pub fn is_available(bytes: usize) -> bool {
    if bytes <= UNASKED_BYTES {
        return true;
    }
    let total = bytes.saturating_add(SLACK_BYTES);
    let count = total.div_ceil(LARGEST_REQUEST);
    let mut taken: Vec<Vec<u8>> = Vec::new();
    for _ in 0..count {
        let mut block = Vec::new();
        if block.try_reserve_exact(total / count).is_err() {
            return false;
        }
        // Otherwise the compiler sees that the memory is never used, and leaves the request out.
        taken.push(black_box(block));
    }
    true
}
