//! Files that people take for maps, but that no reader reads.

use std::path::Path;

/// A file is known by this much of its start.
const HEAD_BYTES: usize = 2048;

const AS_CSV: &str = "save the sheet as CSV";
const AS_PNG: &str = "save it as PNG";
const AS_GEOTIFF: &str = "convert one band to GeoTIFF, as `gdal_translate` does";
const RASTERIZE: &str = "turn it into a GeoTIFF, as `gdal_rasterize` does";
const AS_NPY: &str = "save the one array with numpy.save";
const UNPACK: &str = "unpack it first";
const SAVE_ROS_MAP: &str = "save the map with map_saver, and give its YAML file";
const FROM_TILED: &str = "give the map that uses it";

enum Sign {
    Start(&'static [u8]),
    /// The bytes at the start, and more that come soon after.
    Both(&'static [u8], &'static [u8]),
    /// Text that comes soon after the start.
    Holds(&'static [u8]),
    Extension(&'static [&'static str]),
}

use Sign::{Both, Extension, Holds, Start};

/// What a file is and what to do about it. The first that fits counts.
const KINDS: &[(Sign, &str, &str)] = &[
    (Extension(&["xlsx", "xlsm", "xls", "xlsb"]), "an Excel workbook", AS_CSV),
    (Both(b"PK\x03\x04", b"spreadsheet"), "an OpenDocument spreadsheet", AS_CSV),
    (Both(b"PK\x03\x04", b"xl/"), "an Excel workbook", AS_CSV),
    (Both(b"PK\x03\x04", b".npy"), "a NumPy .npz archive", AS_NPY),
    (Extension(&["docx", "doc", "rtf", "hwp", "hwpx"]), "a word processor's document", "save it as plain text"),
    (Start(b"PK\x03\x04"), "a zip archive", UNPACK),
    (Start(b"\x1f\x8b"), "a gzip archive", UNPACK),
    (Both(b"BZh", b"1AY&SY"), "a bzip2 archive", UNPACK),
    (Start(b"\xfd7zXZ"), "an xz archive", UNPACK),
    (Start(b"7z\xbc\xaf"), "a 7z archive", UNPACK),
    (Start(b"\x28\xb5\x2f\xfd"), "a Zstandard archive", UNPACK),
    (Start(b"%PDF"), "a PDF document", AS_PNG),
    (Both(b"RIFF", b"WEBP"), "a WebP picture", AS_PNG),
    (Both(b"\0\0\0", b"ftyp"), "a HEIC or AVIF picture, or a video", AS_PNG),
    (Start(b"8BPS"), "a Photoshop document", AS_PNG),
    (Holds(b"<svg"), "an SVG drawing", AS_PNG),
    (Holds(b"<html"), "a web page", "if it shows the map, download the raw file"),
    (Start(b"version https://git-lfs"), "a Git LFS pointer", "get the file itself with `git lfs pull`"),
    (Start(b"\x89HDF"), "an HDF5 or NetCDF file", AS_GEOTIFF),
    (Both(b"CDF", b"\0"), "a NetCDF file", AS_GEOTIFF),
    (Extension(&["hgt", "img", "jp2", "adf", "vrt", "bil", "dem"]), "a GIS raster of another format", AS_GEOTIFF),
    (Start(b"\0\0\x27\x0a"), "a shapefile", RASTERIZE),
    (Start(b"SQLite format 3"), "a GeoPackage, a ROS bag or another SQLite database", "export the map from it"),
    (Holds(b"\"coordinates\""), "GeoJSON", RASTERIZE),
    (Start(b"MATLAB"), "a MATLAB file", "save the matrix with writematrix, as CSV"),
    (Start(b"PAR1"), "a Parquet table", "save it as CSV"),
    (Extension(&["pkl", "pickle", "pt", "pth"]), "a Python pickle", AS_NPY),
    (Extension(&["bag", "mcap", "pbstream", "posegraph"]), "a recording from ROS", SAVE_ROS_MAP),
    (Extension(&["tsx", "tsj"]), "a Tiled tileset", FROM_TILED),
    (Extension(&["tx", "tj"]), "a Tiled template", FROM_TILED),
    (Extension(&["world", "tiled-project"]), "a list of maps, or a scene", "give one map"),
    (Extension(&["tscn", "tres", "unity", "prefab"]), "a game engine's scene", "export its tile map as CSV"),
    (Extension(&["scen"]), "a Moving AI scenario", "give it to `gridbreak batch`, after its .map file"),
    (Extension(&["toml"]), "a rules file", "give it with --rules, beside a map"),
];

/// What a file is, and what would help, if it is of a known kind that is no map.
pub(super) fn describe(path: Option<&Path>, bytes: &[u8]) -> Option<String> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    let holds = |part: &[u8]| memchr::memmem::find(head, part).is_some();
    let extension = path.and_then(Path::extension).unwrap_or_default();
    let (_, kind, advice) = KINDS.iter().find(|(sign, ..)| match *sign {
        Start(start) => head.starts_with(start),
        Both(start, part) => head.starts_with(start) && holds(part),
        Holds(part) => holds(part),
        Extension(extensions) => extensions.iter().any(|known| extension.eq_ignore_ascii_case(known)),
    })?;
    Some(format!("this is {kind}, which is not read as a map; {advice}"))
}
