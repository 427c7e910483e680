//! What "no route" is blamed on.

use crate::binary::feed;
use crate::files::run_among;

const ROS_YAML: &str = "image: m.pgm\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";

#[test]
fn the_map_or_a_flag_is_named() {
    let narrows = "..X..\nS...E\n..X..\n";
    for (flags, map, reason) in [
        ("--to 0,1", ".X.", "the goal 0,1 is on the blocked tile \"X\""),
        ("", "..#", "the goal 0,2 is on a wall; it needs 1 more breaks"),
        ("", ".X.", "the goal 0,2 is walled off from the start 0,0."),
        ("", ".#.", "the goal 0,2 is walled off from the start 0,0; it needs 1 more breaks"),
        ("--breaks 1", ".##.", "No route: it needs 1 more breaks"),
        ("--max-cost 1", "...", "the cheapest route costs 2, and --max-cost is 1"),
        ("--max-cost 1", ".X.", "walled off"),
        ("--avoid 0,1", "...", "every way leads through a cell of --avoid"),
        ("--radius 1", narrows, "every way is too narrow for --radius"),
        ("--radius 1 --to 1,2", narrows, "within --radius of an obstacle"),
    ] {
        feed(&format!("solve - {flags}"), map).assert(1, &[reason]);
    }
}

#[test]
fn masks_and_unknown_space_are_named() {
    let files = [("m.yaml", ROS_YAML), ("m.pgm", "P2 3 1 255 254 205 254\n"), ("mask.txt", "010\n")];
    run_among(&files, "solve m.yaml").0.assert(1, &["unknown space", "--unknown"]);
    run_among(&files, "solve m.yaml --unknown free --avoid-map mask.txt").0.assert(1, &["a cell of --avoid-map"]);
    run_among(&files, "solve m.yaml --unknown wall --breaks 1 --avoid-map mask.txt")
        .0
        .assert(1, &["a cell of --avoid-map"]);
}

#[test]
fn a_margin_is_not_taken_for_a_wall() {
    let files = [("m.yaml", ROS_YAML), ("m.pgm", "P2 5 1 255 254 254 205 254 254\n")];
    run_among(&files, "solve m.yaml --radius 1").0.assert(1, &["unknown space"]);
    run_among(&files, "solve m.yaml --radius 1 --from 0,1").0.assert(2, &["the start 0,1", "within --radius"]);
    feed("solve - --radius 1", "S.#.E").assert(1, &["look at --radius"]);
}

#[test]
fn a_corner_that_nobody_chose_is_pointed_out() {
    assert!(feed("solve -", "X..").err.contains("marks no start"));
    assert!(feed("solve -", "S.X").err.contains("marks no goal"));
    assert_eq!(feed("solve -", "SXE").err, "");
}

#[test]
fn resources_and_rules_are_named() {
    let doors = "resources = { a = {}, b = {} }\ntiles = { A = { needs.a = 1 }, B = { needs.b = 1 } }";
    for (rules, map, reason) in [
        (doors, "SAE", "No route: it needs 1 more a"),
        (doors, "SABE", "it needs more of several"),
        ("resources.a = { start = 1, max = 1 }\nmovement.spend.a = 1", "S.E", "it needs more a than its max of 1"),
        ("tiles.v.enter = [\"left\"]", "SvE", "the rules bar every way that the walls leave; look at enter and leave"),
        ("links = [{ from = [0, 2], to = [0, 0] }]", "S#E", "walled off"),
    ] {
        run_among(&[("m.txt", map), ("r.toml", rules)], "solve m.txt --rules r.toml").0.assert(1, &[reason]);
    }
}
