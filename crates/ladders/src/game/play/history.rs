//! Taking back, and playing again.

use super::{Choice, Input, Match, Move};

impl Match {
    /// Takes back the last roll that a person made, with its picks and the bots' rolls since, and
    /// returns it. If dice have been picked and not thrown, it takes back only that, and returns
    /// `None` though it [could undo](Self::can_undo).
    pub fn undo(&mut self) -> Option<Move> {
        if self.set.take().is_some() {
            self.transcript.take_back_roll();
            return None;
        }
        if !self.can_undo() {
            return None;
        }
        loop {
            let pending = self.pending.take().map(|(played, _)| played);
            let roll = pending.or_else(|| self.history.pop())?;
            self.transcript.take_back_roll();
            if !self.players()[roll.seat].is_bot {
                self.now.clone_from(&roll.before);
                self.squares = self.now.squares();
                return Some(roll);
            }
        }
    }

    /// [`Self::undo`], but the last decision that was made is only opened again.
    pub fn undo_step(&mut self) {
        let undone = self.transcript.undone.len();
        if self.undo().is_none() {
            return;
        }
        let inputs = self.transcript.undone[undone..].iter().rev();
        let rest = inputs
            .skip_while(|input| !matches!(input, Input::Roll(_)))
            .skip(1);
        let is_decision =
            |input: &&Input| !matches!(input, Input::Roll(_) | Input::Choice(Choice::Dice(_)));
        for _ in 0..rest.take_while(is_decision).count() {
            self.redo();
        }
    }

    /// Plays again the roll or decision that was last taken back, and the bots' rolls after it.
    /// Playing anything else forgets what was taken back.
    pub fn redo(&mut self) {
        while let Some(input) = self.transcript.undone.last().cloned() {
            self.apply(input).expect("it was played before");
            if !self.mover().is_bot && self.set.is_none() {
                break;
            }
        }
        self.let_bot_decide();
    }

    /// Whether a person has rolled, or picked dice.
    pub fn can_undo(&self) -> bool {
        let mut rolls = self.history.iter().chain(self.pending());
        self.set.is_some() || rolls.any(|roll| !self.players()[roll.seat].is_bot)
    }
}
