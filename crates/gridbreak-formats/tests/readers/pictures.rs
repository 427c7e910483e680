//! Pictures as maps.

use crate::support::{assert_says, read};

#[test]
fn pictures_are_dark_for_walls() {
    assert_eq!(read(b"P5\n# a comment\n3 2\n255\n\xff\x00\x80\xc8\xff\x7f"), ".#./..#");
    assert_eq!(read("P2 3 2 15\n15 0 9\n15 15 2\n"), ".#./..#");
    assert_says(&read(b"P5 3 2 255\n\xff"), &["cut short"]);
    assert_says(&read(b"P5 16000 16000 255\n\xff"), &["cut short"]);
    assert_says(&read(b"P5 99999 99999 255\n\xff"), &["too large"]);
}
