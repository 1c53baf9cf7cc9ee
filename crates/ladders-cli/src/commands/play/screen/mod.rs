//! The game on the whole terminal.
//!
//! A [`Session`] takes keys and the passing of time, and a [`Screen`] lays it out. Neither
//! touches the terminal or the clock, which only this loop and [`Terminal`] do.

mod board;
mod card;
mod dice;
mod events;
mod help;
mod layout;
mod lines;
mod panel;

mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod walk;

use std::time::{Duration, Instant};
use std::{io, thread};

use ladders::{Language, Match};

#[cfg(test)]
pub use self::board::marks;
use self::layout::{Arrangement, Screen};
pub use self::session::LONGEST_PACE;
use self::session::Session;
use self::terminal::{Input, Stop, Terminal};
use crate::console;
use crate::failure::{Failure, INTERRUPTED, Outcome};

const LONGEST_NAME: usize = 24;
const USUAL_PACE: Duration = Duration::from_millis(700);
/// How often signals, the window's size and late chances are looked for.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// `name` with room left beside it for what the player did.
pub fn short_name(name: &str) -> String {
    lines::clipped(name, LONGEST_NAME)
}

/// Plays until the screen is left, and leaves the board in the terminal.
pub fn run(
    play: &mut Match,
    shows_chances: bool,
    pace: Option<Duration>,
    warnings: &[String],
    language: &Language,
) -> Outcome {
    let mut session = Session::new(play.clone(), pace.unwrap_or(USUAL_PACE), warnings, language);
    let mut terminal = Terminal::open()?;
    let stop = show(&mut session, shows_chances, &mut terminal);
    let size = terminal.size();
    drop(terminal);

    play.clone_from(&session.play);
    session.settle();
    session.scroll = None;
    let board = Arrangement::best(&session, size).map(|last| last.board.printed());
    let printed = console::print(board.unwrap_or_default());
    match stop? {
        Stop::Quit => printed,
        Stop::Forced => Err(Failure::Exit(1)),
        Stop::CtrlC => Err(Failure::Exit(INTERRUPTED)),
    }
}

fn show(session: &mut Session, shows_chances: bool, terminal: &mut Terminal) -> io::Result<Stop> {
    let colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let play = session.play.clone();
    let mut solving = shows_chances.then(|| thread::spawn(move || super::odds(&play)));
    let mut last_change = Instant::now();
    let mut cached: Option<Screen> = None;
    while !session.is_done() {
        let size = terminal.size();
        cached.take_if(|screen| screen.size != size);
        if let Some(solved) = solving.take_if(|work| work.is_finished()) {
            session.take_odds(solved.join().expect("solving does not panic"));
            cached = None;
        }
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
        last_change = Instant::now();
        cached = None;
    }
    Ok(Stop::Quit)
}
