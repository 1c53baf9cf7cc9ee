//! The game itself: its description, the one check of it, its rules, and a match in progress.

mod action;
pub(crate) mod automaton;
pub(crate) mod board;
mod built_in;
mod check;
pub(crate) mod choices;
pub(crate) mod classes;
mod cup;
pub(crate) mod dice;
mod edit;
pub(crate) mod fault;
pub(crate) mod jumps;
mod landing;
pub(crate) mod play;
mod rules;
mod spec;
pub(crate) mod turn;

use std::collections::BTreeSet;
use std::ops::{AddAssign, Mul};
use std::sync::{Arc, OnceLock};

pub use action::Action;
use automaton::{Automaton, Tables};
pub use board::{Board, Jump, MAX_SQUARES};
pub use built_in::{BuiltIn, UnknownBoard};
pub use choices::{Advice, MAX_OPTIONS, Offer, Situation};
use choices::{Choices, Menu, Picker};
pub use cup::Cup;
pub use dice::{Dice, Probability, RollError, Weights};
use dice::{Roll, Throws};
pub(crate) use edit::rule_names;
pub use edit::{Edit, EditError};
pub use fault::{Fault, InvalidGame, ParseError, Warning};
use jumps::JumpTable;
use landing::Landing;
pub use play::{MAX_PLAYERS, Match, Move, SeatError};
pub use rules::{Again, Choose, Overshoot, Policy, Rules, Third};
pub use spec::Spec;
pub use turn::Motion;

/// A board and rules that are known to make sense. It never changes, and is cheap to clone.
///
/// A valid game may still be impossible to finish; [`analyze`](crate::analyze) says so.
///
/// ```
/// use ladders::{Game, Jump, Spec};
///
/// let mut spec = Spec::new(30);
/// spec.jumps = vec![Jump::new(3, 22), Jump::new(3, 22)];
/// let game = Game::new(spec)?;
/// assert_eq!(game.board().jumps(), [Jump::new(3, 22)]);
/// assert_eq!(game.warnings().len(), 1);
/// # Ok::<(), ladders::InvalidGame>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game(Arc<Checked>);

#[derive(Clone, Debug)]
struct Checked {
    board: Board,
    rules: Rules,
    warnings: Vec<Warning>,
    /// What each set of dice can throw.
    sets: Vec<Throws>,
    choices: Option<Arc<Choices>>,
    picker: Picker,
    /// The chance of a right answer as a fraction, if anything is asked and can be got wrong.
    answering: Option<(u128, u128)>,
    jumps: JumpTable,
    landings: Vec<Landing>,
    /// Made on first use: ten dice of a thousand faces take a moment.
    tables: OnceLock<Tables>,
    classes: OnceLock<Vec<classes::StateClass>>,
}

impl Game {
    /// Checks `spec`.
    ///
    /// # Errors
    ///
    /// Every [`Fault`] that the board and the rules have.
    pub fn new(spec: Spec) -> Result<Self, InvalidGame> {
        let (mut faults, mut warnings) = (Vec::new(), Vec::new());
        let board = Board::check(&spec, &mut faults, &mut warnings);
        let rules = check::normalized(spec.rules, board.squares());
        let loaded = |dice: Dice| {
            let weights = rules.weights.as_ref().filter(|_| dice == rules.dice);
            Throws::new(&dice, weights).unwrap_or_else(|fault| {
                faults.push(fault);
                Throws::fair(&dice)
            })
        };
        let sets = Vec::from_iter(rules.dice.sets().map(loaded));
        check::squares(&rules, board.squares(), &mut faults);
        check::rolls(&rules, &sets, board.squares(), &mut faults, &mut warnings);
        if board.squares() > MAX_SQUARES {
            return Err(InvalidGame { faults });
        }
        let jumps = landing::live_jumps(&board, &rules, &mut warnings);
        let landings = landing::landings(&board, &rules, &jumps).unwrap_or_else(|cycles| {
            faults.extend(cycles);
            Vec::new()
        });
        if !faults.is_empty() {
            return Err(InvalidGame { faults });
        }
        let asks = landings.iter().any(|landing| landing.asks);
        if rules.quiz.is_some() && !asks {
            warnings.push(Warning::NoQuestions);
        }
        let answering = rules.quiz.map(Probability::fraction);
        let mut game = Self(Arc::new(Checked {
            board,
            rules,
            warnings,
            sets,
            choices: None,
            picker: Picker::Policy(Policy::Best),
            answering: answering.filter(|&(right, total)| asks && right < total),
            jumps,
            landings,
            tables: OnceLock::new(),
            classes: OnceLock::new(),
        }));
        if game.rules().has_choices() {
            let menu = game.checked_menu().map_err(|fault| InvalidGame {
                faults: vec![fault],
            })?;
            game.unshared().choices = Some(Arc::new(Choices::new(menu)));
        }
        for square in turn::endless_squares(&game) {
            game.unshared().landings[square].is_endless = true;
        }
        Ok(game)
    }

    fn unshared(&mut self) -> &mut Checked {
        Arc::get_mut(&mut self.0).expect("the game is not shared yet")
    }

    fn checked_menu(&self) -> Result<Menu, Fault> {
        let squares = 0..=self.board().squares();
        let phases = Vec::from_iter(squares.map(|square| turn::pieces_on(self, square).count()));
        let largest = self.sets().iter().map(Throws::largest).max().unwrap_or(0);
        check::solvable(&self.0.landings, largest as usize, &phases)?;
        Menu::new(self.rules(), self.sets(), phases.iter().sum())
    }

    /// The squares and jumps.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The house rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// The square that wins.
    #[inline]
    pub fn goal(&self) -> u32 {
        self.rules().goal.unwrap_or(self.board().squares())
    }

    /// Whether `square` has a label that the `quiz` rule would ask: it does not win, is no snake's
    /// head and has no action.
    pub fn is_question(&self, square: u32) -> bool {
        landing::is_question(self.board(), self.rules(), square)
    }

    /// Whether a label on `square` would make it [a question](Self::is_question).
    pub fn can_hold_question(&self, square: u32) -> bool {
        landing::can_hold_question(self.board(), self.rules(), square)
    }

    /// What the check found harmless but odd.
    pub fn warnings(&self) -> &[Warning] {
        &self.0.warnings
    }

    /// The totals that a roll can have, ascending.
    pub fn possible_rolls(&self) -> Vec<u32> {
        let sums = BTreeSet::from_iter(self.sets().iter().flat_map(Throws::sums));
        sums.into_iter().collect()
    }

    /// Those of one of the [sets](Dice::sets) of dice, counting from 0.
    pub fn totals_of(&self, set: usize) -> Vec<u32> {
        self.sets()
            .get(set)
            .into_iter()
            .flat_map(Throws::sums)
            .collect()
    }

    /// This game as a spec, to edit or to save. Checking it again gives an equal game.
    pub fn to_spec(&self) -> Spec {
        let board = self.board();
        Spec {
            name: board.name().map(str::to_owned),
            squares: board.squares(),
            columns: Some(board.columns()),
            jumps: board.jumps().to_vec(),
            actions: board.actions().clone().into_iter().collect(),
            labels: board.labels().clone(),
            answers: board.answers().clone(),
            rules: self.rules().clone(),
        }
    }

    /// What the dice can throw: the first set, if there are several.
    #[inline]
    pub(crate) fn throws(&self) -> &Throws {
        &self.0.sets[0]
    }

    pub(crate) fn sets(&self) -> &[Throws] {
        &self.0.sets
    }

    /// The chance that a question is answered wrongly.
    fn wrong_chance(&self) -> f64 {
        (self.0.answering).map_or(0.0, |(right, total)| (total - right) as f64 / total as f64)
    }

    /// The rules, compiled.
    #[inline]
    pub(crate) fn automaton(&self) -> Automaton<'_> {
        Automaton::new(self, self.0.tables.get_or_init(|| Tables::new(self)))
    }

    /// [`Self::automaton`] for one use. Keeping it would triple the memory of a list of games.
    pub(crate) fn with_automaton<T>(&self, work: impl FnOnce(Automaton) -> T) -> T {
        match self.0.tables.get() {
            Some(tables) => work(Automaton::new(self, tables)),
            None => work(Automaton::new(self, &Tables::new(self))),
        }
    }

    /// Whether an outcome is more than a throw of the dice.
    pub(crate) fn has_chance_beyond_dice(&self) -> bool {
        self.0.answering.is_some() || self.has_choices()
    }

    /// Whether one of `players` pieces can move another. If none can, each plays as if alone.
    pub(crate) fn pieces_interact(&self, players: usize) -> bool {
        self.rules().bump && players > 1
    }

    /// Whether a piece can stand on `square` with the game still on.
    #[inline]
    pub(crate) fn is_in_play(&self, square: u32) -> bool {
        let last = self.board().squares();
        square <= last && !self.rules().wins_on(square, last)
    }

    /// Every roll that the rules tell apart, ascending, with its chance. `share` converts a whole
    /// weight out of a total. With choices they are the menu's joint throws, each named by its first set's roll.
    fn weighed_rolls<T>(&self, share: impl Fn(u128, u128) -> T) -> Vec<(Roll, T)>
    where
        T: Copy + AddAssign + Mul<Output = T>,
    {
        let total = self.throws().total_weight();
        let split_doubles = self.rules().again == Again::Doubles;
        let rolls = match self.menu() {
            None => (self.throws()).outcomes(split_doubles, |weight| share(weight, total)),
            Some(menu) => Vec::from_iter(menu.joint_throws.iter().map(|joint| {
                (
                    menu.throws[joint.throws[0] as usize].roll,
                    share(joint.weight, menu.total_weight),
                )
            })),
        };
        let Some((right, total)) = self.0.answering else {
            return rolls;
        };
        let answers = [
            (false, share(right, total)),
            (true, share(total - right, total)),
        ];
        let answered = |(roll, chance): (Roll, T)| {
            answers.map(|(wrong, share)| (Roll { wrong, ..roll }, chance * share))
        };
        rolls.into_iter().flat_map(answered).collect()
    }

    /// The squares on which a piece can come to rest with the game still on, with repeats.
    pub(crate) fn resting_squares(&self) -> impl Iterator<Item = u32> {
        let landings = self.0.landings[1..].iter();
        let stays = landings.filter(|landing| landing.action != Some(Action::Start));
        let put = [self.rules().start].into_iter().chain(self.rules().entry);
        let feet = (0..=self.board().squares()).filter(|&square| self.landing(square).may_decline);
        (stays.map(|landing| landing.rests_on).chain(put).chain(feet))
            .filter(|&square| self.is_in_play(square))
    }

    #[inline]
    fn landing(&self, square: u32) -> Landing {
        self.0.landings[square as usize]
    }

    /// Whether laying a jump on this board would only change where a roll leaves a piece. It does
    /// more if it can set off an action or be set off by one, or if a snake can replace a question.
    pub(crate) fn jumps_only_move(&self) -> bool {
        let chains_actions = self.rules().chain && !self.board().actions().is_empty();
        !chains_actions && self.0.answering.is_none()
    }

    /// The jumps that can fire, `forward` and `back` among them.
    pub(crate) fn jump_table(&self) -> &JumpTable {
        &self.0.jumps
    }

    /// The jumps that a piece takes, in order, when it lands on `square`.
    pub fn jumps_taken(&self, square: u32) -> impl Iterator<Item = Jump> {
        self.0.jumps.taken(square)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.board() == other.board() && self.rules() == other.rules()
    }
}

impl Eq for Game {}
