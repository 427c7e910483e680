//! The cells that have no data whatever their samples say: those that a sparse file leaves out, and those that its mask hides.

use tiff::decoder::DecodingResult;
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use super::decode::{Tiff, as_plain_samples, open, packed_sample, read_samples, unwritten_chunks};

/// The `NewSubfileType` of a mask at full size.
const MASK: u32 = 4;
/// GDAL puts the mask second. It is looked for among this many images, in case the overviews come first.
const MOST_IMAGES: usize = 32;

pub(super) struct Gaps {
    /// For each strip or tile. Empty where what is left out counts as zero.
    is_unwritten: Vec<bool>,
    chunk_rows: usize,
    chunk_cols: usize,
    cols: usize,
    /// Row by row, zero where a cell is hidden.
    mask: Option<Mask>,
}

struct Mask {
    samples: Vec<u8>,
    bits: usize,
}

impl Gaps {
    /// As in GDAL, what is left out is no data if the raster has a code for that, and otherwise zero.
    pub(super) fn of(tiff: &mut Tiff<'_>, bytes: &[u8], has_no_data_code: bool) -> Result<Self, TiffError> {
        let (chunk_cols, chunk_rows) = tiff.chunk_dimensions();
        let mut is_unwritten = unwritten_chunks(tiff)?;
        if !has_no_data_code || !is_unwritten.contains(&true) {
            is_unwritten.clear();
        }
        Ok(Self {
            is_unwritten,
            chunk_rows: chunk_rows.max(1) as usize,
            chunk_cols: chunk_cols.max(1) as usize,
            cols: tiff.dimensions()?.0 as usize,
            mask: find_mask(bytes).map(|image| read_mask(bytes, image)).transpose()?.flatten(),
        })
    }

    pub(super) fn contains(&self, row: usize, col: usize) -> bool {
        self.is_left_out(row, col) || self.is_hidden(row, col)
    }

    fn is_left_out(&self, row: usize, col: usize) -> bool {
        let chunk = || row / self.chunk_rows * self.cols.div_ceil(self.chunk_cols) + col / self.chunk_cols;
        !self.is_unwritten.is_empty() && self.is_unwritten.get(chunk()) == Some(&true)
    }

    fn is_hidden(&self, row: usize, col: usize) -> bool {
        let Some(Mask { samples, bits }) = &self.mask else { return false };
        let mut rows = samples.chunks_exact((self.cols * bits).div_ceil(8));
        rows.nth(row).is_some_and(|samples| packed_sample(samples, col, *bits) == 0)
    }
}

fn find_mask(bytes: &[u8]) -> Option<usize> {
    let mut tiff = open(bytes).ok()?;
    let size = tiff.dimensions().ok()?;
    for image in 1..MOST_IMAGES {
        tiff.next_image().ok()?;
        if tiff.find_tag_unsigned(Tag::NewSubfileType).ok()? == Some(MASK) && tiff.dimensions().ok()? == size {
            return Some(image);
        }
    }
    None
}

fn read_mask(bytes: &[u8], image: usize) -> Result<Option<Mask>, TiffError> {
    let bytes = as_plain_samples(bytes, image)?;
    let mut tiff = open(&bytes)?;
    tiff.seek_to_image(image)?;
    let ColorType::Gray(bits @ (1 | 8)) = tiff.colortype()? else { return Ok(None) };
    let DecodingResult::U8(samples) = read_samples(&mut tiff, bits.into())? else { return Ok(None) };
    Ok(Some(Mask { samples, bits: bits.into() }))
}
