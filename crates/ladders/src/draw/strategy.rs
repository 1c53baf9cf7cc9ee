//! A policy's picks, written on the board.

use super::actions::symbol;
use crate::formatting::{joined, one_line};
use crate::text::{faces, letter};
use crate::{Action, Advice, Choice, Choose, Game, Language, Message};

/// `game` with its policy's picks in place of its labels, and their key in place of its name.
///
/// ```
/// use ladders::{BuiltIn, Edit, Language, draw};
///
/// let game = BuiltIn::named("classic")?.game().edited(&[Edit::parse("choose", "direction")?])?;
/// let labelled = draw::strategy(&game, &Language::default());
/// assert!(labelled.board().labels()[&29].starts_with("−1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn strategy(game: &Game, language: &Language) -> Game {
    let (all, rules, mut spec) = (game.strategy(), game.rules(), game.to_spec());
    let (all, later): (Vec<_>, Vec<_>) = all
        .into_iter()
        .partition(|advice| advice.situation.streak == 0);
    let again = symbol(Action::Again);
    let label = |picks: &[Advice]| {
        let square = picks[0].situation.square;
        let word = |advice: &Advice| match advice.pick.choice {
            Choice::Dice(set) => Some(letter(set.into()).to_string()),
            Choice::Stay => Some(language.say(&message!("pick-stay", square))),
            _ => None,
        };
        let mut lines = Vec::from_iter(picks.iter().filter_map(word));
        lines.dedup();
        let [usual, earning] =
            rankings(picks, rules.choose).map(|steps| joined(steps, " ").replace('-', "−"));
        lines.extend((!usual.is_empty()).then_some(usual));
        lines.extend((!earning.is_empty()).then(|| format!("{again} {earning}")));
        (!lines.is_empty()).then(|| (square, joined(lines, "\n")))
    };
    let by_square = all.chunk_by(|a, b| a.situation.square == b.situation.square);
    spec.labels = by_square.filter_map(label).collect();

    let set = |(index, set)| format!("{}: {}.", letter(index), faces(&set)).into();
    let mut key: Vec<Message> = rules.dice.sets().enumerate().map(set).collect();
    key.retain(|_| game.sets().len() > 1);
    let has_again_steps = spec.labels.values().any(|label| label.contains(&again));
    let sentences = [
        (rules.choose.die || rules.choose.direction, "board-strategy"),
        (rules.choose.direction, "board-strategy-back"),
        (has_again_steps, "board-strategy-again"),
        (rules.choose != Choose::default(), "board-strategy-usual"),
        (!later.is_empty(), "board-strategy-first"),
    ];
    let needed = sentences.into_iter().filter(|&(is_needed, _)| is_needed);
    key.extend(needed.map(|(_, entry)| message!(entry, sign = again.as_str())));
    let start = spec.labels.remove(&0).into_iter();
    key.extend(start.map(|picks| {
        format!(
            "{}: {}",
            language.say(&message!("board-start")),
            one_line(&picks)
        )
        .into()
    }));
    spec.name = Some(language.say(&Message::paragraph(key)));
    (spec.answers, spec.rules.quiz) = Default::default();
    Game::new(spec).expect("only its words have changed")
}

/// The steps of a square in order of preference, and those that go before them after a throw that
/// earns another roll. Such a throw can value them otherwise, as where an `again` square adds nothing.
fn rankings(picks: &[Advice], choose: Choose) -> [Vec<i32>; 2] {
    let steps = picks
        .iter()
        .filter(|advice| !advice.situation.throw.is_empty());
    let all = Vec::from_iter(steps);
    let shared = ranked_steps(all.clone(), &[], choose);
    if all
        .iter()
        .all(|advice| is_followed(advice, &shared, choose))
    {
        return [shared, Vec::new()];
    }
    let (earning, usual) = all.into_iter().partition(|advice| advice.situation.again);
    let usual = ranked_steps(usual, &[], choose);
    let earning = ranked_steps(earning, &usual, choose);
    [usual, earning]
}

/// The steps that must go before `rest`, for each of the `left` picks to be [followed](is_followed).
fn ranked_steps(mut left: Vec<&Advice>, rest: &[i32], choose: Choose) -> Vec<i32> {
    let step = |advice: &Advice| match advice.pick.choice {
        Choice::Step(step) => step,
        _ => unreachable!("a throw offers only steps"),
    };
    let mut ranked = Vec::new();
    while let Some(missed) = left
        .iter()
        .find(|advice| !is_followed(advice, rest, choose))
    {
        let mut wanted = step(missed);
        // Whatever a throw would rather have than this must come before it.
        for _ in 0..left.len() {
            let ahead = left
                .iter()
                .find(|other| step(other) != wanted && allows(other, wanted, choose));
            wanted = ahead.map_or(wanted, |other| step(other));
        }
        left.retain(|advice| !allows(advice, wanted, choose));
        ranked.push(wanted);
    }
    ranked
}

/// Whether the pick is the first of `steps` that its throw allows or, failing all, the first option.
fn is_followed(advice: &Advice, steps: &[i32], choose: Choose) -> bool {
    let first = steps.iter().find(|&&step| allows(advice, step, choose));
    advice.pick.choice
        == first.map_or(advice.situation.options[0].choice, |&step| {
            Choice::Step(step)
        })
}

/// Whether the throw gives the number of `step`, even if that is not offered because another comes
/// to the same.
fn allows(advice: &Advice, step: i32, choose: Choose) -> bool {
    let (throw, number) = (&advice.situation.throw, step.unsigned_abs());
    throw.contains(&number) || choose.sum && throw.iter().sum::<u32>() == number
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Options, Paper, page};
    use crate::testing::game;

    /// It reads each label as the key says to.
    #[test]
    fn the_steps_on_a_square_give_each_of_its_picks() {
        for rules in [
            "classic dice=2d6 choose=die,sum",
            "classic dice=3d4 choose=die,direction",
            "classic choose=direction",
            "classic dice=2d6 choose=die,sum overshoot=bounce",
            "classic dice=2d6 choose=direction again=doubles third=restart",
            "classic dice=2d4_or_3d3 choose=die,sum,direction again=highest third=stop",
            "mini dice=2d6 choose=die,sum again=doubles actions=12:again",
            "mini dice=2d6 choose=die,direction again=doubles actions=12:again,13:miss_1",
        ] {
            let game = game(rules);
            let drawn = strategy(&game, &Language::default());
            for advice in game.strategy() {
                let at = &advice.situation;
                if at.square == 0 || at.streak > 0 || at.throw.is_empty() {
                    continue;
                }
                let label = drawn.board().labels().get(&at.square);
                let label = label.cloned().unwrap_or_default().replace('−', "-");
                let (usual, earning) = label.split_once('↻').unwrap_or((&label, ""));
                let read = format!("{} {usual}", if at.again { earning } else { "" });
                let mut steps = read.split_whitespace().filter_map(|word| word.parse().ok());
                let first = steps.find(|&step| allows(&advice, step, game.rules().choose));
                let choice = first.map_or(at.options[0].choice, Choice::Step);
                assert_eq!(choice, advice.pick.choice, "{rules}: {label}, {at:?}");
            }
        }
    }

    #[test]
    fn the_longest_key_is_printed_whole_in_every_language() {
        let rules = "choose=die,direction,ladder again=doubles third=stop actions=12:again";
        let game = game(&format!("mini dice=2d6_or_2d4 {rules}"));
        for tag in Language::tags() {
            let language: Language = tag.parse().unwrap();
            let drawn = strategy(&game, &language);
            assert!(drawn.board().name().unwrap().contains('↻'));
            for paper in [None, Some(Paper::A4), Some(Paper::Letter)] {
                let options = Options {
                    paper,
                    language: language.clone(),
                    ..Options::default()
                };
                let svg = page(&drawn, &options).picture().svg().to_owned();
                assert!(!svg.contains("…</text>"), "{tag} on {paper:?}");
            }
        }
    }
}
