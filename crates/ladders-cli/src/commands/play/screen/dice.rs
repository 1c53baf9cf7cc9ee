//! The last roll as a picture.

use anstyle::Style;
use ladders::Move;

use super::line::{BOLD, Line};

pub const HEIGHT: usize = 5;
const WIDTH: usize = 9;

/// Each die of `roll` if they fit in `width` columns, and otherwise the total. Before the first
/// roll it is a blank die.
pub fn picture(roll: Option<&Move>, count: u32, frame: Style, width: usize) -> Vec<Line> {
    let faces = match roll {
        None => vec![number("?")],
        Some(roll) if roll.dice.len() == count as usize && roll.dice.len() * WIDTH <= width => {
            roll.dice.iter().map(|&face| pips(face)).collect()
        }
        Some(roll) => vec![number(&roll.roll.to_string())],
    };
    let edge = |text: &str| Line::new(text.repeat(faces.len()), frame);
    let row = |row: usize| {
        let add = |line: Line, face: &[String; 3]| {
            line.and("│ ", frame).and(&face[row], BOLD).and(" │", frame)
        };
        faces.iter().fold(Line::default(), add)
    };
    vec![edge("╭───────╮"), row(0), row(1), row(2), edge("╰───────╯")]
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
