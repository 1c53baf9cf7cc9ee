//! A match as a screen shows it.

use serde::Serialize;

use super::{
    ask_pick, missed_turns, tell_ending, tell_hint, tell_move, tell_offer, victory, whereabouts,
};
use crate::{Decision, Ending, Language, Match, Move, Offer};

/// All that there is to show of a [`Match`]. Its lists are by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MatchState {
    /// What the players are called.
    pub names: Vec<String>,
    /// Their squares, before any pending roll.
    pub positions: Vec<u32>,
    /// The turns that they have still to miss.
    pub to_miss: Vec<u32>,
    /// Whether they are trapped.
    pub trapped: Vec<bool>,
    /// The seat to move, or the winner's.
    pub seat: usize,
    /// The number of rolls that have been played to their end.
    pub rolls: usize,
    /// The latest of them, newest first.
    pub recent: Vec<ToldMove>,
    /// Where the last one left its piece.
    pub whereabouts: Option<String>,
    /// A clause for each player whose turn was missed after it.
    pub missed: Vec<String>,
    /// The roll that waits for `decision`, as far as it has come.
    pub pending: Option<ToldMove>,
    /// What the mover must decide.
    pub decision: Option<Decision>,
    /// That decision in words, if it is a pick.
    pub pick: Option<ToldPick>,
    /// Which of the game's sets of dice is thrown next, once that is settled.
    pub set: Option<usize>,
    /// Whether a person has rolled, or picked dice.
    pub can_undo: bool,
    /// The seat that has reached the goal.
    pub winner: Option<usize>,
    /// How the match has ended, if it has.
    pub ending: Option<String>,
}

/// A pick that waits, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ToldPick {
    /// Such as `Where to?`
    pub question: String,
    /// Each option, with its words.
    pub options: Vec<(Offer, String)>,
    /// The index of the best one.
    pub best: usize,
    /// A sentence that gives it away.
    pub hint: String,
}

/// What it takes to animate a [`Move`] and to tell it. The fields are those of the move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct ToldMove {
    pub seat: usize,
    pub dice: Vec<u32>,
    pub roll: u32,
    pub step: i32,
    pub from: u32,
    pub path: Vec<u32>,
    pub question: Option<u32>,
    pub jumps: Vec<(u32, u32)>,
    pub square: u32,
    pub bumped: Vec<usize>,
    pub again: bool,
    pub won: bool,
    /// The move [in words](tell_move).
    pub story: String,
}

impl Match {
    /// The pick that waits for a person, in words.
    pub fn told_pick(&self, language: &Language) -> Option<ToldPick> {
        let (game, hint) = (self.game(), self.decision().and_then(|_| self.hint())?);
        let (from, options) = (hint.situation.square, &hint.situation.options);
        let tell = |&offer: &Offer| (offer, language.say(&tell_offer(game, from, offer)));
        Some(ToldPick {
            question: language.say(&ask_pick(options)),
            options: options.iter().map(tell).collect(),
            best: options.iter().position(|&offer| offer == hint.pick)?,
            hint: language.say(&tell_hint(game, &hint)),
        })
    }

    /// The match as a screen shows it, with as many as `recent` of its latest moves.
    pub fn state(&self, recent: usize, language: &Language) -> MatchState {
        let say = |message| language.say(&message);
        let tell = |(index, played): (usize, &Move)| ToldMove {
            seat: played.seat,
            dice: played.dice.clone(),
            roll: played.roll,
            step: played.step,
            from: played.from,
            path: played.path(),
            question: played.question,
            jumps: Vec::from_iter(played.jumps.iter().map(|jump| (jump.from, jump.to))),
            square: played.square,
            bumped: played.bumped.clone(),
            again: played.again,
            won: played.won,
            story: say(tell_move(self, index)),
        };
        let (history, seats) = (self.history(), 0..self.players().len());
        let newest_first = history.iter().enumerate().rev();
        MatchState {
            names: seats.clone().map(|seat| say(self.name(seat))).collect(),
            positions: self.positions().to_vec(),
            to_miss: seats.clone().map(|seat| self.turns_to_miss(seat)).collect(),
            trapped: seats.map(|seat| self.is_trapped(seat)).collect(),
            seat: self.seat(),
            rolls: history.len(),
            recent: newest_first.take(recent).map(tell).collect(),
            whereabouts: history.last().map(|last| say(whereabouts(self, last.seat))),
            missed: (self.last_roll().into_iter())
                .flat_map(|last| missed_turns(self, last))
                .map(say)
                .collect(),
            pending: self.pending().map(|roll| tell((history.len(), roll))),
            decision: self.decision(),
            pick: self.told_pick(language),
            set: self.set_to_throw().ok(),
            can_undo: self.can_undo(),
            winner: self.winner(),
            ending: self.ending().map(|ending| match ending {
                Ending::Won(seat) => say(victory(self, seat)),
                _ => say(tell_ending(self, ending)),
            }),
        }
    }
}
