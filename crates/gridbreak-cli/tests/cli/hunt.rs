//! Wrong programs of our own, none of which may survive.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use serde_json::{Value, json};

use crate::{command, feed, quoted, run};

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

static WALLS: LazyLock<String> = LazyLock::new(|| {
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join("walls");
    assert!(
        Command::new("rustc")
            .args(["-O", "--edition=2024", "-o"])
            .args([&binary, &source("walls.rs")])
            .status()
            .unwrap()
            .success()
    );
    quoted(&binary)
});

/// The limits are far off, so that a busy machine changes nothing.
fn hunt(problem: &str, program: &str) -> Value {
    let ran = run(&format!("hunt {problem} --json --cases 400 --timeout 600 --time-limit 60 {program}"));
    let report = ran.json();
    assert_eq!(ran.code, i32::from(report["verdict"] != "passed"));
    if let Some(input) = report["input"].as_str() {
        feed(&format!("validate {problem}"), input).assert(0, &[]);
        assert_eq!(feed(&format!("judge {problem}"), input).out.trim(), report["expected"]);
    }
    report
}

#[test]
fn wrong_programs_are_caught_shrunk_and_explained() {
    let folder = tempfile::tempdir().unwrap();
    let awkward = folder.path().join("내 풀이 $(x).rs");
    std::fs::copy(source("rain.rs"), &awkward).unwrap();
    for (problem, program, mistake, most_bytes) in [
        ("14442", format!("-- {} two-layers", *WALLS), json!("two-layers"), 30),
        ("16933", format!("-- {} night restless", *WALLS), json!("no-waiting-in-walls"), 20),
        ("16933", format!("-- {}", *WALLS), json!(null), 20),
        ("2206", format!("-- {} short", *WALLS), json!(null), 400_000),
        ("22944", quoted(&awkward), json!("prunes-on-sum"), 60),
    ] {
        let report = hunt(problem, &program);
        assert_eq!((&report["verdict"], &report["mistake"]), (&json!("wrong_answer"), &mistake), "{program}");
        assert!(report["input"].as_str().unwrap().len() <= most_bytes, "{program}");
    }
}

#[test]
fn a_right_program_passes_without_a_claim_of_proof() {
    let report = hunt("2206", &format!("-- {}", *WALLS));
    assert!(
        report["verdict"] == "passed" && report["cases"] == 400 && report["largest"]["seconds"].is_f64(),
        "{report}"
    );
    run(&format!("hunt 2206 --cases 9 -- {}", *WALLS)).assert(0, &["no counterexample in 9 cases", "not proof"]);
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
    let english = run(&format!("hunt 14442 --save {} -- {} two-layers", quoted(saved.path()), *WALLS));
    english.assert(
        1,
        &["Wrong answer", &std::fs::read_to_string(&saved).unwrap(), "A right route:", "Likely mistake: only two"],
    );
    crate::finish(command("hunt 2206 -- echo -1").env("LC_ALL", "ko_KR.UTF-8"), b"")
        .assert(1, &["틀렸습니다", "있는 경로를 찾지 못했습니다"]);
}

#[test]
fn crashes_floods_and_missing_tools_are_told_apart() {
    let crash = hunt("2206", &format!("-- {} crash", *WALLS));
    assert!(crash["verdict"] == "crash" && crash["input"].as_str().unwrap().starts_with("3 7\n"), "{crash}");
    run("hunt 2206 -- yes").assert(1, &["kept printing"]);
    run("hunt 2206 -- no-such-program").assert(2, &["`no-such-program` was not found"]);
    run("hunt 2206 Cargo.toml").assert(2, &["unknown language"]);
    let broken = tempfile::Builder::new().suffix(".rs").tempfile().unwrap();
    std::fs::write(&broken, "fn main() { missing }").unwrap();
    run(&format!("hunt 2206 {}", quoted(broken.path())))
        .assert(2, &["cannot find value `missing`", "could not compile"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_hangs_is_stopped_with_its_children() {
    for interrupt in [false, true] {
        let ids = tempfile::NamedTempFile::new().unwrap();
        let script = "'sleep 600 & echo $! >> \"$0\"; setsid sleep 600 & echo $! >> \"$0\"; wait'";
        let limit = if interrupt { "600" } else { "0.2" };
        let child = command(&format!("hunt 2206 --json --time-limit {limit} -- sh -c {script} {}", quoted(ids.path())))
            .spawn()
            .unwrap();
        while std::fs::read_to_string(&ids).unwrap().lines().count() < 2 {
            std::thread::sleep(Duration::from_millis(10));
        }
        if interrupt {
            Command::new("sh").args(["-c", "kill -INT $0", &child.id().to_string()]).status().unwrap();
        }
        let done = child.wait_with_output().unwrap();
        assert_eq!(done.status.code(), Some(if interrupt { 130 } else { 1 }));
        assert_eq!(String::from_utf8(done.stdout).unwrap().contains("\"timeout\""), !interrupt);
        assert!(std::fs::read_to_string(&ids).unwrap().lines().all(|id| !Path::new("/proc").join(id).exists()));
    }
}
