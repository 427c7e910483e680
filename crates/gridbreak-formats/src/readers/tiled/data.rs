//! Layer data to tile ids, never unpacking more than the layer's size calls for.
//!
//! An error is a cause alone, to which the caller adds the layer's name.

use std::fmt::Display;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::document::{Data, Layer};

/// The top four bits say how a tile is flipped or turned.
pub(super) const ID_BITS: u32 = u32::MAX >> 4;
/// The window of zstd's highest level. A frame that claims more could take any amount of memory.
const MAX_ZSTD_WINDOW: u64 = 128 << 20;

/// Exactly `cells` ids, row by row. `data` is the layer's own, or that of one of its chunks.
pub(super) fn decode(layer: &Layer, data: Option<&Data>, cells: usize) -> Result<Vec<u32>, String> {
    let mut ids = match data {
        None => Vec::new(),
        Some(Data::Ids(ids)) => ids.clone(),
        // One id more is enough to know that there are too many.
        Some(Data::Text(text)) => from_text(layer, text, cells + 1)?,
    };
    if ids.len() < cells {
        return Err(format!("it holds {} tiles where {cells} are expected", ids.len()));
    }
    if ids.len() > cells {
        return Err(format!("it holds more than the {cells} tiles that are expected"));
    }
    for id in &mut ids {
        *id &= ID_BITS;
    }
    Ok(ids)
}

fn from_text(layer: &Layer, text: &str, most_ids: usize) -> Result<Vec<u32>, String> {
    match layer.encoding.as_str() {
        "csv" => from_csv(text, most_ids),
        "base64" => from_base64(text, &layer.compression, most_ids),
        other => Err(format!("the encoding {other:?} is not csv or base64")),
    }
}

fn from_csv(text: &str, most_ids: usize) -> Result<Vec<u32>, String> {
    let words = text.trim().trim_end_matches(',').split(',');
    let mut ids = Vec::new();
    for word in words.take(most_ids) {
        let word = word.trim();
        let id = word.parse().map_err(|_| format!("{word:.20?} is not a tile id"))?;
        ids.push(id);
    }
    Ok(ids)
}

fn from_base64(text: &str, compression: &str, most_ids: usize) -> Result<Vec<u32>, String> {
    let digits: String = text.split_whitespace().collect();
    let packed = BASE64_STANDARD.decode(digits).map_err(|error| format!("its base64 is damaged: {error}"))?;
    let bytes = unpack(&packed, compression, most_ids * size_of::<u32>())?;
    let (whole_ids, _) = bytes.as_chunks();
    Ok(whole_ids.iter().copied().map(u32::from_le_bytes).collect())
}

fn unpack(packed: &[u8], compression: &str, most_bytes: usize) -> Result<Vec<u8>, String> {
    let source: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "zstd" => {
            let decoder = StreamingDecoder::new_with_max_window_size(packed, MAX_ZSTD_WINDOW);
            Box::new(decoder.map_err(|error| damaged(compression, error))?)
        }
        other => return Err(format!("the compression {other:?} is not gzip, zlib or zstd")),
    };
    let mut bytes = Vec::new();
    source.take(most_bytes as u64).read_to_end(&mut bytes).map_err(|error| damaged(compression, error))?;
    Ok(bytes)
}

fn damaged(compression: &str, error: impl Display) -> String {
    format!("its {compression} data is damaged or cut short: {error}")
}
