//! The card that asks a question, in place of the events.

use ladders::formatting::one_line;
use ladders::text::tell_move;
use ladders::{Decision, message};
use ratatui_core::layout::Size;
use ratatui_core::style::{Style, Stylize};
use ratatui_core::text::{Line, Span, Text};

use super::board::{ink, mark};
use super::lines::{clipped, hanging_within};
use super::panel::key;
use super::session::Session;

/// The card for the open question, as wide as `room` and no higher. `None` while the piece walks.
pub fn card(session: &Session, room: Size) -> Option<Text<'static>> {
    let (play, width) = (&session.play, usize::from(room.width));
    let (Some(Decision::Question { question, answer }), None) = (play.decision(), session.moving())
    else {
        return None;
    };
    let edge = |text: &str| Span::styled(text.to_owned(), ink(play.seat()));
    let rule = |corner: &str, words: Line<'static>| {
        let rest = "━".repeat(width.saturating_sub(words.width() + 4));
        let mut line = words + edge(&format!(" {rest}"));
        line.spans.insert(0, edge(&format!("{corner}━ ")));
        line
    };
    let inner = usize::from(room.height) - 2;
    let rows = |text: &str, style: Style, most: usize| {
        hanging_within(edge("┃    ").into(), &one_line(text), style, width, most)
    };

    let title = clipped(
        &session.say(tell_move(play, play.history().len())),
        width - 7,
    );
    let mut lines = vec![rule(
        "┏",
        mark(session, play.seat()) + Span::raw(format!(" {title}")),
    )];
    let answer = match answer {
        Some(text) if session.shows_answer => rows(
            &session.say(message!("play-answer", words = text)),
            Style::new(),
            inner / 2,
        ),
        Some(_) => {
            vec![edge("┃    ") + "a".bold() + format!(" {}", session.words("key-answer")).dim()]
        }
        None => Vec::new(),
    };
    lines.extend(rows(&question, Style::new().bold(), inner - answer.len()));
    lines.extend(answer);
    for line in &mut lines[1..] {
        line.spans[0] = edge("┃    ");
    }
    let keys = [
        ("y", "key-right", "  "),
        ("n", "key-wrong", "  "),
        ("u", "key-undo", ""),
    ];
    let keys = keys.map(|(name, entry, gap)| key(name, &(session.words(entry) + gap)));
    lines.push(rule("┗", keys.into_iter().flatten().collect()));
    // The card may lie over the board, whose squares and colours must not show through.
    let opaque = |line: Line<'static>| {
        let blank = " ".repeat(width.saturating_sub(line.width()));
        (line + Span::raw(blank)).style(Style::reset())
    };
    Some(lines.into_iter().map(opaque).collect())
}
