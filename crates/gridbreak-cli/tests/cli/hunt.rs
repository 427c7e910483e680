//! Wrong programs of our own, none of which may survive.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::binary::{command, feed, finish, quoted, run};

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

/// The path of `programs/walls.rs` as a binary, which is built once for all tests.
pub static WALLS: LazyLock<String> = LazyLock::new(|| {
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join("walls");
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "--edition=2024", "-o"]).arg(&binary).arg(source("walls.rs"));
    assert!(rustc.status().unwrap().success());
    quoted(&binary)
});

/// The arguments that hunt the wall program with these faults.
fn walls(faults: &str) -> String {
    format!("-- {} {faults}", *WALLS)
}

/// Hunts a program, and checks that any counterexample is valid and has the right answer.
fn hunt(problem: &str, program: &str) -> Value {
    // The limits are far off, so that a busy machine changes nothing.
    let ran = run(&format!("hunt {problem} --json --cases 400 --timeout 600 --time-limit 60 {program}"));
    let report = ran.json();
    let expected_code = i32::from(report["verdict"] != "passed");
    assert_eq!(ran.code, expected_code);
    if let Some(input) = report["input"].as_str() {
        feed(&format!("validate {problem}"), input).assert(0, &[]);
        assert_eq!(feed(&format!("judge {problem}"), input).out.trim(), report["expected"]);
    }
    report
}

#[track_caller]
fn assert_caught(problem: &str, program: &str, mistake: Option<&str>, most_input_bytes: usize) {
    let report = hunt(problem, program);
    assert_eq!(report["verdict"], "wrong_answer", "{program}");
    assert_eq!(report["mistake"], Value::from(mistake), "{program}");
    assert!(report["input"].as_str().unwrap().len() <= most_input_bytes, "{program}");
}

#[test]
fn wrong_programs_are_caught_shrunk_and_explained() {
    assert_caught("14442", &walls("two-layers"), Some("two-layers"), 30);
    assert_caught("16933", &walls("night restless"), Some("no-waiting-in-walls"), 20);
    assert_caught("16933", &walls(""), None, 20);
    assert_caught("2206", &walls("short"), None, 400_000);

    let folder = tempfile::tempdir().unwrap();
    let awkward_name = folder.path().join("내 풀이 $(x).rs");
    fs::copy(source("rain.rs"), &awkward_name).unwrap();
    assert_caught("22944", &quoted(&awkward_name), Some("prunes-on-sum"), 60);
}

#[test]
fn a_right_program_passes_without_a_claim_of_proof() {
    let report = hunt("2206", &walls(""));
    assert_eq!(report["verdict"], "passed", "{report}");
    assert_eq!(report["cases"], 400, "{report}");
    assert!(report["largest"]["seconds"].is_f64(), "{report}");
    run(&format!("hunt 2206 --cases 9 {}", walls(""))).assert(0, &["no counterexample in 9 cases", "not proof"]);
}

#[test]
fn every_problem_can_be_hunted() {
    for problem in run("problems --json").json()["problems"].as_array().unwrap() {
        assert_eq!(hunt(problem["id"].as_str().unwrap(), "-- echo nonsense")["actual"], "nonsense");
    }
}

#[test]
fn the_report_teaches_in_english_and_korean() {
    let saved = tempfile::NamedTempFile::new().unwrap();
    let english = run(&format!("hunt 14442 --save {} {}", quoted(saved.path()), walls("two-layers")));
    let input = fs::read_to_string(&saved).unwrap();
    english.assert(1, &["Wrong answer", &input, "A right route:", "Likely mistake: only two"]);

    let korean = finish(command("hunt 2206 -- echo -1").env("LC_ALL", "ko_KR.UTF-8"), b"");
    korean.assert(1, &["틀렸습니다", "있는 경로를 찾지 못했습니다"]);
}

#[test]
fn crashes_floods_and_missing_tools_are_told_apart() {
    let crash = hunt("2206", &walls("crash"));
    assert_eq!(crash["verdict"], "crash", "{crash}");
    assert!(crash["input"].as_str().unwrap().starts_with("3 7\n"), "{crash}");
    run("hunt 2206 -- yes").assert(1, &["kept printing"]);
    run("hunt 2206 -- no-such-program").assert(2, &["`no-such-program` was not found"]);
    run("hunt 2206 Cargo.toml").assert(2, &["unknown language"]);
    let broken = tempfile::Builder::new().suffix(".rs").tempfile().unwrap();
    fs::write(&broken, "fn main() { missing }").unwrap();
    run(&format!("hunt 2206 {}", quoted(broken.path())))
        .assert(2, &["cannot find value `missing`", "could not compile"]);
}

/// Only Linux lets a hunt find children that left their process group.
#[cfg(target_os = "linux")]
mod hanging {
    use std::fs;
    use std::path::Path;
    use std::process::{Child, Command, Output};
    use std::time::Duration;

    use tempfile::NamedTempFile;

    use crate::binary::{command, quoted};

    /// Starts two sleepers, one of them in a session of its own, and writes their ids to the file that `$0` names.
    const SCRIPT: &str = r#"'sleep 600 & echo $! >> "$0"; setsid sleep 600 & echo $! >> "$0"; wait'"#;

    struct RunningHunt {
        child: Child,
        sleeper_ids: NamedTempFile,
    }

    impl RunningHunt {
        /// Returns once the sleepers are running.
        fn start(time_limit: &str) -> Self {
            let sleeper_ids = NamedTempFile::new().unwrap();
            let program = format!("sh -c {SCRIPT} {}", quoted(sleeper_ids.path()));
            let child = command(&format!("hunt 2206 --json --time-limit {time_limit} -- {program}")).spawn().unwrap();
            while fs::read_to_string(&sleeper_ids).unwrap().lines().count() < 2 {
                std::thread::sleep(Duration::from_millis(10));
            }
            Self { child, sleeper_ids }
        }

        fn interrupt(&self) {
            Command::new("sh").args(["-c", "kill -INT $0", &self.child.id().to_string()]).status().unwrap();
        }

        /// Waits for the hunt to end, and checks that no sleeper outlived it.
        fn finish(self) -> Output {
            let output = self.child.wait_with_output().unwrap();
            for id in fs::read_to_string(&self.sleeper_ids).unwrap().lines() {
                assert!(!Path::new("/proc").join(id).exists(), "process {id} is still there");
            }
            output
        }
    }

    #[test]
    fn a_program_that_hangs_is_stopped_with_its_children() {
        let output = RunningHunt::start("0.2").finish();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8(output.stdout).unwrap().contains("\"timeout\""));
    }

    #[test]
    fn an_interrupt_stops_the_program_with_its_children() {
        let hunt = RunningHunt::start("600");
        hunt.interrupt();
        let output = hunt.finish();
        assert_eq!(output.status.code(), Some(130));
        assert!(!String::from_utf8(output.stdout).unwrap().contains("\"timeout\""));
    }
}
