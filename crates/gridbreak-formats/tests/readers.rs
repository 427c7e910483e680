//! Each format, on small inputs whose grid is known.

use std::io::Write;

use base64::prelude::*;
use gridbreak::{Cell, Role, Rules};
use gridbreak_formats::{Error, Format, Map, MapReader, Queries, Unknown, parse_route, parse_rules};

/// The map as rows of `.` (floor), `#` (wall), `X` (blocked) and `~` (anything else).
fn picture(map: &Map) -> String {
    let grid = map.world.grid();
    let symbol = |row, col| match map.world.role(grid.tile(Cell::new(row, col)).unwrap()).unwrap() {
        Role::Floor => '.',
        Role::Wall => '#',
        Role::Blocked => 'X',
        _ => '~',
    };
    (0..grid.rows())
        .map(|row| (0..grid.cols()).map(|col| symbol(row, col)).collect::<String>())
        .collect::<Vec<_>>()
        .join("/")
}

fn shown(read: Result<Map, Error>) -> String {
    read.map_or_else(|error| error.to_string(), |map| picture(&map))
}

fn read(text: impl AsRef<[u8]>) -> String {
    shown(MapReader::new().parse(text.as_ref()))
}

#[track_caller]
fn assert_says(message: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}

#[test]
fn every_spelling_of_one_map() {
    for text in [
        ".#.\n..#\n",
        "S#.\r\n.E#",
        "\u{feff}010\r001\r",
        "\n  .#.  \n\n\t..#\n   \n",
        "\u{a0}\u{a0}.#.\n\u{a0}\u{a0}..#\n",
        "0 1 0\n0 0 1\n",
        "0\u{a0}1\u{a0}0\n001\n",
        ". # .\n. . #\n",
        "2 3\n010\n001\n",
        "2 3\n0 1 0\n0 0 1\n",
        "0.000e+00 1.000e+00 0.000e+00\n-0.0 0.0 1.0\n",
        "0,1,0\n0,0,1\n,,\n,,\n",
        "My level;;\n;;\n\"0\";\"1\";\"0\"\n0,0;0;1,0\n",
        "sep=;\r\n0;1;0;;\r\n\r\n0;0;1;;\r\n",
        ",,,\n,0,1,0\n,0,0,1\n",
        ",#,\n,,#\n",
        "FALSE\tTRUE\tFALSE\nFALSE\tFALSE\tTRUE\n",
        "[[0, 1.0, 0], [false, \".\", true]]",
        "[\".#.\", \"  #\"]",
        "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\nGTS\r\n..T\r\n\r\n",
    ] {
        assert_eq!(read(text), ".#./..#", "{text:?}");
        let utf16: Vec<_> = [0xfeff]
            .into_iter()
            .chain(text.trim_start_matches('\u{feff}').encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(read(utf16), ".#./..#", "{text:?} in UTF-16");
    }
}

#[test]
fn spaces_are_floor_where_nothing_else_explains_them() {
    assert_eq!(read("#####\n#S E#\n#####\n"), "#####/#...#/#####");
    assert_eq!(read("   #####\n   #S E#  \n   #####\n"), "#####/#...#/#####");
    assert_eq!(read("S#E\n   \n"), ".#./...");
    assert_eq!(
        read("# header\n"),
        "line 1, column 3: unknown tile \"h\"; the rules have \" \", \"#\", \".\", \"0\", \"1\", \"E\", \"G\", \"S\", \"X\""
    );
}

#[test]
fn doubt_names_the_flag_that_settles_it() {
    let as_format = |format, text: &str| shown(MapReader::new().format(format).parse(text.as_bytes()));
    assert_says(&read("# #\n# #\n"), &["--format chars", "--format spaced"]);
    assert_eq!([Format::Chars, Format::Spaced].map(|format| as_format(format, "# #\n# #\n")), ["#.#/#.#", "##/##"]);
    assert_says(&read("   \n # \n   \n"), &["margin", "--format chars"]);
    // A first column of spaces could as well be indentation.
    assert_says(&read(" # \n  #\n"), &["margin", "--format chars"]);
    assert_eq!(as_format(Format::Chars, " # \n  #\n"), ".#./..#");
    assert_says(&read(" S#\n #E\n"), &["margin", "--format text"]);
    assert_eq!([Format::Chars, Format::Text].map(|format| as_format(format, " S#\n #E\n")), ["..#/.#.", ".#/#."]);
    assert_says(&read("S  #\n#\n#  E\n"), &["line 2, column 2", "too short", "--format chars"]);
    assert_eq!(as_format(Format::Chars, "S  #\n#\n#  E\n"), "...#/#.../#...");
}

#[test]
fn faults_name_their_line_and_column() {
    for (text, parts) in [
        ("", ["line 1, column 1", "empty"]),
        ("..\n.\0\n", ["line 2, column 2", "binary"]),
        ("...\n  .?.\n", ["line 2, column 4", "unknown tile \"?\""]),
        ("..\n...\n...\n", ["line 1, column 3", "too short"]),
        ("0 1 0\n0 1\n0 0 0\n", ["line 2, column 4", "too short"]),
        ("0 1\n0 2\n", ["line 2, column 3", "unknown tile \"2\""]),
        ("3 3\n010\n001\n", ["line 1", "the header says 3 rows of 3"]),
        ("2 3 1\n010\n001\n", ["line 1", "--problem"]),
        ("0,1,0\n\n0,,1\n", ["line 3, column 2", "empty"]),
        ("0,1,0\n0,1\n", ["line 2, column 3", "too short"]),
        ("[[0, 1],\n [0]]", ["line 2", "row 1: this row is too short"]),
        ("type octile\nheight 99999\nwidth 99999\nmap\n", ["line 4", "too large"]),
        ("type octile\nheight 16384\nwidth 1\nmap\n.\n", ["line 6", "ends after 1"]),
        (".\u{1b}\n", ["line 1, column 2", "\\u{1b}"]),
    ] {
        assert_says(&read(text), &parts);
    }
}

#[test]
fn rules_files_name_the_place_and_the_nearest_name() {
    for (text, parts) in [
        ("[movement]\nneighbours = 8\n", ["line 2, column 1", "did you mean `neighbors`?"]),
        (
            "[resources]\nhealth = {}\n[tiles]\n\"~\" = { spend = { helth = 1 } }\n",
            ["line 4, column 19", "did you mean \"health\"?"],
        ),
        (
            "[clock]\nphases = [\"day\"]\n[tiles]\na = { during = [\"day\", \"dya\"] }\n",
            ["line 4, column 24", "unknown phase"],
        ),
        ("[resources]\nhealth = { min = 1 }\n", ["line 2, column 1", "below its min"]),
        ("[resources]\nfuel = { start = -1 }\n", ["line 2, column 18", "a whole number from 0"]),
        ("[[movement.jumps]]\noffsets = [[1, 2, 3]]\n", ["line 2, column 1", "[row, col]"]),
        ("[movement]\ncorners = \"strcit\"\n", ["line 2, column 11", "did you mean `strict`?"]),
        ("portals = 1\nversion = 2\n", ["line 2, column 1", "not version 2"]),
        ("[tiles\n", ["line 1", "column 7"]),
    ] {
        assert_says(&parse_rules(text).unwrap_err().to_string(), &parts);
    }
}

fn tmx(attributes: &str, body: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"3\" height=\"2\" tilewidth=\"16\" tileheight=\"16\" {attributes}>{body}</map>"
    )
}

fn zlib_layer(ids: impl Iterator<Item = u32>) -> String {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(&ids.flat_map(u32::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let data = BASE64_STANDARD.encode(encoder.finish().unwrap());
    format!("<layer name=\"a\"><data encoding=\"base64\" compression=\"zlib\">\n {data}\n</data></layer>")
}

const CSV_LAYER: &str = "<layer name=\"b\"><data encoding=\"csv\">0,2147483650,0,\n0,0,3</data></layer>";

#[test]
fn tiled_layers_objects_and_classes() {
    assert_eq!(read(tmx("", &zlib_layer([0, 7, 0, 0, 0, 7].into_iter()))), ".#./..#");
    let objects = r#"<objectgroup><object name="Start" x="17" y="20"/><object name="goal" gid="1" x="32" y="16" width="16" height="16"/></objectgroup>"#;
    let tileset = r#"<tileset firstgid="2"><tile id="0" type="mud"><objectgroup><object name="start"/></objectgroup></tile></tileset>"#;
    let text =
        tmx("", &format!("{tileset}{}<group name=\"g\">{CSV_LAYER}{objects}</group>", zlib_layer([0; 6].into_iter())));
    assert_says(&read(&text), &["--layer", "\"a\", \"g/b\""]);
    for layer in ["b", "g/b", "g"] {
        let map = MapReader::new().layer(layer).parse(text.as_bytes()).unwrap();
        assert_eq!(
            (picture(&map), map.starts, map.goals),
            (".#./..#".to_owned(), vec![Cell::new(1, 1)], vec![Cell::new(0, 2)])
        );
    }
    let with_rules =
        |rules| shown(MapReader::new().layer("b").rules(parse_rules(rules).unwrap()).parse(text.as_bytes()));
    assert_eq!(with_rules("tiles.mud.cost = 2"), ".~./..X");
    assert_eq!(with_rules("tiles = { 2 = {}, 3 = { cost = 2 } }"), ".../..~");
    assert_says(&with_rules("tiles.mdu.cost = 2"), &["cell 0,1", "unknown tile \"mud\""]);
}

#[test]
fn infinite_tiled_maps_are_cut_to_whole_chunks() {
    let json = r#"{"orientation": "orthogonal", "infinite": true, "tilewidth": 8, "tileheight": 8, "layers": [
        {"type": "tilelayer", "chunks": [{"x": -2, "y": -1, "width": 2, "height": 1, "data": [0, 5]}]},
        {"type": "objectgroup", "objects": [{"name": "start", "x": 4, "y": -4}]}]}"#;
    let map = MapReader::new().parse(json.as_bytes()).unwrap();
    let grid = map.world.grid();
    assert_eq!((grid.rows(), grid.cols(), &map.starts[..]), (16, 32, &[Cell::new(15, 16)][..]));
    assert_eq!(grid.find("#").collect::<Vec<_>>(), [Cell::new(15, 15)]);
}

#[test]
fn hostile_tiled_maps_are_refused() {
    let far = |x| format!("<chunk x=\"{x}\" y=\"{x}\" width=\"1\" height=\"1\">1</chunk>");
    let scattered =
        format!("<layer><data encoding=\"csv\">{}{}</data></layer>", far(-2_000_000_000), far(2_000_000_000));
    for (text, part) in [
        (tmx("", CSV_LAYER).replace("orthogonal", "hexagonal"), "hexagonal maps are not supported"),
        (tmx("", CSV_LAYER).replace("</map>", ""), "cut short"),
        (tmx("", CSV_LAYER).replace("\"3\"", "\"99999999\""), "too large"),
        (tmx("", &zlib_layer(std::iter::repeat_n(0, 1 << 20))), "more than the 6 tiles"),
        (tmx("", &zlib_layer(0..5)), "5 tiles where 6"),
        (tmx("infinite=\"1\"", &scattered), "too large"),
        (tmx("", &"<group>".repeat(100_000)), "nest too deeply"),
        ("<svg/>".to_owned(), "not a Tiled map"),
    ] {
        assert_says(&read(text), &[part]);
    }
}

#[test]
fn pictures_are_dark_for_walls() {
    assert_eq!(read(b"P5\n# a comment\n3 2\n255\n\xff\x00\x80\xc8\xff\x7f"), ".#./..#");
    assert_eq!(read("P2 3 2 15\n15 0 9\n15 15 2\n"), ".#./..#");
    assert_says(&read(b"P5 3 2 255\n\xff"), &["cut short"]);
    assert_says(&read(b"P5 16000 16000 255\n\xff"), &["cut short"]);
    assert_says(&read(b"P5 99999 99999 255\n\xff"), &["too large"]);
}

fn ros(reader: &MapReader, pixels: &str, settings: &str) -> Result<Map, Error> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("my map.pgm"), format!("P2 {pixels}\n")).unwrap();
    let yaml = format!("image: my map.pgm\nresolution: 0.1\norigin: [-1, 2, 0]\noccupied_thresh: 0.65\n{settings}\n");
    std::fs::write(folder.path().join("MAP.YAML"), yaml).unwrap();
    reader.read(folder.path().join("MAP.YAML"))
}

#[test]
fn ros_modes_thresholds_and_meters() {
    let read = |reader, settings| shown(ros(&reader, "4 1 255 254 205 100 0", settings));
    assert_eq!(read(MapReader::new(), "free_thresh: 0.196"), ".XX#");
    assert_eq!(read(MapReader::new(), "free_thresh: 0.25\nnegate: 0"), "..X#");
    assert_eq!(read(MapReader::new(), "free_thresh: 0.25\nnegate: true"), "##X.");
    assert_eq!(read(MapReader::new(), "free_thresh: 0.196\nmode: scale"), "...#");
    assert_eq!(read(MapReader::new(), "free_thresh: 0.196\nmode: raw"), "XX#.");
    assert_eq!(read(MapReader::new().unknown(Unknown::Wall), "free_thresh: 0.196"), ".###");
    assert_says(&read(MapReader::new(), "free_thresh: 7"), &["line 5", "free_thresh"]);
    let frame = ros(&MapReader::new(), "4 2 1 1 1 1 1 1 1 1 1", "free_thresh: 0.2").unwrap().frame.unwrap();
    assert_eq!((frame.cell_at(-0.7, 2.0), frame.cell_at(-0.6, 2.0)), (Some(Cell::new(1, 3)), None));
    assert_eq!(frame.center_of(Cell::new(0, 0)), (-0.95, 2.15));
}

#[test]
fn a_radius_blocks_exactly_the_cells_where_the_body_would_overlap() {
    let rows = ["..........", ".#........", "..........", ".......X..", "..........", ".........."];
    for tenths in 0..45 {
        let radius = f64::from(tenths) / 10.0;
        let map = MapReader::new().radius(radius).parse(rows.join("\n").as_bytes()).unwrap();
        for (row, col) in (0..6)
            .flat_map(|row| (0..10).map(move |col| (row, col)))
            .filter(|&(row, col)| rows[row].as_bytes()[col] == b'.')
        {
            let gap = |a: usize, b: usize| (a.abs_diff(b) as f64 - 0.5).max(0.0);
            let overlaps = [(1, 1), (3, 7)].iter().any(|&(r, c)| gap(r, row).hypot(gap(c, col)) < radius);
            assert_eq!(
                map.world.grid().tile(Cell::new(row, col)) == Some("margin"),
                overlaps,
                "{radius} at {row},{col}"
            );
        }
    }
}

#[test]
fn queries_go_on_after_a_bad_line() {
    let map = MapReader::new().rules(Rules::new()).parse(b"...\n...").unwrap();
    let read = |text: &'static str| {
        let lines = Queries::new(text.as_bytes(), map.world.grid()).unwrap();
        lines
            .map(|line| line.map(|line| (line.from.unwrap(), line.to[0])).map_err(|error| error.position().unwrap().0))
            .collect::<Vec<_>>()
    };
    let expected = [Err(2), Ok((Cell::new(0, 1), Cell::new(1, 2)))];
    assert_eq!(read("\r\n{\"form\": [0, 0]}\r\n\r\n{\"from\": [0, 1], \"to\": [1, 2]}"), expected);
    assert_eq!(read("version 1\n0\ta.map\t9\t9\t1\t0\t2\t1\t2\n0 my maps/a.map 3 2 1 0 2 1 1.41\n\n"), expected);
}

#[test]
fn routes_are_lines_or_json() {
    let cells = |text: &str| {
        parse_route(text.as_bytes()).map(|steps| steps.iter().map(|(cell, _)| cell.to_string()).collect::<Vec<_>>())
    };
    assert_eq!(cells("0,0\r\n\r\n (0, 1)\r\n").unwrap(), ["0,0", "0,1"]);
    assert_eq!(cells(r#"{"route": [{"row": 2, "col": 3, "action": "start"}]}"#).unwrap(), ["2,3"]);
    assert_eq!(cells("0,0\n0,-1\n").unwrap_err().position(), Some((2, 1)));
    assert!(cells(r#"{"status": "no_route"}"#).is_err());
}
