//! The game on the whole terminal.
//!
//! A [`Session`] takes keys and the passing of time, and [`layout`] turns it into lines. Neither
//! touches the terminal or the clock, which only this loop and [`Terminal`] do.

mod board;
mod dice;
mod help;
mod layout;
mod line;
mod panel;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod walk;

use std::io;
use std::time::{Duration, Instant};

use self::layout::{Size, layout};
use self::session::{Key, Session};
use self::terminal::{Input, Terminal};
use super::chances::Chances;
use super::table::Table;
use super::words;
use crate::console;
use crate::failure::{Failure, Outcome};

const USUAL_PACE: Duration = Duration::from_millis(700);
/// How often signals, the window's size and late chances are looked for.
const HEARTBEAT: Duration = Duration::from_millis(100);

pub fn run(
    table: Table,
    show_chances: bool,
    pace: Option<Duration>,
    warnings: &[String],
) -> Outcome {
    let chances = show_chances.then(|| Chances::work_out(table.play()));
    let first_seed = table.seed();
    let mut session = Session::new(table, chances, pace.unwrap_or(USUAL_PACE), warnings);
    let mut terminal = Terminal::open()?;
    let code = play(&mut session, &mut terminal);
    let (size, colour) = (terminal.size(), terminal.has_colour());
    drop(terminal);

    session.settle();
    session.scroll = None;
    let board = layout::keepsake(&session, size);
    console::print(
        board
            .iter()
            .map(|line| line.painted(colour) + "\n")
            .collect::<String>(),
    )?;
    console::print(words::farewell(&session.table))?;
    if session.table.seed() != first_seed && session.table.uses_cup() {
        console::note(format_args!(
            "the seed of the last game was {}",
            session.table.seed()
        ));
    }
    match code? {
        0 => Ok(()),
        code => Err(Failure::Exit(code)),
    }
}

/// Runs the game, and gives the exit code.
fn play(session: &mut Session, terminal: &mut Terminal) -> io::Result<u8> {
    let mut last_change = Instant::now();
    let mut drawn: Option<(Size, layout::Screen)> = None;
    while !session.is_done() {
        let size = terminal.size();
        let has_news = session.collect_chances();
        let (_, screen) = match drawn.take() {
            Some(old) if old.0 == size && !has_news => drawn.insert(old),
            _ => drawn.insert((size, layout(session, size))),
        };
        terminal.show(&screen.lines, size)?;
        // Nothing happens unseen: the game waits while the window is too small.
        let due = session
            .wait()
            .filter(|_| screen.fits)
            .map(|wait| last_change + wait);
        let left = due.map_or(HEARTBEAT, |due| {
            due.saturating_duration_since(Instant::now())
        });
        match terminal.input(left.min(HEARTBEAT))? {
            Some(Input::Stop(code)) => return Ok(code),
            Some(Input::Key(key)) if screen.fits || key == Key::Char('q') => {
                session.press(key, screen.scrolling)
            }
            None if due.is_some_and(|due| due <= Instant::now()) => session.tick(),
            _ => continue,
        }
        (last_change, drawn) = (Instant::now(), None);
    }
    Ok(0)
}
