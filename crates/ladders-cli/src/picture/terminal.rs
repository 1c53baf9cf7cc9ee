//! Colours for the board in a terminal.

use anstyle::{Ansi256Color, AnsiColor, Style};
use ladders::draw::{Role, Span};

/// Backgrounds for the seats' pieces, each dark enough for white text.
const SEATS: [u8; 16] = [
    160, 26, 28, 127, 166, 30, 93, 94, 198, 24, 64, 54, 88, 240, 61, 130,
];

/// The style of the piece of a seat, counted from 0.
pub fn piece_style(seat: usize) -> Style {
    Ansi256Color(231)
        .on(Ansi256Color(SEATS[seat % SEATS.len()]))
        .bold()
}

/// A line of the board with its colours, for [`console::print`](crate::console::print).
pub fn styled(line: &[Span]) -> String {
    let paint = |span: &Span| format!("{0}{1}{0:#}", style(span), span.text);
    line.iter().map(paint).collect()
}

/// Text in a square gets both of its colours, so that it reads in light and dark terminals alike.
pub fn style(span: &Span) -> Style {
    let plain = match span.role {
        Role::Piece(seat) => return piece_style(seat),
        Role::Ladder | Role::Snake | Role::Action | Role::Banner => Style::new().bold(),
        _ => Style::new(),
    };
    let Some(rgb @ [red, green, blue]) = span.background else {
        return plain.fg_color((span.role == Role::Grid).then_some(AnsiColor::BrightBlack.into()));
    };
    let is_dark = 2 * u32::from(red) + 7 * u32::from(green) + u32::from(blue) < 1300;
    let ink = match span.role {
        _ if is_dark => 231,
        Role::Ladder => 19,
        Role::Snake => 124,
        Role::Action => 90,
        Role::Grid => 244,
        _ => 16,
    };
    plain
        .fg_color(Some(Ansi256Color(ink).into()))
        .bg_color(Some(nearest(rgb).into()))
}

/// The nearest colour in the cube of a 256-colour terminal, which far more have than true colour.
fn nearest(rgb: [u8; 3]) -> Ansi256Color {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let [red, green, blue] = rgb.map(|value| {
        let distance = |&level: &u8| LEVELS[usize::from(level)].abs_diff(value);
        (0..6).min_by_key(distance).unwrap_or(0)
    });
    Ansi256Color(16 + 36 * red + 6 * green + blue)
}
