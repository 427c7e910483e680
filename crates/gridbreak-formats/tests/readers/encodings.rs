//! Bytes to text, for whole inputs and for streams.

use std::io::{self, ErrorKind, Read};

use gridbreak::Rules;
use gridbreak_formats::internal::Lines;
use gridbreak_formats::{MapReader, parse_rules, read_rules};

use crate::support::{assert_says, read, shown};

/// The text in UTF-8 without and with a byte order mark, and in UTF-16 of both byte orders.
fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    [text.into(), marked.into(), little_endian, big_endian]
}

/// Gives one byte for each read.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// Stands for a pipe whose writer waits for an answer, where a read would never return.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(ErrorKind::WouldBlock.into())
    }
}

/// Each line that is not blank, as `NUMBER:TEXT`.
fn filled_lines(source: impl Read) -> Vec<String> {
    let mut lines = Lines::new(source).unwrap();
    let mut found = Vec::new();
    while let Some(line) = lines.next_filled().unwrap() {
        found.push(format!("{}:{}", line.number, line.text()));
    }
    found
}

#[test]
fn lines_do_not_depend_on_the_encoding_or_on_how_they_arrive() {
    let expected = ["1:é#", "3:🧱", "5:a", "6:b"];
    for bytes in encodings("é#\r\n\r\n🧱\r\u{a0}\na\rb") {
        assert_eq!(filled_lines(&bytes[..]), expected);
        assert_eq!(filled_lines(Trickle(&bytes)), expected);
    }
}

#[test]
fn a_line_may_be_longer_than_the_buffer() {
    let long = "é".repeat(100_000);
    for bytes in encodings(&format!("a\n{long}\nb\n")) {
        assert_eq!(filled_lines(&bytes[..]), ["1:a".to_owned(), format!("2:{long}"), "3:b".to_owned()]);
    }
}

#[test]
fn a_line_is_given_without_waiting_for_the_next() {
    for text in ["{}\n", "{}\r", "{\"to\": [1, 2]}\r\n"] {
        for bytes in encodings(text) {
            let mut lines = Lines::new(bytes.as_slice().chain(Waiting)).unwrap();
            assert!(lines.is_ready());
            assert_eq!(lines.next_filled().unwrap().unwrap().text(), text.trim_end());
            assert!(!lines.is_ready());
        }
    }
}

#[test]
fn malformed_bytes_in_a_comment_do_no_harm() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rules.toml");
    // The second ends in the middle of what would be a character.
    for bytes in [&b"# caf\xe9 \xff\nversion = 1\n"[..], b"version = 1\n# caf\xe9"] {
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(read_rules(&path).unwrap(), Rules::new());
    }
}

#[test]
fn a_name_with_malformed_bytes_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rules.toml");
    for (bytes, place) in [
        (&b"# \xe9\n[tiles]\n\"\xe9\" = {}\n"[..], "line 3, column 1"),
        (b"[tiles]\n\"\xe9\" = {}\n\"\xe8\" = {}\n", "line 2, column 1"),
        (b"[tiles]\ncaf\xe9 = {}\n", "line 2"),
        (b"markers.goal = [\"E\", \"\xe9\"]\n", "line 1, column 22"),
    ] {
        std::fs::write(&path, bytes).unwrap();
        assert_says(&read_rules(&path).unwrap_err().to_string(), &[place, "save the file as UTF-8"]);
    }
}

#[test]
fn a_tile_with_malformed_bytes_is_refused_and_a_title_is_not() {
    let reader = MapReader::new().rules(parse_rules("tiles.\"\u{fffd}\".cost = 2").unwrap());
    assert_eq!(shown(reader.parse("S\u{fffd}E".as_bytes())), ".~.");
    for bytes in [&b"...\n.\xe9.\n"[..], b".,.\n.,\xba\xae\n", b"[\"..\",\n\".\xe9\"]"] {
        assert_says(&shown(reader.parse(bytes)), &["line 2", "save the file as UTF-8"]);
    }
    for bytes in [&b"Caf\xe9,,\n0,1,0\n"[..], b"\xc1\xf6\xb5\xb5,,\n0,1,0\n", b"# caf\xe9\ng = [[0, 1, 0]]"] {
        assert_eq!(read(bytes), ".#.");
    }
}
