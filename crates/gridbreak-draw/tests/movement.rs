//! The rules of movement show in text and in pictures, and large maps stay small.

use gridbreak::{
    Cell, Claim, Closure, Direction, Field, Grid, Hex, Link, Movement, Portal, Query, Resource, Route, Rules, Solver,
    Tile, Verdict, World,
};
use gridbreak_draw::{Conditions, Picture, events, terminal};

const WIDTH: usize = 80;
const ORIGIN: Cell = Cell::new(0, 0);
const LAYOUTS: [Hex; 4] = [Hex::OddR, Hex::EvenR, Hex::OddQ, Hex::EvenQ];

fn world(rows: &[&str], rules: &Rules) -> World {
    World::new(Grid::from_rows(rows.iter().copied()).unwrap(), rules).unwrap()
}

fn solve(world: &World, query: &Query) -> Route {
    Solver::new().solve(world, query).unwrap().found().unwrap()
}

fn field_to(world: &World, goal: Cell) -> Field {
    Solver::new().field(world, &Query::new(ORIGIN).to(goal)).unwrap().found().unwrap()
}

fn without_colors(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().unwrap();
    first.to_owned() + &pieces.map(|piece| piece.split_once('m').unwrap().1).collect::<String>()
}

/// The route from the top left, in each form.
struct Shown {
    text: String,
    svg: String,
    events: Vec<String>,
}

fn show(world: &World, goal: Cell) -> Shown {
    show_route(world, goal, &solve(world, &Query::new(ORIGIN).to(goal)))
}

fn show_route(world: &World, goal: Cell, route: &Route) -> Shown {
    Shown {
        text: without_colors(&terminal::route(world, Conditions::NONE, ORIGIN, &[goal], Some(route), WIDTH).unwrap()),
        svg: Picture::route(world, ORIGIN, &[goal], "Route", Some(route)).svg().unwrap(),
        events: events(world, route).map(|event| event.text).collect(),
    }
}

#[test]
fn each_layout_of_hexagons_shifts_its_own_rows_or_columns() {
    let expected = ["S E\n . .\n", " S E\n. .\n", "S\n  E\n.\n  .\n", "  E\nS\n  .\n.\n"];
    for (hex, map) in LAYOUTS.into_iter().zip(expected) {
        let shown = show(&world(&["..", ".."], &Rules::new().movement(Movement::new().hex(hex))), Cell::new(0, 1));
        assert!(shown.text.starts_with(map), "{hex}:\n{}", shown.text);
        assert!(shown.svg.matches("<polygon").count() >= 4);
    }
}

#[test]
fn a_thin_wall_stands_between_cells() {
    let rules = Rules::new().tile("w", Tile::new().walls([Direction::Right]));
    let shown = show(&world(&["w.", ".."], &rules), Cell::new(0, 1));
    assert!(shown.text.starts_with(" S|E\n\n → ↑\n"), "{}", shown.text);
    assert!(shown.svg.contains("thin wall"));
}

#[test]
fn a_link_is_not_drawn_as_a_walk() {
    let rules = Rules::new().link(Link::new(Cell::new(0, 1), Cell::new(0, 3)));
    let shown = show(&world(&["..#.."], &rules), Cell::new(0, 4));
    assert!(shown.text.starts_with("S%#%E\n"), "{}", shown.text);
    assert!(shown.svg.contains("link taken") && shown.svg.contains("stroke-dasharray"));
    assert_eq!(shown.events, ["took a link from 0,1"]);
}

#[test]
fn a_switch_is_told_and_its_name_stays_text() {
    let name = "<b>\x1b";
    let rules = Rules::new().switch(name, false).tile("a", Tile::new().toggle([name]));
    let shown = show(&world(&[".aA."], &rules.tile("A", Tile::new().when(name, true))), Cell::new(0, 3));
    assert_eq!(shown.events, ["turned <b>\u{fffd} on", "went through \"A\""]);
    assert!(shown.text.contains("a flips <b>\u{fffd}   A needs <b>\u{fffd} on"), "{}", shown.text);
    assert!(shown.svg.contains("flips &lt;b&gt;") && !shown.svg.contains("<b>") && !shown.svg.contains('\x1b'));
}

#[test]
fn only_a_pickup_that_is_still_there_is_left_lying() {
    let potion = Tile::new().gain("health", 1).once(true).optional(true);
    let rules = Rules::new().resource("health", Resource::new(1).max(1)).tile("p", potion);
    let world = world(&[".p."], &rules);
    let goals = [Cell::new(0, 2)];
    let walk = |steps: &[(usize, Option<bool>)]| {
        let mut claims = Vec::new();
        for &(col, picked_up) in steps {
            let mut claim = Claim::new(Cell::new(0, col));
            claim.picked_up = picked_up;
            claims.push(claim);
        }
        let verdict = world.check_claims(&Query::new(ORIGIN).to(goals[0]), claims).unwrap();
        let Verdict::Legal(route) = verdict else { panic!("the route is legal") };
        show_route(&world, goals[0], &route)
    };

    let left = walk(&[(0, None), (1, Some(false)), (2, None)]);
    assert_eq!(left.events, ["left \"p\" lying"]);
    assert!(left.text.starts_with("S?E\n") && left.text.contains("? left lying"), "{}", left.text);
    assert!(left.svg.contains(">left lying<"));

    let taken = walk(&[(0, None), (1, Some(false)), (2, None), (1, Some(true)), (0, None), (1, None), (2, None)]);
    assert_eq!(taken.events, ["left \"p\" for later", "picked up health"]);
    assert!(taken.text.starts_with("SpE\n") && !taken.text.contains("left lying"), "{}", taken.text);
    assert!(taken.svg.contains(">picked up<") && !taken.svg.contains("left lying"));
}

#[test]
fn a_body_shows_at_both_ends() {
    let shown = show(&world(&[".....", "....."], &Rules::new().movement(Movement::new().size(2, 2))), Cell::new(0, 3));
    assert!(shown.text.starts_with("S→→Eo\noo.oo\n"), "{}", shown.text);
    assert!(shown.svg.contains("body, 2x2"));
}

#[test]
fn a_field_points_to_the_next_cell() {
    let world = world(&["..#", "..."], &Rules::new());
    let goals = [Cell::new(1, 2)];
    let field = field_to(&world, goals[0]);
    let text = without_colors(&terminal::field(&world, Conditions::NONE, &field, WIDTH).unwrap());
    assert!(text.contains(" 2↓  #\n 2→ 1→ 0*\n"), "{text}");
    assert!(terminal::field(&world, Conditions::NONE, &field, 8).is_none());
    assert!(Picture::field(&world, &goals, &field).svg().unwrap().contains("next cell"));
}

#[test]
fn maps_full_of_portals_walls_and_links_make_small_files() {
    let tile = Tile::new().portal(Portal::new()).walls([Direction::Left]).leave([Direction::Right]);
    for side in [80, 120, 600, 1300] {
        let row = "O".repeat(side);
        let goals = [Cell::new(side - 1, side - 1)];
        let mut rules = Rules::new().movement(Movement::new().hex(Hex::OddR)).tile("O", tile.clone());
        for index in 0..side * (side - 1).min(100) {
            rules = rules.link(Link::new(Cell::new(index / side, index % side), Cell::new(side - 1, index % side)));
        }
        let world = world(&vec![row.as_str(); side], &rules);
        let svg = Picture::route(&world, ORIGIN, &goals, "No route", None).svg().unwrap();
        assert!(svg.len() < 3_000_000, "{side}: {}", svg.len());
    }
}

#[test]
fn a_route_shows_its_own_via_cells() {
    let world = world(&["...", "..."], &Rules::new());
    let goals = [Cell::new(0, 2)];
    let via = [Cell::new(1, 2), Cell::new(1, 0)];
    let route = solve(&world, &Query::new(ORIGIN).to(goals[0]).via(via));
    let picture = Picture::route(&world, ORIGIN, &goals, "Route", Some(&route));
    assert!(picture.svg().unwrap().contains(">via<"));
    assert_eq!(
        picture.svg().unwrap(),
        picture.under(&Conditions { via: via.into(), ..Conditions::default() }).svg().unwrap()
    );
}

#[test]
fn what_a_query_closes_or_avoids_is_drawn() {
    let world = world(&["....", "...."], &Rules::new());
    let goals = [Cell::new(0, 3)];
    // Many closures of one cell make one marker.
    let closures = (0..1000).map(|step| Closure::new(Cell::new(1, 1)).from(step)).collect();
    let conditions = Conditions { closures, avoid: vec![Cell::new(1, 2)], ..Conditions::default() };
    let svg = Picture::route(&world, ORIGIN, &goals, "No route", None).under(&conditions).svg().unwrap();
    assert!(svg.contains(">closes<") && svg.contains(">avoided<"));
    let text = without_colors(&terminal::route(&world, &conditions, ORIGIN, &goals, None, WIDTH).unwrap());
    assert_eq!(text, "S..E\n.:x.\nS start   E goal\n: closes   x avoided\n");
}

#[test]
fn the_terminal_shows_via_cells_in_order() {
    let goals = [Cell::new(0, 3)];
    let conditions = Conditions { via: vec![Cell::new(1, 0), Cell::new(1, 3)], ..Conditions::default() };
    let query = Query::new(ORIGIN).to(goals[0]).via(conditions.via.clone());
    let text_of = |world: &World| {
        let route = solve(world, &query);
        without_colors(&terminal::route(world, &conditions, ORIGIN, &goals, Some(&route), WIDTH).unwrap())
    };
    let plain = world(&["....", "...."], &Rules::new());
    assert_eq!(text_of(&plain), "S..E\n1→→2\nS start   E goal   → route\n1 via 1,0   2 via 1,3\n");
    let numbered = text_of(&world(&[".2..", "...."], &Rules::new().tile("2", Tile::new().cost(2.0))));
    assert!(numbered.starts_with("S2.E\nV→→V\n") && numbered.contains("V via 1,0 1,3"), "{numbered}");

    let field = Solver::new().field(&plain, &query).unwrap().found().unwrap();
    let table = without_colors(&terminal::field(&plain, &conditions, &field, WIDTH).unwrap());
    assert!(table.contains("V4") && table.contains("V via 1,0 1,3"), "{table}");
}

#[test]
fn the_terminal_shows_the_heights_of_tiles() {
    let shown = show(&world(&["...", ".h."], &Rules::new().tile("h", Tile::new().height(2.5))), Cell::new(0, 2));
    assert_eq!(shown.text, "S→E\n.h.\nS start   E goal   → route\nh height 2.5\n");

    let plateau = Rules::new().tile(".", Tile::new().height(1.0)).tile("p", Tile::new());
    let shown = show(&world(&["...", "Spp"], &plateau), Cell::new(0, 2));
    assert_eq!(shown.text, "S→E\n.pp\nS start   E goal   → route\np height 0\n");
}

/// A corridor whose middle opens at step 9.
fn closed_corridor() -> World {
    let closure = Closure::new(Cell::new(0, 1)).from(1).until(9);
    world(&["..."], &Rules::new().movement(Movement::new().wait(true)).closure(closure))
}

#[test]
fn a_run_of_waits_is_counted() {
    assert_eq!(show(&closed_corridor(), Cell::new(0, 2)).events, ["waited 8 steps"]);
}

#[test]
fn the_key_lists_only_what_the_map_shows() {
    assert_eq!(show(&closed_corridor(), Cell::new(0, 2)).text, "S→E\nS start   E goal   → route\n");
    assert_eq!(show(&closed_corridor(), ORIGIN).text, "S:.\nS start\n: closes\n");

    let goal = Cell::new(0, 2);
    let conditions = Conditions { via: vec![Cell::new(0, 1), goal, Cell::new(0, 1)], ..Conditions::default() };
    let text = terminal::route(&world(&["..."], &Rules::new()), &conditions, ORIGIN, &[goal], None, WIDTH).unwrap();
    assert_eq!(without_colors(&text), "S1E\nS start   E goal\n1 via 0,1 (as 1 and 3)   E via 0,2 (as 2)\n");
}

#[test]
fn no_marker_hides_another_or_a_sign() {
    let world = world(&["O#O."], &Rules::new().tile("O", Tile::new().portal(Portal::new())));
    let goals = [Cell::new(0, 3)];
    let conditions = Conditions { via: vec![ORIGIN], ..Conditions::default() };
    for conditions in [Conditions::NONE, &conditions] {
        let svg = Picture::route(&world, ORIGIN, &goals, "Map", None).under(conditions).svg().unwrap();
        // A portal is three discs on one center, and a start is two.
        let centers: Vec<_> = svg.split("<circle").skip(1).map(|circle| circle.split_once(" r=").unwrap().0).collect();
        assert!(centers.iter().all(|center| centers.iter().filter(|&other| other == center).count() <= 3));
    }
}
