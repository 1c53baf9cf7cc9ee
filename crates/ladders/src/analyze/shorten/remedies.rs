//! The changes that a family can make to a bought game, in flags and in their own words.

use crate::formatting::{joined, listed};
use crate::{Dice, Game, Jump, Overshoot, Spec, Third};

/// The dice, other than the usual one, that shops sell and that make easy spinners.
const SPINNERS: [u32; 4] = [8, 10, 12, 20];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Remedy {
    Tape(Vec<Jump>),
    AnyFinish,
    /// Other dice, and whether they replace loaded ones.
    TwoDice(bool),
    Spinner(u32, bool),
    FirstTo(u32),
    NoBump,
    /// Whether there is an entry square to drop too.
    EnterOnAny(bool),
    NoThird,
    NoChain,
    NoQuiz,
}

impl Remedy {
    /// The remedies for `game` other than tape. Those in one group are alternatives.
    pub fn groups(game: &Game) -> Vec<Vec<Self>> {
        let (rules, halfway) = (game.rules(), game.goal().midpoint(game.rules().start));
        let is_loaded = rules.weights.is_some();
        // A round number is easier to aim at.
        let goal = if halfway >= 20 {
            halfway.next_multiple_of(10)
        } else {
            halfway
        };
        let singles = [
            (rules.overshoot != Overshoot::Win).then_some(Self::AnyFinish),
            Some(Self::TwoDice(is_loaded)),
            Some(Self::FirstTo(goal)),
            rules.bump.then_some(Self::NoBump),
            rules
                .enter
                .as_ref()
                .map(|_| Self::EnterOnAny(rules.entry.is_some())),
            (rules.third != Third::Free).then_some(Self::NoThird),
            rules.chain.then_some(Self::NoChain),
            rules.quiz.map(|_| Self::NoQuiz),
        ];
        let spinners = SPINNERS.map(|sides| Self::Spinner(sides, is_loaded));
        let singles = singles.into_iter().flatten().map(|remedy| vec![remedy]);
        singles.chain([spinners.to_vec()]).collect()
    }

    /// Whether the two set the same rule.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let sets_dice = |remedy: &Self| matches!(remedy, Self::TwoDice(_) | Self::Spinner(..));
        let sets_finish = |remedy: &Self| matches!(remedy, Self::AnyFinish | Self::FirstTo(_));
        sets_dice(self) && sets_dice(other) || sets_finish(self) && sets_finish(other)
    }

    pub fn apply(&self, spec: &mut Spec) {
        let rules = &mut spec.rules;
        let mut throw = |dice| (rules.dice, rules.weights) = (dice, None);
        match *self {
            Self::Tape(ref snakes) => spec.jumps.retain(|jump| !snakes.contains(jump)),
            Self::AnyFinish => rules.overshoot = Overshoot::Win,
            Self::TwoDice(_) => throw(Dice::numbered(2, 6)),
            Self::Spinner(sides, _) => throw(Dice::numbered(1, sides)),
            Self::FirstTo(goal) => (rules.goal, rules.overshoot) = (Some(goal), Overshoot::Win),
            Self::NoBump => rules.bump = false,
            Self::EnterOnAny(_) => (rules.enter, rules.entry) = (None, None),
            Self::NoThird => rules.third = Third::Free,
            Self::NoChain => rules.chain = false,
            Self::NoQuiz => rules.quiz = None,
        }
    }

    pub fn flags(&self) -> String {
        let fair = |was_loaded| if was_loaded { " --weights equal" } else { "" };
        match *self {
            Self::Tape(ref snakes) => {
                format!("--remove {}", joined(snakes.iter().map(|s| s.from), ","))
            }
            Self::AnyFinish => "--overshoot win".to_owned(),
            Self::TwoDice(was_loaded) => format!("--dice 2d6{}", fair(was_loaded)),
            Self::Spinner(sides, was_loaded) => format!("--dice d{sides}{}", fair(was_loaded)),
            Self::FirstTo(goal) => format!("--goal {goal} --overshoot win"),
            Self::NoBump => "--bump=false".to_owned(),
            Self::EnterOnAny(false) => "--enter any".to_owned(),
            Self::EnterOnAny(true) => "--enter any --entry none".to_owned(),
            Self::NoThird => "--third free".to_owned(),
            Self::NoChain => "--chain=false".to_owned(),
            Self::NoQuiz => "--quiz off".to_owned(),
        }
    }

    /// An instruction, without a capital or a full stop.
    pub fn words(&self) -> String {
        match self {
            Self::Tape(snakes) => {
                let heads: Vec<_> = snakes.iter().map(|snake| snake.from).collect();
                let plural = if heads.len() > 1 { "s" } else { "" };
                format!("tape over the snake{plural} on {}", listed(&heads))
            }
            Self::AnyFinish => "drop the exact finish".to_owned(),
            Self::TwoDice(_) => "use two dice".to_owned(),
            Self::Spinner(sides, _) => format!("use a spinner of 1 to {sides}"),
            Self::FirstTo(goal) => format!("play first to {goal}"),
            Self::NoBump => "stop sending each other back".to_owned(),
            Self::EnterOnAny(_) => "let any roll leave the start".to_owned(),
            Self::NoThird => "allow three lucky rolls in a row".to_owned(),
            Self::NoChain => "take only one snake or ladder for each roll".to_owned(),
            Self::NoQuiz => "let a wrong answer keep its move".to_owned(),
        }
    }
}
