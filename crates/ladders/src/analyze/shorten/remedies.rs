//! The changes that a family can make to a bought game.

use crate::{Choose, Dice, Edit, Game, Overshoot, Third};

/// The dice, other than the usual one, that shops sell and that make easy spinners.
const SPINNERS: [u32; 4] = [8, 10, 12, 20];

const DIE_OR_SUM: Choose = Choose {
    die: true,
    sum: true,
    direction: false,
    ladder: false,
};

/// One thing to do, which may take two edits.
pub type Remedy = Vec<Edit>;

/// The remedies for `game` other than tape. Those in one group are alternatives.
pub fn groups(game: &Game) -> Vec<Vec<Remedy>> {
    let (rules, halfway) = (game.rules(), game.goal().midpoint(game.rules().start));
    // A round number is easier to aim at.
    let goal = halfway.next_multiple_of(if halfway >= 20 { 10 } else { 1 });
    let any_finish = Edit::Overshoot(Overshoot::Win);
    let singles = [
        (rules.overshoot != Overshoot::Win).then(|| vec![any_finish.clone()]),
        Some(fair_dice(game, 2, 6)),
        (!game.has_choices())
            .then(|| [fair_dice(game, 2, 6), vec![Edit::Choose(DIE_OR_SUM)]].concat()),
        Some(vec![Edit::Goal(Some(goal)), any_finish]),
        rules.bump.then(|| vec![Edit::Bump(false)]),
        rules.enter.as_ref().map(|_| enter_on_any(game)),
        (rules.third != Third::Free).then(|| vec![Edit::Third(Third::Free)]),
        rules.chain.then(|| vec![Edit::Chain(false)]),
        rules.quiz.map(|_| vec![Edit::Quiz(None)]),
    ];
    let spinners = SPINNERS.map(|sides| fair_dice(game, 1, sides));
    let singles = singles.into_iter().flatten().map(|remedy| vec![remedy]);
    singles.chain([spinners.to_vec()]).collect()
}

/// These two spell out what they reset, so that they also override edits that are made with them.
pub fn fair_dice(game: &Game, count: u32, sides: u32) -> Remedy {
    let unloaded = game.rules().weights.as_ref().map(|_| Edit::Weights(None));
    [Edit::Dice(Dice::numbered(count, sides))]
        .into_iter()
        .chain(unloaded)
        .collect()
}

pub fn enter_on_any(game: &Game) -> Remedy {
    let no_entry = game.rules().entry.map(|_| Edit::Entry(None));
    [Edit::Enter(None)].into_iter().chain(no_entry).collect()
}

/// Whether the two set the same rule.
pub fn clash(one: &Remedy, other: &Remedy) -> bool {
    one.iter()
        .any(|a| other.iter().any(|b| a.parts().0 == b.parts().0))
}

pub fn tape(heads: &[u32]) -> Remedy {
    vec![Edit::Remove(heads.to_vec())]
}

/// The heads of the snakes that `remedy` tapes over.
pub fn taped(remedy: &Remedy) -> Option<&[u32]> {
    match &remedy[..] {
        [Edit::Remove(heads)] => Some(heads),
        _ => None,
    }
}
