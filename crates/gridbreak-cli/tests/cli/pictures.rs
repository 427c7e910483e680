//! Pictures are well-formed, bounded in size, and keep users' text as text.

use std::io::Cursor;

use quick_xml::events::Event;

use crate::binary::{feed, quoted};

/// The commands that draw.
const VERBS: [&str; 4] = ["solve", "reach", "field", "tradeoff --resource breaks"];
/// Begins every command that a terminal obeys.
const ESCAPE: char = '\x1b';
const LARGE_SIDE: usize = 1024;

fn draw(args: &str, input: &str, extension: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture").with_extension(extension);
    feed(&format!("{args} --picture {}", quoted(&path)), input).assert_answered();
    std::fs::read(path).unwrap()
}

/// The names of an SVG's elements.
fn elements(svg: &[u8]) -> Vec<String> {
    let mut reader = quick_xml::Reader::from_str(str::from_utf8(svg).unwrap());
    let mut names = Vec::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(element) | Event::Empty(element) => names.push(element.name().0.to_owned()),
            Event::Eof => return names,
            _ => {}
        }
    }
}

#[test]
fn every_command_draws_in_every_format() {
    for verb in VERBS {
        for map in [".", "S#E\n...", ".X."] {
            let args = format!("{verb} - --breaks 1");
            assert_eq!(elements(&draw(&args, map, "svg"))[0], "svg");
            let png = png::Decoder::new(Cursor::new(draw(&args, map, "PNG"))).read_info().unwrap();
            assert!(png.info().width >= 560);
        }
    }
    let animation = gif::DecodeOptions::new().read_info(Cursor::new(draw("solve -", "S...E", "gif"))).unwrap();
    assert_eq!(animation.into_iter().map(Result::unwrap).count(), 5);
}

#[test]
fn hexagons_draw_in_every_format_and_at_every_scale() {
    let rules = tempfile::NamedTempFile::new().unwrap();
    let args = format!("solve - --rules {}", quoted(rules.path()));
    for hex in ["odd-r", "even-r", "odd-q", "even-q"] {
        std::fs::write(&rules, format!("movement.hex = \"{hex}\"")).unwrap();
        assert!(elements(&draw(&args, "S.\n.E", "svg")).contains(&"polygon".to_owned()));
        assert!(draw(&args, "S.\n.E", "gif").starts_with(b"GIF"));
        for length in [3, 200, 1300] {
            assert!(draw(&args, &".".repeat(length), "png").starts_with(b"\x89PNG"));
        }
    }
}

#[test]
fn names_from_rules_stay_text() {
    let rules = tempfile::NamedTempFile::new().unwrap();
    let name = r#""<script>&\u001b[2J""#;
    std::fs::write(&rules, format!("resources.{name}.start = 2\ntiles.\"<\".spend.{name} = 1\n")).unwrap();
    let args = format!("solve - --format text --rules {}", quoted(rules.path()));
    let svg = draw(&args, "S<E", "svg");
    assert!(!elements(&svg).contains(&"script".to_owned()));
    let svg = String::from_utf8(svg).unwrap();
    assert!(!svg.contains(ESCAPE));
    assert!(svg.contains("&lt;script&gt;&amp;"));
    assert!(!feed(&args, "S<E").out.contains(ESCAPE));
    assert!(!feed(&args, "S<<<E").out.contains(ESCAPE));
}

/// A quarter of the cells, by a hash: a map that compresses badly.
fn is_noise_wall(row: usize, col: usize) -> bool {
    let index = (row * LARGE_SIDE + col) as u64;
    let hash = index.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23).wrapping_mul(0x2545_f491_4f6c_dd1d);
    hash >> 62 == 0
}

/// A snake of lanes three rows high, each with posts to weave around: a route with very many corners.
fn is_weave_wall(row: usize, col: usize) -> bool {
    let last_col = LARGE_SIDE - 1;
    let row_in_lane = row % 4;
    if row_in_lane == 3 {
        let gap_col = if (row / 4).is_multiple_of(2) { last_col } else { 0 };
        return col != gap_col;
    }
    let is_post = col % 2 == 1 && col < last_col;
    // The gaps in the posts are at the top and at the bottom of the lane in turn.
    is_post && row_in_lane != col % 4 - 1
}

fn large_map(is_wall: fn(usize, usize) -> bool) -> String {
    let mut map = String::new();
    for row in 0..LARGE_SIDE {
        for col in 0..LARGE_SIDE {
            let is_near_start = row + col <= 4;
            map.push(if is_wall(row, col) && !is_near_start { '#' } else { '.' });
        }
        map.push('\n');
    }
    map
}

#[test]
fn large_maps_make_small_files() {
    for map in [large_map(is_noise_wall), large_map(is_weave_wall)] {
        for verb in VERBS {
            assert!(draw(&format!("{verb} - --breaks 2"), &map, "svg").len() < 2_000_000);
        }
    }
}

#[test]
fn a_reach_marks_each_of_its_starts() {
    let svg = String::from_utf8(draw("reach - --from 0,0 --from 0,2 --from 0,4", ".....", "svg")).unwrap();
    // One more is in the legend.
    assert_eq!(svg.matches(">S<").count(), 4);
}

/// The frames after the first in which a cell of a short row changes its look. A frame holds only what changed.
fn frames_that_change(rules: &str, map: &str, col: usize) -> Vec<usize> {
    const CELL_SIDE: usize = 40;
    const MAP_LEFT: usize = 20;
    const MAP_TOP: usize = 44;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, rules).unwrap();
    let bytes = draw(&format!("solve - --format chars --rules {}", quoted(file.path())), map, "gif");
    let animation = gif::DecodeOptions::new().read_info(Cursor::new(bytes)).unwrap();
    let mut numbers = Vec::new();
    for (number, frame) in animation.into_iter().map(Result::unwrap).enumerate().skip(1) {
        let lines = frame.buffer.chunks(frame.width.into()).skip(MAP_TOP).take(CELL_SIDE);
        let mut pixels = lines.flat_map(|line| &line[MAP_LEFT + col * CELL_SIDE..][..CELL_SIDE]);
        if pixels.any(|&index| Some(index) != frame.transparent) {
            numbers.push(number);
        }
    }
    numbers
}

#[test]
fn an_animation_shows_gates_switches_and_closures_change() {
    let switched = "switches.red = false\ntiles.r.toggle = [\"red\"]\ntiles.G.when.red = true";
    assert_eq!(frames_that_change(switched, "S.r.E.G", 6), [2]);
    assert_eq!(frames_that_change(switched, "S.r.E.r", 6), [2]);
    let locked = "resources.key = {}\ntiles.k.refill.key = 1\ntiles.D.needs.key = 1";
    assert_eq!(frames_that_change(locked, "S..kE.D", 6), [3]);
    let timed = "closures = [{ cell = [0, 6], from = 1, until = 3 }]";
    assert_eq!(frames_that_change(timed, "S...E..", 6), [1, 3]);
}

#[test]
fn a_ros_map_is_cropped_and_has_a_scale() {
    let folder = tempfile::tempdir().unwrap();
    let mut image = b"P5 100 100 255\n".to_vec();
    for row in 0..100_usize {
        // A walled room of 11 by 11 cells, in unknown space.
        image.extend((0..100_usize).map(|col| match row.abs_diff(50).max(col.abs_diff(50)) {
            0..5 => 254,
            5 => 0,
            _ => 205,
        }));
    }
    std::fs::write(folder.path().join("map.pgm"), image).unwrap();
    let yaml = folder.path().join("map.yaml");
    let metadata = "resolution: 0.1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196";
    std::fs::write(&yaml, format!("image: map.pgm\n{metadata}\n")).unwrap();

    let args = format!("solve {} --radius 0.1 --from 48,48 --to 52,52", quoted(&yaml));
    let svg = String::from_utf8(draw(&args, "", "svg")).unwrap();
    for words in [">wall<", ">margin<", ">unknown<", ">0.5 m<"] {
        assert!(svg.contains(words), "{words}");
    }
    // With its border, the room is 16 cells of 40 pixels, between the page's margins.
    let animation = gif::DecodeOptions::new().read_info(Cursor::new(draw(&args, "", "gif"))).unwrap();
    assert_eq!(animation.width(), 16 * 40 + 2 * 20);
}

#[cfg(unix)]
mod links {
    use std::fs;
    use std::os::unix::fs::symlink;
    use std::path::Path;

    use crate::binary::{BAD_INPUT, Ran, feed, quoted};

    fn draw_to(path: &Path) -> Ran {
        feed(&format!("solve - --picture {}", quoted(path)), "S.E")
    }

    #[test]
    fn a_picture_goes_to_the_end_of_a_chain_of_links() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        fs::create_dir(at("inner")).unwrap();
        symlink(at("second"), at("first.svg")).unwrap();
        symlink("inner/third", at("second")).unwrap();
        symlink("../real.svg", at("inner/third")).unwrap();
        // The chain dangles the first time, and ends in a file the second.
        for _ in 0..2 {
            draw_to(&at("first.svg")).assert(0, &[]);
            assert!(fs::read_to_string(at("real.svg")).unwrap().starts_with("<svg"));
            assert!(["first.svg", "second", "inner/third"].into_iter().all(|name| at(name).is_symlink()));
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
            fs::write(at("real.svg"), "old").unwrap();
        }
    }

    #[test]
    fn a_link_that_leads_nowhere_is_refused_before_the_search() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.svg");
        for (target, reason) in [("link.svg", "form a loop"), ("gone/a.svg", "gone/a.svg, and there is no such folder")]
        {
            symlink(target, &link).unwrap();
            let ran = draw_to(&link);
            ran.assert(BAD_INPUT, &["cannot write", "link.svg", reason]);
            assert_eq!(ran.out, "");
            assert_eq!(link.read_link().unwrap(), Path::new(target));
            fs::remove_file(&link).unwrap();
        }
    }
}
