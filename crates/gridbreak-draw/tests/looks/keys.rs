//! Keys and doors.

use gridbreak::{Cell, Resource, Rules, Tile, World};
use gridbreak_draw::Picture;

use crate::svg::{ORIGIN, Svg, solve, world};

const KEYS: &str = "abcdfghijklm";

fn draw(world: &World, goal: Cell) -> Svg {
    let route = solve(world, ORIGIN, goal);
    Svg::of(&Picture::route(world, ORIGIN, &[goal], "Route", Some(&route)))
}

/// Each key just before its door, on cells of four pixels. The goal is on the last door.
fn corridor() -> Svg {
    let mut rules = Rules::new();
    let mut row = ".".to_owned();
    for key in KEYS.chars().map(String::from) {
        let door = key.to_uppercase();
        rules = rules.resource(&key, Resource::new(0));
        rules = rules.tile(&key, Tile::new().refill(&key, 1)).tile(&door, Tile::new().needs(&key, 1));
        row = row + &key + &door;
    }
    let walls = "#".repeat(200);
    let first = format!("{row:#<200}");
    let mut rows = vec![walls.as_str(); 30];
    rows[0] = &first;
    draw(&world(&rows, &rules), Cell::new(0, row.len() - 1))
}

#[test]
fn no_letter_hides_another_or_the_goal() {
    let svg = corridor();
    let on_map: Vec<_> = svg.texts().filter(|text| text.content.len() == 1 && text.y < 170.0).collect();
    assert_eq!(on_map.len(), 2 * KEYS.len() + "SE".len());
    for (index, first) in on_map.iter().enumerate() {
        for second in &on_map[..index] {
            let distance = (first.x - second.x).abs().max((first.y - second.y).abs());
            assert!(distance > 14.0, "{} and {}", first.content, second.content);
        }
    }
    assert_eq!(svg.count("picked up"), 0);
}

#[test]
fn keys_share_one_timeline_and_all_are_in_the_legend() {
    let svg = corridor();
    assert_eq!(svg.count("keys: picked up (above), used (below)"), 1);
    for letters in [KEYS.to_owned(), KEYS.to_uppercase()] {
        let mut lefts = Vec::new();
        for letter in letters.chars().map(String::from) {
            // On the map, in the legend and on the timeline.
            assert_eq!(svg.count(&letter), 3, "{letter}");
            assert_eq!(svg.count(&format!("{letter}: 1")), 0);
            lefts.push(svg.texts().filter(|text| text.content == letter).last().unwrap().x);
        }
        assert!(lefts.is_sorted());
    }
}

#[test]
fn long_names_go_by_number_and_stay_text() {
    let name = "<red>";
    let rules = Rules::new().resource(name, Resource::new(0)).tile("red key", Tile::new().refill(name, 1));
    let mut world = world(&["....."], &rules.tile("red door", Tile::new().needs(name, 1)));
    for (col, tile) in [(1, "red key"), (2, "red door"), (4, "red key")] {
        world.set_tile(Cell::new(0, col), tile).unwrap();
    }
    let svg = draw(&world, Cell::new(0, 3));
    assert_eq!([svg.count("1"), svg.count("&lt;red&gt;"), svg.count("key not picked up")], [7, 1, 1]);
}

#[test]
fn keys_that_pile_up_keep_their_chart() {
    let rules = Rules::new().resource("key", Resource::new(0).max(2)).tile("k", Tile::new().gain("key", 1).once(true));
    let svg = draw(&world(&[".kkDD."], &rules.tile("D", Tile::new().spend("key", 1))), Cell::new(0, 5));
    assert_eq!([svg.count("k"), svg.count("D"), svg.count("key: 0")], [5, 5, 1]);
}
