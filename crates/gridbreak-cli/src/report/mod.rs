//! The report of a hunt, in English or Korean.

mod advice;

use gridbreak::{Outcome, Query};
use gridbreak_draw::{events, terminal};
use gridbreak_formats::internal::printable;
use gridbreak_judge::{Counterexample, Direction, Failure, Problem, Report};

use crate::output;

/// A larger input is left to `--save`, and a longer output is cut.
const MOST_INPUT_BYTES: usize = 6000;
const MOST_OUTPUT_LINES: usize = 20;
const MOST_LINE_CHARS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    /// English
    En,
    /// Korean
    Ko,
}

impl Language {
    pub fn of_locale() -> Self {
        let from_environment = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .iter()
            .find_map(|name| std::env::var(name).ok().filter(|it| !it.is_empty()));
        let locale = from_environment.or_else(sys_locale::get_locale).unwrap_or_default();
        if locale.split(['_', '-', '.']).next() == Some("ko") { Self::Ko } else { Self::En }
    }

    fn pick<T>(self, english: T, korean: T) -> T {
        if self == Self::En { english } else { korean }
    }
}

pub fn write(language: Language, problem: &Problem, seed: u64, report: &Report) -> String {
    let cases = report.cases;
    let mut paragraphs = match &report.counterexample {
        Some(found) => counterexample(language, problem, seed, report, found),
        None => vec![language.pick(
            format!("Found no counterexample in {cases} cases (seed {seed}). That is evidence, not proof."),
            format!("{cases}개 케이스에서 반례를 찾지 못했습니다 (시드 {seed}). 정답이라는 증명은 아닙니다."),
        )],
    };
    if report.largest.is_some() || report.counterexample.is_none() {
        paragraphs.push(usage(language, problem, report));
    }
    paragraphs.join("\n\n") + "\n"
}

fn counterexample(
    language: Language,
    problem: &Problem,
    seed: u64,
    report: &Report,
    found: &Counterexample,
) -> Vec<String> {
    let (cases, limit, bytes) = (report.cases, report.time_limit.as_secs_f64(), found.input.len());
    let (verdict, detail) = match &found.failure {
        Failure::WrongAnswer(direction) => {
            (language.pick("Wrong answer", "틀렸습니다"), direction_of(language, *direction).to_owned())
        }
        Failure::Crash(how) => (
            language.pick("Crash", "런타임 에러"),
            language
                .pick(format!("The program ended badly ({how})."), format!("프로그램이 비정상 종료했습니다 ({how}).")),
        ),
        Failure::Timeout => (
            language.pick("Timeout", "시간 초과"),
            language.pick(
                format!("The program was still running after {limit} s."),
                format!("프로그램이 {limit}초 안에 끝나지 않았습니다."),
            ),
        ),
    };
    let mut paragraphs = vec![language.pick(
        format!("{verdict} on case {cases} (seed {seed}). {detail}"),
        format!("{verdict}: {cases}번째 케이스 (시드 {seed}). {detail}"),
    )];
    let first_line = excerpt(found.input.lines().next().unwrap_or_default());
    paragraphs.push(if bytes <= MOST_INPUT_BYTES {
        format!("{}\n{}", language.pick("Input:", "입력:"), found.input.trim_end())
    } else {
        language.pick(
            format!("The input has {bytes} bytes; run again with --save FILE to keep it. It begins:\n{first_line}"),
            format!("입력이 {bytes}바이트입니다. --save FILE 을 붙여 다시 실행하면 저장됩니다. 첫 줄:\n{first_line}"),
        )
    });
    let labeled = |label: &str, text: &str| match text {
        "" => format!("{label} {}", language.pick("(nothing)", "(없음)")),
        _ => format!("{label}{}{}", if text.contains('\n') { "\n" } else { " " }, excerpt(text)),
    };
    let expected = labeled(language.pick("Expected:", "정답:"), &found.expected);
    paragraphs.push(format!("{expected}\n{}", labeled(language.pick("Actual:  ", "출력:"), &found.actual)));
    if matches!(found.failure, Failure::Crash(_)) && !found.errors.trim().is_empty() {
        paragraphs.push(labeled(language.pick("Standard error:", "표준 에러:"), found.errors.trim()));
    }
    paragraphs.extend(right_route(language, problem, &found.input));
    paragraphs.extend(found.mistake.map(|mistake| {
        let (english, korean) = advice::on(mistake);
        language.pick(format!("Likely mistake: {english}"), format!("의심되는 실수: {korean}"))
    }));
    paragraphs
}

fn direction_of(language: Language, direction: Direction) -> &'static str {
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

/// What a program printed, made safe and short enough to show.
fn excerpt(text: &str) -> String {
    let cut = |line: &str| printable(&line.replace('\t', " ").chars().take(MOST_LINE_CHARS).collect::<String>());
    let lines = text
        .lines()
        .take(MOST_OUTPUT_LINES)
        .map(cut)
        .chain(text.lines().nth(MOST_OUTPUT_LINES).map(|_| "...".to_owned()));
    lines.collect::<Vec<_>>().join("\n")
}

fn right_route(language: Language, problem: &Problem, input: &str) -> Option<String> {
    let (map, max_cost) = problem.read_map(input.as_bytes()).ok()?;
    let query = max_cost.into_iter().fold(map.query().ok()?, Query::max_cost);
    let Ok(Outcome::Found(route)) = map.world.solve(&query) else { return None };
    let drawing = terminal::route(&map.world, query.start(), query.goals(), Some(&route), output::width())?;
    if language == Language::Ko {
        let (rows, _key) = drawing.trim_end().rsplit_once('\n')?;
        return Some(format!("올바른 경로:\n{rows}\nS 출발   E 도착   * 경로   @ 부순 벽   w 대기"));
    }
    let told = events(&map.world, &route)
        .take(MOST_OUTPUT_LINES)
        .map(|event| format!("  step {} at {}: {}", event.step, event.cell, event.text));
    Some(
        ["A right route:".to_owned(), drawing.trim_end().to_owned()]
            .into_iter()
            .chain(told)
            .collect::<Vec<_>>()
            .join("\n"),
    )
}

fn usage(language: Language, problem: &Problem, report: &Report) -> String {
    let Some(usage) = report.largest else {
        let english = "The largest inputs were not reached; raise --timeout or --cases.";
        return language
            .pick(english, "가장 큰 입력까지는 실행하지 못했습니다. --timeout 이나 --cases 를 늘려 보세요.")
            .to_owned();
    };
    let (seconds, allowed) = (usage.time.as_secs_f64(), report.time_limit.as_secs_f64());
    let memory = usage.memory.map_or("?".to_owned(), |bytes| bytes.div_ceil(1 << 20).to_string());
    let limits = problem.limits.map(|(seconds, megabytes)| {
        language.pick(
            format!(" The statement's limits are {seconds} s and {megabytes} MB."),
            format!(" 문제의 제한은 {seconds}초, {megabytes} MB입니다."),
        )
    });
    let is_over =
        usage.memory.zip(problem.limits).is_some_and(|(bytes, (_, megabytes))| bytes > u64::from(megabytes) << 20);
    let measured = language.pick(
        format!("On the largest inputs: at most {seconds:.2} s of the {allowed} s allowed, and {memory} MB."),
        format!("가장 큰 입력에서: 최대 {seconds:.2}초 (허용 {allowed}초), {memory} MB."),
    );
    measured
        + &limits.unwrap_or_default()
        + if is_over { language.pick(" That is too much memory.", " 메모리 제한을 넘습니다.") } else { "" }
}
