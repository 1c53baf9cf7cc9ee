//! The game on the whole terminal.
//!
//! A [`Session`] takes keys and the passing of time, and a [`Screen`] lays it out. Neither
//! touches the terminal or the clock, which only this loop and [`Terminal`] do.

mod board;
mod dice;
mod events;
mod help;
mod layout;
mod lines;
mod panel;
mod question;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod walk;

use std::io;
use std::time::{Duration, Instant};

use ratatui_core::layout::Size;

use self::layout::{Arrangement, Screen};
pub use self::session::LONGEST_PACE;
use self::session::Session;
use self::terminal::{Input, Stop, Terminal};
use super::chances::Chances;
use super::table::Table;
use super::words;
use crate::failure::{Failure, INTERRUPTED, Outcome};
use crate::{console, signals};

const USUAL_PACE: Duration = Duration::from_millis(700);
/// How often signals, the window's size and late chances are looked for.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

pub fn run(
    table: Table,
    chances: Option<Chances>,
    pace: Option<Duration>,
    warnings: &[String],
) -> Outcome {
    let first_seed = table.seed();
    let mut session = Session::new(table, chances, pace.unwrap_or(USUAL_PACE), warnings);
    let mut terminal = Terminal::open()?;
    let stop = play(&mut session, &mut terminal);
    let size = terminal.size();
    drop(terminal);

    let printed = print_result(&mut session, size, first_seed);
    match stop? {
        Stop::Quit => printed,
        Stop::Forced => Err(Failure::Exit(1)),
        Stop::CtrlC => {
            // This comes last, since a script may end at once and its shell show a prompt.
            signals::interrupt_job();
            Err(Failure::Exit(INTERRUPTED))
        }
    }
}

/// Leaves the board and the result in the terminal.
fn print_result(session: &mut Session, size: Size, first_seed: u64) -> Outcome {
    session.settle();
    session.scroll = None;
    if let Some(arrangement) = Arrangement::best(session, size) {
        console::print(arrangement.board.printed())?;
    }
    console::print(words::farewell(&session.table))?;
    if session.table.seed() != first_seed && session.table.uses_cup() {
        console::note(format_args!(
            "the seed of the last game was {}",
            session.table.seed()
        ));
    }
    Ok(())
}

fn play(session: &mut Session, terminal: &mut Terminal) -> io::Result<Stop> {
    let colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let mut last_change = Instant::now();
    let mut cached: Option<Screen> = None;
    while !session.is_done() {
        let (size, has_news) = (terminal.size(), session.collect_chances());
        cached.take_if(|screen| screen.size != size || has_news);
        let screen = cached.get_or_insert_with(|| Screen::new(session, size));
        terminal.show(&screen.render(colour))?;
        // Nothing happens unseen: the game waits while the window is too small.
        let wait = session.wait().filter(|_| screen.fits);
        let left = || {
            wait.map_or(Duration::MAX, |wait| {
                wait.saturating_sub(last_change.elapsed())
            })
        };
        match terminal.input(left().min(POLL_INTERVAL))? {
            Some(Input::Stop(stop)) => return Ok(stop),
            Some(Input::Key(key)) if screen.fits || key.is_char('q') => {
                session.press(key, screen.scrolling)
            }
            None if left().is_zero() => session.tick(),
            _ => continue,
        }
        (last_change, cached) = (Instant::now(), None);
    }
    Ok(Stop::Quit)
}
