//! The latest rolls and notices, below the board.

use ladders::{message, text};
use ratatui_core::style::{Style, Stylize};
use ratatui_core::text::{Line, Span};

use super::board::mark;
use super::lines::{hanging_within, indented};
use super::session::Session;
use crate::commands::play::words;

/// The newest entries that fit in `room` lines, the newest last.
pub fn lines(session: &Session, width: usize, room: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (sign, text, style) in entries(session, room).into_iter().rev() {
        let entry = hanging_within(indented(sign + Span::raw(" ")), &text, style, width, room);
        // An entry is shown whole or not at all.
        if lines.len() + entry.len() > room {
            break;
        }
        lines.splice(..0, entry);
    }
    lines
}

/// The sign, text and style of the last `rolls` rolls and of what follows them.
fn entries(session: &Session, rolls: usize) -> Vec<(Span<'static>, String, Style)> {
    let (play, history) = (&session.play, session.play.history());
    let (plain, bold) = (Style::new(), Style::new().bold());
    let mut entries = Vec::new();
    if history.is_empty() {
        let welcome = session.say(words::goal(play)) + " " + &session.say(message!("play-signs"));
        entries.push((" ".into(), welcome, plain));
    }
    let first = history.len().saturating_sub(rolls);
    for (index, roll) in (first..).zip(history[first..].iter().chain(play.pending())) {
        let is_latest = index + 1 == history.len() + play.pending().iter().count();
        let text = match session.moving() {
            Some((_, frame)) if is_latest && frame.jump.is_none() => {
                session.say(text::tell_throw(play, roll)) + "…"
            }
            _ => session.say(text::tell_move(play, index)),
        };
        let style = if is_latest { bold } else { plain };
        entries.push((mark(session, roll.seat), text, style));
    }
    if let Some(ending) = session.ending() {
        entries.push((
            "★".bold(),
            session.say(text::tell_ending(play, ending)),
            bold,
        ));
    }
    let notices = session
        .notices
        .iter()
        .map(|notice| session.language.say(notice));
    entries.extend(notices.map(|notice| ("!".bold().yellow(), notice, plain)));
    entries
}
