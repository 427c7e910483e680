//! Any text as a problem's file. One that is accepted must generate only valid inputs.
#![no_main]

use gridbreak_judge::{Problem, Sizes, test_set};

/// Small enough to leave the time to the parser.
const TINY: Sizes = Sizes::Exactly { floors: None, rows: 5, cols: 5 };

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(problem) = Problem::parse("fuzzed", text) else { return };
    for test in test_set(&problem, 1, 0, &[TINY]).unwrap_or_default() {
        problem.validate(test.input.as_bytes()).unwrap();
    }
});
