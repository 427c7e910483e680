//! The only place where the library asks the system for the time.

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

/// Gives the time since any fixed moment.
pub(crate) type TimeSource = Arc<dyn Fn() -> Duration + Send + Sync>;

/// The system's time, unless the platform has none. Bare WebAssembly panics when it is asked.
pub(crate) fn system_time() -> Option<TimeSource> {
    static FIRST_READING: LazyLock<Instant> = LazyLock::new(Instant::now);
    if cfg!(all(target_family = "wasm", target_os = "unknown")) {
        return None;
    }
    Some(Arc::new(|| FIRST_READING.elapsed()))
}
