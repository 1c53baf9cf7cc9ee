//! Each player's chance of winning, or the reason why it is not shown.

use std::sync::{Arc, OnceLock};
use std::thread;

use ladders::Match;
use ladders::analyze::{MAX_BUMP_SQUARES, Missing, Odds};

/// Odds that may still be in the making, since a large board needs seconds.
#[derive(Clone, Debug)]
pub struct Chances(Arc<OnceLock<Result<Odds, Missing>>>);

impl Chances {
    pub fn work_out(play: &Match) -> Self {
        let chances = Self(Arc::default());
        let (slot, game, players) = (
            chances.0.clone(),
            play.game().clone(),
            play.positions().len(),
        );
        thread::spawn(move || slot.set(Odds::new(&game, players)).is_ok());
        chances
    }

    /// Waits until [`Chances::of`] has an answer.
    pub fn ready(self) -> Self {
        self.0.wait();
        self
    }

    /// The chances by seat, or a sentence on why there are none. `None` if it is too soon to say.
    pub fn of(&self, play: &Match) -> Option<Result<Vec<f64>, String>> {
        let odds = self.0.get()?.as_ref().map_err(|&missing| missing);
        Some(odds.and_then(|odds| odds.chances(play)).map_err(why_not))
    }
}

fn why_not(missing: Missing) -> String {
    match missing {
        Missing::Bump => format!(
            "No chances are shown: under bump they are known only for two players on up to {MAX_BUMP_SQUARES} squares."
        ),
        _ => "No chances are shown: this game is too long to work them out exactly.".to_owned(),
    }
}
