//! The players, the dice and what to press, beside the board or below it.

use std::ops::RangeInclusive;

use ladders::analyze::Chances;
use ladders::formatting::one_line;
use ladders::{Decision, Ending, message};
use ratatui_core::layout::Size;
use ratatui_core::style::{Style, Stylize};
use ratatui_core::text::{Line, Span, Text};

use unicode_width::UnicodeWidthStr;

use super::board::{BoardView, ink, mark, piece_look};
use super::dice;
use super::lines::{clipped, fitted, indented};
use super::session::Session;
use crate::commands::play::{has_people, has_real_dice, words};
use crate::entry::{Entry, PICK_KEYS};

/// The least width of a player's line, the width that has room for a decimal, and the most.
pub const NARROWEST: u16 = 19;
const ROOMY: usize = 26;
const WIDEST: usize = 30;
/// The lines of the prompt and the keys, and the lines of all but the players in a full panel.
const CONTROLS: u16 = 4;
const FULL: u16 = 17;

/// The least height of a panel beside the board, and the height that holds everything.
pub fn heights(session: &Session) -> RangeInclusive<u16> {
    let players = session.play.players().len() as u16;
    CONTROLS + players..=FULL + 2 * players
}

/// A panel of the given size. What matters least is left out until it fits.
pub fn beside(session: &Session, board: &BoardView, size: Size) -> Text<'static> {
    let (play, width) = (&session.play, usize::from(size.width));
    let mut spare = usize::from(size.height - heights(session).start());
    let mut afford = |lines: usize| spare.checked_sub(lines).map(|left| spare = left).is_some();
    let part = board.part.as_ref().filter(|_| afford(1));
    let has_gap = afford(1);
    let has_title = afford(3);
    let has_dice = afford(dice::HEIGHT);
    let bars = session
        .chances
        .as_ref()
        .filter(|all| afford(all.by_seat.len()));
    let has_air = afford(1);

    let mut lines = Vec::new();
    if has_title {
        let name = play.game().board().name();
        let name = name.map_or_else(|| session.words("board-title"), one_line);
        lines.push(indented(clipped(&name, width - 1).bold().into()));
        let round = play.last_roll().map_or(1, |roll| roll.round);
        lines.push(indented(
            session
                .say(message!("play-round", number = round))
                .dim()
                .into(),
        ));
        lines.push(Line::default());
    }
    for seat in 0..play.players().len() {
        lines.push(player(session, seat, width, bars.is_none()));
        lines.extend(bars.map(|chances| bar(session, chances, seat, width)));
    }
    lines.extend(has_gap.then(Line::default));
    let mut controls = Vec::new();
    if has_dice {
        let roll = play.last_roll();
        let set = roll.and_then(|roll| play.game().rules().dice.sets().nth(roll.set));
        let count = set.map_or(1, |set| set.count());
        let frame = roll.map_or(Style::new().dim(), |roll| ink(roll.seat));
        controls.extend(dice::picture(roll, count, frame, width - 1));
    }
    controls.extend([
        status(session, width - 1).into(),
        prompt(session, width - 1),
    ]);
    controls.extend(has_air.then(Line::default));
    controls.extend(keys(session));
    controls.extend(part.map(|part| key("↑↓", &format!("{} to {}", part.start(), part.end()))));
    lines.extend(controls.into_iter().map(indented));
    lines.into()
}

/// A panel `width` columns wide and as low as can be.
pub fn below(session: &Session, width: usize) -> Text<'static> {
    let players = session.play.players().len();
    let across = ((width + 1) / usize::from(NARROWEST + 1)).clamp(1, players);
    let each = ((width + 1) / across - 1).min(WIDEST);
    let players = Vec::from_iter((0..players).map(|seat| player(session, seat, each, true)));
    let mut lines = Vec::from_iter(players.chunks(across).map(|row| in_a_row(row, " ")));
    let half = (width - 3) / 2;
    let turn = [status(session, half).into(), prompt(session, half)];
    lines.extend([turn, keys(session)].map(|pair| indented(in_a_row(&pair, "  "))));
    lines.into()
}

fn in_a_row(parts: &[Line<'static>], gap: &'static str) -> Line<'static> {
    let parts = Vec::from_iter(parts.iter().map(|part| part.spans.clone()));
    parts.join(&Span::raw(gap)).into()
}

/// The piece, name and square of a player, and perhaps the chance, in exactly `width` columns.
fn player(session: &Session, seat: usize, width: usize, with_chance: bool) -> Line<'static> {
    let (play, is_mover) = (&session.play, seat == session.seat());
    let digits = play.game().board().squares().to_string().len();
    let square = format!(" {:>digits$}", session.positions()[seat]);
    let chance = match session.chances.as_ref().filter(|_| with_chance) {
        Some(chances) if width >= ROOMY => {
            format!(" {:>6}", session.say(words::chance(chances, seat, 1)))
        }
        Some(chances) => format!(" {:>4}", session.say(words::chance(chances, seat, 0))),
        None => String::new(),
    };
    let pointer = match session.moving() {
        None if play.is_trapped(seat) => "×",
        _ if is_mover => "▸",
        _ if session.is_waiting(seat) => "‖",
        _ => " ",
    };
    let name = fitted(
        &session.say(play.name(seat)),
        width - 3 - square.len() - chance.len(),
    );
    let name = if is_mover { name.bold() } else { name.into() };
    pointer.bold() + mark(session, seat) + Span::raw(" ") + name + square.bold() + Span::raw(chance)
}

fn bar(session: &Session, chances: &Chances, seat: usize, width: usize) -> Line<'static> {
    let figure = format!(" {:>6}", session.say(words::chance(chances, seat, 1)));
    let length = width - 1 - figure.len();
    let filled = (chances.by_seat[seat] * length as f64).round() as usize;
    let bar = Span::styled("━".repeat(filled), ink(seat)) + "┈".repeat(length - filled).dim();
    indented(bar + Span::raw(figure))
}

/// Whose turn it is, or who has won.
fn status(session: &Session, width: usize) -> Span<'static> {
    let named = |entry, width: usize| {
        let room = width.saturating_sub(session.say(message!(entry, name = "")).width());
        let name = clipped(&session.say(session.play.name(session.seat())), room.max(4));
        clipped(&session.say(message!(entry, name)), width)
    };
    let entry = match session.ending() {
        Some(Ending::Won(seat)) => {
            return Span::styled(
                format!("★ {} ★", named("play-wins", width - 4)),
                piece_look(seat),
            );
        }
        Some(_) => "play-nobody-wins",
        None if session.paused => "play-paused",
        None if session.moving().is_some() => "play-moves",
        None if matches!(session.play.decision(), Some(Decision::Pick { .. })) => "play-to-pick",
        None if session.play.pending().is_some() => "play-to-answer",
        None if session.play.is_mid_turn() => "play-again",
        None => "play-to-roll",
    };
    named(entry, width).bold()
}

/// What to press now.
fn prompt(session: &Session, width: usize) -> Line<'static> {
    let key = |name: &str, entry| key(name, &session.words(entry));
    let (space, label) = (session.words("key-space"), session.words("play-dice") + " ");
    let (play, entry) = (&session.play, &session.entry);
    let is_awaited = session.moving().is_none() && !play.mover().is_bot;
    if session.ending().is_some() {
        key("n", "key-new")
    } else if !has_people(play) {
        key(
            &space,
            if session.paused {
                "key-go-on"
            } else {
                "key-pause"
            },
        )
    } else if let Some(Decision::Pick { options }) = play.decision().filter(|_| is_awaited) {
        let keys = format!("a-{}", &PICK_KEYS[options.len() - 1..options.len()]);
        in_a_row(&[key(&keys, "key-pick"), key("t", "key-tip")], "  ")
    } else if is_awaited && play.pending().is_some() {
        in_a_row(&[key("y", "key-right"), key("n", "key-wrong")], "   ")
    } else if !entry.is_empty() || (is_awaited && has_real_dice(play)) {
        let end = &entry[entry
            .len()
            .saturating_sub(width.saturating_sub(label.width() + 1))..];
        Span::raw(label) + end.to_owned().bold() + " ".reversed()
    } else if is_awaited {
        key(&space, "key-roll")
    } else {
        Line::default()
    }
}

fn keys(session: &Session) -> [Line<'static>; 2] {
    let first = if has_people(&session.play) {
        ("u", "key-undo")
    } else {
        ("s", "key-slower")
    };
    let width = [first.1, "key-help"]
        .map(|entry| session.words(entry).width())
        .into_iter()
        .fold(7, usize::max);
    let pair = |(left, meaning), (right, other)| {
        in_a_row(
            &[
                key(left, &fitted(&session.words(meaning), width)),
                key(right, &session.words(other)),
            ],
            " ",
        )
    };
    let top = match Entry::parse("f", &session.play) {
        Ok(Entry::Pick(..)) => key(first.0, &session.words(first.1)),
        _ => pair(first, ("f", "key-faster")),
    };
    [top, pair(("?", "key-help"), ("q", "key-quit"))]
}

pub fn key(key: &str, meaning: &str) -> Line<'static> {
    key.to_owned().bold() + format!(" {meaning}").dim()
}
