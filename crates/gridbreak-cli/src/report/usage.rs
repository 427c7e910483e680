//! The paragraph on a program's time and memory.

use gridbreak_judge::{Limits, Problem, Report, Usage};

use crate::report::language::Language;

/// As judges count it.
const MEGABYTE: u64 = 1 << 20;

pub fn paragraph(language: Language, problem: &Problem, report: &Report) -> String {
    let Some(usage) = report.largest else { return not_reached(language).to_owned() };
    let mut sentences = vec![measured(language, usage, report.time_limit.as_secs_f64())];
    if let Some(Limits { seconds, megabytes }) = problem.limits {
        sentences.push(language.pick(
            format!("The statement's limits are {seconds} s and {megabytes} MB."),
            format!("문제의 제한은 {seconds}초, {megabytes} MB입니다."),
        ));
        if usage.memory.is_some_and(|bytes| bytes > u64::from(megabytes) * MEGABYTE) {
            sentences.push(language.pick("That is too much memory.", "메모리 제한을 넘습니다.").to_owned());
        }
    }
    sentences.join(" ")
}

fn not_reached(language: Language) -> &'static str {
    language.pick(
        "The largest inputs were not reached; raise --timeout or --cases.",
        "가장 큰 입력까지는 실행하지 못했습니다. --timeout 이나 --cases 를 늘려 보세요.",
    )
}

fn measured(language: Language, usage: Usage, allowed_seconds: f64) -> String {
    let seconds = usage.time.as_secs_f64();
    let megabytes = match usage.memory {
        Some(bytes) => bytes.div_ceil(MEGABYTE).to_string(),
        None => "?".to_owned(),
    };
    language.pick(
        format!(
            "On the largest inputs: at most {seconds:.2} s of the {allowed_seconds} s allowed, and {megabytes} MB."
        ),
        format!("가장 큰 입력에서: 최대 {seconds:.2}초 (허용 {allowed_seconds}초), {megabytes} MB."),
    )
}
