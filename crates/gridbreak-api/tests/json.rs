//! The JSON of each reply, byte for byte.

use gridbreak::{Cell, Claim, Query, Solver, World};
use gridbreak_api::json::{self, Layout};
use gridbreak_api::reply::{Batch, CheckReply, FollowUp, ReachReply, SolveReply, TradeoffReply, Why};
use gridbreak_api::{Layer, Layers, LoadedMap, MapSpec, QuerySpec, Source};
use gridbreak_formats::{Frame, Queries, parse_rules};

fn load(rows: &str) -> LoadedMap {
    MapSpec::new(Source::Bytes(rows.as_bytes())).load().unwrap()
}

fn load_with_rules(rows: &str, rules: &str) -> LoadedMap {
    let rules = Some(parse_rules(rules).unwrap());
    MapSpec { rules, ..MapSpec::new(Source::Bytes(rows.as_bytes())) }.load().unwrap()
}

fn query(map: &LoadedMap) -> Query {
    QuerySpec::default().into_query(map).unwrap()
}

fn printed(reply: &impl Layout) -> String {
    let mut bytes = Vec::new();
    json::write(&mut bytes, reply).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn solved(map: &LoadedMap, query: &Query) -> String {
    printed(&SolveReply::ask(&mut Solver::new(), map, query).unwrap())
}

#[test]
fn a_route_has_a_line_for_each_step() {
    let world = load_with_rules("..", "clock.phases = ['day', 'ni\"ght']\nresources = { a = {}, b.start = 2 }");
    let map = LoadedMap::restore(world.world().clone(), vec![], vec![], Some(Frame::new(2.0, [0.0; 3], 1, 2)), None);
    let expected = r#"{"status": "found", "cost": 1, "meters": 2.0, "route": [
  {"row": 0, "col": 0, "x": 1.0, "y": 1.0, "action": "start", "cost": 0, "resources": {"a": 0, "b": 2}, "phase": "day"},
  {"row": 0, "col": 1, "x": 3.0, "y": 1.0, "action": "move", "cost": 1, "resources": {"a": 0, "b": 2}, "phase": "ni\"ght"}]}
"#;
    assert_eq!(solved(&map, &query(&map)), expected);
}

#[test]
fn a_jump_has_a_length_in_meters_and_a_link_has_none() {
    for (rules, meters) in [
        ("tiles.O = {}\nmovement.jumps = [{ offsets = [[0, 2]] }]", "8.0"),
        ("tiles.O = {}\nlinks = [{ from = [0, 1], to = [0, 3] }]", "4.0"),
        ("tiles.O.portal = {}", "4.0"),
    ] {
        let world = load_with_rules(".O#O.", rules).world().clone();
        let map = LoadedMap::restore(world, vec![], vec![], Some(Frame::new(2.0, [0.0; 3], 1, 5)), None);
        assert!(solved(&map, &query(&map)).contains(&format!("\"meters\": {meters},")), "{rules}");
    }
}

#[test]
fn a_cost_has_all_its_digits_and_no_exponent() {
    let map = load_with_rules(".ab", "movement.cost = 1000\ntiles = { a.cost = 1e-12, b.cost = 1e6 }");
    let reply = ReachReply::ask(&mut Solver::new(), &map, &query(&map)).unwrap();
    assert_eq!(printed(&reply), "{\"cost\": [\n [0, 0.000000001, 1000000000.000000001]]}\n");
}

#[test]
fn costs_of_every_size_print_as_the_library_prints_them() {
    // Steps that grow by a hundredth, from 1e-9 to nearly 1e6, give totals with every count of digits.
    let values: Vec<f64> = (0..3400).map(|step| 1e-9 * 1.01_f64.powi(step)).collect();
    let row = ".".repeat(values.len());
    let layers = Layers { cost: Some(Layer { rows: 1, cols: values.len(), values }), ..Layers::default() };
    let map = MapSpec { layers, ..MapSpec::new(Source::Bytes(row.as_bytes())) }.load().unwrap();

    let reply = ReachReply::ask(&mut Solver::new(), &map, &query(&map)).unwrap();
    let costs: Vec<_> = reply.reach.as_ref().unwrap().iter().map(|(_cell, cost)| cost.to_string()).collect();
    assert_eq!(printed(&reply), format!("{{\"cost\": [\n [{}]]}}\n", costs.join(", ")));
}

#[test]
fn no_route_has_only_the_keys_that_were_asked_for() {
    let followed_up = |rows, why, closest| {
        let map = load(rows);
        let query = query(&map);
        let mut solver = Solver::new();
        let mut reply = SolveReply::ask(&mut solver, &map, &query).unwrap();
        reply.follow_up(&mut solver, &QuerySpec::default(), FollowUp { why, closest }).unwrap();
        printed(&reply)
    };
    assert_eq!(followed_up(".#.", Why::Skip, false), "{\"status\": \"no_route\"}\n");
    let expected = r#"{"status": "no_route", "shortfall": null, "reason": "the goal 0,2 is walled off from the start 0,0"}
"#;
    assert_eq!(followed_up(".X.", Why::Fully, false), expected);
    let expected = r#"{"status": "no_route", "shortfall": {"resource": "breaks", "have": 0, "need": 1}, "reason": "the goal 0,2 is walled off from the start 0,0", "closest": {"cost": 0, "route": [
  {"row": 0, "col": 0, "action": "start", "cost": 0, "resources": {"breaks": 0}}]}}
"#;
    assert_eq!(followed_up(".#.", Why::Fully, true), expected);
}

#[test]
fn only_solve_tells_what_it_knew_at_a_limit() {
    let map = load(".#.\n...");
    let query = query(&map).max_work(0);
    let expected = "{\"status\": \"limit_reached\", \"limit\": \"work\", \"lower_bound\": 3, \"best\": null}\n";
    assert_eq!(solved(&map, &query), expected);

    let bare = "{\"status\": \"limit_reached\"}\n";
    assert_eq!(printed(&ReachReply::ask(&mut Solver::new(), &map, &query).unwrap()), bare);
    assert_eq!(printed(&TradeoffReply::ask(&mut Solver::new(), &map, &query, "breaks").unwrap()), bare);
}

#[test]
fn tradeoff_and_reach_have_a_line_for_each_point_and_row() {
    let map = load(".#");
    let curve = |query| printed(&TradeoffReply::ask(&mut Solver::new(), &map, &query, "breaks").unwrap());
    assert_eq!(curve(query(&map)), "{\"points\": []}\n");
    let expected = r#"{"points": [
 {"budget": 1, "cost": 1, "route": [
  {"row": 0, "col": 0, "action": "start", "cost": 0, "resources": {"breaks": 1}},
  {"row": 0, "col": 1, "action": "move", "cost": 1, "resources": {"breaks": 0}}]}]}
"#;
    assert_eq!(curve(query(&map).set("breaks", 1)), expected);

    let map = load(".#\n..");
    let reply = ReachReply::ask(&mut Solver::new(), &map, &query(&map)).unwrap();
    assert_eq!(printed(&reply), "{\"cost\": [\n [0, null],\n [1, 2]]}\n");
}

#[test]
fn check_names_the_illegal_step() {
    let map = load("..");
    let reply = CheckReply::ask(&map, &query(&map), vec![Claim::new(Cell::new(0, 1))]).unwrap();
    let expected =
        r#"{"status": "illegal", "step": 0, "row": 0, "col": 1, "reason": "the route must begin at the start, 0,0"}"#;
    assert_eq!(printed(&reply).trim_end(), expected);
}

#[test]
fn a_batch_has_one_line_for_each_line() {
    let map = load("..#");
    let batch = Batch { map: &map, defaults: &QuerySpec::default() };
    let lines = |text: &str| Queries::new(text.as_bytes(), map.world().grid()).unwrap().collect();
    let costs = |world: &World, queries: &[Query]| queries.iter().map(|it| Solver::new().cost(world, it)).collect();
    let routes = |world: &World, queries: &[Query]| queries.iter().map(|it| world.solve(it)).collect();

    let replies = batch.answer(lines("{}\n{\"to\": []}\n{\"max_cost\": -1}\n{\"to\": [0, 1]}"), costs);
    let expected = r#"{"status": "no_route"}
{"status": "error", "line": 2, "error": "`to` lists no goal"}
{"status": "error", "line": 3, "error": "the max cost is -1, but it must be 0 or more"}
{"status": "found", "cost": 1}
"#;
    assert_eq!(replies.iter().map(printed).collect::<String>(), expected);

    let replies = batch.answer(lines("{\"to\": [0, 1]}"), routes);
    let expected = concat!(
        r#"{"status": "found", "cost": 1, "route": ["#,
        r#"{"row": 0, "col": 0, "action": "start", "cost": 0, "resources": {"breaks": 0}},"#,
        r#"{"row": 0, "col": 1, "action": "move", "cost": 1, "resources": {"breaks": 0}}]}"#,
    );
    assert_eq!(printed(&replies[0]).trim_end(), expected);
}
