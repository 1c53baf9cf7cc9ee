//! The page of keys and rules.

use ladders::draw;

use super::layout::{Screen, Size};
use super::line::{BOLD, FAINT, Line, PLAIN, wrapped};
use super::session::{Scrolling, Session};
use crate::commands::play::words;

const WIDEST: usize = 100;

pub fn page(session: &Session, size: Size) -> Screen {
    let table = &session.table;
    let roll = match (table.has_people(), table.has_real_dice()) {
        (false, _) => ("Space", "Pause, or go on.".to_owned()),
        (true, false) => (
            "Space",
            "Roll, or hurry a bot. Enter does the same.".to_owned(),
        ),
        (true, true) => ("0-9 +", words::how_to_type(table.play().game())),
    };
    let keys = [
        roll,
        (
            "u",
            "Take back the last roll that a person made. Rolled dice fall the same again."
                .to_owned(),
        ),
        (
            "f s",
            format!(
                "Play faster or slower. Bots now wait {:.2} s.",
                session.pace.as_secs_f64()
            ),
        ),
        (
            "↑ ↓",
            "Look along a board that is too large for the window.".to_owned(),
        ),
        (
            "q",
            "Quit. The last lines say how to go on later.".to_owned(),
        ),
    ];
    let width = size.width.min(WIDEST) - 2;
    let mut lines = vec![Line::new("Keys", BOLD)];
    for (key, meaning) in &keys {
        lines.extend(hanging(&format!("{key:7}"), meaning, width));
    }
    lines.extend([Line::default(), Line::new("Rules", BOLD)]);
    for rule in draw::rules_in_words(table.play().game()) {
        lines.extend(hanging("- ", &rule, width));
    }
    if !table.traps().is_empty() {
        lines.extend(hanging(
            "- ",
            "A player marked × is trapped, and cannot reach the goal from there.",
            width,
        ));
    }

    let room = size.height - 1;
    let hidden = lines.len().saturating_sub(room) as u32;
    let first = session.scroll.unwrap_or(0).min(hidden);
    let mut lines: Vec<_> = lines.into_iter().skip(first as usize).take(room).collect();
    lines.resize(room, Line::default());
    lines.push(Line::new(
        if hidden > 0 {
            "↑↓ for more, other keys go back"
        } else {
            "Any key goes back"
        },
        FAINT,
    ));
    Screen {
        lines: lines.into_iter().map(|line| line.indented(1)).collect(),
        fits: true,
        scrolling: Scrolling {
            up: first.checked_sub(1),
            down: (first < hidden).then_some(first + 1),
        },
    }
}

fn hanging(head: &str, text: &str, width: usize) -> Vec<Line> {
    let mut head = Line::new(head, BOLD);
    let indent = head.width();
    let line = |text| std::mem::take(&mut head).padded(indent).and(text, PLAIN);
    wrapped(text, width - indent)
        .into_iter()
        .map(line)
        .collect()
}
