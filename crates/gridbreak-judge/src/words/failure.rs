//! How a run failed.

use crate::hunt::host::Allowance;
use crate::hunt::verdict::{Direction, Failure};
use crate::words::language::Language;

impl Failure {
    /// Such as "Wrong answer".
    pub fn verdict(&self, language: Language) -> &'static str {
        match self {
            Self::WrongAnswer(_) => language.pick("Wrong answer", "틀렸습니다"),
            Self::Crash(_) => language.pick("Crash", "런타임 에러"),
            Self::Timeout | Self::Idle => language.pick("Timeout", "시간 초과"),
            Self::Memory => language.pick("Too much memory", "메모리 초과"),
        }
    }

    /// One sentence.
    pub fn what_happened(&self, language: Language, allowance: Allowance) -> String {
        let seconds = allowance.time.as_secs_f64();
        let megabytes = allowance.memory >> 20;
        match self {
            Self::WrongAnswer(direction) => how_it_is_wrong(language, *direction).to_owned(),
            Self::Crash(how) => language
                .pick(format!("The program ended badly ({how})."), format!("프로그램이 비정상 종료했습니다 ({how}).")),
            Self::Timeout => language.pick(
                format!("The program took more than {seconds} s of CPU time."),
                format!("프로그램이 CPU 시간 {seconds}초 안에 끝나지 않았습니다."),
            ),
            Self::Idle => language
                .pick("The program slept or waited, and did not end.", "프로그램이 멈춘 채 끝나지 않았습니다.")
                .to_owned(),
            Self::Memory => language.pick(
                format!("The program took more than {megabytes} MB."),
                format!("프로그램이 메모리를 {megabytes} MB보다 많이 썼습니다."),
            ),
        }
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
        Direction::Nothing => (
            "There was no answer. A whole program must print it, and a function must return it.",
            "답이 없습니다. 전체 프로그램은 답을 출력하고, 함수는 답을 반환해야 합니다.",
        ),
        Direction::Other => ("The output differs from the answer.", "출력이 정답과 다릅니다."),
    };
    language.pick(english, korean)
}
