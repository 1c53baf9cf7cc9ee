//! Edits of a [`Spec`], which every front end makes in the same way.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::formatting::joined;
use crate::{
    Action, Again, Choose, Dice, Game, InvalidGame, Jump, Overshoot, ParseError, Probability,
    Rules, Spec, Third, Weights,
};

/// The name of each edit, in the order in which edits are made, and the value that resets it.
const NAMES: [(&str, &str); 19] = [
    ("squares", ""),
    ("columns", ""),
    ("jumps", ""),
    ("actions", ""),
    ("remove", ""),
    ("add", ""),
    ("start", "0"),
    ("goal", "last"),
    ("dice", "d6"),
    ("weights", "equal"),
    ("overshoot", "stay"),
    ("chain", "false"),
    ("enter", "any"),
    ("entry", "none"),
    ("again", "never"),
    ("third", "free"),
    ("bump", "false"),
    ("quiz", "off"),
    ("choose", "none"),
];

/// One change to a board, or to one of its [`Rules`].
///
/// As text it is a name and a value, such as `goal` and `last`, and it serializes as that pair. A
/// value of `null` resets a rule.
///
/// ```
/// use ladders::{BuiltIn, Edit, Overshoot};
///
/// let edits = [Edit::Overshoot(Overshoot::Win), Edit::parse("remove", "49,87")?];
/// let game = BuiltIn::named("classic")?.game().edited(&edits)?;
/// assert_eq!(game.board().jumps().len(), 17);
/// assert_eq!(edits[0].to_string(), "overshoot win");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(&str, String)", try_from = "(String, Option<String>)")]
#[non_exhaustive]
pub enum Edit {
    /// The number of squares. Unlike [`Spec::resize`], it leaves what no longer fits to be a fault.
    Squares(u32),
    /// The squares in a row.
    Columns(u32),
    /// All the snakes and ladders.
    Jumps(Vec<Jump>),
    /// All the actions.
    Actions(Vec<(u32, Action)>),
    /// Removes the jump or action from each of these squares, which must have one.
    Remove(Vec<u32>),
    /// Adds jumps, in place of any jump or action on their squares.
    Add(Vec<Jump>),
    /// Where pieces begin.
    Start(u32),
    /// The square that wins, or the last.
    Goal(Option<u32>),
    /// What is thrown. It drops the weights, which were for the old dice.
    Dice(Dice),
    /// The weights of a loaded die, or a fair one.
    Weights(Option<Weights>),
    /// What a roll past the goal does.
    Overshoot(Overshoot),
    /// Whether one jump can set off another.
    Chain(bool),
    /// The rolls that leave the start. Allowing any drops the entry square.
    Enter(Option<Vec<u32>>),
    /// Where such a roll puts the piece.
    Entry(Option<u32>),
    /// Which roll earns another.
    Again(Again),
    /// What a third such roll does.
    Third(Third),
    /// Whether pieces send each other back.
    Bump(bool),
    /// The chance of a right answer, or no quiz.
    Quiz(Option<Probability>),
    /// What a player picks after each roll.
    Choose(Choose),
}

/// Why edits cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// [`Edit::Remove`] names a square with no jump or action.
    #[error("no jump starts on square {square}")]
    NothingToRemove {
        /// The square.
        square: u32,
        /// A jump that ends there, which may be the one that was meant.
        meant: Option<Jump>,
    },
    /// The result is not a game.
    #[error(transparent)]
    Invalid(#[from] InvalidGame),
}

impl Edit {
    /// The edit that sets `name` to `value`. Lists have commas, as in `1:38,16:6` for `jumps`.
    ///
    /// # Errors
    ///
    /// If no edit has that name, or the value does not suit it.
    pub fn parse(name: &str, value: &str) -> Result<Self, ParseError> {
        let resets = reset_value(name).eq_ignore_ascii_case(value.trim());
        let set = Some(value).filter(|_| !resets);
        Ok(match name {
            "squares" => Self::Squares(number(value)?),
            "columns" => Self::Columns(number(value)?),
            "jumps" => Self::Jumps(items(value, jump)?),
            "actions" => Self::Actions(items(value, action)?),
            "remove" => Self::Remove(numbers(value)?),
            "add" => Self::Add(items(value, jump)?),
            "start" => Self::Start(number(value)?),
            "goal" => Self::Goal(set.map(number).transpose()?),
            "dice" => Self::Dice(value.parse()?),
            "weights" => Self::Weights(set.map(str::parse).transpose()?),
            "overshoot" => Self::Overshoot(value.parse()?),
            "chain" => Self::Chain(truth(value)?),
            "enter" => Self::Enter(set.map(numbers).transpose()?),
            "entry" => Self::Entry(set.map(number).transpose()?),
            "again" => Self::Again(value.parse()?),
            "third" => Self::Third(value.parse()?),
            "bump" => Self::Bump(truth(value)?),
            "quiz" => Self::Quiz(set.map(str::parse).transpose()?),
            "choose" => Self::Choose(value.parse()?),
            _ => return Err(Self::unknown_name(name).expect("every name has an arm")),
        })
    }

    /// Why no edit is called `name`, if none is.
    pub fn unknown_name(name: &str) -> Option<ParseError> {
        let names = NAMES.map(|(known, _)| known);
        (!names.contains(&name)).then(|| {
            let meant = crate::formatting::nearest(name, names);
            let hint = meant.map_or(String::new(), |meant| format!("; did you mean `{meant}`?"));
            ParseError::new(name, format!("is no rule or part of a board{hint}"))
        })
    }

    /// The name and the value that [`parse`](Self::parse) to this edit.
    pub fn parts(&self) -> (&'static str, String) {
        let on_square = |(square, action): &(u32, Action)| format!("{square}:{action}");
        let (name, value) = match self {
            Self::Squares(squares) => ("squares", Some(squares.to_string())),
            Self::Columns(columns) => ("columns", Some(columns.to_string())),
            Self::Jumps(jumps) => ("jumps", Some(joined(jumps, ","))),
            Self::Actions(all) => ("actions", Some(joined(all.iter().map(on_square), ","))),
            Self::Remove(squares) => ("remove", Some(joined(squares, ","))),
            Self::Add(jumps) => ("add", Some(joined(jumps, ","))),
            Self::Start(square) => ("start", Some(square.to_string())),
            Self::Goal(square) => ("goal", square.map(|square| square.to_string())),
            Self::Dice(dice) => ("dice", Some(dice.to_string())),
            Self::Weights(weights) => ("weights", weights.as_ref().map(Weights::to_string)),
            Self::Overshoot(rule) => ("overshoot", Some(rule.to_string())),
            Self::Chain(is_on) => ("chain", Some(is_on.to_string())),
            Self::Enter(rolls) => ("enter", rolls.as_ref().map(|rolls| joined(rolls, ","))),
            Self::Entry(square) => ("entry", square.map(|square| square.to_string())),
            Self::Again(rule) => ("again", Some(rule.to_string())),
            Self::Third(rule) => ("third", Some(rule.to_string())),
            Self::Bump(is_on) => ("bump", Some(is_on.to_string())),
            Self::Quiz(chance) => ("quiz", chance.map(|chance| chance.to_string())),
            Self::Choose(rule) => ("choose", Some(rule.to_string())),
        };
        (name, value.unwrap_or_else(|| reset_value(name).to_owned()))
    }

    fn apply(self, spec: &mut Spec) -> Result<(), EditError> {
        let rules = &mut spec.rules;
        match self {
            Self::Squares(squares) => spec.squares = squares,
            Self::Columns(columns) => spec.columns = Some(columns),
            Self::Jumps(jumps) => spec.jumps = jumps,
            Self::Actions(actions) => spec.actions = actions,
            Self::Remove(squares) => {
                if let Some(&square) = squares.iter().find(|&&square| spec.is_plain(square)) {
                    let meant = spec.jumps.iter().copied().find(|jump| jump.to == square);
                    return Err(EditError::NothingToRemove { square, meant });
                }
                squares.iter().for_each(|&square| spec.clear(square));
            }
            Self::Add(jumps) => {
                // Two added jumps from one square stay, to be a fault.
                jumps.iter().for_each(|jump| spec.clear(jump.from));
                spec.jumps.extend(jumps);
            }
            Self::Start(square) => rules.start = square,
            Self::Goal(square) => rules.goal = square,
            Self::Dice(dice) => (rules.dice, rules.weights) = (dice, None),
            Self::Weights(weights) => rules.weights = weights,
            Self::Overshoot(rule) => rules.overshoot = rule,
            Self::Chain(is_on) => rules.chain = is_on,
            Self::Enter(None) => (rules.enter, rules.entry) = (None, None),
            Self::Enter(rolls) => rules.enter = rolls,
            Self::Entry(square) => rules.entry = square,
            Self::Again(rule) => rules.again = rule,
            Self::Third(rule) => rules.third = rule,
            Self::Bump(is_on) => rules.bump = is_on,
            Self::Quiz(chance) => rules.quiz = chance,
            Self::Choose(rule) => rules.choose = rule,
        }
        Ok(())
    }
}

impl Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, value) = self.parts();
        write!(f, "{name} {value}")
    }
}

impl From<Edit> for (&str, String) {
    fn from(edit: Edit) -> Self {
        edit.parts()
    }
}

impl TryFrom<(String, Option<String>)> for Edit {
    type Error = ParseError;

    fn try_from((name, value): (String, Option<String>)) -> Result<Self, ParseError> {
        Self::parse(&name, value.as_deref().unwrap_or(reset_value(&name)))
    }
}

impl Spec {
    /// Makes `edits`, in the order of [`Edit`]'s variants whatever order they come in. So new dice
    /// never drop the weights that come with them.
    ///
    /// # Errors
    ///
    /// [`EditError::NothingToRemove`].
    pub fn edit(&mut self, edits: &[Edit]) -> Result<(), EditError> {
        let mut edits = edits.to_vec();
        edits.sort_by_cached_key(|edit| {
            let (name, _) = edit.parts();
            NAMES.iter().position(|&(known, _)| known == name)
        });
        edits.into_iter().try_for_each(|edit| edit.apply(self))
    }

    /// Gives the board so many `squares`, and drops the jumps, actions and words that no longer
    /// fit. Rows keep their length only if it was not the usual one for the old size.
    pub fn resize(&mut self, squares: u32) {
        let usual = super::board::usual_columns(self.squares);
        self.columns = self.columns.filter(|&columns| columns != usual);
        self.squares = squares;
        self.jumps.retain(|jump| jump.fits(squares));
        self.actions.retain(|&(on, action)| {
            action
                .jump_from(on)
                .unwrap_or(Jump::new(on, on))
                .fits(squares)
        });
        self.labels.retain(|&square, _| square <= squares);
        self.answers.retain(|&square, _| square <= squares);
    }

    fn is_plain(&self, square: u32) -> bool {
        self.jumps.iter().all(|jump| jump.from != square)
            && self.actions.iter().all(|&(on, _)| on != square)
    }

    fn clear(&mut self, square: u32) {
        self.remove_jump(square);
        self.remove_action(square);
    }
}

impl Rules {
    /// The edits that make these rules from the default ones.
    pub fn edits(&self) -> Vec<Edit> {
        let mut edits = vec![
            Edit::Start(self.start),
            Edit::Goal(self.goal),
            Edit::Dice(self.dice.clone()),
            Edit::Weights(self.weights.clone()),
            Edit::Overshoot(self.overshoot),
            Edit::Chain(self.chain),
            Edit::Enter(self.enter.clone()),
            Edit::Entry(self.entry),
            Edit::Again(self.again.clone()),
            Edit::Third(self.third),
            Edit::Bump(self.bump),
            Edit::Quiz(self.quiz),
            Edit::Choose(self.choose),
        ];
        edits.retain(|edit| {
            let (name, value) = edit.parts();
            value != reset_value(name)
        });
        edits
    }
}

impl Game {
    /// This game with `edits` made, as by [`Spec::edit`], under the same [policy](Self::policy).
    ///
    /// # Errors
    ///
    /// If there is nothing to remove from a square, or the result has faults.
    pub fn edited(&self, edits: &[Edit]) -> Result<Self, EditError> {
        let mut spec = self.to_spec();
        spec.edit(edits)?;
        Ok(Self::new(spec)?.with_policy(self.policy().unwrap_or_default()))
    }
}

pub(crate) fn rule_names() -> impl Iterator<Item = &'static str> {
    NAMES
        .iter()
        .filter(|name| !name.1.is_empty())
        .map(|name| name.0)
}

fn reset_value(name: &str) -> &'static str {
    let found = NAMES.iter().find(|&&(known, _)| known == name);
    found.map_or("", |&(_, value)| value)
}

fn number(text: &str) -> Result<u32, ParseError> {
    let problem = "is not a whole number; give one with no sign, such as 30";
    let number = text.trim().parse();
    number.map_err(|_| ParseError::new(text, problem))
}

fn numbers(list: &str) -> Result<Vec<u32>, ParseError> {
    list.split(',').map(number).collect()
}

fn truth(text: &str) -> Result<bool, ParseError> {
    let truth = text.trim().parse();
    truth.map_err(|_| ParseError::new(text, "is not true or false"))
}

/// A list that may be empty.
fn items<T>(list: &str, parse: fn(&str) -> Result<T, ParseError>) -> Result<Vec<T>, ParseError> {
    let items = list.split(',').filter(|item| !item.trim().is_empty());
    items.map(parse).collect()
}

fn jump(text: &str) -> Result<Jump, ParseError> {
    let problem = "is not two squares; write FROM:TO, as in 1:38,16:6";
    let (from, to) = text.split_once(':').unwrap_or_default();
    let jump = number(from).and_then(|from| Ok(Jump::new(from, number(to)?)));
    jump.map_err(|_| ParseError::new(text, problem))
}

fn action(text: &str) -> Result<(u32, Action), ParseError> {
    let problem = "has no square; write SQUARE:ACTION, as in '5:again,12:miss 1'";
    let (square, action) = text.split_once(':').unwrap_or_default();
    let square = number(square).map_err(|_| ParseError::new(text, problem))?;
    Ok((square, action.parse()?))
}
