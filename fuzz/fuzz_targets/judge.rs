//! Any bytes as a judge problem's input. The first byte picks the problem.
#![no_main]

use std::sync::LazyLock;

use gridbreak::Solver;
use gridbreak_judge::Problem;

static PROBLEMS: LazyLock<Vec<Problem>> =
    LazyLock::new(|| Problem::ids().map(|id| Problem::find(id).unwrap()).collect());

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_first() else { return };
    let problem = &PROBLEMS[usize::from(choice) % PROBLEMS.len()];
    let is_answered = problem.judge(bytes, &mut Solver::new()).is_ok();
    let is_valid = problem.validate(bytes).is_ok();
    if is_valid {
        assert!(is_answered, "a valid input got no answer");
    }
});
