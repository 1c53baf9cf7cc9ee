//! The terminal itself: in raw mode for the game, and restored however the game ends.

use std::io::{self, BufWriter, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{panic, thread};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::{cursor, execute, terminal};
use ratatui_core::backend::Backend;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Size;
use ratatui_crossterm::CrosstermBackend;
use signal_hook::consts::TERM_SIGNALS;

use crate::signals;

/// Whether the terminal is in raw mode. The panic hook must know, so it is global.
static IS_RAW: AtomicBool = AtomicBool::new(false);

pub enum Input {
    Key(KeyCode),
    Stop(Stop),
}

/// Why the screen is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Quit,
    /// In raw mode this is a key, and the terminal sends no signal for it.
    CtrlC,
    /// A signal came, or the terminal has gone.
    Forced,
}

pub struct Terminal {
    events: Receiver<io::Result<Event>>,
    /// What the window holds. It is empty if that is not known.
    shown: Buffer,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        #[cfg(unix)]
        let hang_up = [signal_hook::consts::SIGHUP];
        #[cfg(not(unix))]
        let hang_up = [];
        for &number in TERM_SIGNALS.iter().chain(&hang_up) {
            signals::catch(number)?;
        }
        // The message of a panic would vanish with the game's screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));

        let (sender, events) = mpsc::sync_channel(64);
        let terminal = Self {
            events,
            shown: Buffer::default(),
        };
        enter_raw_mode()?;
        // A read never returns once the terminal has gone, so it cannot share the game's thread.
        thread::spawn(move || while sender.send(event::read()).is_ok() {});
        Ok(terminal)
    }

    /// A terminal that does not know its size, such as a serial line, is taken to be the usual.
    pub fn size(&self) -> Size {
        match terminal::size() {
            Ok((width @ 1.., height @ 1..)) => Size::new(width, height),
            _ => Size::new(80, 24),
        }
    }

    /// Writes the cells that differ from those on the screen.
    pub fn show(&mut self, cells: &Buffer) -> io::Result<()> {
        if self.shown == *cells {
            return Ok(());
        }
        let mut backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
        if self.shown.area != cells.area {
            backend.clear()?;
            self.shown = Buffer::empty(cells.area);
        }
        backend.draw(self.shown.diff(cells).into_iter())?;
        self.shown = cells.clone();
        backend.flush()
    }

    /// Waits for at most `timeout`.
    pub fn input(&mut self, timeout: Duration) -> io::Result<Option<Input>> {
        let event = self.events.recv_timeout(timeout);
        let is_gone = !io::stdin().is_terminal() || !IS_RAW.load(Ordering::SeqCst);
        if is_gone || signals::caught().is_some() {
            return Ok(Some(Input::Stop(Stop::Forced)));
        }
        match event.ok().transpose()? {
            Some(Event::Key(key)) if !key.is_release() => self.interpret(key),
            Some(Event::Resize(..)) => {
                self.shown = Buffer::default();
                Ok(None)
            }
            _ => Ok(None),
        }
    }

    fn interpret(&mut self, key: KeyEvent) -> io::Result<Option<Input>> {
        let key = match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('c'), true) => return Ok(Some(Input::Stop(Stop::CtrlC))),
            (KeyCode::Char('d'), true) => return Ok(Some(Input::Stop(Stop::Quit))),
            #[cfg(unix)]
            (KeyCode::Char('z'), true) => {
                restore();
                signals::suspend_job()?;
                self.shown = Buffer::default();
                return enter_raw_mode().map(|()| None);
            }
            (KeyCode::Char('l'), true) => {
                self.shown = Buffer::default();
                return Ok(None);
            }
            (KeyCode::Char('j'), true) => KeyCode::Enter,
            (KeyCode::Char('h'), true) => KeyCode::Backspace,
            (KeyCode::Char(_), true) => return Ok(None),
            (KeyCode::Char(character), false) => KeyCode::Char(character.to_ascii_lowercase()),
            (other, _) => other,
        };
        Ok(Some(Input::Key(key)))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn enter_raw_mode() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_RAW.store(true, Ordering::SeqCst);
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::DisableLineWrap,
        cursor::Hide
    )
}

fn restore() {
    if IS_RAW.swap(false, Ordering::SeqCst) {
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
