//! A machine that runs out of memory before `--max-memory` does.

use std::process::{Command, Stdio};

use crate::binary::{Ran, finish};

/// Runs the binary with only so much address space.
fn run_within(mebibytes: usize, args: &str, input: &str) -> Ran {
    let script = format!("ulimit -v {}; exec \"$0\" {args}", mebibytes << 10);
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_gridbreak")]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    finish(&mut command, input.as_bytes())
}

#[test]
fn a_search_that_outgrows_the_machine_reaches_the_memory_limit() {
    let map = ".#".repeat(1500) + "\n";
    let ran = run_within(150, "field - --breaks 2000 --neighbors 8 --json", &map.repeat(3000));
    ran.assert(3, &["limit_reached"]);
}

#[test]
fn a_map_that_outgrows_the_machine_is_a_limit_too() {
    let ran = run_within(150, "solve - --costs", &("2".repeat(5000) + "\n").repeat(5000));
    assert_eq!(ran.code, 3, "{ran:?}");
    assert!(ran.err.contains("too little memory"), "{ran:?}");
}
