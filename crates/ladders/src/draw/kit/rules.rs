//! A game's rules in words that a child can follow.

use std::collections::{BTreeMap, BTreeSet};

use super::randomizer::Randomizer;
use crate::draw::Cards;
use crate::draw::actions::{self, jump_from, jumps, shown_on};
use crate::game::dice::{Roll, Throws};
use crate::game::turn::{can_step, earns_another};
use crate::{Action, Again, Game, Message, Overshoot, Third, text};

/// The sentences of one rule. A game that does not have the rule has none.
type Rule = Vec<Message>;

/// Where a printout has its questions and answers.
#[derive(Clone, Copy, Default)]
pub struct Printed {
    pub list_mark: Option<&'static str>,
    pub cards: Option<Cards>,
    pub has_key: bool,
}

/// The rules of `game`, a rule to an entry, in the order that players need them.
pub fn rules(game: &Game) -> Vec<Message> {
    let has_key = !game.board().answers().is_empty();
    on_paper(
        game,
        Printed {
            has_key,
            ..Printed::default()
        },
    )
}

/// The [`rules`] in plain English.
///
/// ```
/// let game = ladders::BuiltIn::named("codewars")?.game();
/// let rules = ladders::draw::rules_in_words(&game);
/// assert!(rules.iter().any(|rule| rule.contains("same number")));
/// # Ok::<(), ladders::UnknownBoard>(())
/// ```
pub fn rules_in_words(game: &Game) -> Vec<String> {
    rules(game).iter().map(Message::to_string).collect()
}

pub fn on_paper(game: &Game, printed: Printed) -> Vec<Message> {
    let square = game.rules().start;
    let mut start = vec![message!("rule-start", square)];
    start.extend(idle_feature(game, square, "start"));
    start.push(message!("rule-take-turns"));
    let list = Rule::from_iter(
        printed
            .list_mark
            .map(|mark| message!("rule-question-sheet", mark)),
    );
    let mut said = vec![
        start,
        moving(game),
        entering(game),
        questions(game, printed),
        list,
    ];
    if jumps(game).any(|jump| jump.is_ladder()) {
        let is_free = game.rules().choose.ladder;
        said.push(vec![message!(if is_free {
            "rule-pick-ladder"
        } else {
            "rule-ladder"
        })]);
    }
    if jumps(game).any(|jump| jump.is_snake()) {
        said.push(vec![message!("rule-snake")]);
    }
    said.extend(action_squares(game));
    said.extend([
        chaining(game),
        extra_goes(game),
        sharing(game),
        finishing(game),
    ]);
    said.push(vec![message!("rule-win", goal = game.goal())]);
    paragraphs(said).collect()
}

/// The rules for someone who plays alone and has no kit, as in an exercise.
pub fn rules_alone(game: &Game) -> Vec<String> {
    let start = game.rules().start;
    let mut moving =
        vec![format!("The counter begins on START, which counts as square {start}.").into()];
    moving.extend(idle_feature(game, start, "start"));
    moving.push(
        "Each roll moves it forward by that many squares. If it lands at the foot of a ladder, it \
         climbs to the top. If it lands on a snake's head, it slides down to the tail."
            .into(),
    );
    let mut said = vec![moving, entering(game)];
    said.extend(action_squares(game));
    said.extend([chaining(game), extra_goes(game), finishing(game)]);
    paragraphs(said).map(|rule| rule.to_string()).collect()
}

fn paragraphs(rules: Vec<Rule>) -> impl Iterator<Item = Message> {
    rules
        .into_iter()
        .filter(|rule| !rule.is_empty())
        .map(Message::paragraph)
}

/// What would move or hold a counter that landed on `square`.
fn feature(game: &Game, square: u32) -> Option<&'static str> {
    let jump = jump_from(game, square).map(text::jump_kind);
    jump.or(shown_on(game, square).map(|_| "sign"))
}

/// A sentence to say that nothing fires on a counter that is put on `square`, if anything could.
fn idle_feature(game: &Game, square: u32, place: &str) -> Option<Message> {
    feature(game, square).map(|kind| message!("rule-idle", kind, place))
}

fn has_action(game: &Game, is_it: fn(Action) -> bool) -> bool {
    actions::shown(game).any(|(_, action)| is_it(action))
}

fn moving(game: &Game) -> Rule {
    let (dice, choose) = (&game.rules().dice, game.rules().choose);
    let mut rule = match game.sets() {
        [set] if choose.die => vec![message!("rule-get-numbers", count = set.count())],
        [set] => vec![match Randomizer::of(set) {
            Randomizer::Fixed => message!("rule-fixed-number", number = set.largest()),
            Randomizer::Cube(_) => message!("rule-roll", count = set.count()),
            Randomizer::Spinner(_) => message!("rule-spin", count = set.count()),
            Randomizer::Digits(_) => message!("rule-spin-digits", count = set.count()),
        }],
        sets => {
            let name = |(index, set)| format!("{} ({})", text::letter(index), text::faces(&set));
            let names = Message::any_of(dice.sets().enumerate().map(name), sets.len());
            let adds = !choose.die && sets.iter().any(|set| set.count() > 1);
            let pick = message!("rule-pick-dice", sets = names);
            [pick]
                .into_iter()
                .chain(adds.then(|| message!("rule-add")))
                .collect()
        }
    };
    let has_zero = game.sets().iter().any(|set| can_step(game.rules(), set, 0));
    let rest = [
        (choose.die && !choose.sum, "rule-pick-die"),
        (choose.sum, "rule-pick-die-or-sum"),
        (!choose.direction, "rule-move"),
        (choose.direction, "rule-pick-direction"),
        (has_zero, "rule-zero"),
    ];
    rule.extend(
        rest.into_iter()
            .filter(|(is_so, _)| *is_so)
            .map(|(_, entry)| message!(entry)),
    );
    rule
}

fn entering(game: &Game) -> Rule {
    let Some(mut rolls) = game.rules().enter.clone() else {
        return Rule::new();
    };
    rolls.retain(|&roll| {
        game.sets()
            .iter()
            .any(|set| can_step(game.rules(), set, roll))
    });
    let mut rule = vec![message!("rule-enter", rolls = any_of(&rolls))];
    match game.rules().entry {
        Some(square) => {
            rule.push(message!("rule-enter-square", square));
            rule.extend(idle_feature(game, square, "entry"));
        }
        None => rule.push(message!("rule-enter-move")),
    }
    rule.push(message!("rule-enter-wait"));
    rule
}

/// What to do with a square's word.
fn questions(game: &Game, printed: Printed) -> Rule {
    let (board, is_quiz) = (game.board(), game.rules().quiz.is_some());
    let (asked, others): (Vec<u32>, Vec<u32>) = board
        .labels()
        .keys()
        .partition(|&&square| game.is_question(square));
    if asked.is_empty() {
        return Rule::new();
    }
    let mut rule = vec![message!(match printed.cards {
        Some(Cards::Back) => "rule-cards-face-up",
        Some(_) => "rule-cards-face-down",
        None if is_quiz => "rule-quiz",
        None => "rule-words",
    })];
    rule.extend(printed.has_key.then(|| message!("rule-key")));
    rule.push(message!(if is_quiz {
        "rule-penalty"
    } else {
        "rule-no-penalty"
    }));
    if is_quiz
        && asked
            .iter()
            .any(|&square| board.jump_from(square).is_some())
    {
        rule.push(message!("rule-quiz-ladder"));
    }
    if is_quiz && others.iter().any(|&square| feature(game, square).is_some()) {
        rule.push(message!("rule-quiz-exempt"));
    }
    rule
}

/// A rule for each kind of action that the board has.
fn action_squares(game: &Game) -> Vec<Rule> {
    let has_lucky_rolls = !extra_goes(game).is_empty();
    let mut kinds = BTreeMap::<_, BTreeSet<_>>::new();
    for (_, action) in actions::shown(game) {
        let entries = match action {
            Action::Forward(_) => (0, "rule-forward", None),
            Action::Back(_) => (1, "rule-back", None),
            Action::Start => (2, "rule-to-start", None),
            Action::Again => (
                3,
                "rule-again",
                has_lucky_rolls.then_some("rule-again-once"),
            ),
            Action::Miss(_) if has_lucky_rolls => (4, "rule-miss-even-so", Some("rule-miss-wait")),
            Action::Miss(_) => (4, "rule-miss", Some("rule-miss-wait")),
        };
        kinds.entry(entries).or_default().insert(action);
    }
    let tell = |((_, entry, sequel), all): ((u8, _, Option<_>), BTreeSet<Action>)| {
        let mut signs = Vec::from_iter(
            all.into_iter()
                .map(|action| message!("quotation", words = actions::words(action))),
        );
        // An exercise's statement has them in this order.
        signs.sort_by_cached_key(Message::to_string);
        let signs = match signs.len() {
            count @ ..4 => Message::any_of(signs, count),
            _ => message!("any-sign", sign = signs.remove(0)),
        };
        [message!(entry, signs)]
            .into_iter()
            .chain(sequel.map(Message::entry))
            .collect()
    };
    kinds.into_iter().map(tell).collect()
}

fn chaining(game: &Game) -> Rule {
    let signs = actions::shown(game).filter_map(|(square, action)| action.jump_from(square));
    let can_chain = jumps(game)
        .chain(signs)
        .any(|jump| feature(game, jump.to).is_some());
    let entry = match (has_action(game, |_| true), game.rules().chain) {
        (false, true) => "rule-chain",
        (false, false) => "rule-no-chain",
        (true, true) => "rule-chain-signs",
        (true, false) => "rule-no-chain-signs",
    };
    Rule::from_iter(can_chain.then(|| message!(entry)))
}

fn extra_goes(game: &Game) -> Rule {
    let (rules, throws) = (game.rules(), game.throws());
    // A loaded die may never show its highest face.
    let mut sums = game.possible_rolls();
    sums.retain(|&sum| {
        earns_another(
            rules,
            throws,
            Roll {
                sum,
                doubles: true,
                wrong: false,
            },
        )
    });
    let has_sets = game.sets().len() > 1;
    let most_dice = game.sets().iter().map(Throws::count).max().unwrap_or(1);
    let rolls = match (&rules.again, most_dice) {
        (Again::Highest, _) if has_sets => message!("any-highest"),
        (Again::Doubles, _) if has_sets => message!("any-alike"),
        _ if sums.is_empty() => return Rule::new(),
        (Again::Doubles, count) => message!("any-double", count),
        (_, 1) => any_of(&sums),
        _ => message!("any-total", numbers = alternatives(&sums)),
    };
    // An `again` square can come between two such rolls of one turn.
    let board = if has_action(game, |action| action == Action::Again) {
        "again"
    } else {
        "plain"
    };
    let third = match rules.third {
        Third::Free => "rule-third-free",
        Third::Stop => "rule-third-stop",
        Third::Undo => "rule-third-undo",
        Third::Restart => "rule-third-restart",
    };
    let mut rule = vec![message!("rule-lucky", rolls)];
    rule.extend(rules.choose.die.then(|| message!("rule-lucky-throw")));
    rule.push(message!(third, board));
    rule
}

fn sharing(game: &Game) -> Rule {
    vec![message!(match game.rules().bump {
        false => "rule-share",
        true if has_action(game, |action| matches!(action, Action::Miss(_))) => "rule-bump-frees",
        true => "rule-bump",
    })]
}

fn finishing(game: &Game) -> Rule {
    let (goal, last, overshoot) = (game.goal(), game.board().squares(), game.rules().overshoot);
    let too_big = match (overshoot, goal == last) {
        (Overshoot::Win, _) if jumps(game).any(|jump| jump.to > goal) => {
            return vec![message!("rule-pass-by-ladder", goal)];
        }
        (Overshoot::Win, _) => return vec![message!("rule-pass", goal)],
        (Overshoot::Stay, true) => "rule-stay",
        (Overshoot::Stay, false) => "rule-play-on-stay",
        (Overshoot::Bounce, true) => "rule-bounce",
        (Overshoot::Bounce, false) => "rule-play-on-bounce",
    };
    let mut rule = vec![message!("rule-exact", goal), message!(too_big, last)];
    if overshoot == Overshoot::Bounce && has_action(game, |_| true) {
        rule.push(message!("rule-bounce-square"));
    } else if overshoot == Overshoot::Bounce && jumps(game).next().is_some() {
        rule.push(message!("rule-bounce-jumps"));
    }
    rule
}

/// `1, 3 or 6`.
fn alternatives(numbers: &[u32]) -> Message {
    const MOST_LISTED: usize = 50;
    Message::any_of(Message::runs(numbers, 4), MOST_LISTED)
}

/// `a 6`, `an 8` or `a 1, 3 or 6`.
fn any_of(numbers: &[u32]) -> Message {
    message!(
        "any-roll",
        first = numbers[0],
        numbers = alternatives(numbers)
    )
}
