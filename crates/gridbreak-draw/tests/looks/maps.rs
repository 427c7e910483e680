//! Robots' maps, and the tile names that readers give.

use gridbreak::{Cell, Direction, Query, Rules, Solver, Tile, World};
use gridbreak_draw::{Conditions, Picture, terminal};

use crate::svg::{ORIGIN, Svg, assert_plainly_differ, between, lightness, solve, world};

fn at_scale(cell_meters: f64) -> Conditions {
    Conditions { cell_meters: Some(cell_meters), ..Conditions::default() }
}

/// One row: floor, and then these tiles.
fn row_of(tiles: &[(&str, Tile)]) -> World {
    let rules = tiles.iter().fold(Rules::new(), |rules, (name, tile)| rules.tile(*name, tile.clone()));
    let mut world = world(&[&".".repeat(tiles.len() + 1)], &rules);
    for (index, (name, _)) in tiles.iter().enumerate() {
        world.set_tile(Cell::new(0, index + 1), name).unwrap();
    }
    world
}

fn blocked() -> Tile {
    Tile::new().blocked(true)
}

/// Unknown space of 60 by 60 cells, with floor on rows 22 to 25 and columns 32 to 37.
fn room(unknown: Tile) -> World {
    let mut rows = vec!["?".repeat(60); 60];
    for row in &mut rows[22..26] {
        row.replace_range(32..38, "......");
    }
    world(&rows.iter().map(String::as_str).collect::<Vec<_>>(), &Rules::new().tile("?", unknown))
}

fn size(svg: &Svg) -> (usize, usize) {
    let map = svg.map();
    (map.len(), map[0].len())
}

#[test]
fn each_kind_of_blocked_cell_has_its_own_color_and_name() {
    let world = row_of(&["margin", "?", "impassable", "avoided", "#"].map(|name| (name, blocked())));
    let svg = Svg::of_map(&world, &at_scale(0.05));
    let colors = svg.map().remove(0);
    let swatches = ["margin", "unknown", "impassable or no data", "avoided", "wall"].map(|words| svg.swatch(words));
    assert_eq!(colors[1..], swatches);
    assert_plainly_differ(&colors);
    assert!(lightness(colors[1]) > 200 && lightness(colors[5]) < 40);

    let both = Svg::of_map(&world, &Conditions { avoid: vec![ORIGIN], ..Conditions::default() });
    assert_eq!(both.map()[0][0], both.map()[0][4]);
    assert_eq!(both.count("avoided"), 1);
    assert!(terminal::route(&world, Conditions::NONE, ORIGIN, &[], None, 80).unwrap().contains("x avoided"));
}

#[test]
fn every_picture_is_cropped_to_the_known_area() {
    let world = room(blocked());
    let start = Cell::new(22, 32);
    let goals = [Cell::new(25, 37)];
    let query = Query::new(start).to(goals[0]);
    let route = solve(&world, start, goals[0]);
    let points = [(0, &route)];
    let reach = Solver::new().reach(&world, &Query::new(start)).unwrap().found().unwrap();
    let field = Solver::new().field(&world, &query).unwrap().found().unwrap();
    let conditions = at_scale(0.05);
    for picture in [
        Picture::route(&world, start, &goals, "Route", Some(&route)),
        Picture::tradeoff(&world, start, &goals, "breaks", &points),
        Picture::reach(&world, &[start], &reach),
        Picture::field(&world, &goals, &field),
    ] {
        let svg = Svg::of(&picture.under(&conditions));
        assert_eq!(size(&svg), (8, 10));
        assert_eq!(svg.count("0.2 m"), 1);
    }
    // The start is two cells and a half, of 40 pixels each, from the map's corner.
    let svg = Svg::of(&Picture::route(&world, start, &goals, "Route", Some(&route)));
    assert!(svg.0.contains(r#"<circle cx="120.0" cy="144.0""#));
}

#[test]
fn a_route_through_unknown_space_stays_in_view() {
    let world = room(Tile::new());
    let start = Cell::new(22, 32);
    let route = Solver::new().solve(&world, &Query::new(start).to(start).via([Cell::new(50, 32)])).unwrap();
    let route = route.found().unwrap();
    let goals = [start];
    let picture = Picture::route(&world, start, &goals, "Route", Some(&route));
    assert_eq!(size(&Svg::of(&picture.clone().under(&at_scale(0.05)))), (33, 10));
    // With no position, a `?` that can be walked on is a tile like any other.
    assert_eq!(size(&Svg::of(&picture)), (60, 60));
}

#[test]
fn the_scale_bar_is_as_long_as_it_says() {
    for (cell_meters, words, bar) in [(0.1, "0.5 m", "20,100 220,100"), (500.0, "2 km", "20,100 180,100")] {
        let svg = Svg::of_map(&world(&["..."], &Rules::new()), &at_scale(cell_meters));
        assert_eq!(svg.count(words), 1);
        assert_eq!(between(&svg.0, "<polyline points=\"", "\""), bar);
    }
}

#[test]
fn a_tile_named_by_a_color_has_it() {
    let walled = Tile::new().walls([Direction::Up]);
    let world = row_of(&[("#2060ff", Tile::new().cost(3.0)), ("#AA0000", blocked()), ("#00aa00:up", walled)]);
    let svg = Svg::of_map(&world, Conditions::NONE);
    assert_eq!(svg.map()[0][1..], [[0x20, 0x60, 0xff], [0xaa, 0, 0], [0, 0xaa, 0]]);
    assert_eq!(svg.swatch("floor #2060ff, cost 3"), [0x20, 0x60, 0xff]);
    assert_eq!(svg.swatch("blocked #AA0000"), [0xaa, 0, 0]);
}

#[test]
fn more_colors_than_a_palette_holds_take_the_nearest() {
    let names: Vec<_> = (0..200).map(|red| format!("#{red:02x}0000")).collect();
    let tiles: Vec<_> = names.iter().map(|name| (name.as_str(), Tile::new())).collect();
    let svg = Svg::of_map(&row_of(&tiles), Conditions::NONE);
    assert_eq!(svg.map()[0][200], [127, 0, 0]);
    assert_eq!(svg.count("and 96 more colors"), 1);
}

#[test]
fn the_mixes_of_a_tile_with_thin_walls_are_listed_once() {
    let mud = |sides: &[Direction]| Tile::new().cost(2.0).walls(sides.iter().copied());
    let mixes = [("m:up", mud(&[Direction::Up])), ("m:up+left", mud(&[Direction::Up, Direction::Left]))];
    for repeats in [1, 100] {
        let tiles: Vec<_> = mixes.iter().cycle().take(2 * repeats).cloned().collect();
        let svg = Svg::of_map(&row_of(&tiles), Conditions::NONE);
        let words: Vec<_> = svg.texts().map(|text| text.content).collect();
        assert_eq!(words, ["S", "S", "start", "terrain m, cost 2", "thin wall", "Map"]);
    }
}

#[test]
fn the_walls_of_a_maze_are_joined_in_the_terminal() {
    use Direction::{Down, Left, Right, Up};
    let rules = Rules::new().tile("a", Tile::new().walls([Up, Left, Down])).tile("b", Tile::new().walls([Up, Right]));
    let rules = rules.tile("c", Tile::new().walls([Down, Right]));
    let text = terminal::route(&world(&["ab", "ac"], &rules), Conditions::NONE, ORIGIN, &[], None, 80).unwrap();
    let mut pieces = text.split('\x1b');
    let first = pieces.next().unwrap().to_owned();
    let plain = pieces.fold(first, |plain, piece| plain + piece.split_once('m').unwrap().1);
    assert!(plain.starts_with("+-------+\n| S   . |\n+---    |\n| .   . |\n+-------+\n"), "{plain}");
}
