//! Judge problems as data over [`gridbreak`], with test generators and a counterexample hunter.
//!
//! This crate serves the `gridbreak` command and the playground. Its API is not stable.
//!
//! Each folder uses only those above it:
//!
//! | Folder | Job |
//! | --- | --- |
//! | `problem` | What a problem declares |
//! | `file` | From TOML to a problem |
//! | `read` | From text to an input |
//! | `answer` | From an input to what the judge expects |
//! | `case` | Inputs that can be edited and written back, and the strict validator |
//! | `mistakes` | Known mistakes, each as a program that makes it |
//! | `generate` | Seeded test inputs |
//! | `hunt` | Searching, shrinking, diagnosing and grading, on any [`Host`] |
//! | `catalog` | The built-in problems, and the checks on a user's own |
//! | `words` | Verdicts and advice, in English and Korean |
//! | `source` | What a solution is, going by its text |
//! | `native` | [`NativeHost`]: the only code that uses a clock, processes or threads |

mod answer;
mod case;
mod catalog;
mod file;
mod generate;
mod hunt;
mod mistakes;
#[cfg(any(unix, windows))]
mod native;
mod problem;
mod read;
mod source;
mod words;

pub use answer::judge::Answer;
pub use generate::test_set::{Sizes, Test, test_set};
pub use hunt::answers::answers;
pub use hunt::error::HuntError;
pub use hunt::grade::{Grade, Grading};
pub use hunt::host::{Allowance, Ending, Execution, Host, Usage};
pub use hunt::killing_set::{KillingSet, killing_set};
pub use hunt::overrides::Overrides;
pub use hunt::report::{Counterexample, Progress, Report};
pub use hunt::session::Hunt;
pub use hunt::verdict::{Direction, Failure};
pub use mistakes::mistake::Mistake;
#[cfg(any(unix, windows))]
pub use native::{host::NativeHost, program::Program};
pub use problem::declaration::{About, Function, Limits, Problem, Sample, Site};
pub use source::form::Form;
pub use words::language::Language;
