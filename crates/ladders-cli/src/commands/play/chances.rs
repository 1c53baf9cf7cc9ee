//! Each player's chance of winning, or the reason why it is not shown.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::thread;

use ladders::Match;
use ladders::analyze::{Missing, Odds};

/// Odds that are worked out on another thread, since a large board needs seconds.
#[derive(Clone, Debug)]
pub struct Chances(Arc<OnceLock<Result<Odds, Missing>>>);

impl Chances {
    pub fn work_out(play: &Match) -> Self {
        let slot = Arc::new(OnceLock::new());
        let (game, players, filled) = (play.game().clone(), play.positions().len(), slot.clone());
        thread::spawn(move || {
            filled
                .set(Odds::exact_or_estimated(&game, players, |_| {
                    ControlFlow::Continue(())
                }))
                .is_ok()
        });
        Self(slot)
    }

    /// Waits until [`Chances::of`] has an answer.
    pub fn ready(&self) -> &Self {
        self.0.wait();
        self
    }

    /// The chances by seat, or a sentence on why there are none. `None` if it is too soon to say.
    pub fn of(&self, play: &Match) -> Option<Result<Vec<f64>, String>> {
        let odds = self.0.get()?.as_ref().map_err(|&missing| missing);
        let why_not = |why| format!("No chances are shown: the chance of winning {why}.");
        Some(odds.and_then(|odds| odds.chances(play)).map_err(why_not))
    }
}
