//! A program's time and memory, for a person.

use gridbreak_judge::{Allowance, Language, Limits, Problem, Report, Usage};

/// As judges count them.
pub(super) fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}

pub(super) fn paragraph(language: Language, problem: &Problem, report: &Report) -> String {
    let Some(usage) = report.largest else { return not_reached(language).to_owned() };
    let taken = taken(language, usage, report.allowance);
    let Limits { seconds, megabytes } = problem.limits;
    language.pick(
        format!("On the largest inputs: {taken}. The problem's own limits are {seconds} s and {megabytes} MB."),
        format!("가장 큰 입력에서: {taken}. 문제의 제한은 {seconds}초, {megabytes} MB입니다."),
    )
}

fn not_reached(language: Language) -> &'static str {
    language.pick(
        "The largest inputs were not reached; raise --timeout or --cases.",
        "가장 큰 입력까지는 실행하지 못했습니다. --timeout 이나 --cases 를 늘려 보세요.",
    )
}

pub(super) fn taken(language: Language, usage: Usage, allowance: Allowance) -> String {
    let seconds = usage.time.as_secs_f64();
    let allowed_seconds = allowance.time.as_secs_f64();
    let memory = usage.memory.map_or_else(|| "?".to_owned(), |bytes| megabytes(bytes).to_string());
    let allowed_memory = megabytes(allowance.memory);
    language.pick(
        format!("at most {seconds:.2} s of {allowed_seconds}, and {memory} MB of {allowed_memory}"),
        format!("최대 {seconds:.2}초 (허용 {allowed_seconds}초), {memory} MB (허용 {allowed_memory} MB)"),
    )
}
