//! Gets the samples of a band from the library, as they are stored.

use std::borrow::Cow;
use std::io::Cursor;

use tiff::decoder::{ChunkType, Decoder, DecodingResult, Limits};
use tiff::tags::{ByteOrder, Tag};
use tiff::{TiffError, TiffUnsupportedError};

use crate::error::Error;
use crate::input::limits::MAX_MAP_BYTES;

/// A tile may be larger than its raster, up to this.
const LARGEST_SPARE_TILE_BYTES: usize = 32 << 20;
/// The value of `PhotometricInterpretation` under which samples are given as they are stored.
const BLACK_IS_ZERO: u16 = 1;
const WHITE_IS_ZERO: u16 = 0;
const TYPE_SHORT: u16 = 3;

pub(super) type Tiff<'a> = Decoder<Cursor<&'a [u8]>>;

pub(super) fn open(bytes: &[u8]) -> Result<Tiff<'_>, TiffError> {
    Ok(Decoder::new(Cursor::new(bytes))?.with_limits(limits()))
}

fn limits() -> Limits {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = MAX_MAP_BYTES as usize;
    limits.intermediate_buffer_size = MAX_MAP_BYTES as usize;
    limits
}

/// The file, with the band of one of its images marked as plain gray.
///
/// A land-cover raster comes with a palette, which the library refuses, and it inverts one that is to be shown with zero
/// as white. Neither changes what the numbers are.
pub(super) fn as_plain_samples(bytes: &[u8], image: usize) -> Result<Cow<'_, [u8]>, TiffError> {
    let mut tiff = open(bytes)?;
    tiff.seek_to_image(image)?;
    let shown_as: u16 = tiff.get_tag_unsigned(Tag::PhotometricInterpretation)?;
    let samples: u16 = tiff.find_tag_unsigned(Tag::SamplesPerPixel)?.unwrap_or(1);
    if shown_as == BLACK_IS_ZERO || samples > 1 {
        return Ok(bytes.into());
    }
    let is_little = tiff.byte_order() == ByteOrder::LittleEndian;
    let encoded = |number: u16, length: usize| {
        let mut field = u64::from(number).to_le_bytes()[..length].to_vec();
        if !is_little {
            field.reverse();
        }
        field
    };
    // An entry is a tag, a type, a count and then the value.
    let count_length = if bytes[2..4].contains(&b'+') { 8 } else { 4 };
    let tag = Tag::PhotometricInterpretation.to_u16();
    let entry = [encoded(tag, 2), encoded(TYPE_SHORT, 2), encoded(1, count_length), encoded(shown_as, 2)].concat();
    let directory = tiff.ifd_pointer().map_or(0, |pointer| pointer.0 as usize);
    let mut changed = bytes.to_vec();
    if let Some(offset) = memchr::memmem::find(&bytes[directory..], &entry) {
        let end = directory + offset + entry.len();
        changed[end - 2..end].copy_from_slice(&encoded(BLACK_IS_ZERO, 2));
    }
    Ok(changed.into())
}

/// Whether a viewer shows a zero of the first image as white.
pub(super) fn shows_zero_as_white(bytes: &[u8]) -> bool {
    open(bytes).and_then(|mut tiff| tiff.get_tag_unsigned::<u16>(Tag::PhotometricInterpretation)).ok()
        == Some(WHITE_IS_ZERO)
}

/// For each strip or tile, whether a sparse file leaves it out.
pub(super) fn unwritten_chunks(tiff: &mut Tiff<'_>) -> Result<Vec<bool>, TiffError> {
    let lengths = if tiff.get_chunk_type() == ChunkType::Strip { Tag::StripByteCounts } else { Tag::TileByteCounts };
    Ok(tiff.get_tag_u64_vec(lengths)?.into_iter().map(|length| length == 0).collect())
}

/// Row by row, with `bits` for each sample. Those that the file leaves out are zero.
pub(super) fn read_samples(tiff: &mut Tiff<'_>, bits: usize) -> Result<DecodingResult, TiffError> {
    let is_unwritten = unwritten_chunks(tiff)?;
    if tiff.get_chunk_type() == ChunkType::Strip && !is_unwritten.contains(&true) {
        return tiff.read_image();
    }
    let mut whole = DecodingResult::U8(Vec::new());
    whole.resize_to(&tiff.image_buffer_layout()?, &limits())?;
    let mut buffer = whole.as_buffer(0);
    let bytes = buffer.as_bytes_mut();
    let bytes_of = |samples: u32| (samples as usize * bits).div_ceil(8);
    let row_bytes = bytes_of(tiff.dimensions()?.0);
    let (tile_cols, tile_rows) = tiff.chunk_dimensions();
    let tile_row_bytes = bytes_of(tile_cols);
    let tile_bytes = tile_row_bytes.saturating_mul(tile_rows as usize);
    if tile_bytes == 0 || tile_bytes > bytes.len().max(LARGEST_SPARE_TILE_BYTES) {
        return Err(TiffError::LimitsExceeded);
    }

    // The library's own loop unpacks a tile a row at a time, and its LZW decoder fails on such short reads.
    let mut tile = DecodingResult::U8(Vec::new());
    let mut number = 0;
    for band in bytes.chunks_mut(row_bytes.saturating_mul(tile_rows as usize)) {
        for left in (0..row_bytes).step_by(tile_row_bytes) {
            number += 1;
            if is_unwritten.get(number - 1) == Some(&true) {
                continue;
            }
            tiff.read_chunk_to_buffer(&mut tile, number as u32 - 1, tile_row_bytes)?;
            for (row, tile_row) in band.chunks_mut(row_bytes).zip(tile.as_buffer(0).as_bytes().chunks(tile_row_bytes)) {
                let length = tile_row.len().min(row_bytes - left);
                row[left..left + length].copy_from_slice(&tile_row[..length]);
            }
        }
    }
    Ok(whole)
}

/// One of samples that are smaller than a byte. Each byte begins with its highest bits.
pub(super) fn packed_sample(row: &[u8], col: usize, bits: usize) -> u8 {
    let per_byte = 8 / bits;
    row[col / per_byte] << (col % per_byte * bits) >> (8 - bits)
}

pub(super) fn damaged(error: &TiffError) -> Error {
    if matches!(error, TiffError::UnsupportedError(TiffUnsupportedError::UnsupportedCompressionMethod(_))) {
        let advice = "convert it with `gdal_translate -co COMPRESS=DEFLATE`";
        return Error::new(format!("the TIFF's compression is not Deflate, LZW or PackBits; {advice}"));
    }
    Error::new(format!("the TIFF is cut short, damaged or of a kind that is not read: {error}"))
}
