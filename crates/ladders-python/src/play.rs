//! A game in progress.

use ladders::{Choice, Decision, Language, Player, RollError, Transcript};
use pyo3::prelude::*;

use crate::game::Game;
use crate::keywords::language;
use crate::{json, refuse};

#[pyclass(module = "ladders._native")]
pub struct Match(ladders::Match, Language);

#[pymethods]
impl Match {
    #[new]
    fn new(
        game: &Game,
        names: Vec<String>,
        at: Vec<u32>,
        seed: i128,
        lang: &str,
    ) -> PyResult<Self> {
        let mut transcript =
            Transcript::new(names.into_iter().map(Player::person).collect(), seed as u64);
        transcript.at = at;
        let play = ladders::Match::from_transcript(&game.0, transcript).map_err(refuse)?;
        Ok(Self(play, language(lang)?))
    }

    #[staticmethod]
    fn from_json(json: &str, lang: &str) -> PyResult<Self> {
        Ok(Self(
            serde_json::from_str(json).map_err(refuse)?,
            language(lang)?,
        ))
    }

    fn to_json(&self) -> PyResult<String> {
        json(&self.0)
    }

    fn state(&self, recent: usize) -> PyResult<String> {
        json(&self.0.state(recent, &self.1))
    }

    /// Plays `dice`, or throws them if there are none.
    fn roll(&mut self, dice: Vec<u32>) -> PyResult<()> {
        let played = if dice.is_empty() {
            self.0.throw()
        } else {
            self.0.enter(&dice)
        };
        played.map(drop).map_err(refuse)
    }

    fn answer(&mut self, right: bool) -> PyResult<()> {
        let choice = if right { Choice::Right } else { Choice::Wrong };
        self.0.decide(choice).map(drop).map_err(refuse)
    }

    /// The pick that waits.
    fn situation(&self) -> PyResult<Option<String>> {
        self.0.hint().map(|hint| json(&hint.situation)).transpose()
    }

    fn pick(&mut self, index: usize) -> PyResult<()> {
        let hint = self
            .0
            .hint()
            .ok_or_else(|| refuse(RollError::NothingToDecide))?;
        let offer = hint
            .situation
            .options
            .get(index)
            .ok_or_else(|| refuse(RollError::NoSuchOption))?;
        self.0.decide(offer.choice).map(drop).map_err(refuse)
    }

    /// The rounds that have ended, whether a question waits, whether someone has won, and whether the
    /// match is over. It costs far less than its state.
    fn progress(&self) -> (u64, bool, bool, bool) {
        let (play, is_won) = (&self.0, self.0.winner().is_some());
        let asks = matches!(play.decision(), Some(Decision::Question { .. }));
        (
            play.round() - u64::from(!is_won),
            asks,
            is_won,
            play.ending().is_some(),
        )
    }

    fn undo(&mut self) {
        self.0.undo();
    }

    fn redo(&mut self) {
        self.0.redo();
    }
}
