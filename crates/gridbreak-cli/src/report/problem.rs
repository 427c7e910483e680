//! What a problem is, for a person.

use gridbreak::internal::printable;
use gridbreak_judge::{About, Function, Language, Limits, Problem, Site};

use crate::report::failure::labeled;

/// Without a language, the explanation is in both, and the rest in English.
pub fn explain(problem: &Problem, only: Option<Language>) -> String {
    let language = only.unwrap_or(Language::En);
    let About { english, korean } = &problem.about;
    let explanations = match only {
        Some(Language::En) if !english.is_empty() => vec![english],
        Some(Language::Ko) if !korean.is_empty() => vec![korean],
        _ => vec![english, korean],
    };
    let mut paragraphs =
        vec![printable([&problem.id, ": ", problem.summary_in(language)].concat().trim_end_matches([':', ' ']))];
    for text in explanations.into_iter().filter(|text| !text.trim().is_empty()) {
        paragraphs.push(text.trim().lines().map(printable).collect::<Vec<_>>().join("\n"));
    }

    let Limits { seconds, megabytes } = problem.limits;
    let ranges = printable(&problem.ranges().join(", "));
    let mut facts = vec![language.pick(
        format!("Limits: {seconds} s, {megabytes} MB; {ranges}"),
        format!("제한: {seconds}초, {megabytes} MB; {ranges}"),
    )];
    if let Some(Function { name, site, .. }) = &problem.function {
        let owner = if *site == Site::LeetCode { "Solution." } else { "" };
        facts.push(language.pick(
            format!(
                "A solution may be the function `{owner}{name}`, which gets each line of the input as an argument."
            ),
            format!("풀이는 입력의 각 줄을 인자로 받는 {owner}{name} 함수여도 됩니다."),
        ));
    }
    paragraphs.push(facts.join("\n"));
    if let Some(sample) = problem.samples.first() {
        let lines: Vec<_> = sample.input.trim_end().lines().map(printable).collect();
        paragraphs.push(format!("{}\n{}", language.pick("Sample input:", "예제 입력:"), lines.join("\n")));
        paragraphs.push(labeled(language, language.pick("Sample output:", "예제 출력:"), &sample.output));
    }
    paragraphs.join("\n\n")
}
