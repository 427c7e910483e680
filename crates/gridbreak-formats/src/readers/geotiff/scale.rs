//! What a stored sample stands for, where that is another number.

use tiff::tags::Tag;

use super::decode::Tiff;

/// It holds a little XML, with an element such as `<Item name="SCALE" sample="0" role="scale">0.1</Item>`.
const GDAL_METADATA: u16 = 42112;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scale {
    pub factor: f64,
    pub offset: f64,
}

impl Scale {
    const NONE: Self = Self { factor: 1.0, offset: 0.0 };

    /// `None` if the samples stand for themselves.
    pub(super) fn of(tiff: &mut Tiff<'_>) -> Option<Self> {
        let metadata = tiff.get_tag_ascii_string(Tag::from_u16_exhaustive(GDAL_METADATA)).ok()?;
        let item = |role: &str| {
            let (_, rest) = metadata.split_once(&format!("role=\"{role}\">"))?;
            rest.split('<').next()?.trim().parse().ok()
        };
        let scale = Self { factor: item("scale").unwrap_or(1.0), offset: item("offset").unwrap_or(0.0) };
        (scale != Self::NONE).then_some(scale)
    }

    pub(super) fn apply(self, sample: f64) -> f64 {
        sample * self.factor + self.offset
    }
}
