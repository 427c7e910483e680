//! Hunts on a host with no processes and no real clock: the program is a function, and time is a counter.

use std::sync::Mutex;
use std::time::Duration;

use gridbreak::Solver;
use gridbreak_judge::{
    Allowance, Direction, Ending, Execution, Failure, Host, Hunt, HuntError, Mistake, Overrides, Problem, Report, Usage,
};

/// Every run takes this long, unless it hangs.
const RUN_TIME: Duration = Duration::from_millis(10);

struct FakeHost<P> {
    /// From an input to the output, or to `None` if the program hangs.
    program: P,
    clock: Mutex<Duration>,
}

impl<P: Fn(&str) -> Option<String> + Sync> Host for FakeHost<P> {
    fn run(&self, input: &str, allowance: Allowance) -> Result<Execution, HuntError> {
        let output = (self.program)(input);
        let ending = if output.is_some() { Ending::Finished } else { Ending::TooSlow };
        let time = if output.is_some() { RUN_TIME } else { allowance.time };
        *self.clock.lock().unwrap() += time;
        let usage = Usage { time, memory: None };
        Ok(Execution { ending, output: output.unwrap_or_default(), errors: String::new(), usage })
    }

    fn now(&self) -> Duration {
        *self.clock.lock().unwrap()
    }
}

fn problem() -> Problem {
    Problem::find("14442").unwrap()
}

fn hunt(timeout: Duration, program: impl Fn(&str) -> Option<String> + Sync) -> Report {
    let hunt = Hunt {
        problem: &problem(),
        seed: 1,
        cases: 10_000,
        timeout,
        overrides: Overrides::default(),
        on_progress: &|_| {},
    };
    hunt.run(&FakeHost { program, clock: Mutex::default() }, None).unwrap()
}

fn right_answer(input: &str) -> String {
    problem().judge(input.as_bytes(), &mut Solver::new()).unwrap().unwrap()
}

/// The first line of an input.
struct Header {
    rows: usize,
    cols: usize,
    breaks: usize,
}

fn split(input: &str) -> (Header, &str) {
    let (first_line, grid) = input.split_once('\n').unwrap();
    let numbers: Vec<usize> = first_line.split(' ').map(|word| word.parse().unwrap()).collect();
    (Header { rows: numbers[0], cols: numbers[1], breaks: numbers[2] }, grid)
}

#[test]
fn a_wrong_program_is_caught_shrunk_and_diagnosed() {
    let breaks_one_too_many = |input: &str| {
        let (Header { rows, cols, breaks }, grid) = split(input);
        Some(right_answer(&format!("{rows} {cols} {}\n{grid}", breaks + 1)))
    };
    let found = hunt(Duration::from_secs(30), breaks_one_too_many).counterexample.unwrap();
    assert_eq!(found.failure, Failure::WrongAnswer(Direction::TooShort));
    assert_eq!(found.input, "6 2 1\n01\n10\n10\n00\n01\n00\n");
    assert_eq!(found.expected, "9");
    assert_eq!(found.actual, "7");
    assert_eq!(found.mistake, Some(Mistake::OneBreakTooMany));
}

#[test]
fn the_search_ends_by_the_hosts_clock() {
    // The first batch is one run and the later ones are four, so the time is up exactly at the end of a batch.
    let report = hunt(9 * RUN_TIME, |input| Some(right_answer(input)));
    assert_eq!(report.cases, 9);
    assert!(report.counterexample.is_none());
    assert!(report.largest.is_none());
}

#[test]
fn a_program_that_hangs_is_given_three_times_the_statements_limit() {
    let hangs_on_tall_maps = |input: &str| {
        let (header, _) = split(input);
        (header.rows < 3).then(|| right_answer(input))
    };
    let report = hunt(Duration::from_secs(30), hangs_on_tall_maps);
    assert_eq!(report.allowance.time, Duration::from_secs(6));
    let found = report.counterexample.unwrap();
    assert_eq!(found.failure, Failure::Timeout);
    assert_eq!(found.mistake, None);
    assert_eq!(split(&found.input).0.rows, 3);
}

#[test]
fn a_short_hunt_has_large_inputs_and_a_longer_one_every_size() {
    let sides = Mutex::new(Vec::new());
    hunt(400 * RUN_TIME, |input| {
        sides.lock().unwrap().push(split(input).0.rows);
        Some(right_answer(input))
    });
    let sides = sides.into_inner().unwrap();
    assert!(sides[..20].contains(&1000));
    for range in [41..=80, 81..=160, 161..=320, 321..=640] {
        assert!(sides.iter().any(|side| range.contains(side)), "{range:?}");
    }
}

#[test]
fn what_is_kept_between_cases_is_shrunk_to_two() {
    let problem = Problem::find("5427").unwrap();
    let repeats_first_answer = |input: &str| {
        let right = problem.judge(input.as_bytes(), &mut Solver::new()).unwrap().unwrap();
        Some(format!("{}\n", right.lines().next().unwrap()).repeat(right.lines().count()))
    };
    let timeout = Duration::from_secs(30);
    let hunt =
        Hunt { problem: &problem, seed: 1, cases: 100, timeout, overrides: Overrides::default(), on_progress: &|_| {} };
    let report = hunt.run(&FakeHost { program: repeats_first_answer, clock: Mutex::default() }, None).unwrap();
    let found = report.counterexample.unwrap();
    assert_eq!(found.cases, 2);
    assert!(found.input.len() < 40, "{}", found.input);
}
