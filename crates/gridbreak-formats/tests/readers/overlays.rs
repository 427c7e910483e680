//! What is laid over a map: costs, heights, masks and the inflation cost.

use gridbreak::Cell;
use gridbreak_formats::{MapReader, parse_rules};

use crate::support::{assert_says, cost, picture, reader_with, shown, shown_costs, shown_layer};

const ROS_YAML: &[u8] =
    b"image: mask.pgm\nresolution: 0.5\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";

#[test]
fn a_cost_map_multiplies_and_blocks() {
    let reader = reader_with(&[("c.csv", b"2,nan,3\n#,.,0.5\n")]).cost_map("c.csv");
    assert_eq!(shown_costs(reader.parse(b"S..\n..E\n")), "2 X 3/X 1 0.5");
    assert_eq!(shown_costs(reader.costs(true).parse(b"123\n456\n")), "2 X 9/X 5 3");
}

#[test]
fn a_height_map_is_climbed() {
    let reader = reader_with(&[("h.txt", b"0 5 -1\n0 1 nan\n")]).height_map("h.txt");
    let map = reader.parse(b"S.E\n...\n").unwrap();
    assert_says(&map.notes[0], &["movement.climb"]);
    assert_eq!(shown_layer(Ok(map), |map| map.world.grid().heights()), "0 5 -1/0 1 X");
    let map = reader.rules(parse_rules("movement.climb.cost_up = 1").unwrap()).parse(b"S.E\n...\n").unwrap();
    assert_eq!((cost(&map), map.notes.len()), (Some(7.0), 0));
}

#[test]
fn a_mask_may_be_numbers_walls_a_picture_or_a_ros_map() {
    let files: [(&str, &[u8]); 4] =
        [("a.csv", b"0,7,nan\n"), ("b.txt", b".#.\n"), ("mask.pgm", b"P2 3 1 255 254 0 205\n"), ("d.yaml", ROS_YAML)];
    for (name, _) in files {
        let map = reader_with(&files).avoid_map(name).parse(b"...\n").unwrap();
        assert_eq!(picture(&map), ".X.", "{name}");
        assert_eq!(map.world.grid().tile(Cell::new(0, 1)), Some("avoided"));
    }
}

#[test]
fn a_mask_has_no_margin_and_no_corners() {
    let reader = reader_with(&[("m.txt", b"010\n000\n")]).avoid_map("m.txt").neighbors(8).radius(1.0);
    assert_eq!(cost(&reader.parse(b"S.E\n...\n").unwrap()), Some(2.828_427_124));
}

#[test]
fn an_overlay_must_have_the_size_of_the_map() {
    let reader = reader_with(&[("c.txt", b"1 2\n")]).cost_map("c.txt");
    assert_says(&shown(reader.parse(b"...\n")), &["c.txt", "1 rows of 2", "1 rows of 3"]);
}

#[test]
fn the_inflation_cost_is_that_of_the_nearest_obstacle() {
    let is_obstacle = |row: usize, col: usize| (row * 31 + col * col * 7).is_multiple_of(53);
    let row_text = |row| (0..30).map(|col| if is_obstacle(row, col) { '#' } else { '.' }).collect::<String>();
    let text = (0..20).map(row_text).collect::<Vec<_>>().join("\n");
    let reader =
        MapReader::new().radius(0.4).inflation_radius(3.2).cost_scaling_factor(0.7).cost_travel_multiplier(5.0);
    let map = reader.parse(text.as_bytes()).unwrap();
    for (index, factor) in map.world.grid().costs().unwrap().iter().enumerate() {
        let distance_to =
            |cell: Cell| (cell.row.abs_diff(index / 30) as f64).hypot(cell.col.abs_diff(index % 30) as f64);
        let distance = map.world.grid().find("#").map(distance_to).fold(f64::INFINITY, f64::min);
        let nav2_cost =
            if distance > 0.0 && distance <= 4.0 { (252.0 * (-0.7 * (distance - 0.4)).exp()).floor() } else { 0.0 };
        assert!((factor - (1.0 + 5.0 * nav2_cost / 252.0)).abs() < 1e-12, "cell {index}");
    }
}

#[test]
fn inflation_is_in_meters_on_a_ros_map_and_spares_unknown_space() {
    let reader = reader_with(&[("mask.pgm", b"P2 6 1 255 0 254 254 254 254 205\n")]);
    let reader = reader.inflation_radius(1.0).cost_scaling_factor(2.0).cost_travel_multiplier(252.0);
    assert_eq!(shown_costs(reader.parse(ROS_YAML)), "X 93 35 1 1 X");
    assert_says(&shown(MapReader::new().cost_scaling_factor(2.0).parse(b"..")), &["without an inflation radius"]);
}

#[test]
fn what_is_doubtful_in_an_overlay_is_told() {
    let in_scale_mode = [ROS_YAML, b"mode: scale\n"].concat();
    let reader = reader_with(&[
        ("frame.csv", b"0,1,2\n0,1,0\n"),
        ("minus.csv", b"0,-1,0\n"),
        ("mask.pgm", b"P2 3 1 255 254 128 254\n"),
        ("scale.yaml", &in_scale_mode),
    ]);
    let masked = |name| reader.clone().avoid_map(name).parse(b"...\n");
    assert_eq!(shown(masked("frame.csv")), ".X.");
    assert_says(&shown(masked("minus.csv")), &["could mean either"]);
    assert_says(&masked("scale.yaml").unwrap().notes[0], &["1 to 99 are not avoided"]);
    assert_says(&shown(reader.height_map("frame.csv").parse(b"...\n...\n")), &["1 rows of 3", "read as labels"]);
}
