//! The list of problems, and finding one by name.

use gridbreak_formats::Error;

use crate::catalog::{atcoder, baekjoon, leetcode};
use crate::problem::declaration::Problem;

/// Every problem, the core four first.
pub static PROBLEMS: [Problem; 18] = [
    baekjoon::P2206,
    baekjoon::P14442,
    baekjoon::P16933,
    baekjoon::P22944,
    baekjoon::P16946,
    baekjoon::P2178,
    baekjoon::P1261,
    baekjoon::P14923,
    baekjoon::P1600,
    baekjoon::P1194,
    baekjoon::P17836,
    leetcode::P1293,
    leetcode::P2290,
    leetcode::P864,
    leetcode::P3286,
    atcoder::ABC348_D,
    atcoder::ABC176_D,
    atcoder::ARC005_C,
];

impl Problem {
    /// The problem with this id. A bare number means BOJ.
    ///
    /// # Errors
    /// If there is none.
    pub fn find(name: &str) -> Result<&'static Self, Error> {
        if let Some(problem) = PROBLEMS.iter().find(|problem| problem.is_named(name)) {
            return Ok(problem);
        }
        let ids: Vec<_> = PROBLEMS.iter().map(|problem| problem.id).collect();
        Err(Error::new(format!("unknown problem {name:?}; the problems are {}", ids.join(", "))))
    }

    fn is_named(&self, name: &str) -> bool {
        self.id.eq_ignore_ascii_case(name) || self.id.strip_prefix("boj-") == Some(name)
    }
}
