//! Layer data to tile ids, never unpacking more than the layer's size calls for.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::document::{Data, Layer};

/// The top four bits say how a tile is flipped or turned.
const ID_BITS: u32 = u32::MAX >> 4;
const MAX_ZSTD_WINDOW: u64 = 128 << 20;

pub(super) fn decode(layer: &Layer, data: Option<&Data>, cells: usize) -> Result<Vec<u32>, String> {
    let mut ids = match (data, layer.encoding.as_str()) {
        (None, _) => Vec::new(),
        (Some(Data::Ids(ids)), _) => ids.clone(),
        (Some(Data::Text(text)), "csv") => {
            let id = |word: &str| word.trim().parse().map_err(|_| format!("{:.20?} is not a tile id", word.trim()));
            text.trim().trim_end_matches(',').split(',').take(cells + 1).map(id).collect::<Result<_, _>>()?
        }
        (Some(Data::Text(text)), "base64") => {
            let packed = BASE64_STANDARD.decode(text.split_whitespace().collect::<String>());
            let packed = packed.map_err(|error| format!("its base64 is damaged: {error}"))?;
            let bytes = unpack(&packed, &layer.compression, 4 * (cells as u64 + 1))?;
            bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
        }
        (Some(Data::Text(_)), other) => return Err(format!("the encoding {other:?} is not csv or base64")),
    };
    match ids.len() {
        count if count < cells => return Err(format!("it holds {count} tiles where {cells} are expected")),
        count if count > cells => return Err(format!("it holds more than the {cells} tiles that are expected")),
        _ => {}
    }
    for id in &mut ids {
        *id &= ID_BITS;
    }
    Ok(ids)
}

fn unpack(packed: &[u8], compression: &str, most: u64) -> Result<Vec<u8>, String> {
    let damaged = |error: &dyn std::fmt::Display| format!("its {compression} data is damaged or cut short: {error}");
    let source: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "zstd" => Box::new(
            StreamingDecoder::new_with_max_window_size(packed, MAX_ZSTD_WINDOW).map_err(|error| damaged(&error))?,
        ),
        other => return Err(format!("the compression {other:?} is not gzip, zlib or zstd")),
    };
    let mut bytes = Vec::new();
    source.take(most).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
