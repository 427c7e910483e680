//! Problems from files of one's own.

use gridbreak::Solver;
use gridbreak_judge::{Problem, Sizes, test_set};

const SWIM: &str = include_str!("../../../examples/problems/swim.toml");

/// Checks too that what the problem generates is valid.
fn answer(file: &str, input: &str) -> String {
    let problem = Problem::parse("own", &format!("version = 1\n{file}")).unwrap();
    for test in test_set(&problem, 1, 8, &Sizes::ALL).unwrap() {
        problem.validate(test.input.as_bytes()).unwrap();
    }
    problem.validate(input.as_bytes()).unwrap();
    problem.judge(input.as_bytes(), &mut Solver::new()).unwrap().unwrap()
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (right, wrong, message) in [
        ("version = 1", "version = 2\nnew = 1", "line 1, column 1: version: this gridbreak reads version 1"),
        ("seconds = 1", "second = 1", "line 2, column 12: unknown key `second`; did you mean `seconds`?"),
        ("\"N M K\", \"grid\"", "\"grid\", \"N M K\"", "line 5, column 1: input.lines: the size must come before"),
        ("K = [0, 20]", "", "line 7, column 2: numbers: K needs its limits"),
        ("K = [0, 20]", "K = [0, \"N * Q\"]", "line 10, column 1: numbers.K: unknown number \"Q\""),
        ("K = [0, 20]", "K = [20, 0]", "line 10, column 1: numbers.K: expected [least, most]"),
        ("rows = \"N\"", "rows = \"R\"", "line 13, column 1: grid.rows: \"R\" is on no line"),
        ("wall = \"#\"", "wall = \".\"", "line 16, column 1: grid.wall: the symbol \".\" has a meaning already"),
        ("{K}", "{K +}", "line 20, column 18: rules.resources.breath.start: expected a whole number or a name"),
        ("\"{K}\"", "\"K\"", "line 20, column 18: rules.resources.breath.start: invalid type"),
        ("spend.breath", "spend.air", "line 21, column 17: rules.tiles.\"~\".spend.air: unknown resource"),
        ("spend.breath", "spned.breath", "line 21, column 11: rules.tiles.\"~\".spned: unknown key"),
        ("tiles.\"~\"", "tiles.w", "line 21, column 7: rules.tiles.w: the grid has no such symbol"),
        ("start = \"S\"", "start = \"topleft\"", "line 24, column 1: question.start: expected a symbol, or one of"),
        ("start = \"S\"", "start = \"top\"", "line 24, column 1: question.start: expected a symbol, or one of"),
        ("..~.", "..~", "line 28, column 1: samples.0.input: in this input, line 3, column 4: this row is too short"),
        ("output = \"5\"", "output = \"3\"", "line 33, column 1: samples.0.output: by this file the answer is \"5\""),
    ] {
        let said = Problem::parse("swim", &SWIM.replacen(right, wrong, 1)).err().unwrap().to_string();
        assert!(said.starts_with(message), "{wrong}: {said}");
    }
}

#[test]
fn walls_may_be_listed_on_a_board_of_fixed_size() {
    let file = r##"
        input.lines = ["K", "list"]
        numbers = { N = 3, K = [0, 4], r = [0, 2], c = [0, 2] }
        grid = { rows = "N", cols = "N", wall = "#" }
        list = { count = "K", line = "c r", row = "r", col = "c", tile = "#" }
        question = { start = "bottom-left", goal = "bottom-right" }"##;
    assert_eq!(answer(file, "2\n1 2\n1 1\n"), "6");
}

#[test]
fn heights_are_climbed_and_a_table_may_be_json() {
    let file = r#"
        input.lines = ["grid", "[r, c]"]
        numbers = { n = [1, 20], m = [1, 20], r = [0, "n - 1"], c = [0, "m - 1"] }
        grid = { rows = "n", cols = "m", style = "json-numbers", heights = [-50, 50] }
        rules.movement.climb.max_up = 10
        question = { ask = "table", start = { row = "r", col = "c" } }
        output.style = "json-numbers""#;
    assert_eq!(answer(file, "[[-5,5,50],[20,12,0]]\n[0,0]\n"), "[[0,1,-1],[3,2,3]]");
}

#[test]
fn a_route_may_have_several_starts_and_costs_on_floors() {
    let starts = r#"
        input = { lines = ["N", "grid"], cases.most = 9 }
        numbers.N = [2, 20]
        grid = { rows = "N", cols = "N", floor = ".", wall = "x", others.S = [1, "any"] }
        rules.movement = { neighbors = 8, diagonal_cost = 1, corners = "free" }
        question = { start = "S", goal = "E" }
        output = { found = "Case #{case}: {2 * cost}", none = "Case #{case}: no" }"#;
    assert_eq!(answer(starts, "2\n3\nS..\n.Sx\n.xE\n3\nSx.\nxx.\n..E\n"), "Case #1: 2\nCase #2: no");
    let floors = r#"
        input.lines = ["F N", "grid"]
        numbers = { F = [1, 5], N = [1, 9] }
        grid = { floors = "F", rows = "N", cols = "N", costs = [1, 9] }
        question = { start = "top-left", goal = "bottom-right" }"#;
    assert_eq!(answer(floors, "2 2\n19\n99\n12\n93\n"), "6");
}

#[test]
fn limits_that_no_case_meets_are_an_error() {
    let file = SWIM.replace("[numbers]", "assume = [\"K < 0\"]\n[numbers]");
    let refusal = test_set(&Problem::parse("swim", &file).unwrap(), 1, 1, &[Sizes::Small]).err().unwrap();
    assert!(refusal.to_string().contains("it must hold that K < 0"), "{refusal}");
}

#[test]
fn what_a_goal_needs_holds_from_several_starts_and_at_the_way_out() {
    let line = "input.lines = [\"N\", \"grid\"]\nnumbers = { one = 1, N = [4, 9] }\n";
    let key = r##"
        grid = { rows = "one", cols = "N", floor = ".", wall = "#", others = { S = [1, 2], K = 1 } }
        rules = { resources.key = {}, tiles.K.refill.key = 1, goal.needs.key = 1 }
        question = { start = "S", goal = "E" }"##;
    assert_eq!(answer(&[line, key].concat(), "6\nSES..K\n"), "7");
    let fuel = r#"
        grid = { rows = "one", cols = "N", floor = "." }
        rules = { resources.fuel = {}, movement.spend.fuel = 1 }
        question = { start = "S", goal = "outside" }"#;
    assert_eq!(answer(&[line, fuel].concat(), "4\nS...\n"), "-1");
}

#[test]
fn listed_cells_are_sources_and_fires_like_drawn_ones() {
    let listing = |lines: &str, tile: &str, question: &str| {
        format!(
            r#"input.lines = ["N M K", {lines}]
            numbers = {{ N = [2, 9], M = [2, 9], K = [1, 3] }}
            grid = {{ rows = "N", cols = "M", floor = ".", wall = "x" }}
            list = {{ count = "K", line = "r c", row = "r", col = "c", tile = "{tile}" }}
            question = {{ {question} }}"#
        )
    };
    let fire = listing(r#""grid", "list""#, "F", r#"start = "S", goal = "E", spread.from = "F""#);
    assert_eq!(answer(&fire, "2 4 1\nS..E\n....\n2 3\n"), "-1");
    assert_eq!(answer(&listing(r#""list""#, "o", r#"ask = "farthest", start = "o""#), "2 2 1\n1 1\n"), "2");
    assert_eq!(answer(&listing(r#""list""#, "x", r#"ask = "wall-regions""#), "2 2 1\n1 1\n"), "40\n00");
}

#[test]
fn a_blocked_start_that_the_statement_allows_has_no_route() {
    let file = r#"
        input.lines = ["grid"]
        numbers.n = [1, 20]
        grid = { rows = "n", cols = "n", style = "json-numbers", floor = "0", wall = "1" }
        question = { start = "top-left", goal = "bottom-right" }
        allow.wall_on_ends = true"#;
    assert_eq!(answer(file, "[[1,0],[0,0]]\n"), "-1");
    let problem = Problem::parse("own", &format!("version = 1\n{file}")).unwrap();
    assert!(test_set(&problem, 1, 48, &[Sizes::Small]).unwrap().iter().any(|test| test.input.starts_with("[[1")));
    let named = problem.judge(&b"grid = [[0]]"[..], &mut Solver::new()).unwrap_err();
    assert!(named.to_string().ends_with("without its name"), "{named}");
}
