//! Pictures are well-formed, bounded in size, and keep users' text as text.

use std::io::Cursor;

use quick_xml::events::Event;

use crate::{feed, quoted};

fn draw(args: &str, input: &str, extension: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture").with_extension(extension);
    let ran = feed(&format!("{args} --picture {}", quoted(&path)), input);
    assert!(ran.code < 2, "{ran:?}");
    std::fs::read(path).unwrap()
}

/// The names of an SVG's elements.
fn elements(svg: &[u8]) -> Vec<String> {
    let (mut reader, mut names) = (quick_xml::Reader::from_str(str::from_utf8(svg).unwrap()), Vec::new());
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
    for verb in ["solve", "reach", "tradeoff --resource breaks"] {
        for map in [".", "S#E\n...", ".X."] {
            let args = format!("{verb} - --breaks 1");
            assert_eq!(elements(&draw(&args, map, "svg"))[0], "svg");
            assert!(png::Decoder::new(Cursor::new(draw(&args, map, "PNG"))).read_info().unwrap().info().width >= 560);
        }
    }
    let animation = gif::DecodeOptions::new().read_info(Cursor::new(draw("solve -", "S...E", "gif"))).unwrap();
    assert_eq!(animation.into_iter().map(Result::unwrap).count(), 5);
}

#[test]
fn names_from_rules_stay_text() {
    let rules = tempfile::NamedTempFile::new().unwrap();
    let name = r#""<script>&\u001b[2J""#;
    std::fs::write(&rules, format!("resources.{name}.start = 2\ntiles.\"<\".spend.{name} = 1\n")).unwrap();
    let args = format!("solve - --format text --rules {}", quoted(rules.path()));
    let svg = draw(&args, "S<E", "svg");
    assert!(!elements(&svg).contains(&"script".to_owned()) && !svg.contains(&0x1b));
    assert!(String::from_utf8(svg).unwrap().contains("&lt;script&gt;&amp;"));
    assert!(!feed(&args, "S<E").out.contains('\x1b') && !feed(&args, "S<<<E").out.contains('\x1b'));
}

#[test]
fn large_maps_make_small_files() {
    let noise = |row: usize, col: usize| {
        ((row * 1024 + col) as u64)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .rotate_left(23)
            .wrapping_mul(0x2545_f491_4f6c_dd1d)
            >> 62
            == 0
    };
    let weave = |row: usize, col: usize| {
        if row % 4 == 3 {
            col != 1023 * (1 - row / 4 % 2)
        } else {
            col % 2 == 1 && col < 1023 && row % 4 != col % 4 - 1
        }
    };
    for is_wall in [noise, weave] {
        let line = |row| {
            (0..1024).map(|col| if is_wall(row, col) && row + col > 4 { '#' } else { '.' }).collect::<String>() + "\n"
        };
        let map: String = (0..1024).map(line).collect();
        for verb in ["solve", "reach", "tradeoff --resource breaks"] {
            assert!(draw(&format!("{verb} - --breaks 2"), &map, "svg").len() < 2_000_000);
        }
    }
}
