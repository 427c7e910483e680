//! A failed run, for a person.

use gridbreak_judge::{Counterexample, Failure, Language};

use crate::report::excerpt::excerpt;

/// A larger input is too long to copy from a terminal, and is left to `--save`.
const MOST_INPUT_BYTES: usize = 6000;

/// The input, both outputs, and for a crash what the program said.
pub(super) fn paragraphs(language: Language, found: &Counterexample) -> Vec<String> {
    let expected = labeled(language, language.pick("Expected:", "정답:"), &found.expected);
    let actual = labeled(language, language.pick("Actual:  ", "출력:"), &found.actual);
    let mut paragraphs = vec![input(language, &found.input), format!("{expected}\n{actual}")];
    let errors = found.errors.trim();
    if matches!(found.failure, Failure::Crash(_)) && !errors.is_empty() {
        paragraphs.push(labeled(language, language.pick("Standard error:", "표준 에러:"), errors));
    }
    paragraphs
}

fn input(language: Language, input: &str) -> String {
    let bytes = input.len();
    if bytes <= MOST_INPUT_BYTES {
        return format!("{}\n{}", language.pick("Input:", "입력:"), input.trim_end());
    }
    let first_line = excerpt(input.lines().next().unwrap_or_default());
    language.pick(
        format!("The input has {bytes} bytes; run again with --save FILE to keep it. It begins:\n{first_line}"),
        format!("입력이 {bytes}바이트입니다. --save FILE 을 붙여 다시 실행하면 저장됩니다. 첫 줄:\n{first_line}"),
    )
}

/// One line goes beside its label, and several go below it.
pub(super) fn labeled(language: Language, label: &str, text: &str) -> String {
    if text.is_empty() {
        format!("{label} {}", language.pick("(nothing)", "(없음)"))
    } else if text.contains('\n') {
        format!("{}\n{}", label.trim_end(), excerpt(text))
    } else {
        format!("{label} {}", excerpt(text))
    }
}
