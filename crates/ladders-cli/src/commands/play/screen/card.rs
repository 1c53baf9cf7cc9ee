//! The card that asks for a decision.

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
use crate::entry::PICK_KEYS;

/// The card for the open decision, as wide as `room` and no higher. `None` while the piece walks.
pub fn card(session: &Session, room: Size) -> Option<Text<'static>> {
    let (play, width) = (&session.play, usize::from(room.width));
    let decision = play.decision().filter(|_| session.moving().is_none())?;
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

    // Before a roll it is the last one, which the card would hide.
    let seat = play.last_roll().map_or(play.seat(), |roll| roll.seat);
    let title = match (play.pending(), play.history().len()) {
        (None, 0) => message!("play-to-pick", name = play.name(seat)),
        (pending, played) => tell_move(play, played - usize::from(pending.is_none())),
    };
    let title = clipped(&session.say(title), width - 7);
    let mut lines = vec![rule(
        "┏",
        mark(session, seat) + Span::raw(format!(" {title}")),
    )];
    let mut keys = Vec::new();
    if let Decision::Question { question, answer } = decision {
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
        keys.extend([("y", "key-right", "  "), ("n", "key-wrong", "  ")]);
    } else if let Some(pick) = play.told_pick(&session.language) {
        lines.push(edge("┃    ") + pick.question.bold());
        for (key, (_, words)) in PICK_KEYS.chars().zip(pick.options) {
            let option = format!("  {key} ").bold() + Span::raw(words + " ");
            match lines
                .last_mut()
                .filter(|line| line.width() + option.width() <= width)
            {
                Some(line) => line.extend(option),
                None => lines.push([edge("┃    ")].into_iter().chain(option).collect()),
            }
        }
        lines.extend(
            rows(&pick.hint, Style::new(), 2)
                .into_iter()
                .filter(|_| session.shows_answer),
        );
        lines.truncate(inner + 1);
        keys.push(("t", "key-tip", "  "));
    }
    for line in &mut lines[1..] {
        line.spans[0] = edge("┃    ");
    }
    keys.push(("u", "key-undo", ""));
    let keys = keys
        .into_iter()
        .map(|(name, entry, gap)| key(name, &(session.words(entry) + gap)));
    lines.push(rule("┗", keys.flatten().collect()));
    // The card may lie over the board, whose squares and colours must not show through.
    let opaque = |line: Line<'static>| {
        let blank = " ".repeat(width.saturating_sub(line.width()));
        (line + Span::raw(blank)).style(Style::reset())
    };
    Some(lines.into_iter().map(opaque).collect())
}
