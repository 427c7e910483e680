//! The colors of pictures.

/// Red, green and blue.
pub(crate) type Color = [u8; 3];

// The Okabe-Ito colors, which stay apart under each kind of color blindness, and neutrals.
pub(crate) const BLUE: Color = [0x00, 0x72, 0xb2];
pub(crate) const SKY: Color = [0x56, 0xb4, 0xe9];
pub(crate) const GREEN: Color = [0x00, 0x9e, 0x73];
pub(crate) const ORANGE: Color = [0xe6, 0x9f, 0x00];
pub(crate) const YELLOW: Color = [0xf0, 0xe4, 0x42];
pub(crate) const VERMILION: Color = [0xd5, 0x5e, 0x00];
pub(crate) const PURPLE: Color = [0xcc, 0x79, 0xa7];
pub(crate) const INK: Color = [0x1f, 0x23, 0x28];
pub(crate) const GRAY: Color = [0x65, 0x6d, 0x76];
pub(crate) const PALE: Color = [0xf1, 0xf2, 0xf4];
pub(crate) const WHITE: Color = [0xff, 0xff, 0xff];

/// The ground under ice.
pub(crate) const FROST: Color = [0xbf, 0xe3, 0xf7];

/// The color that is `share` of the way from one to the other.
pub(crate) fn blend(from: Color, to: Color, share: f32) -> Color {
    std::array::from_fn(|channel| {
        let from = f32::from(from[channel]);
        let to = f32::from(to[channel]);
        (from + (to - from) * share) as u8
    })
}

/// The color that is `share` of the way through evenly spaced stops.
pub(crate) fn along(stops: &[Color], share: f32) -> Color {
    let position = share * (stops.len() - 1) as f32;
    blend(stops[position.floor() as usize], stops[position.ceil() as usize], position.fract())
}

pub(crate) fn squared_distance(first: Color, second: Color) -> u32 {
    first.into_iter().zip(second).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
