//! Where right answers come from: the rules, or a reference program.

use std::time::Duration;

use gridbreak::Solver;

use crate::case::editable::Case;
use crate::case::write::write_answer;
use crate::generate::test_set::Test;
use crate::hunt::error::HuntError;
use crate::hunt::host::{Allowance, Ending, Execution, Host};
use crate::hunt::verdict::{has_same_words, tidied};
use crate::problem::declaration::{Problem, Sample};

/// A reference only has to be right.
const REFERENCE_ALLOWANCE: Allowance = Allowance { time: Duration::from_mins(2), memory: 4 << 30, stack: 1 << 30 };
/// An error quotes this much of an input or an output.
const MOST_QUOTED_CHARS: usize = 200;

/// The answer to each test, without a final newline.
///
/// # Errors
/// If the problem needs a reference and has none, or the reference fails.
pub fn answers<H: Host>(problem: &Problem, tests: &[Test], reference: Option<&H>) -> Result<Vec<String>, HuntError> {
    let answer = |test: &Test| right_answer(problem, &test.cases, &test.input, reference);
    match reference {
        Some(host) => host.batch(tests.iter().collect(), answer),
        None => tests.iter().map(answer).collect(),
    }
}

/// `input` is the text of the `cases`. With a reference, this must be called within a batch.
pub(super) fn right_answer<H: Host>(
    problem: &Problem,
    cases: &[Case],
    input: &str,
    reference: Option<&H>,
) -> Result<String, HuntError> {
    let on_input = || format!("on the input that begins {}", quoted(input));
    let Some(reference) = reference else {
        problem.check_answerable()?;
        let unanswered =
            || HuntError::Setup(format!("the rules give no answer {}; `gridbreak judge` says why", on_input()));
        return write_answer(problem, cases, &mut Solver::new()).ok_or_else(unanswered);
    };
    let Execution { ending, output, errors, .. } = reference.run(input, REFERENCE_ALLOWANCE)?;
    let how = match ending {
        Ending::Finished if output.trim().is_empty() => "printed nothing".to_owned(),
        Ending::Finished => match contradicted_sample(problem, input, &output) {
            None => return Ok(tidied(&output)),
            Some(sample) => format!(
                "disagrees with the sample: it printed {} for {}",
                quoted(output.trim()),
                quoted(&sample.output)
            ),
        },
        Ending::Crashed(how) => {
            format!("ended badly ({how}; {})", errors.trim().lines().last().unwrap_or("no message"))
        }
        Ending::TooSlow | Ending::Idle => format!("took over {} s", REFERENCE_ALLOWANCE.time.as_secs()),
        Ending::TooMuchMemory => format!("took over {} GiB", REFERENCE_ALLOWANCE.memory >> 30),
        Ending::TooMuchOutput => "kept printing".to_owned(),
    };
    Err(HuntError::Setup(format!("the reference {how} {}", on_input())))
}

fn contradicted_sample<'a>(problem: &'a Problem, input: &str, output: &str) -> Option<&'a Sample> {
    problem
        .samples
        .iter()
        .find(|sample| has_same_words(&sample.input, input) && !has_same_words(&sample.output, output))
}

fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(MOST_QUOTED_CHARS).collect::<String>())
}
