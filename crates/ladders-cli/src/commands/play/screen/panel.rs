//! The players, the dice and what to press, beside the board or below it.

use ladders::text::{one_line, percent};

use super::board::{BoardView, ink, piece_look};
use super::dice;
use super::layout::Size;
use super::line::{BOLD, FAINT, Line, PLAIN, clipped};
use super::session::Session;
use crate::commands::play::table::Ending;

/// The least width of a player's line.
pub const NARROWEST: usize = 19;
/// The lines that a panel beside the board needs, besides one for each player.
pub const CONTROLS: usize = 4;

/// A panel of the given size. What matters least is left out until it fits.
pub fn beside(session: &Session, board: &BoardView, Size { width, height }: Size) -> Vec<Line> {
    let seats = 0..session.table.players().len();
    let mut spare = height - seats.len() - CONTROLS;
    let mut afford = |lines: usize| spare.checked_sub(lines).map(|left| spare = left).is_some();
    let has_part = board.part.is_some() && afford(1);
    let has_gap = afford(1);
    let has_title = afford(3);
    let has_dice = afford(dice::HEIGHT);
    let has_bars = session.chances.is_some() && afford(seats.len());
    let has_air = afford(1);

    let mut lines = Vec::new();
    if has_title {
        lines.extend(title(session, width).map(|line| line.indented(1)));
        lines.push(Line::default());
    }
    for seat in seats {
        lines.push(player(session, seat, width, !has_bars));
        lines.extend(has_bars.then(|| bar(session, seat, width)));
    }
    lines.extend(has_gap.then(Line::default));
    let mut controls = Vec::new();
    if has_dice {
        let (play, players) = (session.table.play(), session.table.players());
        let (roll, count) = (play.history().last(), play.game().rules().dice.count());
        let frame = roll.map_or(FAINT, |roll| ink(&players[roll.seat]));
        controls.extend(dice::picture(roll, count, frame, width - 1));
    }
    controls.extend(prompt(session, width - 1));
    controls.extend(has_air.then(Line::default));
    controls.extend(keys(session));
    if let Some(part) = board.part.as_ref().filter(|_| has_part) {
        controls.push(key("↑↓", &format!("{} to {}", part.start(), part.end())));
    }
    lines.extend(controls.into_iter().map(|line| line.indented(1)));
    lines
}

/// A panel `width` columns wide and as low as can be.
pub fn below(session: &Session, width: usize) -> Vec<Line> {
    let seats: Vec<_> = (0..session.table.players().len()).collect();
    let across = ((width + 1) / (NARROWEST + 1)).clamp(1, seats.len());
    let each = ((width + 1) / across - 1).min(30);
    let row = |seats: &[usize]| {
        let add = |line: Line, (index, &seat)| {
            line.padded(index * (each + 1))
                .then(player(session, seat, each, true))
        };
        seats.iter().enumerate().fold(Line::default(), add)
    };
    let mut lines: Vec<_> = seats.chunks(across).map(row).collect();
    let [who, what] = prompt(session, (width - 3) / 2);
    let [first, second] = keys(session);
    lines.push(who.indented(1).and("  ", PLAIN).then(what));
    lines.push(first.indented(1).and("  ", PLAIN).then(second));
    lines
}

fn title(session: &Session, width: usize) -> [Line; 2] {
    let table = &session.table;
    let name = table
        .play()
        .game()
        .board()
        .name()
        .map_or("Snakes and Ladders".to_owned(), one_line);
    let round = format!("Round {}", table.rounds().max(1));
    [
        Line::new(clipped(&name, width - 1), BOLD),
        Line::new(round, FAINT),
    ]
}

/// The piece, name and square of a player, and perhaps the chance.
fn player(session: &Session, seat: usize, width: usize, with_chance: bool) -> Line {
    let (table, is_mover) = (&session.table, seat == session.seat());
    let player = &table.players()[seat];
    let digits = table.play().game().board().squares().to_string().len();
    let mut figures = Line::new(format!(" {:>digits$}", session.positions()[seat]), BOLD);
    if let Some(chances) = session.chances.as_ref().filter(|_| with_chance) {
        let (decimals, room) = if width >= 26 { (1, 6) } else { (0, 4) };
        figures = figures.and(
            format!(" {:>room$}", percent(chances[seat], decimals)),
            PLAIN,
        );
    }
    let pointer = match session.moving() {
        None if table.traps().holds(table.play(), seat) => "×",
        _ if is_mover => "▸",
        _ => " ",
    };
    let name = clipped(&player.name, width - 3 - figures.width());
    Line::new(pointer, BOLD)
        .and(player.mark, piece_look(player))
        .and(format!(" {name}"), if is_mover { BOLD } else { PLAIN })
        .spread(figures, width)
}

fn bar(session: &Session, seat: usize, width: usize) -> Line {
    let chance = session
        .chances
        .as_ref()
        .map_or(0.0, |chances| chances[seat]);
    let length = width - 8;
    let filled = (chance * length as f64).round() as usize;
    Line::new(" ", PLAIN)
        .and("━".repeat(filled), ink(&session.table.players()[seat]))
        .and("┈".repeat(length - filled), FAINT)
        .spread(Line::new(percent(chance, 1), PLAIN), width)
}

/// Whose turn it is, and what they should do.
fn prompt(session: &Session, width: usize) -> [Line; 2] {
    let table = &session.table;
    let player = &table.players()[session.seat()];
    let named = |rest: &str| Line::new(clipped(&player.name, width - rest.len()) + rest, BOLD);
    if let Some(ending) = table.ending().filter(|_| session.is_over()) {
        let result = match ending {
            Ending::Won(_) => {
                let name = clipped(&player.name, width - 10);
                Line::new(format!("★ {name} wins! ★"), piece_look(player))
            }
            _ => Line::new("Nobody wins", BOLD),
        };
        return [result, key("n", "new game")];
    }
    let is_waiting = session.moving().is_none();
    let who = match () {
        () if session.paused => Line::new("Paused", BOLD),
        () if !is_waiting => named(" moves"),
        () if table.is_mid_turn() => named(" again!"),
        () => named(" to roll"),
    };
    let is_asked = is_waiting && !player.is_bot;
    let what = match () {
        () if !table.has_people() => key("Space", if session.paused { "go on" } else { "pause" }),
        () if !session.entry.is_empty() || (is_asked && table.has_real_dice()) => {
            let end = &session.entry[session.entry.len().saturating_sub(width - 7)..];
            Line::new("Dice: ", PLAIN)
                .and(end, BOLD)
                .and(" ", PLAIN.invert())
        }
        () if is_asked => key("Space", "roll"),
        () => Line::default(),
    };
    [who, what]
}

fn keys(session: &Session) -> [Line; 2] {
    let pair = |left: Line, right| left.padded(10).then(right);
    let first = match session.table.has_people() {
        true => pair(key("u", "undo"), key("f", "faster")),
        false => pair(key("s", "slower"), key("f", "faster")),
    };
    [first, pair(key("?", "help"), key("q", "quit"))]
}

fn key(key: &str, meaning: &str) -> Line {
    Line::new(key, BOLD).and(format!(" {meaning}"), FAINT)
}
