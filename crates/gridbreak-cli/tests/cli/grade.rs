//! Verdicts on fixed tests, and the sets that `gen` writes.

use std::path::Path;

use crate::binary::run;
use crate::files::run_among;
use crate::hunt::WALLS;

/// boj-14442 on maps that are quick to search.
fn small_problem() -> String {
    run("problems 14442 --toml").out.replace("1000]", "40]").replace("seconds = 2", "seconds = 60")
}

#[test]
fn one_program_gets_a_verdict_with_its_time_and_memory() {
    let grade = |flags: &str, faults: &str| {
        run_among(&[("p.toml", &small_problem())], &format!("grade p.toml {flags} -- {} {faults}", *WALLS))
    };
    grade("", "").0.assert(0, &["Passed all", " s of 60", " MB of 512"]);
    let (ran, folder) = grade("--json --save case.txt", "two-layers");
    let reply = ran.json();
    assert_eq!((ran.code, &reply["verdict"]), (1, &"wrong_answer".into()));
    let program = &reply["programs"][0];
    assert_eq!(program["failed"][0]["test"], reply["tests"][program["tests_run"].as_u64().unwrap() as usize - 1]);
    assert!(program["seconds"].is_f64() && folder.path().join("case.txt").is_file());
}

#[test]
fn several_programs_get_a_table() {
    let files = [("p.toml", &*small_problem()), ("never.rs", "fn main() { println!(\"-1\") }"), ("broken.rs", "fn")];
    let ran = run_among(&files, &format!("grade p.toml {} never.rs broken.rs", *WALLS)).0;
    ran.assert(1, &["Passed all", "2. never.rs: Wrong answer on test 1 of", "3. broken.rs: Compile error."]);
    let row = ran.out.lines().find(|line| line.starts_with("large-open")).unwrap();
    assert!(row.split_whitespace().eq(["large-open", ".", "WA", "-"]), "{row}");
}

fn inputs_in(folder: &Path) -> Vec<String> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == "in").map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn a_set_has_the_sizes_that_are_asked_for() {
    let (_, folder) = run_among(&[], "gen 14442 --out t --sizes 7x90");
    let inputs = inputs_in(&folder.path().join("t"));
    assert!(inputs.len() > 8 && inputs.iter().all(|input| input.starts_with("7 90 ")));
    run_among(&[], "gen 14442 --out t --sizes 1001").0.assert(2, &["no map of 1001x1001"]);
    run_among(&[], "gen 4179 --out t --sizes small,1x1").0.assert(2, &["no valid input of 1x1"]);
}

#[test]
fn a_package_has_the_samples_whatever_the_sizes() {
    let (_, folder) = run_among(&[], "gen 2206 --out t --sizes 9 --layout kattis");
    assert_eq!(inputs_in(&folder.path().join("t/data/sample")).len(), 2);
}

#[test]
fn a_minimal_package_has_the_samples_and_one_test_for_two_programs() {
    let files = [("a.rs", "fn main() { println!(\"15\") }"), ("b.rs", "fn main() { println!(\"-1\") }")];
    let (_, folder) = run_among(&files, "gen 2206 --out t --sizes small --layout kattis --minimal --against a.rs b.rs");
    let count = |part: &str| inputs_in(&folder.path().join("t/data").join(part)).len();
    assert_eq!([count("sample"), count("secret")], [2, 1]);
    assert!(folder.path().join("t/data/sample/001-sample-1.ans").is_file());
}

#[test]
fn a_problem_is_explained_in_both_languages() {
    run("problems 7576").assert(0, &["ripe", "토마토", "1 s, 256 MB", "2 <= M <= 1000"]);
    assert!(!run("problems 7576 --lang ko").out.contains("ripe tomato"));
    run("problems 1293").assert(2, &["did you mean leetcode-1293?"]);
    run("problems missing.toml").assert(2, &["missing.toml: No such file"]);
}
