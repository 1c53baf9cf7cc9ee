//! Signals that are caught so that a command can stop in good order.
//!
//! The program must still die of the signal afterwards. A shell takes any exit code, even 130, to
//! mean that the program has dealt with Ctrl-C, and goes on with its loop.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

/// The number of the last signal that was caught. No signal has the number 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on, `signal` only sets [`caught`].
pub fn catch(signal: c_int) -> io::Result<()> {
    flag::register_usize(signal, CAUGHT.clone(), signal as usize).map(drop)
}

/// From now on, the first Ctrl-C only sets [`caught`], and a second one ends the program.
pub fn catch_first_ctrl_c() {
    static REGISTERED: Once = Once::new();
    REGISTERED.call_once(|| {
        let seen = Arc::default();
        // If this fails, Ctrl-C still ends the program, only less gently.
        let _ = flag::register_conditional_default(SIGINT, Arc::clone(&seen))
            .and_then(|_| flag::register(SIGINT, seen))
            .and_then(|_| catch(SIGINT));
    });
}

pub fn caught() -> Option<c_int> {
    Some(CAUGHT.load(Ordering::Relaxed) as c_int).filter(|&signal| signal != 0)
}

/// Does what Ctrl-C does outside raw mode: interrupts this program and any script that runs it.
pub fn interrupt_job() {
    CAUGHT.store(SIGINT as usize, Ordering::Relaxed);
    #[cfg(unix)]
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::INT);
}

/// Does what Ctrl-Z does outside raw mode, and returns when the job is resumed.
#[cfg(unix)]
pub fn suspend_job() -> io::Result<()> {
    Ok(rustix::process::kill_current_process_group(
        rustix::process::Signal::TSTP,
    )?)
}

/// Dies of the signal that was caught, if one was. Windows has only exit codes.
pub fn die_if_caught() {
    if let Some(signal) = caught().filter(|_| cfg!(unix)) {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}
