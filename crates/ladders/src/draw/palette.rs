//! The colours and line widths of each theme.

use std::fmt;

use super::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Color {
    Rgb(u32),
    /// The colour of the text in the web page around the picture.
    Inherited,
}

use Color::Rgb;

pub const WHITE: Color = Rgb(0xffffff);
pub const BLACK: Color = Rgb(0x000000);

impl Color {
    pub fn channels(self) -> [u8; 3] {
        match self {
            Rgb(rgb) => [16, 8, 0].map(|shift| (rgb >> shift) as u8),
            Self::Inherited => [0; 3],
        }
    }

    /// This colour with `share` of `other` mixed in.
    pub fn mixed(self, other: Self, share: f64) -> Self {
        let pairs = self.channels().into_iter().zip(other.channels());
        let mix =
            |(a, b): (u8, u8)| (f64::from(a) * (1.0 - share) + f64::from(b) * share).round() as u32;
        Rgb(pairs.map(mix).fold(0, |rgb, channel| rgb << 8 | channel))
    }

    /// Black or white, whichever reads better on this colour.
    pub fn legible(self) -> Self {
        let linear = |value| (f64::from(value) / 255.0).powf(2.2);
        let [red, green, blue] = self.channels().map(linear);
        let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        if luminance > 0.2 { BLACK } else { WHITE }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Rgb(rgb) => write!(f, "#{rgb:06x}"),
            Self::Inherited => f.write_str("currentColor"),
        }
    }
}

/// The colours of a snake.
#[derive(Clone, Copy, Debug)]
pub struct Skin {
    pub body: Color,
    pub marks: Color,
    pub outline: Color,
}

const fn skin(body: u32, marks: u32, outline: u32) -> Skin {
    Skin {
        body: Rgb(body),
        marks: Rgb(marks),
        outline: Rgb(outline),
    }
}

#[derive(Debug)]
pub struct Palette {
    pub ink: Color,
    pub quiet: Color,
    pub frame: Color,
    pub grid: Color,
    /// The widths of the frame, of the walls between rows, and of the lines between squares.
    pub line_widths: [f64; 3],
    pub squares: &'static [Color],
    pub start: Color,
    pub finish: Color,
    /// The squares past a goal that need not be hit, on which no piece ever stands.
    pub out_of_play: Color,
    /// Ladders take these in turn, so that two side by side can be told apart.
    pub woods: &'static [Color],
    pub wood_edge: Color,
    pub skins: &'static [Skin],
    pub tongue: Color,
    /// The fills of the signs that lead up and down, and the colour of what is written on them.
    pub up: Color,
    pub down: Color,
    pub on_sign: Color,
    /// From the least to the most. It darkens steadily, so it needs no sense of hue.
    pub heat: &'static [Color],
    pub bars: Color,
    pub curve: Color,
    pub glue_tab: Color,
    pub counters: &'static [Color],
}

impl Palette {
    /// The colour of the `index`th of a run of squares or other panels.
    pub fn panel(&self, index: usize) -> Color {
        self.squares[index % self.squares.len()]
    }
}

impl Theme {
    pub(super) fn palette(self) -> &'static Palette {
        match self {
            Self::Color => &COLOR,
            Self::Ink => &INK,
        }
    }
}

const COLOR: Palette = Palette {
    ink: Rgb(0x1f2d4d),
    quiet: Rgb(0x566079),
    frame: Rgb(0x2b4a7a),
    grid: WHITE,
    line_widths: [18.0, 4.0, 2.0],
    squares: &[
        Rgb(0xfff3c9),
        Rgb(0xd3ebfb),
        Rgb(0xffe0d6),
        Rgb(0xdcf3dc),
        Rgb(0xebe2fa),
    ],
    start: Rgb(0x8fe0b4),
    finish: Rgb(0xffd23f),
    out_of_play: Rgb(0xe4e6eb),
    woods: &[Rgb(0xd99545), Rgb(0xf0c274), Rgb(0xb06f3a)],
    wood_edge: Rgb(0x633812),
    skins: &[
        skin(0x2fae66, 0xe4f77c, 0x0f4d2c),
        skin(0xe8503a, 0xffe9b8, 0x701a10),
        skin(0x2f86d9, 0xc5f0ff, 0x12386b),
        skin(0xffc933, 0x8a3d12, 0x66400a),
        skin(0x9459d1, 0xffd6f2, 0x3f1c6b),
        skin(0x1fbdb8, 0x0b4f66, 0x094852),
        skin(0xf277ad, 0xfff4f8, 0x781c48),
    ],
    tongue: Rgb(0xd81e3f),
    up: Rgb(0x0b63a8),
    down: Rgb(0xb53a00),
    on_sign: WHITE,
    heat: &[
        Rgb(0xfffbd9),
        Rgb(0xc4e8b4),
        Rgb(0x62c2c0),
        Rgb(0x2f8fc0),
        Rgb(0x2a56a5),
    ],
    bars: Rgb(0x6db3e8),
    curve: Rgb(0xe0590b),
    glue_tab: Rgb(0xedeef1),
    counters: &[
        Rgb(0xd55e00),
        Rgb(0x0072b2),
        Rgb(0xf0e442),
        Rgb(0x009e73),
        Rgb(0xcc79a7),
        Rgb(0x56b4e9),
        Rgb(0xe69f00),
        Rgb(0x3b3b4f),
    ],
};

const INK: Palette = Palette {
    ink: BLACK,
    quiet: Rgb(0x444444),
    frame: BLACK,
    grid: Rgb(0x888888),
    line_widths: [7.0, 3.0, 1.0],
    squares: &[WHITE],
    start: WHITE,
    finish: WHITE,
    out_of_play: Rgb(0xeeeeee),
    woods: &[WHITE],
    wood_edge: BLACK,
    skins: &[skin(0xffffff, 0xffffff, 0x000000)],
    tongue: BLACK,
    up: WHITE,
    down: WHITE,
    on_sign: BLACK,
    heat: &[WHITE, Rgb(0x555555)],
    bars: Rgb(0xbbbbbb),
    curve: BLACK,
    glue_tab: WHITE,
    counters: &[WHITE],
};
