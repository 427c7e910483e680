//! The report of a hunt, for a person.

use gridbreak_judge::{Counterexample, Failure, Function, Language, Problem, Report};

use crate::report::{failure, right_route, usage};

/// A hunt that ends before this many cases misses common mistakes.
const FEW_CASES: u64 = 100;

/// `draws_route` says whether the answers were those of the rules, so that their route can be trusted.
pub fn write(language: Language, problem: &Problem, seed: u64, report: &Report, draws_route: bool) -> String {
    let mut paragraphs = Vec::new();
    if let Some(found) = &report.counterexample {
        paragraphs.push(headline(language, seed, report, &found.failure));
        paragraphs.extend(failure::paragraphs(language, found));
        if draws_route && found.cases == 1 {
            paragraphs.extend(right_route::paragraph(language, problem, &found.input));
        }
        paragraphs.extend(explanation(language, problem, found));
    } else {
        paragraphs.push(nothing_found(language, seed, report.cases));
        if report.cases < FEW_CASES {
            let advice = language.pick(
                "That is few: a larger --timeout or --cases tries more.",
                "케이스 수가 적습니다. --timeout이나 --cases를 늘리면 더 많이 시도합니다.",
            );
            paragraphs.push(advice.to_owned());
        }
    }
    // Beside a small counterexample, the largest inputs are beside the point.
    if report.counterexample.is_none() {
        paragraphs.push(usage::paragraph(language, problem, report));
    }
    paragraphs.join("\n\n") + "\n"
}

fn nothing_found(language: Language, seed: u64, cases: u64) -> String {
    language.pick(
        format!("Found no counterexample in {cases} cases (seed {seed}). That is evidence, not proof."),
        format!("{cases}개 케이스에서 반례를 찾지 못했습니다 (시드 {seed}). 정답이라는 증명은 아닙니다."),
    )
}

fn headline(language: Language, seed: u64, report: &Report, failure: &Failure) -> String {
    let verdict = failure.verdict(language);
    let case = report.cases;
    let detail = failure.what_happened(language, report.allowance);
    language.pick(
        format!("{verdict} on case {case} (seed {seed}). {detail}"),
        format!("{verdict}: {case}번째 케이스 (시드 {seed}). {detail}"),
    )
}

fn explanation(language: Language, problem: &Problem, found: &Counterexample) -> Option<String> {
    if let Some(mistake) = found.mistake {
        return Some(mistake.advice(language));
    }
    if let Some(Function { name, .. }) = &problem.function
        && found.actual.is_empty()
        && matches!(found.failure, Failure::WrongAnswer(_))
    {
        return Some(language.pick(
            format!("If the solution is a function, name it `{name}`, and give its source file and not a command."),
            format!("풀이가 함수라면 이름을 {name}(으)로 하고, 명령이 아니라 소스 파일을 주세요."),
        ));
    }
    let hint = language.pick(
        "No one of these cases failed by itself. Check what is kept from one case to the next, and how the answers are separated.",
        "케이스를 하나씩 따로 넣으면 틀리지 않았습니다. 케이스 사이에 초기화하지 않은 값과 줄바꿈을 확인하세요.",
    );
    (found.cases > 1 && matches!(found.failure, Failure::WrongAnswer(_) | Failure::Crash(_))).then(|| hint.to_owned())
}
