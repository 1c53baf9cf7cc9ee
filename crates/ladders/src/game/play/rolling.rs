//! One roll of a match, from the pick of the dice through each decision to its end.

use super::{Choice, Decision, Input, Match, Move};
use crate::game::choices::DecisionPoint;
use crate::game::dice::Roll;
use crate::game::turn::{self, Next, Pick};
use crate::{Advice, Motion, Offer, RollError};

/// What a roll waits for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Stage {
    Step,
    Answer,
    Ladder,
}

#[derive(Clone, Debug)]
pub(super) struct Luck {
    /// A throw of each set of dice.
    throws: Vec<Vec<u32>>,
    /// Whether a bot would answer wrongly.
    wrong: bool,
}

impl Match {
    /// Throws the match's own dice for the seat to move, and [enters](Self::enter) them.
    ///
    /// # Errors
    ///
    /// If the game is won, or a decision waits.
    pub fn throw(&mut self) -> Result<&Move, RollError> {
        let set = self.set_to_throw()?;
        let dice = self.next_luck().throws[set].clone();
        self.enter(&dice)
    }

    /// Plays a roll for the seat to move, as far as any [decision](Self::decision) that a person
    /// must make. Bots decide by themselves, and missed turns pass by themselves. `dice` is the
    /// face of each die, or only their total.
    ///
    /// # Errors
    ///
    /// Also if the dice cannot give that roll. After any error the match is as it was.
    pub fn enter(&mut self, dice: &[u32]) -> Result<&Move, RollError> {
        self.begin(dice)?;
        self.let_bot_decide();
        Ok(self.last_roll().expect("one was just made"))
    }

    /// Makes the [decision](Self::decision) that waits, and plays on as far as the next. It gives
    /// the roll so far, of which there is none after a pick of the dice.
    ///
    /// # Errors
    ///
    /// If none waits, or it has no such option.
    pub fn decide(&mut self, choice: Choice) -> Result<Option<&Move>, RollError> {
        self.apply(Input::Choice(choice))?;
        Ok(self.last_roll().filter(|_| self.set.is_none()))
    }

    /// Plays a whole roll, in which any question is answered rightly, and any step or ladder is
    /// picked by the game's policy.
    ///
    /// # Errors
    ///
    /// As for [`Self::enter`].
    pub fn roll(&mut self, dice: &[u32]) -> Result<&Move, RollError> {
        self.begin(dice)?;
        Ok(self.complete(Choice::Right))
    }

    /// [`Self::roll`], where the player gets the [question](Self::question) wrong.
    ///
    /// # Errors
    ///
    /// Also if the roll lands on no question.
    pub fn roll_and_answer_wrongly(&mut self, dice: &[u32]) -> Result<&Move, RollError> {
        self.question(dice)?.ok_or(RollError::NoQuestion)?;
        self.begin(dice)?;
        Ok(self.complete(Choice::Wrong))
    }

    /// The square whose label the seat to move would have to answer, in a [roll](Self::roll) of
    /// `dice`.
    ///
    /// # Errors
    ///
    /// As for [`Self::enter`].
    pub fn question(&self, dice: &[u32]) -> Result<Option<u32>, RollError> {
        let mut played = self.thrown(dice)?;
        if let Some(Choice::Step(step)) = self
            .decision_point(&played, Stage::Step)
            .map(|point| self.follow(point))
        {
            played.step = step;
        }
        Ok(self.walk(played).question)
    }

    /// What the mover must [decide](Self::decide) before play goes on. A bot picks its dice as it
    /// throws them.
    pub fn decision(&self) -> Option<Decision> {
        if let Some((played, Stage::Answer)) = &self.pending {
            let (board, square) = (self.game.board(), played.question?);
            return Some(Decision::Question {
                question: board.labels()[&square].clone(),
                answer: board.answers().get(&square).cloned(),
            });
        }
        let options = self.offers(self.open_point().filter(|_| !self.mover().is_bot)?);
        Some(Decision::Pick { options })
    }

    /// The best pick for a piece alone, if the mover has one to make.
    pub fn hint(&self) -> Option<Advice> {
        let automaton = self.game.automaton();
        (automaton.chooser()?).hint(automaton.state_of(self.now.mover()), self.open_point()?)
    }

    /// Which of the game's [sets](crate::Dice::sets) of dice the mover throws next.
    ///
    /// # Errors
    ///
    /// If the game is won, or a decision waits.
    pub fn set_to_throw(&self) -> Result<usize, RollError> {
        match self.open_point() {
            _ if self.winner().is_some() => Err(RollError::GameOver),
            _ if self.pending.is_some() => Err(RollError::Undecided),
            Some(point)
                if self.mover().is_bot
                    && let Choice::Dice(set) = self.follow(point) =>
            {
                Ok(set.into())
            }
            Some(_) => Err(RollError::NeedsDice),
            None => Ok(self.set.unwrap_or(0)),
        }
    }

    /// Records a roll, after a bot's pick of the dice.
    fn begin(&mut self, dice: &[u32]) -> Result<(), RollError> {
        if self.open_point().is_some() {
            let set = self.thrown(dice)?.set;
            self.apply(Input::Choice(Choice::Dice(set as u8)))?;
        }
        self.apply(Input::Roll(dice.to_vec()))
    }

    /// Makes the decisions of the pending roll: with this `answer`, and by the game's policy.
    fn complete(&mut self, answer: Choice) -> &Move {
        while self.pending.is_some() {
            let choice = self.open_point().map_or(answer, |point| self.follow(point));
            self.apply(Input::Choice(choice)).expect("it is an option");
        }
        self.history.last().expect("a roll was just played")
    }

    pub(super) fn let_bot_decide(&mut self) {
        if self.mover().is_bot && self.pending.is_some() {
            let wrong = self.next_luck().wrong;
            self.complete(if wrong { Choice::Wrong } else { Choice::Right });
        }
    }

    fn next_luck(&mut self) -> &Luck {
        while self.luck.len() <= self.history.len() {
            let sets = 0..self.game.sets().len();
            let throws = sets.map(|set| self.cup.throw_set(set)).collect();
            let wrong = self.cup.answers_wrongly();
            self.luck.push(Luck { throws, wrong });
        }
        &self.luck[self.history.len()]
    }

    /// Every change but an undo comes through here, so that the transcript misses none.
    pub(super) fn apply(&mut self, input: Input) -> Result<(), RollError> {
        match input {
            Input::Roll(_) if self.open_point() == Some(DecisionPoint::Dice) => {
                return Err(RollError::NeedsDice);
            }
            Input::Roll(ref dice) => {
                let played = self.thrown(dice)?;
                self.set = None;
                self.go_on(played, Stage::Step, None);
            }
            Input::Choice(choice) => {
                let is_offered = |point| {
                    self.offers(point)
                        .iter()
                        .any(|offer| offer.choice == choice)
                };
                let is_option = match self.open_point() {
                    Some(point) => is_offered(point),
                    None if self.pending.is_some() => {
                        matches!(choice, Choice::Right | Choice::Wrong)
                    }
                    None => return Err(RollError::NothingToDecide),
                };
                match (choice, self.pending.take_if(|_| is_option)) {
                    (_, Some((played, stage))) => self.go_on(played, stage, Some(choice)),
                    (Choice::Dice(set), None) if is_option => self.set = Some(set.into()),
                    _ => return Err(RollError::NoSuchOption),
                }
            }
        }
        self.transcript.record(input);
        Ok(())
    }

    /// Plays on from `stage`, with any `choice` made there, until something must be decided.
    fn go_on(&mut self, mut played: Move, stage: Stage, choice: Option<Choice>) {
        let offers = self
            .decision_point(&played, stage)
            .map(|point| self.offers(point));
        let choice = choice.or_else(|| match (stage, offers.as_deref()) {
            (Stage::Answer, _) => played.question.is_none().then_some(Choice::Right),
            (_, Some([only])) => Some(only.choice),
            (_, Some(_)) => None,
            (Stage::Step, None) => Some(Choice::Step(played.step)),
            (Stage::Ladder, None) => Some(Choice::Climb),
        });
        match choice {
            None => self.pending = Some((played, stage)),
            Some(Choice::Step(step)) => {
                played.step = step;
                self.go_on(self.walk(played), Stage::Answer, None);
            }
            Some(Choice::Right) => self.go_on(played, Stage::Ladder, None),
            Some(choice) => {
                played.declined = choice == Choice::Stay;
                self.finish(played, choice == Choice::Wrong);
            }
        }
    }

    /// Where the mover has a pick to make.
    fn open_point(&self) -> Option<DecisionPoint> {
        match &self.pending {
            Some((played, stage)) => self.decision_point(played, *stage),
            None if self.set.is_some() || self.winner().is_some() => None,
            None => (self.game.sets().len() > 1).then_some(DecisionPoint::Dice),
        }
    }

    fn decision_point(&self, played: &Move, stage: Stage) -> Option<DecisionPoint> {
        let menu = self.game.menu()?;
        match stage {
            Stage::Step => Some(DecisionPoint::Step(menu.throw_of(
                self.game.rules(),
                played.set,
                &played.dice,
            ))),
            Stage::Answer => None,
            Stage::Ladder => {
                let own = Pick {
                    declines: false,
                    ..self.pick(played)
                };
                menu.picks
                    .iter()
                    .position(|&pick| pick == own)
                    .map(DecisionPoint::Ladder)
            }
        }
    }

    fn offers(&self, point: DecisionPoint) -> Vec<Offer> {
        let offers = self
            .game
            .menu()
            .map(|menu| menu.offers(&self.game, self.now.mover(), point));
        offers
            .into_iter()
            .flatten()
            .map(|(_, offer)| offer)
            .collect()
    }

    /// What the game's policy picks at `point`.
    fn follow(&self, point: DecisionPoint) -> Choice {
        let automaton = self.game.automaton();
        let chooser = automaton
            .chooser()
            .expect("only a game with choices has anything to pick");
        chooser.choice(automaton.state_of(self.now.mover()), point)
    }

    fn pick(&self, played: &Move) -> Pick {
        let set = &self.game.sets()[played.set];
        Pick {
            step: played.step,
            declines: played.declined,
            ..Pick::whole(self.game.rules(), set, Roll::of(&played.dice))
        }
    }

    /// The move of `dice`, before the piece has stirred.
    fn thrown(&self, dice: &[u32]) -> Result<Move, RollError> {
        let set = self.set_to_throw()?;
        let roll = self.game.sets()[set].check(dice, self.game.rules())?.sum;
        let from = self.now.mover().square;
        Ok(Move {
            seat: self.seat(),
            round: self.round(),
            set,
            dice: dice.to_vec(),
            roll,
            step: roll as i32,
            from,
            motion: Motion::Still,
            question: None,
            declined: false,
            jumps: Vec::new(),
            action: None,
            square: from,
            bumped: Vec::new(),
            skipped: Vec::new(),
            again: false,
            won: false,
            before: self.now.clone(),
        })
    }

    /// The move as far as the square that it lands on.
    fn walk(&self, mut played: Move) -> Move {
        played.motion = turn::step(&self.game, self.now.mover(), self.pick(&played)).motion;
        let landed = played.motion.landed();
        played.question = landed.filter(|&square| self.game.landing(square).asks);
        played.square = landed.unwrap_or(played.from);
        played
    }

    /// Plays the rest of a move that has [walked](Self::walk).
    fn finish(&mut self, mut played: Move, wrong: bool) {
        let game = &self.game;
        let step = turn::step(
            game,
            self.now.mover(),
            Pick {
                wrong,
                ..self.pick(&played)
            },
        );
        self.now.move_piece(step);
        played.motion = step.motion;
        played.square = self.now.mover().square;
        if let Some(landed) = step.motion.landed().filter(|_| !played.declined) {
            played.jumps = game.jumps_taken(landed).collect();
            played.action = game.landing(landed).action;
        }
        match step.next {
            Next::RollAgain => played.again = true,
            Next::Won => played.won = true,
            Next::TurnOver | Next::Undone => {
                played.bumped = self.now.displace_rivals(game);
                played.skipped = self.now.pass_dice(self.transcript.first);
            }
        }
        self.squares = self.now.squares();
        self.history.push(played);
    }
}
