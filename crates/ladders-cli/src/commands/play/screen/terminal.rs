//! The terminal itself: taken over for the game, and given back however the game ends.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{panic, thread};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use signal_hook::consts::TERM_SIGNALS;

use super::layout::Size;
use super::line::Line;
use super::session::Key;
use crate::failure::INTERRUPTED;

/// Whether the terminal is in the game's hands. The panic hook must know, so it is global.
static TAKEN: AtomicBool = AtomicBool::new(false);

pub enum Input {
    Key(Key),
    /// Leave at once, with this exit code.
    Stop(u8),
}

pub struct Terminal {
    events: Receiver<io::Result<Event>>,
    /// The number of a signal that asks the program to end, or 0.
    signal: Arc<AtomicUsize>,
    colour: bool,
    /// What the window holds, if that is known.
    shown: Option<(Size, Vec<Line>)>,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let signal = Arc::<AtomicUsize>::default();
        #[cfg(unix)]
        let hang_up = [signal_hook::consts::SIGHUP];
        #[cfg(not(unix))]
        let hang_up = [];
        for &number in TERM_SIGNALS.iter().chain(&hang_up) {
            signal_hook::flag::register_usize(number, signal.clone(), number as usize)?;
        }
        // The message of a panic would vanish with the game's screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));

        let (sender, events) = mpsc::sync_channel(64);
        let colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let terminal = Self {
            events,
            signal,
            colour,
            shown: None,
        };
        take()?;
        // A read never returns once the terminal has gone, so it cannot share the game's thread.
        thread::spawn(move || while sender.send(event::read()).is_ok() {});
        Ok(terminal)
    }

    pub fn has_colour(&self) -> bool {
        self.colour
    }

    /// A terminal that does not know its size, such as a serial line, is taken to be the usual.
    pub fn size(&self) -> Size {
        let known = terminal::size()
            .ok()
            .filter(|&(width, height)| width > 0 && height > 0);
        let (width, height) = known.unwrap_or((80, 24));
        Size {
            width: width.into(),
            height: height.into(),
        }
    }

    /// Writes the lines that differ from those on the screen.
    pub fn show(&mut self, lines: &[Line], size: Size) -> io::Result<()> {
        let old = self
            .shown
            .take()
            .filter(|(old, _)| *old == size)
            .map(|(_, lines)| lines);
        let mut bytes = Vec::new();
        for row in 0..size.height {
            if old
                .as_ref()
                .is_some_and(|old| old.get(row) == lines.get(row))
            {
                continue;
            }
            let line = lines.get(row).cloned().unwrap_or_default();
            queue!(bytes, cursor::MoveTo(0, row as u16))?;
            bytes.extend(line.painted(self.colour).bytes());
            // In a full line the cursor is still on the last character, which this would erase.
            if line.width() < size.width {
                queue!(bytes, Clear(ClearType::UntilNewLine))?;
            }
        }
        self.shown = Some((size, lines.to_vec()));
        let mut stdout = io::stdout().lock();
        stdout.write_all(&bytes)?;
        stdout.flush()
    }

    /// Waits for at most `patience`.
    pub fn input(&mut self, patience: Duration) -> io::Result<Option<Input>> {
        let event = self.events.recv_timeout(patience);
        match self.signal.load(Ordering::Relaxed) {
            0 if !io::stdin().is_terminal() || !TAKEN.load(Ordering::SeqCst) => {
                return Ok(Some(Input::Stop(1)));
            }
            0 => {}
            number => return Ok(Some(Input::Stop(128 + number as u8))),
        }
        match event.ok().transpose()? {
            Some(Event::Key(key)) if !key.is_release() => self.interpret(key),
            Some(Event::Resize(..)) => {
                self.shown = None;
                Ok(None)
            }
            _ => Ok(None),
        }
    }

    fn interpret(&mut self, key: KeyEvent) -> io::Result<Option<Input>> {
        let key = match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('c'), true) => return Ok(Some(Input::Stop(INTERRUPTED))),
            (KeyCode::Char('d'), true) => return Ok(Some(Input::Stop(0))),
            #[cfg(unix)]
            (KeyCode::Char('z'), true) => {
                give_back();
                signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
                self.shown = None;
                return take().map(|()| None);
            }
            (KeyCode::Char('l'), true) => {
                self.shown = None;
                return Ok(None);
            }
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Key::Enter,
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => Key::Backspace,
            (KeyCode::Char(character), false) => Key::Char(character.to_ascii_lowercase()),
            (KeyCode::Esc, _) => Key::Escape,
            (KeyCode::Up | KeyCode::PageUp, _) => Key::Up,
            (KeyCode::Down | KeyCode::PageDown, _) => Key::Down,
            _ => return Ok(None),
        };
        Ok(Some(Input::Key(key)))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::DisableLineWrap,
        cursor::Hide
    )
}

fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // Each step is tried even if the other fails, and there is nowhere to say that one did.
        let _ = execute!(
            io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}
