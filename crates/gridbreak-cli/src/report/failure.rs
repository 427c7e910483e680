//! A failed run, for a person.

use gridbreak_judge::{Allowance, Counterexample, Direction, Failure};

use crate::report::excerpt::excerpt;
use crate::report::language::Language;
use crate::report::usage::megabytes;

/// A larger input is too long to copy from a terminal, and is left to `--save`.
const MOST_INPUT_BYTES: usize = 6000;

pub(super) fn verdict(language: Language, failure: &Failure) -> &'static str {
    match failure {
        Failure::WrongAnswer(_) => language.pick("Wrong answer", "틀렸습니다"),
        Failure::Crash(_) => language.pick("Crash", "런타임 에러"),
        Failure::Timeout | Failure::Idle => language.pick("Timeout", "시간 초과"),
        Failure::Memory => language.pick("Too much memory", "메모리 초과"),
    }
}

pub(super) fn what_happened(language: Language, failure: &Failure, allowance: Allowance) -> String {
    let seconds = allowance.time.as_secs_f64();
    let megabytes = megabytes(allowance.memory);
    match failure {
        Failure::WrongAnswer(direction) => how_it_is_wrong(language, *direction).to_owned(),
        Failure::Crash(how) => language
            .pick(format!("The program ended badly ({how})."), format!("프로그램이 비정상 종료했습니다 ({how}).")),
        Failure::Timeout => language.pick(
            format!("The program took more than {seconds} s of CPU time."),
            format!("프로그램이 CPU 시간 {seconds}초 안에 끝나지 않았습니다."),
        ),
        Failure::Idle => language
            .pick("The program slept or waited, and did not end.", "프로그램이 멈춘 채 끝나지 않았습니다.")
            .to_owned(),
        Failure::Memory => language.pick(
            format!("The program took more than {megabytes} MB."),
            format!("프로그램이 메모리를 {megabytes} MB보다 많이 썼습니다."),
        ),
    }
}

fn how_it_is_wrong(language: Language, direction: Direction) -> &'static str {
    let (english, korean) = match direction {
        Direction::MissedRoute => ("The program missed a route that exists.", "있는 경로를 찾지 못했습니다."),
        Direction::InventedRoute => {
            ("The program found a route where there is none.", "없는 경로를 있다고 답했습니다.")
        }
        Direction::TooLong => {
            ("The program's route is too long; a shorter one exists.", "답이 너무 큽니다. 더 짧은 경로가 있습니다.")
        }
        Direction::TooShort => {
            ("The program's answer is impossibly short.", "답이 너무 작습니다. 그렇게 짧은 경로는 없습니다.")
        }
        Direction::Flood => ("The program kept printing until it was stopped.", "출력이 끝나지 않아 중단했습니다."),
        Direction::Other => ("The output differs from the answer.", "출력이 정답과 다릅니다."),
    };
    language.pick(english, korean)
}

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
