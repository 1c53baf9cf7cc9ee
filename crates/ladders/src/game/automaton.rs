//! The rules compiled: for each state of a piece and each outcome of a roll, what comes next.
//!
//! Analysis, simulation and design work from this and test no rule. To them a state is a number
//! with a square, and an outcome is a number with a chance.

use std::ops::{Add, AddAssign, Mul, Range};

use super::Game;
use super::dice::Roll;
use super::turn::{self, Next, Piece};

/// A larger table would leave the cache, and be no faster than asking the rules each time.
const MAX_TABLE: usize = 1 << 22;

/// All that matters about one piece before a roll. States count from 0, in the order of their
/// squares.
pub(crate) type State = usize;

/// What an outcome does to a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transition {
    /// The turn ends, and the piece's next one begins in this state.
    Over(State),
    /// The same turn goes on from this state.
    Again(State),
    /// The turn ends in the state in which it began. States do not remember that one, because
    /// there would be one of each for every square. In a game that has this transition, no
    /// [`Self::Again`] leads to a state in which a turn can begin.
    Undone,
    /// The piece has finished.
    Won,
}

impl Transition {
    #[inline(always)]
    pub fn state(self) -> Option<State> {
        match self {
            Self::Over(state) | Self::Again(state) => Some(state),
            Self::Undone | Self::Won => None,
        }
    }

    #[inline(always)]
    pub(super) const fn packed(self) -> u32 {
        match self {
            Self::Over(state) => (state as u32) << 2,
            Self::Again(state) => (state as u32) << 2 | 1,
            Self::Undone => 2,
            Self::Won => 3,
        }
    }

    #[inline(always)]
    pub(super) fn unpacked(bits: u32) -> Self {
        match bits & 3 {
            0 => Self::Over(bits as usize >> 2),
            1 => Self::Again(bits as usize >> 2),
            2 => Self::Undone,
            _ => Self::Won,
        }
    }
}

/// What a [`Game`] keeps of its automaton.
#[derive(Clone, Debug)]
pub(super) struct Tables {
    /// Each state's meaning.
    pieces: Vec<Piece>,
    /// The first state on each square or above it.
    first_states: Vec<u32>,
    /// Each outcome's meaning and chance.
    rolls: Vec<Roll>,
    chances: Vec<f64>,
    /// The outcome of each [`Roll::key`].
    outcomes: Vec<u32>,
    /// A row of packed transitions for each state. Empty if that would pass [`MAX_TABLE`].
    transitions: Vec<u32>,
}

impl Tables {
    pub fn new(game: &Game) -> Self {
        let squares = game.board().squares() as usize + 1;
        let (mut pieces, mut first_states) =
            (Vec::with_capacity(squares), Vec::with_capacity(squares));
        for square in 0..=game.board().squares() {
            first_states.push(pieces.len() as u32);
            pieces.extend(turn::pieces_on(game, square));
        }
        let chance = |weight, total| weight as f64 / total as f64;
        let (rolls, chances): (Vec<_>, _) = game.weighed_rolls(chance).into_iter().unzip();
        let mut outcomes = vec![0; Roll::keys(game.throws().largest())];
        // Of the keys that share a sum, those that the rules do not tell apart share an outcome.
        for (outcome, roll) in (0..).zip(&rolls) {
            roll.refinements()
                .for_each(|roll| outcomes[roll.key()] = outcome);
        }
        let mut tables = Self {
            pieces,
            first_states,
            rolls,
            chances,
            outcomes,
            transitions: Vec::new(),
        };
        let automaton = Automaton::new(game, &tables);
        if let Some(chooser) = automaton.chooser() {
            // The limit on its options keeps such a game within `MAX_TABLE`.
            tables.transitions = chooser.transitions();
        } else if automaton.size() <= MAX_TABLE {
            // As plain loops, with `step` inlined, what depends only on the state is done once.
            let mut transitions = Vec::with_capacity(automaton.size());
            for state in automaton.states() {
                let outcomes = automaton.outcomes();
                transitions
                    .extend(outcomes.map(|outcome| automaton.stepped(state, outcome).packed()));
            }
            tables.transitions = transitions;
        }
        tables
    }
}

/// A game's rules as a finite automaton. [`Game::automaton`] gives it.
#[derive(Clone, Copy)]
pub(crate) struct Automaton<'a> {
    game: &'a Game,
    tables: &'a Tables,
}

impl<'a> Automaton<'a> {
    pub(super) fn new(game: &'a Game, tables: &'a Tables) -> Self {
        Self { game, tables }
    }

    pub fn states(self) -> Range<State> {
        0..self.tables.pieces.len()
    }

    pub fn outcomes(self) -> Range<usize> {
        0..self.tables.rolls.len()
    }

    /// The number of transitions.
    pub fn size(self) -> usize {
        self.states().len() * self.outcomes().len()
    }

    /// Where `outcome` leads from `state`.
    #[inline(always)]
    pub fn next(self, state: State, outcome: usize) -> Transition {
        let entry = state * self.tables.rolls.len() + outcome;
        match self.tables.transitions.get(entry) {
            Some(&bits) => Transition::unpacked(bits),
            None => self.ask_the_rules(state, outcome),
        }
    }

    /// Where each outcome leads from `state`.
    pub fn row(self, state: State) -> impl Iterator<Item = Transition> {
        self.outcomes()
            .map(move |outcome| self.next(state, outcome))
    }

    /// [`Self::row`], if there is a table. A loop over it makes no calls, and keeps its registers.
    #[inline(always)]
    pub fn tabulated(self, state: State) -> Option<impl Iterator<Item = Transition>> {
        let row = self.tabulated_row(state)?;
        Some(row.iter().map(|&bits| Transition::unpacked(bits)))
    }

    #[inline(always)]
    fn tabulated_row(self, state: State) -> Option<&'a [u32]> {
        let width = self.tables.rolls.len();
        (self.tables.transitions).get(state * width..(state + 1) * width)
    }

    /// Calls `visit` with each transition from `state` and its item of `weights`. Neighbouring
    /// outcomes that have the same one are added up first.
    #[inline(always)]
    pub fn merged_row<T: Copy + Add<Output = T>>(
        self,
        state: State,
        weights: &[T],
        mut visit: impl FnMut(Transition, T),
    ) {
        let asked: Vec<_>;
        let row = match self.tabulated_row(state) {
            Some(row) => row,
            None => {
                asked = self.row(state).map(Transition::packed).collect();
                &asked
            }
        };
        let (mut last, mut sum) = (row[0], weights[0]);
        for (&next, &weight) in row[1..].iter().zip(&weights[1..]) {
            if next == last {
                sum = sum + weight;
            } else {
                visit(Transition::unpacked(last), sum);
                (last, sum) = (next, weight);
            }
        }
        visit(Transition::unpacked(last), sum);
    }

    #[inline(never)]
    fn ask_the_rules(self, state: State, outcome: usize) -> Transition {
        self.stepped(state, outcome)
    }

    #[inline(always)]
    fn stepped(self, state: State, outcome: usize) -> Transition {
        self.transition(self.step(state, outcome))
    }

    #[inline(always)]
    pub(super) fn transition(self, step: turn::Step) -> Transition {
        match step.next {
            Next::TurnOver => Transition::Over(self.state_of(step.piece)),
            Next::RollAgain => Transition::Again(self.state_of(step.piece)),
            Next::Undone => Transition::Undone,
            Next::Won => Transition::Won,
        }
    }

    /// One roll of a game that has no choices.
    #[inline(always)]
    fn step(self, state: State, outcome: usize) -> turn::Step {
        turn::play(self.game, self.piece(state), self.tables.rolls[outcome])
    }

    #[inline(always)]
    pub(super) fn piece(self, state: State) -> Piece {
        self.tables.pieces[state]
    }

    /// The square on which `outcome` sets off any jump, if the piece lands on one.
    pub fn landing(self, state: State, outcome: usize) -> Option<u32> {
        let Some((_, pick)) = self.chooser().map(|chooser| chooser.pick(state, outcome)) else {
            return self.step(state, outcome).motion.landed();
        };
        let step = turn::step(self.game, self.piece(state), pick);
        step.motion.landed().filter(|_| !pick.declines)
    }

    /// The state of a piece once a rival has ended its turn in `mover`.
    #[inline]
    pub fn after_rival(self, state: State, mover: State) -> State {
        self.displace(state, mover).unwrap_or(state)
    }

    /// [`Self::after_rival`], if that is another state.
    #[inline]
    pub(super) fn displace(self, state: State, mover: State) -> Option<State> {
        let moved = turn::displace(self.game, self.tables.pieces[state], self.square(mover));
        moved.map(|piece| self.state_of(piece))
    }

    pub(super) fn game(self) -> &'a Game {
        self.game
    }

    /// The states that [`Self::after_rival`] changes for this `mover`. All become the start.
    pub fn displaced_by(self, mover: State) -> Range<State> {
        let first = self.tables.first_states[self.square(mover) as usize] as usize;
        let is_displaced = |&state: &State| self.displace(state, mover).is_some();
        first..first + (first..self.states().end).take_while(is_displaced).count()
    }

    pub fn start(self) -> State {
        self.at(self.game.rules().start)
    }

    /// The state of a piece that is put on `square`, which must be [in play](Game::is_in_play).
    pub fn at(self, square: u32) -> State {
        self.state_of(Piece::on(square))
    }

    #[inline(always)]
    pub(super) fn state_of(self, piece: Piece) -> State {
        let mut state = self.tables.first_states[piece.square as usize] as usize;
        while self.tables.pieces[state] != piece {
            state += 1;
        }
        state
    }

    #[inline]
    pub fn square(self, state: State) -> u32 {
        self.tables.pieces[state].square
    }

    /// Whether a turn can begin in `state`. The others occur only between the rolls of a turn.
    #[inline]
    pub fn begins_turn(self, state: State) -> bool {
        self.tables.pieces[state].begins_turn()
    }

    /// The turns that pass before a piece in `state` next rolls. While it waits, every outcome
    /// leads to the same state, and no die is thrown.
    #[inline]
    pub fn wait(self, state: State) -> u32 {
        self.tables.pieces[state].wait()
    }

    /// The state in which a piece in `state` next rolls, if no rival moves it.
    #[inline]
    pub fn after_waiting(self, state: State) -> State {
        if self.wait(state) > 0 {
            self.at(self.square(state))
        } else {
            state
        }
    }

    /// The most rolls that an [undone](Transition::Undone) turn can have without passing a state
    /// twice. `None` if no turn is ever undone.
    pub fn longest_undone_turn(self) -> Option<u32> {
        turn::longest_undone_turn(self.game)
    }

    /// Each outcome's chance. None is impossible, though one may be too small for a double.
    #[inline]
    pub fn chances(self) -> &'a [f64] {
        &self.tables.chances
    }

    /// [`Self::chances`] in any arithmetic: `share` converts a whole weight out of a total.
    pub fn chances_in<T>(self, share: impl Fn(u128, u128) -> T) -> Vec<T>
    where
        T: Copy + AddAssign + Mul<Output = T>,
    {
        let rolls = self.game.weighed_rolls(share).into_iter();
        rolls.map(|(_, chance)| chance).collect()
    }

    /// Whole numbers whose product is a common denominator of the chances.
    pub fn denominators(self) -> impl Iterator<Item = u128> {
        let throws = self.game.throws();
        let dice = match self.game.menu() {
            None => std::iter::repeat_n(throws.total_weight(), throws.count() as usize),
            Some(menu) => std::iter::repeat_n(menu.total_weight, 1),
        };
        dice.chain(self.game.0.answering.map(|(_, total)| total))
    }

    /// The throw that `outcome` stands for. Outcomes ascend by its sum.
    pub fn roll(self, outcome: usize) -> Roll {
        self.tables.rolls[outcome]
    }

    /// [`Self::roll`], of the dice that are picked in `state`.
    pub fn roll_in(self, state: State, outcome: usize) -> Roll {
        self.chooser()
            .map_or(self.roll(outcome), |chooser| chooser.pick(state, outcome).0)
    }

    /// The outcome of a throw that the dice can give, in a game with no choices.
    #[inline(always)]
    pub fn outcome_of(self, roll: Roll) -> usize {
        self.tables.outcomes[roll.key()] as usize
    }
}
