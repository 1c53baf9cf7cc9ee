//! The last roll as a picture.

use ladders::Move;
use ratatui_core::style::{Style, Stylize};
use ratatui_core::text::{Line, Span};

pub const HEIGHT: usize = 5;
const WIDTH: usize = 9;

/// Each die of `roll` if they fit in `width` columns, and otherwise the total. Before the first
/// roll it is a blank die.
pub fn picture(
    roll: Option<&Move>,
    count: u32,
    frame: Style,
    width: usize,
) -> [Line<'static>; HEIGHT] {
    let faces = match roll {
        None => vec![number("?")],
        Some(roll) if roll.dice.len() == count as usize && roll.dice.len() * WIDTH <= width => {
            roll.dice.iter().map(|&face| pips(face)).collect()
        }
        Some(roll) => vec![number(&roll.roll.to_string())],
    };
    let framing = |text: &str| Span::styled(text.to_owned(), frame);
    let edge = |text: &str| framing(&text.repeat(faces.len())).into();
    let row = |row: usize| {
        let die = |face: &[String; 3]| [framing("│ "), face[row].clone().bold(), framing(" │")];
        faces.iter().flat_map(die).collect()
    };
    [edge("╭───────╮"), row(0), row(1), row(2), edge("╰───────╯")]
}

fn pips(face: u32) -> [String; 3] {
    let rows = match face {
        1 => ["     ", "  ●  ", "     "],
        2 => ["    ●", "     ", "●    "],
        3 => ["    ●", "  ●  ", "●    "],
        4 => ["●   ●", "     ", "●   ●"],
        5 => ["●   ●", "  ●  ", "●   ●"],
        6 => ["●   ●", "●   ●", "●   ●"],
        _ => return number(&face.to_string()),
    };
    rows.map(str::to_owned)
}

fn number(text: &str) -> [String; 3] {
    ["", text, ""].map(|row| format!("{row:^5}"))
}
