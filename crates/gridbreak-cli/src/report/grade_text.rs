//! The report of a grading, for a person.

use std::fmt::Write;

use gridbreak::internal::printable;
use gridbreak_judge::{Failure, Grade, Language, Test};

use crate::report::{failure, usage};

/// A program with how it did. One that does not compile has no grade.
pub struct Graded {
    pub name: String,
    pub grade: Option<Grade>,
}

impl Graded {
    pub fn has_passed(&self) -> bool {
        self.grade.as_ref().is_some_and(|grade| grade.first_failed.is_none())
    }
}

pub fn write(language: Language, tests: &[Test], programs: &[Graded]) -> String {
    let paragraphs = match programs {
        [only] => of_one(language, tests, only),
        _ => [list(language, tests, programs)].into_iter().chain(table(language, tests, programs)).collect(),
    };
    paragraphs.join("\n\n") + "\n"
}

fn of_one(language: Language, tests: &[Test], program: &Graded) -> Vec<String> {
    let mut paragraphs = vec![summary(language, tests, program)];
    if let Some(Grade { first_failed: Some((_, found)), allowance, .. }) = &program.grade {
        paragraphs.push(found.failure.what_happened(language, *allowance));
        paragraphs.extend(failure::paragraphs(language, found));
        if matches!(found.failure, Failure::WrongAnswer(_) | Failure::Crash(_)) {
            let hint = language.pick(
                "`gridbreak hunt` shrinks such an input, and explains it.",
                "`gridbreak hunt` 는 반례를 작게 줄여서 설명합니다.",
            );
            paragraphs.push(hint.to_owned());
        }
    }
    paragraphs
}

fn summary(language: Language, tests: &[Test], program: &Graded) -> String {
    let Some(grade) = &program.grade else { return language.pick("Compile error.", "컴파일 에러.").to_owned() };
    let taken = usage::taken(language, grade.usage, grade.allowance);
    let all = tests.len();
    let Some((test, found)) = &grade.first_failed else {
        return language.pick(
            format!("Passed all {all} tests, in {taken}."),
            format!("맞았습니다: 테스트 {all}개 모두 통과. {taken}."),
        );
    };
    let verdict = found.failure.verdict(language);
    let name = &tests[*test].name;
    let number = test + 1;
    language.pick(
        format!("{verdict} on test {number} of {all}, {name}; {taken}."),
        format!("{verdict}: 테스트 {all}개 중 {number}번째, {name}. {taken}."),
    )
}

/// A numbered line for each program.
fn list(language: Language, tests: &[Test], programs: &[Graded]) -> String {
    let line = |(number, program): (usize, &Graded)| {
        format!("{number}. {}: {}", printable(&program.name), summary(language, tests, program))
    };
    (1..).zip(programs).map(line).collect::<Vec<_>>().join("\n")
}

/// A row for each test that some program fails, and a column for each program.
fn table(language: Language, tests: &[Test], programs: &[Graded]) -> Option<String> {
    let result = |program: &Graded, test: usize| program.grade.as_ref()?.failures.get(test).cloned();
    let killers: Vec<usize> = (0..tests.len())
        .filter(|&test| programs.iter().any(|program| matches!(result(program, test), Some(Some(_)))))
        .collect();
    let width = killers.iter().map(|&test| tests[test].name.len()).max()?;
    let mut text = " ".repeat(width);
    for number in 1..=programs.len() {
        let _ = write!(text, "{number:>4}");
    }
    for test in killers {
        let _ = write!(text, "\n{:width$}", tests[test].name);
        for program in programs {
            let mark = match result(program, test) {
                None => "-",
                Some(None) => ".",
                Some(Some(Failure::WrongAnswer(_))) => "WA",
                Some(Some(Failure::Crash(_))) => "RE",
                Some(Some(Failure::Timeout | Failure::Idle)) => "TLE",
                Some(Some(Failure::Memory)) => "MLE",
            };
            let _ = write!(text, "{mark:>4}");
        }
    }
    let key = language.pick(
        "WA wrong answer   RE crash   TLE timeout   MLE memory   . passed   - not run",
        "WA 틀렸습니다   RE 런타임 에러   TLE 시간 초과   MLE 메모리 초과   . 통과   - 실행 안 함",
    );
    Some(format!("{text}\n{key}"))
}
