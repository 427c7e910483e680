//! Files that are no maps.

use crate::support::{assert_says, read, reader_with, shown};

#[test]
fn a_file_is_named_for_what_it_is() {
    for (name, bytes, parts) in [
        ("a.xlsx", &b"PK\x03\x04\0\0"[..], ["Excel", "CSV"]),
        ("a", b"PK\x03\x04\0\0arr_0.npy", [".npz", "numpy.save"]),
        ("a.png", b"RIFF\0\0\0\0WEBPVP8", ["WebP", "PNG"]),
        ("a.txt", b"%PDF-1.7\n", ["PDF", "PNG"]),
        ("a.tmx", b"<!DOCTYPE html>\n<html></html>", ["web page", "raw file"]),
        ("a.tif", b"version https://git-lfs.github.com/spec/v1\n", ["Git LFS", "git lfs pull"]),
        ("a.json", b"{\"type\": \"Point\", \"coordinates\": [1, 2]}", ["GeoJSON", "gdal_rasterize"]),
        ("a.tsx", b"<tileset/>", ["Tiled tileset", "the map that uses it"]),
        ("a.toml", b"version = 1\n", ["rules file", "--rules"]),
    ] {
        assert_says(&shown(reader_with(&[(name, bytes)]).read(name)), &parts);
    }
}

#[test]
fn a_map_is_read_whatever_it_is_called() {
    assert_eq!(shown(reader_with(&[("a.dem", b".#.\n")]).read("a.dem")), ".#.");
    assert_eq!(shown(reader_with(&[("a.asc", b".#.\n")]).read("a.asc")), ".#.");
    assert_says(&read("BM.\n"), &["unknown tile \"B\""]);
}
