//! Via cells, headings, links, switches and closures, from flags to JSON.

use serde_json::json;

use crate::binary::{BAD_INPUT, Ran, feed, quoted};

const HEXAGONAL_MAP: &str = r#"<map orientation="hexagonal" width="2" height="2" tilewidth="14" tileheight="12"
    hexsidelength="6" staggeraxis="y" staggerindex="even"><layer><data encoding="csv">0,0,0,0</data></layer></map>"#;

/// Runs a command on a map and its rules. `rest` comes after them, and `input` goes to standard input.
fn ask(command: &str, map: &str, rules: &str, rest: &str, input: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let map_path = folder.path().join("map");
    let rules_path = folder.path().join("rules.toml");
    std::fs::write(&map_path, map).unwrap();
    std::fs::write(&rules_path, rules).unwrap();
    feed(&format!("{command} {} --rules {} {rest}", quoted(&map_path), quoted(&rules_path)), input)
}

#[test]
fn via_cells_are_passed_in_order() {
    assert_eq!(feed("solve - --json --via 0,3 --via 0,0", ".SE.").json()["cost"], 7);
    assert_eq!(feed("tradeoff - --json --resource breaks --via 0,0", ".SE.").json()["points"][0]["cost"], 3);
    ask("check", ".SE.", "", "- --via 0,0", "0,1\n0,2").assert(1, &["illegal"]);
    feed("solve - --via 5,5", "SE").assert(BAD_INPUT, &["5,5"]);
    feed("reach - --via 0,0", "SE").assert(BAD_INPUT, &["--via"]);
}

#[test]
fn only_reach_takes_several_starts() {
    assert_eq!(feed("reach - --json --from 0,0 --from 0,4", ".....").json(), json!({"cost": [[0, 1, 2, 1, 0]]}));
    feed("reach - --from 0,0 --from 0,4", ".....").assert(0, &["from the nearest of 2 starts"]);
    feed("solve - --from 0,0 --from 0,4", ".....").assert(BAD_INPUT, &["several --from"]);
}

#[test]
fn a_heading_makes_the_first_move_a_turn() {
    let rules = "movement.turns.cost = [5, 9]";
    let free = ask("solve", "SE", rules, "--json", "").json();
    assert_eq!(free["route"][0].get("facing"), None);
    assert_eq!(free["route"][1]["facing"], "right");
    assert_eq!(ask("solve", "SE", rules, "--json --facing up", "").json()["cost"], 6);
    feed("solve - --facing rihgt", "SE").assert(BAD_INPUT, &["did you mean \"right\"?"]);
    feed("solve - --facing west", "SE").assert(BAD_INPUT, &["the directions are up, up-right"]);
    feed("solve - --facing up-left", "SE").assert(BAD_INPUT, &["no direction \"up-left\""]);
}

#[test]
fn batch_lines_bring_via_cells_headings_and_closures() {
    let lines = r#"{}
        {"via": []}
        {"via": [0, 3], "facing": "left"}
        {"via": [], "closures": [{"cell": [0, 2], "until": 3}]}
        {"facing": "lfet"}
        {"closures": [{"cell": [9, 9]}]}"#;
    let ran = ask("batch", ".SE.", "movement = { wait = true, turns.cost = [0, 10] }", "- --via 0,0", lines);
    let replies = ran.json_lines();
    let costs: Vec<_> = replies[..4].iter().map(|reply| reply["cost"].as_u64().unwrap()).collect();
    assert_eq!(costs, [13, 1, 23, 3]);
    ran.assert(BAD_INPUT, &["line 5", "did you mean `left`?", "line 6", "9,9"]);
}

#[test]
fn a_link_is_printed_and_checked() {
    let rules = "switches.red = true\nlinks = [{ from = [0, 0], to = [0, 2] }]";
    let solved = ask("solve", "S#E", rules, "--json", "");
    let step = json!({"row": 0, "col": 2, "action": "link", "cost": 1, "resources": {}, "switches": {"red": true}});
    assert_eq!(solved.json()["route"][1], step);
    ask("check", "S#E", rules, "-", &solved.out).assert(0, &["legal"]);
    ask("check", "S#E", rules, "-", &solved.out.replace("link", "jump")).assert(1, &["illegal"]);
}

#[test]
fn check_honors_picked_up() {
    let rules = "resources.key.max = 1\ngoal.needs.key = 1\ntiles.k = { gain.key = 1, once = true, optional = true }";
    let solved = ask("solve", "SkE", rules, "--json", "");
    assert_eq!(solved.out.matches("picked_up").count(), 1);
    assert_eq!(solved.json()["route"][1]["picked_up"], true);
    ask("check", "SkE", rules, "-", &solved.out).assert(0, &["legal"]);
    ask("check", "SkE", rules, "-", &solved.out.replace("true", "false")).assert(1, &["illegal"]);
    ask("check", "SkE", rules, "-", "0,0\n0,1\n0,2").assert(0, &["legal"]);
}

#[test]
fn a_fault_in_the_rules_has_its_key_and_its_line() {
    for (map, rules, parts) in [
        ("SE", "[[links]]\nfrom = [0, 0]\nto = [7, 7]", ["rules.toml: line 3,", ".to: "]),
        ("SE", "\n[[closures]]\ncell = [7, 7]", ["rules.toml: line 3,", ".cell: "]),
        ("SE", "[tiles.a]\ntoggle = ['red']", ["rules.toml: line 2,", "tiles.a.toggle"]),
        ("SE", "[tiles.a]\nenter = ['rihgt']", ["rules.toml: line 2,", "did you mean `right`?"]),
        ("SE", "[tiles.a]\nslippery = 1", ["rules.toml: line 2,", "tiles.a.slippery: "]),
        (HEXAGONAL_MAP, "[movement]\nhex = 'odd-q'", ["rules.toml: line 2,", "movement.hex: "]),
        (HEXAGONAL_MAP, "[movement]\ncorners = 'free'", ["rules.toml: line 2,", "movement.corners: "]),
    ] {
        ask("solve", map, rules, "", "").assert(BAD_INPUT, &parts);
    }
}

#[test]
fn a_hexagonal_map_gives_its_directions_to_the_rules() {
    let rules = "tiles.'.'.leave = ['down-right']";
    assert_eq!(ask("solve", HEXAGONAL_MAP, rules, "--json", "").json()["cost"], 1);
    feed("solve - --neighbors 8", HEXAGONAL_MAP).assert(BAD_INPUT, &["`neighbors` cannot be used with `hex`"]);
}

#[test]
fn a_key_that_does_nothing_alone_is_refused() {
    for (rules, parts) in [
        ("[tiles.a]\noptional = true", ["tiles.a.optional: ", "without `once = true`"]),
        ("[tiles.a]\noptional = true\nonce = true", ["tiles.a.optional: ", "without a `refill` or a `gain`"]),
        ("[tiles.a]\nduring_waits = true", ["tiles.a.during_waits: ", "without `during`"]),
        ("[movement]\ndiagonal_spend = {}", ["movement.diagonal_spend: ", "without `neighbors = 8`"]),
    ] {
        let ran = ask("solve", "SE", rules, "", "");
        ran.assert(BAD_INPUT, &["rules.toml: line 2,"]);
        ran.assert(BAD_INPUT, &parts);
    }
}

#[test]
fn a_unit_may_ignore_some_of_the_rules() {
    let tiles = "clock.phases = ['day']\ntiles.a = { height = 9, during = ['day'], during_waits = true, once = true }";
    assert_eq!(ask("solve", "SaE", tiles, "--json", "").json()["cost"], 2);
}

#[test]
fn why_names_a_cell_that_can_never_be_entered() {
    let room = "S...\n....\n...#";
    let body = "movement.size = 2";
    for (rules, flags, reason) in [
        (
            body,
            "--to 0,3",
            "the goal 0,3 has no room for a body of 2x2: with its top left there, it would leave the map",
        ),
        (body, "--to 1,2", "the goal 1,2 has no room for a body of 2x2: with its top left there, it would cover"),
        (body, "--to 0,1 --via 1,1 --via 2,0", "the via cell 2,0 has no room"),
        (body, "--to 0,3 --to 1,2", "no goal can be entered; 0,3 has no room"),
        ("", "", "the goal 2,3 is on the blocked tile \"#\""),
        ("", "--to 0,1 --via 1,1 --avoid 1,1", "the via cell 1,1 is avoided"),
    ] {
        ask("solve", room, rules, flags, "").assert(1, &[&format!("No route: {reason}")]);
        let reply = ask("solve", room, rules, &format!("{flags} --why --json"), "").json();
        assert!(reply["reason"].as_str().unwrap().starts_with(reason));
        assert_eq!(reply.get("shortfall"), Some(&json!(null)));
    }
    for flags in ["--to 0,3 --to 0,1", "--to 0,1 --via 0,0 --avoid 0,0"] {
        let reply = ask("solve", room, body, &format!("{flags} --max-cost 0 --why --json"), "").json();
        assert_eq!(reply["reason"], "the cheapest route costs 1, and --max-cost is 0");
    }
}

#[test]
fn no_route_names_only_the_bounds_that_there_are() {
    let fuel = "resources.fuel.start = 1\nmovement.spend.fuel = 1";
    for (map, rules, flags, line) in [
        ("S#E", "", "", "No route: the goal 0,2 is walled off from the start 0,0.\n"),
        ("S.E", "", "--max-cost 1.5", "No route within cost 1.5: the cheapest route costs 2, and --max-cost is 1.5.\n"),
        ("S.E", fuel, "--max-cost 1", "No route within cost 1: it needs both more of its resources and a higher"),
        ("S.E", fuel, "--max-cost 2", "No route within cost 2: it needs 1 more fuel"),
    ] {
        ask("solve", map, rules, flags, "").assert(1, &[line]);
    }
}
