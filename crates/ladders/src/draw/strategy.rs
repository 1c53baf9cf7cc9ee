//! A policy's picks, written on the board.

use crate::formatting::{joined, one_line};
use crate::text::{faces, letter};
use crate::{Advice, Choice, Choose, Game, Language, Message};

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
    let (mut all, rules, mut spec) = (game.strategy(), game.rules(), game.to_spec());
    all.retain(|advice| advice.situation.streak == 0);
    let label = |picks: &[Advice]| {
        let square = picks[0].situation.square;
        let word = |advice: &Advice| match advice.pick.choice {
            Choice::Dice(set) => Some(letter(set.into()).to_string()),
            Choice::Stay => Some(language.say(&message!("pick-stay", square))),
            _ => None,
        };
        let steps = ranked_steps(picks, rules.choose)
            .into_iter()
            .map(|step| step.to_string().replace('-', "−"));
        let lines = picks.iter().filter_map(word).chain([joined(steps, " ")]);
        let label = joined(lines, "\n").trim_end().to_owned();
        (!label.is_empty()).then_some((square, label))
    };
    let by_square = all.chunk_by(|a, b| a.situation.square == b.situation.square);
    spec.labels = by_square.filter_map(label).collect();

    let set = |(index, set)| format!("{}: {}.", letter(index), faces(&set)).into();
    let mut key: Vec<Message> = rules.dice.sets().enumerate().map(set).collect();
    key.retain(|_| game.sets().len() > 1);
    key.extend((rules.choose.die || rules.choose.direction).then(|| message!("board-strategy")));
    key.extend(
        rules
            .choose
            .direction
            .then(|| message!("board-strategy-back")),
    );
    key.extend((rules.choose != Default::default()).then(|| message!("board-strategy-usual")));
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

/// Steps of which a player takes the first that the throw allows, and failing all, the first option.
fn ranked_steps(picks: &[Advice], choose: Choose) -> Vec<i32> {
    let offers = |advice: &Advice, choice| allows(&advice.situation.throw, choice, choose);
    let mut left = Vec::from_iter(
        picks
            .iter()
            .filter(|advice| !advice.situation.throw.is_empty()),
    );
    let mut ranked: Vec<Choice> = Vec::new();
    loop {
        let is_unusual = |advice: &&&Advice| advice.pick != advice.situation.options[0];
        let Some(mut wanted) = left
            .iter()
            .find(is_unusual)
            .map(|advice| advice.pick.choice)
        else {
            break;
        };
        // Whatever a throw would rather have than this must come before it.
        for _ in 0..left.len() {
            let ahead = left
                .iter()
                .find(|other| other.pick.choice != wanted && offers(other, wanted));
            wanted = ahead.map_or(wanted, |other| other.pick.choice);
        }
        left.retain(|advice| !offers(advice, wanted));
        ranked.push(wanted);
    }
    let step = |choice| {
        if let Choice::Step(step) = choice {
            Some(step)
        } else {
            None
        }
    };
    ranked.into_iter().filter_map(step).collect()
}

/// Whether `throw` gives the number of a step, even one that is not offered because another comes
/// to the same.
fn allows(throw: &[u32], choice: Choice, choose: Choose) -> bool {
    let is_given =
        |number| throw.contains(&number) || choose.sum && throw.iter().sum::<u32>() == number;
    matches!(choice, Choice::Step(step) if is_given(step.unsigned_abs()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn the_steps_on_a_square_give_each_of_its_picks() {
        for rules in [
            "dice=2d6 choose=die,sum",
            "dice=3d4 choose=die,direction",
            "choose=direction",
            "dice=2d6 choose=die,sum overshoot=bounce",
        ] {
            let game = game(&format!("classic {rules}"));
            let (all, choose) = (game.strategy(), game.rules().choose);
            for picks in all.chunk_by(|a, b| a.situation.square == b.situation.square) {
                let ranked = ranked_steps(picks, choose).into_iter().map(Choice::Step);
                for Advice {
                    situation, pick, ..
                } in picks
                {
                    let first = ranked
                        .clone()
                        .find(|&step| allows(&situation.throw, step, choose));
                    assert_eq!(
                        first.unwrap_or(situation.options[0].choice),
                        pick.choice,
                        "{rules}"
                    );
                }
            }
        }
    }
}
