//! How one cell is shown.

use anstyle::{AnsiColor, Style};
use gridbreak::{Direction, Role};

use crate::survey::Kind;
use crate::words::{label, on_or_off, to_hundredths};

pub(super) const ROUTE_STYLE: Style = AnsiColor::Cyan.on_default().bold();
const ENDPOINT_STYLE: Style = AnsiColor::Yellow.on_default().bold();
const FIXTURE_STYLE: Style = AnsiColor::Blue.on_default().bold();

pub(super) const START: Glyph = Glyph { symbol: 'S', style: ENDPOINT_STYLE };
pub(super) const GOAL: Glyph = Glyph { symbol: 'E', style: ENDPOINT_STYLE };
pub(super) const VIA: Glyph = Glyph { symbol: 'V', style: ENDPOINT_STYLE };
pub(super) const BODY: Glyph = Glyph { symbol: 'o', style: ENDPOINT_STYLE };
pub(super) const WALKED: Glyph = Glyph { symbol: '*', style: ROUTE_STYLE };
pub(super) const WAITED: Glyph = Glyph { symbol: 'w', style: ROUTE_STYLE };
pub(super) const LEFT_LYING: Glyph = Glyph { symbol: '?', style: ROUTE_STYLE };
pub(super) const LINK_TAKEN: Glyph = Glyph { symbol: '%', style: ROUTE_STYLE };
pub(super) const BROKEN: Glyph = Glyph { symbol: '@', style: AnsiColor::Red.on_default().bold() };
pub(super) const LINK_END: Glyph = Glyph { symbol: '&', style: FIXTURE_STYLE };
pub(super) const AVOIDED: Glyph = Glyph { symbol: 'x', style: AnsiColor::Red.on_default() };
pub(super) const CLOSING: Glyph = Glyph { symbol: ':', style: AnsiColor::Red.on_default() };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Glyph {
    pub symbol: char,
    pub style: Style,
}

impl Glyph {
    /// Plain floor and walls look the same on every map. Other tiles keep their name, if it is one plain character.
    pub(super) fn of_tile(kind: &Kind<'_>) -> Self {
        let own_symbol = kind.name.parse().ok().filter(char::is_ascii_graphic);
        let plain = Style::new();
        if let Some(symbol) = fixture_symbol(kind) {
            return Self { symbol: own_symbol.unwrap_or(symbol), style: FIXTURE_STYLE };
        }
        match kind.role {
            Role::Floor if kind.has_own_height => Self { symbol: own_symbol.unwrap_or('n'), style: plain },
            Role::Floor => Self { symbol: '.', style: plain.dimmed() },
            Role::Wall => Self { symbol: '#', style: plain },
            Role::Blocked if kind.name == "#" => Self { symbol: '#', style: plain },
            Role::Blocked => Self { symbol: 'X', style: plain },
            Role::Pickup => Self { symbol: own_symbol.unwrap_or('+'), style: AnsiColor::Green.on_default() },
            Role::Gate => Self { symbol: own_symbol.unwrap_or('D'), style: AnsiColor::Magenta.on_default() },
            Role::Hazard => Self { symbol: own_symbol.unwrap_or('^'), style: AnsiColor::Yellow.on_default() },
            _ => Self { symbol: own_symbol.unwrap_or('~'), style: plain },
        }
    }
}

/// For a portal, a switch, a one-way tile or ice: its symbol, should its name not be one.
fn fixture_symbol(kind: &Kind<'_>) -> Option<char> {
    if !matches!(kind.role, Role::Floor | Role::Terrain | Role::Hazard) {
        None
    } else if kind.is_portal() {
        Some('O')
    } else if kind.is_switch() {
        Some('!')
    } else if kind.is_one_way() {
        Some(one_way_symbol(kind))
    } else if kind.tile.get_slippery() {
        Some('_')
    } else {
        None
    }
}

/// The route has the true arrows, so these are their plain likenesses.
fn one_way_symbol(kind: &Kind<'_>) -> char {
    match kind.tile.get_leave().or(kind.tile.get_enter()) {
        Some([Direction::Up]) => '^',
        Some([Direction::Down]) => 'v',
        Some([Direction::Left]) => '<',
        Some([Direction::Right]) => '>',
        _ => '=',
    }
}

/// What the key says about a tile's rules of movement, if it has any.
pub(super) fn meaning(kind: &Kind<'_>) -> Option<String> {
    let tile = &kind.tile;
    let mut parts = Vec::new();
    if kind.is_portal() {
        parts.push("portal".to_owned());
    }
    if tile.get_slippery() {
        parts.push("ice".to_owned());
    }
    parts.extend(tile.get_toggle().iter().map(|switch| format!("flips {}", label(switch))));
    parts
        .extend(tile.get_when().iter().map(|(switch, &is_on)| format!("needs {} {}", label(switch), on_or_off(is_on))));
    parts.extend(tile.get_enter().map(|directions| ways("in", directions)));
    parts.extend(tile.get_leave().map(|directions| ways("out", directions)));
    if kind.has_own_height && kind.role != Role::Blocked {
        parts.push(format!("height {}", to_hundredths(tile.get_height())));
    }
    (!parts.is_empty()).then(|| parts.join(", "))
}

fn ways(in_or_out: &str, directions: &[Direction]) -> String {
    if directions.is_empty() {
        return format!("no walking {in_or_out}");
    }
    let arrows: String = directions.iter().copied().map(arrow).collect();
    format!("{in_or_out} only {arrows}")
}

pub(super) fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '↑',
        Direction::UpRight => '↗',
        Direction::Right => '→',
        Direction::DownRight => '↘',
        Direction::Down => '↓',
        Direction::DownLeft => '↙',
        Direction::Left => '←',
        Direction::UpLeft => '↖',
    }
}
