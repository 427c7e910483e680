//! The report of a hunt, for a person.

use gridbreak_judge::{Counterexample, Direction, Failure, Mistake, Problem, Report};

use crate::report::excerpt::excerpt;
use crate::report::language::Language;
use crate::report::{advice, right_route, usage};

/// A larger input is too long to copy from a terminal, and is left to `--save`.
const MOST_INPUT_BYTES: usize = 6000;

pub fn write(language: Language, problem: &Problem, seed: u64, report: &Report) -> String {
    let writer = Writer { language, problem, seed, report };
    let mut paragraphs = match &report.counterexample {
        Some(found) => writer.counterexample(found),
        None => vec![writer.nothing_found()],
    };
    // Someone with a counterexample in hand need not hear that the largest inputs were not reached.
    if report.largest.is_some() || report.counterexample.is_none() {
        paragraphs.push(usage::paragraph(language, problem, report));
    }
    paragraphs.join("\n\n") + "\n"
}

struct Writer<'a> {
    language: Language,
    problem: &'a Problem,
    seed: u64,
    report: &'a Report,
}

impl Writer<'_> {
    fn nothing_found(&self) -> String {
        let cases = self.report.cases;
        let seed = self.seed;
        self.language.pick(
            format!("Found no counterexample in {cases} cases (seed {seed}). That is evidence, not proof."),
            format!("{cases}개 케이스에서 반례를 찾지 못했습니다 (시드 {seed}). 정답이라는 증명은 아닙니다."),
        )
    }

    fn counterexample(&self, found: &Counterexample) -> Vec<String> {
        let mut paragraphs = vec![self.headline(&found.failure), self.input(&found.input), self.outputs(found)];
        let errors = found.errors.trim();
        if matches!(found.failure, Failure::Crash(_)) && !errors.is_empty() {
            paragraphs.push(self.labeled(self.language.pick("Standard error:", "표준 에러:"), errors));
        }
        if let Some(route) = right_route::paragraph(self.language, self.problem, &found.input) {
            paragraphs.push(route);
        }
        if let Some(mistake) = found.mistake {
            paragraphs.push(self.likely_mistake(mistake));
        }
        paragraphs
    }

    fn headline(&self, failure: &Failure) -> String {
        let verdict = match failure {
            Failure::WrongAnswer(_) => self.language.pick("Wrong answer", "틀렸습니다"),
            Failure::Crash(_) => self.language.pick("Crash", "런타임 에러"),
            Failure::Timeout => self.language.pick("Timeout", "시간 초과"),
        };
        let case = self.report.cases;
        let seed = self.seed;
        let detail = self.what_happened(failure);
        self.language.pick(
            format!("{verdict} on case {case} (seed {seed}). {detail}"),
            format!("{verdict}: {case}번째 케이스 (시드 {seed}). {detail}"),
        )
    }

    fn what_happened(&self, failure: &Failure) -> String {
        match failure {
            Failure::WrongAnswer(direction) => self.how_it_is_wrong(*direction).to_owned(),
            Failure::Crash(how) => self
                .language
                .pick(format!("The program ended badly ({how})."), format!("프로그램이 비정상 종료했습니다 ({how}).")),
            Failure::Timeout => {
                let seconds = self.report.time_limit.as_secs_f64();
                self.language.pick(
                    format!("The program was still running after {seconds} s."),
                    format!("프로그램이 {seconds}초 안에 끝나지 않았습니다."),
                )
            }
        }
    }

    fn how_it_is_wrong(&self, direction: Direction) -> &'static str {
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
        self.language.pick(english, korean)
    }

    fn input(&self, input: &str) -> String {
        let bytes = input.len();
        if bytes <= MOST_INPUT_BYTES {
            return format!("{}\n{}", self.language.pick("Input:", "입력:"), input.trim_end());
        }
        let first_line = excerpt(input.lines().next().unwrap_or_default());
        self.language.pick(
            format!("The input has {bytes} bytes; run again with --save FILE to keep it. It begins:\n{first_line}"),
            format!("입력이 {bytes}바이트입니다. --save FILE 을 붙여 다시 실행하면 저장됩니다. 첫 줄:\n{first_line}"),
        )
    }

    fn outputs(&self, found: &Counterexample) -> String {
        let expected = self.labeled(self.language.pick("Expected:", "정답:"), &found.expected);
        let actual = self.labeled(self.language.pick("Actual:  ", "출력:"), &found.actual);
        format!("{expected}\n{actual}")
    }

    /// One line goes beside its label, and several go below it.
    fn labeled(&self, label: &str, text: &str) -> String {
        if text.is_empty() {
            format!("{label} {}", self.language.pick("(nothing)", "(없음)"))
        } else if text.contains('\n') {
            format!("{label}\n{}", excerpt(text))
        } else {
            format!("{label} {}", excerpt(text))
        }
    }

    fn likely_mistake(&self, mistake: Mistake) -> String {
        let label = self.language.pick("Likely mistake:", "의심되는 실수:");
        format!("{label} {}", advice::on(mistake, self.language))
    }
}
