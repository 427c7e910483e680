//! What runs a program, and what Baekjoon gives it for that.

use std::ffi::OsStr;
use std::path::Path;

use crate::hunt::host::Allowance;
use crate::problem::declaration::Limits;

const MEGABYTE: u64 = 1 << 20;
/// What a virtual machine holds besides its heap.
const MACHINE_BYTES: u64 = 64 * MEGABYTE;
/// The largest stack that a JVM takes.
const MOST_JVM_STACK: u64 = 1 << 30;
/// The young generation's share of a JVM's heap. The rest must be able to hold the largest array that fits the limit.
const YOUNG_FRACTION: u64 = 8;
/// Node is told of a little less stack than it has, so that it stops a recursion before the system does.
const NODE_STACK_PERCENT: u64 = 90;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Runtime {
    Native,
    Java,
    /// The launcher, which takes no flags of the JVM.
    Kotlin,
    Python,
    PyPy,
    Node,
}

impl Runtime {
    pub(super) fn of(executable: &OsStr) -> Self {
        let name = Path::new(executable).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        match name.trim_end_matches(|symbol: char| symbol.is_ascii_digit()) {
            "java" => Self::Java,
            "kotlin" => Self::Kotlin,
            "python" | "py" => Self::Python,
            "pypy" => Self::PyPy,
            "node" | "nodejs" => Self::Node,
            _ => Self::Native,
        }
    }

    pub(super) fn limits(self, Limits { seconds, megabytes }: Limits) -> Limits {
        match self {
            Self::Native => Limits { seconds, megabytes },
            Self::Java | Self::Kotlin => Limits { seconds: 2.0 * seconds + 1.0, megabytes: 2 * megabytes + 16 },
            Self::Python | Self::PyPy => Limits { seconds: 3.0 * seconds + 2.0, megabytes: 2 * megabytes + 32 },
            Self::Node => Limits { seconds: 3.0 * seconds + 2.0, megabytes: 2 * megabytes },
        }
    }

    /// They go before the program's own, which can overrule them.
    ///
    /// A collector that is not told the limit lets garbage pile up past it, by a share of this machine's memory.
    pub(super) fn flags(self, Allowance { memory, stack, .. }: Allowance) -> Vec<String> {
        match self {
            Self::Java => vec![
                format!("-Xmx{}m", (memory / MEGABYTE).max(16)),
                format!("-Xmn{}m", (memory / MEGABYTE / YOUNG_FRACTION).max(2)),
                format!("-Xss{}k", stack.min(MOST_JVM_STACK) >> 10),
                "-DONLINE_JUDGE=1".to_owned(),
                "-DBOJ=1".to_owned(),
            ],
            Self::Node => vec![
                format!("--max-old-space-size={}", (memory / MEGABYTE).max(16)),
                format!("--stack-size={}", (stack * NODE_STACK_PERCENT / 100) >> 10),
            ],
            _ => Vec::new(),
        }
    }

    /// The most that the whole process may hold. Where the heap is bound by a flag, it may be full of garbage.
    pub(super) fn most_resident(self, memory: u64) -> u64 {
        match self {
            Self::Java | Self::Kotlin | Self::Node | Self::PyPy => memory + MACHINE_BYTES,
            Self::Native | Self::Python => memory,
        }
    }

    /// Whether what a program wrote as it crashed says that its heap was full.
    pub(super) fn ran_out_of_memory(self, errors: &str) -> bool {
        match self {
            Self::Java | Self::Kotlin => errors.contains("java.lang.OutOfMemoryError"),
            Self::Node => errors.contains("heap out of memory"),
            Self::Python | Self::PyPy => errors.trim_end().ends_with("MemoryError"),
            Self::Native => errors.contains("std::bad_alloc"),
        }
    }
}
