//! The colours of a picture, each named for its job so that a page can restyle it.

/// A colour, and the class that carries it in SVG.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ink {
    pub name: &'static str,
    pub rgb: u32,
}

const fn ink(name: &'static str, rgb: u32) -> Ink {
    Ink { name, rgb }
}

pub(super) const PAPER: Ink = ink("paper", 0xffffff);
pub(super) const TEXT: Ink = ink("text", 0x16181d);
pub(super) const NOTE: Ink = ink("note", 0x4a505c);
pub(super) const THIN: Ink = ink("thin", 0x8d939e);
pub(super) const THICK: Ink = ink("thick", 0x16181d);
pub(super) const BLOCK: Ink = ink("block", 0xc6cbd4);
pub(super) const CAGE: Ink = ink("cage", 0x2b2f38);
pub(super) const SHADE: Ink = ink("shade", 0xe3e6eb);
pub(super) const GREY: Ink = ink("grey", 0xc9ccd2);
pub(super) const ARROW: Ink = ink("arrow", 0x7c828d);
pub(super) const WHITE_DOT: Ink = ink("white-dot", 0xffffff);
pub(super) const BLACK_DOT: Ink = ink("black-dot", 0x16181d);
pub(super) const DIAGONAL: Ink = ink("diagonal", 0x6fa8dc);

/// A pale band for a line, and the deeper shade of the pattern along it.
pub(super) type Hue = [Ink; 2];

pub(super) const PINK: Hue = [ink("pink", 0xf3d2f4), ink("deep-pink", 0xcb7fd0)];
pub(super) const GREEN: Hue = [ink("green", 0xc4edc4), ink("deep-green", 0x58b263)];
pub(super) const BLUE: Hue = [ink("blue", 0xc8e4fa), ink("deep-blue", 0x62a6dc)];
pub(super) const ORANGE: Hue = [ink("orange", 0xffdfc2), ink("deep-orange", 0xe5944d)];
pub(super) const YELLOW: Hue = [ink("yellow", 0xf9eeb0), ink("deep-yellow", 0xc2a52c)];
pub(super) const TEAL: Hue = [ink("teal", 0xc3ece8), ink("deep-teal", 0x4db0a6)];
pub(super) const VIOLET: Hue = [ink("violet", 0xe0d9fa), ink("deep-violet", 0x9c8ce0)];

pub(super) const ENTRY: Ink = ink("entry", 0x1a56b8);
pub(super) const CLASH: Ink = ink("clash", 0xc62828);
pub(super) const CAUSE: Hue = [ink("cause", 0xd9eaff), ink("deep-cause", 0x1a56b8)];
pub(super) const PLACEMENT: Hue = [ink("placement", 0xd3f2d6), ink("deep-placement", 0x1b7a32)];
pub(super) const REMOVAL: Hue = [ink("removal", 0xffdfdc), ink("deep-removal", 0xc62828)];

/// What a player's colours are drawn in.
pub(super) const PLAYER: [Hue; 7] = [YELLOW, GREEN, BLUE, PINK, ORANGE, TEAL, VIOLET];
