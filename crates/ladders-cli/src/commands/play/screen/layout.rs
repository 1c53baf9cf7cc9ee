//! The whole screen, as a pure function of the session and the window's size.

use anstyle::AnsiColor;

use super::board::{BoardView, piece_look};
use super::line::{BOLD, FAINT, Line, PLAIN, clipped, wrapped};
use super::session::{Scrolling, Session};
use super::{help, panel};
use crate::commands::play::words;

const NARROWEST: usize = 40;
const LOWEST_BOARD: usize = 5;
const WIDEST_PANEL: usize = 32;
const FEWEST_EVENTS: usize = 3;
const MOST_EVENTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// Lines that stay within the window's size.
pub struct Screen {
    pub lines: Vec<Line>,
    /// Whether the window is large enough for the game. If not, the lines say so.
    pub fits: bool,
    pub scrolling: Scrolling,
}

pub fn layout(session: &Session, size: Size) -> Screen {
    let Some((board, mut lines)) = arrange(session, size) else {
        return too_small(size);
    };
    if session.shows_help {
        return help::page(session, size);
    }
    let used = lines.iter().map(Line::width).max().unwrap_or(0);
    let margin = (size.width - used.max(size.width.min(80))) / 2;
    if size.height - lines.len() > FEWEST_EVENTS + 1 {
        lines.push(Line::default());
    }
    let room = (size.height - lines.len()).min(MOST_EVENTS);
    let top = (size.height - lines.len() - room) / 2;
    lines.extend(events(session, size.width - 2 * margin, room));
    let lines = lines.into_iter().map(|line| line.indented(margin));
    Screen {
        lines: std::iter::repeat_n(Line::default(), top)
            .chain(lines)
            .collect(),
        fits: true,
        scrolling: board.scrolling,
    }
}

/// The board alone, to be left in the terminal.
pub fn keepsake(session: &Session, size: Size) -> Vec<Line> {
    arrange(session, size).map_or_else(Vec::new, |(board, _)| board.lines)
}

/// The board and the panel, side by side unless one above the other shows the board better.
fn arrange(session: &Session, size: Size) -> Option<(BoardView, Vec<Line>)> {
    let height = size.height.checked_sub(FEWEST_EVENTS)?;
    if size.width < NARROWEST {
        return None;
    }
    let room = Size { height, ..size };
    let both = [side_by_side(session, room), stacked(session, room)];
    both.into_iter()
        .flatten()
        .min_by_key(|(board, _)| (board.is_folded, board.part.is_some()))
}

fn side_by_side(session: &Session, room: Size) -> Option<(BoardView, Vec<Line>)> {
    let width = room.width - panel::NARROWEST - 1;
    if width < NARROWEST || room.height < session.table.players().len() + panel::CONTROLS {
        return None;
    }
    let board = BoardView::new(session, Size { width, ..room });
    let gap = if width - board.width >= 4 { 2 } else { 1 };
    let width = (room.width - board.width - gap).min(WIDEST_PANEL);
    // The panel may reach below a small board, but its height must not change during the game.
    let height = board
        .lines
        .len()
        .max(17 + 2 * session.table.players().len())
        .min(room.height);
    let panel = panel::beside(session, &board, Size { width, height });
    let line = |lines: &[Line], row: usize| lines.get(row).cloned().unwrap_or_default();
    let joined = |row| {
        line(&board.lines, row)
            .padded(board.width + gap)
            .then(line(&panel, row))
    };
    let lines = (0..height).map(joined).collect();
    Some((board, lines))
}

fn stacked(session: &Session, room: Size) -> Option<(BoardView, Vec<Line>)> {
    let panel = panel::below(session, room.width);
    let height = room
        .height
        .checked_sub(panel.len())
        .filter(|&height| height >= LOWEST_BOARD)?;
    let board = BoardView::new(session, Size { height, ..room });
    let lines = board.lines.iter().cloned().chain(panel).collect();
    Some((board, lines))
}

/// The latest rolls and notices, the newest last, in at most `room` lines.
fn events(session: &Session, width: usize, room: usize) -> Vec<Line> {
    let (table, history) = (&session.table, session.table.play().history());
    let entry = |sign: Line, text: &str, style| {
        let mut sign = Some(sign.indented(1));
        let mut rows = wrapped(text, width - 3);
        if rows.len() > room {
            let rest = rows.split_off(room - 1).join(" ");
            rows.push(clipped(&rest, width - 3));
        }
        let line = |text| sign.take().unwrap_or_default().padded(3).and(text, style);
        rows.into_iter().map(line).collect::<Vec<_>>()
    };
    let mut entries = Vec::new();
    if history.is_empty() {
        let goal = table.play().game().board().squares();
        let welcome = format!(
            "First to {goal} wins. ▲ is a ladder and ▼ a snake, with the square it leads to."
        );
        entries.push(entry(Line::default(), &welcome, PLAIN));
    }
    for (index, roll) in history
        .iter()
        .enumerate()
        .skip(history.len().saturating_sub(room))
    {
        let (player, is_latest) = (&table.players()[roll.seat], index + 1 == history.len());
        let text = match session.moving() {
            Some((_, frame)) if is_latest && frame.jump.is_none() => {
                ladders::text::tell_throw(roll, &table.names()) + "…"
            }
            _ => words::roll(table, index),
        };
        entries.push(entry(
            Line::new(player.mark, piece_look(player)),
            &text,
            if is_latest { BOLD } else { PLAIN },
        ));
    }
    if let Some(ending) = table.ending().filter(|_| session.is_over()) {
        entries.push(entry(
            Line::new("★", BOLD),
            &words::ending(table, ending),
            BOLD,
        ));
    }
    let alert = BOLD.fg_color(Some(AnsiColor::Yellow.into()));
    entries.extend(
        session
            .notices
            .iter()
            .map(|notice| entry(Line::new("!", alert), notice, PLAIN)),
    );

    // An entry is shown whole or not at all.
    let mut left = room;
    let fits = |entry: &&Vec<Line>| {
        left.checked_sub(entry.len())
            .map(|rest| left = rest)
            .is_some()
    };
    let shown = entries.iter().rev().take_while(fits).count();
    entries.split_off(entries.len() - shown).concat()
}

fn too_small(size: Size) -> Screen {
    let advice = "Make it larger (80x24 is enough), or press q and use --plain.";
    let paragraphs = [
        ("Window too small.", BOLD),
        (advice, PLAIN),
        ("The game waits.", FAINT),
    ];
    let lines = paragraphs.into_iter().flat_map(|(text, style)| {
        wrapped(text, size.width)
            .into_iter()
            .map(move |text| Line::new(text, style))
    });
    Screen {
        lines: lines.take(size.height).collect(),
        fits: false,
        scrolling: Scrolling::default(),
    }
}
