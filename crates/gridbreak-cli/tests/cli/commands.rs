//! Output, JSON and exit codes.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::binary::{command, feed, finish, quoted, run};

/// One step along the top row, as `solve --json` prints it.
fn step_to(col: usize, action: &str, breaks: u32) -> Value {
    json!({"row": 0, "col": col, "action": action, "cost": col, "resources": {"breaks": breaks}})
}

#[test]
fn solve_prints_the_documented_json() {
    assert_eq!(
        feed("solve - --breaks 1 --json", ".#").json(),
        json!({"status": "found", "cost": 1, "route": [step_to(0, "start", 1), step_to(1, "move", 0)]})
    );
    let stuck = feed("solve - --breaks 1 --json --why", ".###.");
    assert_eq!(stuck.code, 1);
    assert_eq!(stuck.json(), json!({"status": "no_route", "shortfall": {"resource": "breaks", "have": 1, "need": 3}}));
    assert_eq!(feed("solve - --json", ".#.").json(), json!({"status": "no_route"}));
    assert_eq!(
        feed("solve - --json --why", ".X.").json(),
        json!({"status": "no_route", "shortfall": null, "reason": "the goal 0,2 is walled off from the start 0,0"})
    );
    assert_eq!(feed("solve - --json --closest", "..X.").json()["closest"]["cost"], 1);
    assert!(feed("solve - --json --neighbors 8", "..\n..").out.contains("\"cost\": 1.414213562,"));
    assert_eq!(
        feed("solve - --problem 16933 --json", "1 3 1\n001\n").json()["route"][2],
        json!({"row": 0, "col": 1, "action": "wait", "cost": 2, "resources": {"breaks": 1}, "phase": "day"})
    );
}

#[test]
fn solve_tells_a_person_what_happens() {
    feed("solve - --problem 16933", "1 4 1\n0010\n")
        .assert(0, &["Sw@E", "Cost 4", "waited 1 step for day", "broke a wall"]);
    feed("solve - --problem 22944", "2 1 1\nSU\n.E\n").assert(0, &["took an umbrella"]);
    feed("solve -", ".##.").assert(1, &["needs 2 more breaks"]);
    feed("solve -", ".".repeat(500)).assert(0, &["too large to show", "Cost 499"]);
}

#[test]
fn colors_are_printed_only_where_they_are_wanted() {
    let is_colored_with = |variables: &[&str]| {
        let mut solve = command("solve -");
        for name in variables {
            solve.env(name, "1");
        }
        finish(&mut solve, b"..").out.contains('\x1b')
    };
    assert!(is_colored_with(&["CLICOLOR_FORCE", "UNRELATED"]));
    assert!(!is_colored_with(&["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(!is_colored_with(&[]));
}

#[test]
fn limits_exit_with_3_but_max_cost_is_an_answer() {
    for verb in ["solve", "reach", "tradeoff --resource digs"] {
        let stopped = run(&format!("{verb} examples/dungeon.txt --rules examples/dungeon.toml --json --max-work 10"));
        assert_eq!(stopped.code, 3);
        assert_eq!(stopped.json()["status"], "limit_reached");
    }
    run("solve examples/walls.txt --timeout 0").assert(3, &["time limit"]);
    run("solve examples/walls.txt --max-memory 10").assert(3, &["memory limit"]);
    run("solve examples/walls.txt --max-cost 5").assert(1, &["No route"]);
}

#[test]
fn tradeoff_and_reach() {
    let reply = feed("tradeoff - --resource breaks --breaks 3 --json", "S#E\n...").json();
    let points = reply["points"].as_array().unwrap();
    let curve: Vec<_> = points.iter().map(|point| json!([point["budget"], point["cost"]])).collect();
    assert_eq!(curve, [json!([0, 4]), json!([1, 2])]);
    let none = feed("tradeoff - --resource breaks --json", ".#.");
    assert_eq!(none.code, 1);
    assert_eq!(none.json(), json!({"points": []}));
    assert_eq!(feed("reach - --json", "..#\n...").json(), json!({"cost": [[0, 1, null], [1, 2, 3]]}));
    assert_eq!(
        feed("reach - --json --max-cost 1 --avoid 1,0", "..#\n...").json(),
        json!({"cost": [[0, 1, null], [null, null, null]]})
    );
}

#[test]
fn batch_reports_a_bad_line_in_its_place() {
    let ran = feed("batch examples/walls.txt -", "{\"to\": [0, 3]}\nnonsense\n\n{\"to\": [99, 0]}\n{\"to\": [0, 4]}\n");
    let statuses: Vec<_> =
        ran.json_lines().iter().map(|line| json!([line["status"], line["cost"], line["line"]])).collect();
    assert_eq!(
        json!(statuses),
        json!([["found", 3, null], ["error", null, 2], ["error", null, 4], ["no_route", null, null]])
    );
    ran.assert(2, &["line 2", "line 4"]);
    assert_eq!(feed("batch examples/walls.txt - --routes", "{\"to\": [0, 3]}").json()["route"][3]["col"], 3);
}

#[test]
fn batch_answers_a_pipe_line_by_line() {
    let mut child = command("batch examples/walls.txt -").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for col in 1..4 {
        writeln!(child.stdin.as_mut().unwrap(), "{{\"to\": [0, {col}]}}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), format!("{{\"status\": \"found\", \"cost\": {col}}}"));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn check_replays_what_solve_prints() {
    let route = run("solve examples/walls.txt --breaks 2 --json").out;
    feed("check examples/walls.txt - --breaks 2", &route).assert(0, &["legal"]);
    feed("check examples/walls.txt - --breaks 1", &route).assert(1, &["not enough of \"breaks\""]);
    assert_eq!(feed("check examples/walls.txt - --json", "0,0\n0,1\n1,1\n").json()["step"], 2);
}

#[test]
fn bad_usage_and_input_exit_with_2_and_print_no_result() {
    for (args, input, part) in [
        ("judge 14442", "2 2 1\n00\n0x\n", "<stdin>: line 3, column 2"),
        ("judge 9999", "", "unknown problem"),
        ("solve no-such-file", "", "no-such-file"),
        ("solve - --set brakes=1", "..", "did you mean \"breaks\"?"),
        ("solve - --to 5,5", "..", "outside the map"),
        ("solve -", "SS", "several start markers"),
        ("solve -", "X.", "blocked"),
        ("solve - --from-meters 1,1", "..", "only ROS maps"),
        ("solve - --picture route.bmp", "..", ".svg, .png or .gif"),
        ("solve - --problem 16946", "1 1\n0\n", "no route"),
        ("solve examples/dungeon.txt --rules examples/dungeon.toml --set health=11", "", "above its max"),
    ] {
        let ran = feed(args, input);
        ran.assert(2, &[part]);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command("solve - --json").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(".".repeat(50_000).as_bytes()).unwrap();
    let done = child.wait_with_output().unwrap();
    assert!(done.status.success(), "{done:?}");
    assert!(done.stderr.is_empty(), "{done:?}");
}

#[test]
fn judge_validate_problems_and_completions() {
    let judged = feed("judge 2206 --stats", "1 4\n0110");
    assert_eq!(judged.code, 0);
    assert_eq!(judged.out, "-1\n");
    assert!(judged.err.starts_with("engine: "), "{judged:?}");
    feed("validate 2206", "1 1\n0\n").assert(0, &["valid"]);
    feed("validate 2206", "1 1\r\n0\r\n").assert(1, &["line 1, column 4", "carriage return"]);
    assert_eq!(run("problems --json").json()["problems"].as_array().unwrap().len(), 36);
    run("completions bash").assert(0, &["tradeoff", "--max-memory"]);
    run("solve --help").assert(0, &["Find the cheapest route", "Examples:", "--breaks"]);
}

#[test]
fn gen_never_overwrites_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |flags| run(&format!("gen 1600 --cases 2 --out {} {flags}", quoted(folder.path())));
    let first = folder.path().join("001-sample-1.in");
    std::fs::write(&first, "mine").unwrap();
    generate("").assert(2, &["--force"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert_eq!(std::fs::read_to_string(&first).unwrap(), "mine");

    generate("--force --style kattis").assert(0, &[]);
    let answer = std::fs::read_to_string(first.with_extension("ans")).unwrap();
    assert_eq!(run(&format!("judge 1600 {}", quoted(&first))).out, answer);
}

#[test]
fn json_of_the_judge_commands_is_compact_and_keeps_its_order() {
    assert_eq!(feed("validate 2206 --json", "1 1\n0\n").out, "{\"status\":\"valid\"}\n");
    assert_eq!(
        feed("validate 2206 --json", "1 1\n1\n").out.trim_end(),
        r#"{"status":"invalid","line":2,"column":1,"reason":"the start and the goal must be '0'"}"#
    );
    let problems = run("problems --json").out;
    assert!(problems.starts_with(r#"{"problems":[{"id":"boj-2206","summary":"Break at most one wall"},"#));
}

#[test]
fn shared_arguments_leave_each_command_its_own_summary() {
    run("judge --help").assert(0, &["Print exactly what a problem's judge expects", "<PROBLEM> [FILE]"]);
    run("validate --help").assert(0, &["Check an input strictly", "<PROBLEM> [FILE]"]);
    run("hunt --help").assert(0, &["Find and shrink an input", "<PROBLEM> [SOURCE]"]);
    run("gen --help").assert(0, &["Write a problem's test set", "<PROBLEM>"]);
}
