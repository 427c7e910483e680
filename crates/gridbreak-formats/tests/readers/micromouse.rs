//! Mazes with thin walls.

use gridbreak::Cell;
use gridbreak_formats::{MapReader, parse_rules};

use crate::support::{assert_says, cost, read, shown};

const MAZE: &str = "\
o---o---o---o
| S | G     |
o   o---o   o
|           |
o---o---o---o
";

#[test]
fn walls_lie_between_the_cells() {
    let narrow = "+-+-+-+\n|S|G  |\n+ +-+ +\n|     |\n+-+-+-+\n";
    let indented = MAZE.lines().map(|line| format!("  {line}  \r\n\r\n")).collect::<Vec<_>>().concat();
    for text in [MAZE, narrow, &indented, &format!("Finals, 2019\n{MAZE}only one way\n")] {
        let map = MapReader::new().parse(text.as_bytes()).unwrap();
        assert_eq!(cost(&map), Some(5.0), "{text}");
        assert_eq!(map.world.grid().tile(Cell::new(1, 1)), Some(".:up+down"));
    }
}

#[test]
fn a_cell_keeps_the_rule_of_its_symbol() {
    let reader = MapReader::new().rules(parse_rules("tiles.m.cost = 4").unwrap());
    assert_eq!(cost(&reader.parse(MAZE.replace("|           |", "|     m     |").as_bytes()).unwrap()), Some(8.0));
}

#[test]
fn a_contest_runs_from_the_bottom_left_to_the_middle() {
    let map = MapReader::new().parse(MAZE.replace(['S', 'G'], " ").as_bytes()).unwrap();
    assert_eq!(map.starts, [Cell::new(1, 0)]);
    assert_eq!(map.goals, [Cell::new(0, 1), Cell::new(1, 1)]);
}

#[test]
fn a_binary_maze_goes_up_each_column() {
    let mut bytes = [0; 256];
    // The start is open only to the north, and the cell above it has a wall there.
    bytes[0] = 2 | 4 | 8;
    bytes[1] = 1;
    let map = MapReader::new().parse(&bytes).unwrap();
    assert_eq!(map.world.grid().tile(Cell::new(15, 0)), Some(".:right+down+left"));
    assert_eq!(map.world.grid().tile(Cell::new(14, 0)), Some(".:up"));
    assert_eq!(cost(&map), Some(14.0));
}

#[test]
fn rules_with_a_tile_for_a_bar_mean_characters() {
    let rules =
        parse_rules(r#"tiles = { "+" = { blocked = true }, "-" = { blocked = true }, "|" = { blocked = true } }"#);
    assert_eq!(shown(MapReader::new().rules(rules.unwrap()).parse(b"+-+\n|.|\n+-+\n")), "XXX/X.X/XXX");
}

#[test]
fn faults_name_their_place() {
    assert_says(&read(MAZE.replace("| S | G     |", "| S  | G    |")), &["line 2, column 6", "under a post"]);
    assert_says(&read(MAZE.replace("o   o---o   o", "o   o---o")), &["line 3", "too short"]);
    assert_says(&read(MAZE.replace("o   o---o   o\n", "")), &["line 3", "take turns"]);
    assert_says(&read(MAZE.replace('G', "k")), &["line 2, column 7", "unknown tile \"k\""]);
}

#[test]
fn walls_that_neighbors_disagree_on_are_noted() {
    let notes = |bytes: &[u8]| MapReader::new().parse(bytes).unwrap().notes;
    let mut bytes = [0; 256];
    bytes[0] = 1 | 2;
    assert_says(&notes(&bytes)[0], &["2 walls", "only one of their two cells"]);
    bytes[1] = 4;
    bytes[16] = 8;
    assert_eq!(notes(&bytes), [""; 0]);
}
