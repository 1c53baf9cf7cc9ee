//! Best and greedy play against published figures, and against value iteration on rules that are
//! written out again here.

use std::collections::BTreeMap;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::analyze::{self, Missing};
use crate::formatting::joined;
use crate::simulate::{self, Method};
use crate::testing::{game, random_game, spec};
use crate::{
    Action, Advice, Again, Choice, Decision, Dice, Edit, Fault, Game, Match, Overshoot, Player,
    Policy, RollError, Third, Transcript,
};

fn mean(game: &Game, policy: Policy) -> f64 {
    analyze::mean_turns(&game.with_policy(policy)).unwrap()
}

#[test]
fn the_means_are_those_published() {
    // Efron's dice are from Ph1n-Pham/chutes_ladders_optimization, and the ladders from Codeforces
    // 1245E.
    let efron = "2,2,2,2,6,6_or_3,3_or_0,0,4,4,4,4_or_1,1,1,5,5,5";
    let ladders = "empty start=1 choose=ladder jumps=";
    for (line, best, greedy) in [
        (
            format!("classic overshoot=win dice={efron}"),
            10.208333333,
            None,
        ),
        (
            format!("{ladders}10:91,18:58,23:58,34:74,54:94,58:83"),
            20.259140592,
            Some(20.259140592),
        ),
        (
            format!("{ladders}21:40,34:94,35:95,36:96,37:97,38:98,39:99"),
            15.904759294,
            Some(19.248684190),
        ),
        (
            "classic dice=d3_or_d6".into(),
            26.848138642,
            Some(27.986212291),
        ),
        (
            "classic dice=2d6 choose=die,sum".into(),
            9.629788145,
            Some(10.422607798),
        ),
        (
            "classic choose=direction".into(),
            16.251892589,
            Some(21.050986411),
        ),
    ] {
        for (policy, expected) in [(Policy::Best, Some(best)), (Policy::Greedy, greedy)] {
            let found = mean(&game(&line), policy);
            assert!(
                (found - expected.unwrap_or(found)).abs() < 6e-10,
                "{line} {policy}: {found}"
            );
        }
    }
}

/// A square, and the rolls in a row that have earned another.
type State = (u32, u32);

/// Where a roll leaves a piece, if it has not won, and the turns that it costs.
type End = (Option<State>, f64);

/// One way to move: the ends that the player picks from after a right answer, and that of a wrong one.
struct Way {
    right: Vec<End>,
    wrong: Option<End>,
}

/// For each set of dice and each throw, its chance and its ways.
type Tree = Vec<Vec<(f64, Vec<Way>)>>;

fn throws(dice: &Dice, game: &Game) -> Vec<(f64, Vec<u32>)> {
    let weights = game.rules().weights.as_ref();
    let weight = |face: usize| weights.map_or(1.0, |all| all.parts()[face] as f64);
    let total: f64 = (0..dice.faces().len()).map(weight).sum();
    let mut all = vec![(1.0, Vec::new())];
    for _ in 0..dice.count() {
        let more = |(chance, thrown): (f64, Vec<u32>)| {
            let faces = dice.faces().iter().enumerate();
            Vec::from_iter(faces.map(|(index, &face)| {
                (
                    chance * weight(index) / total,
                    [&thrown[..], &[face]].concat(),
                )
            }))
        };
        all = all
            .into_iter()
            .flat_map(more)
            .filter(|throw| throw.0 > 0.0)
            .collect();
    }
    all
}

fn way(game: &Game, (from, streak): State, step: i64, is_lucky: bool) -> Option<Way> {
    let (board, rules, goal) = (game.board(), game.rules(), game.goal());
    let (last, streak) = (
        i64::from(board.squares()),
        if is_lucky { streak + 1 } else { 0 },
    );
    let is_waiting = rules.enter.is_some() && from == rules.start;
    let wins = |square| square == goal || square > goal && rules.overshoot == Overshoot::Win;
    let rest = |square: u32, action: Option<Action>| match action {
        _ if wins(square) => (None, 1.0),
        Some(Action::Miss(turns)) => (Some((square, 0)), 1.0 + f64::from(turns)),
        _ if streak == 3 || !is_lucky && action != Some(Action::Again) => (Some((square, 0)), 1.0),
        _ => (
            Some((
                square,
                if rules.third == Third::Free {
                    0
                } else {
                    streak
                },
            )),
            0.0,
        ),
    };
    let only = |end| {
        Some(Way {
            right: vec![end],
            wrong: None,
        })
    };
    let reach = i64::from(from) + step;
    if step < 0 && (is_waiting || reach < 1) {
        return None;
    } else if streak == 3 && rules.third == Third::Restart {
        return only((Some((rules.start, 0)), 1.0));
    } else if is_waiting && !rules.enter.as_ref()?.contains(&(step as u32)) {
        return only(rest(from, None));
    } else if let Some(entry) = rules.entry.filter(|_| is_waiting) {
        return only(rest(entry, None));
    } else if step == 0 || reach > last && rules.overshoot == Overshoot::Stay {
        return only(rest(from, None));
    }
    let landed = match rules.overshoot {
        Overshoot::Win => reach.min(goal.into()),
        _ => reach.min(2 * last - reach),
    } as u32;
    let mut square = landed;
    let end = loop {
        let next = match (board.jump_from(square), board.actions().get(&square)) {
            _ if wins(square) => break rest(square, None),
            (Some(jump), _) => jump.to,
            (_, Some(&Action::Forward(count))) => square + count,
            (_, Some(&Action::Back(count))) if count < square => square - count,
            (_, Some(Action::Back(_) | Action::Start)) => break rest(rules.start, None),
            (_, action) => break rest(square, action.copied()),
        };
        square = next;
        if !rules.chain {
            break rest(square, None);
        }
    };
    let is_foot = board.jump_from(landed).is_some_and(|jump| jump.to > landed) && !wins(landed);
    let stays = (is_foot && rules.choose.ladder).then(|| rest(landed, None));
    let can_fail = rules.quiz.is_some_and(|right| right.get() < 1.0) && game.is_question(landed);
    Some(Way {
        right: [end].into_iter().chain(stays).collect(),
        wrong: can_fail.then_some((Some((from, 0)), 1.0)),
    })
}

fn tree(game: &Game, state: State) -> Tree {
    let (rules, choose) = (game.rules(), game.rules().choose);
    let ways = |dice: &Dice, mut thrown: Vec<u32>| {
        let sum: u32 = thrown.iter().sum();
        let is_lucky = match &rules.again {
            Again::Never => false,
            Again::Highest => sum == dice.count() * dice.faces().iter().max().unwrap(),
            Again::Doubles => thrown.len() > 1 && thrown.iter().all(|&die| die == thrown[0]),
            Again::On(sums) => sums.contains(&sum),
        };
        thrown.sort_by_key(|&die| std::cmp::Reverse(die));
        thrown.retain(|_| choose.die);
        let steps = (!choose.die || choose.sum)
            .then_some(sum)
            .into_iter()
            .chain(thrown);
        let signs = if choose.direction { &[1, -1][..] } else { &[1] };
        let steps = steps.flat_map(|step| signs.iter().map(move |sign| sign * i64::from(step)));
        steps
            .filter_map(|step| way(game, state, step, is_lucky))
            .collect()
    };
    let set = |dice| {
        Vec::from_iter(
            throws(&dice, game)
                .into_iter()
                .map(|(chance, thrown)| (chance, ways(&dice, thrown))),
        )
    };
    rules.dice.sets().map(set).collect()
}

/// Each state's choices, from the start on.
fn trees(game: &Game) -> BTreeMap<State, Tree> {
    let (mut all, mut open) = (BTreeMap::new(), vec![(game.rules().start, 0)]);
    while let Some(state) = open.pop() {
        all.entry(state).or_insert_with(|| {
            let tree = tree(game, state);
            let ways = tree.iter().flatten().flat_map(|throw| &throw.1);
            open.extend(
                ways.flat_map(|way| way.right.iter().chain(&way.wrong))
                    .filter_map(|end| end.0),
            );
            tree
        });
    }
    all
}

/// The least mean costs, by plain value iteration from `first`.
fn iterate(
    game: &Game,
    trees: &BTreeMap<State, Tree>,
    first: f64,
    cost: impl Fn(End, f64) -> f64,
) -> Option<BTreeMap<State, f64>> {
    let right = game.rules().quiz.map_or(1.0, |chance| chance.get());
    let mut values = BTreeMap::from_iter(trees.keys().map(|&state| (state, first)));
    let least = |costs: &mut dyn Iterator<Item = f64>| costs.fold(f64::INFINITY, f64::min);
    for _ in 0..2_000 {
        let mut is_settled = true;
        for (state, tree) in trees.iter().rev() {
            let of_end = |&end: &End| cost(end, end.0.map_or(0.0, |next| values[&next]));
            let of_way = |way: &Way| {
                let best = least(&mut way.right.iter().map(of_end));
                way.wrong
                    .map_or(best, |end| right * best + (1.0 - right) * of_end(&end))
            };
            let of_throw =
                |(chance, ways): &(f64, Vec<Way>)| chance * least(&mut ways.iter().map(of_way));
            let value = least(&mut tree.iter().map(|set| set.iter().map(of_throw).sum()));
            let old = values.insert(*state, value).unwrap();
            is_settled &= value == old || (value - old).abs() < 1e-14 * old.abs();
        }
        if is_settled {
            return Some(values);
        }
    }
    None
}

/// The chance of finishing and the mean turns, if the iteration settles.
fn figures(game: &Game, trees: &BTreeMap<State, Tree>) -> Option<(f64, f64)> {
    let chances = iterate(game, trees, 0.0, |end, rest| end.0.map_or(-1.0, |_| rest))?;
    let is_sure = |state: State| chances[&state] < 1e-11 - 1.0;
    let turns = |end: End, rest| {
        if end.0.is_none_or(is_sure) {
            end.1 + rest
        } else {
            f64::INFINITY
        }
    };
    let start = (game.rules().start, 0);
    // From 0, going round `again` squares for ever would seem to cost nothing.
    Some((-chances[&start], iterate(game, trees, 1e4, turns)?[&start]))
}

/// Leaves in `tree` only what a greedy player picks.
fn prune(game: &Game, tree: &mut Tree) {
    let plays_on = game.goal() < game.board().squares() && game.rules().overshoot != Overshoot::Win;
    let win = if plays_on {
        game.board().squares() + 1
    } else {
        game.goal()
    };
    let height = |end: &End| f64::from(end.0.map_or(win, |state| state.0));
    fn keep_highest<T>(options: &mut Vec<T>, height: impl Fn(&T) -> f64) {
        let top = options.iter().map(&height).fold(0.0, f64::max);
        options.retain(|option| height(option) > top - 1e-9);
        options.truncate(1);
    }
    for (_, ways) in tree.iter_mut().flatten() {
        ways.iter_mut()
            .for_each(|way| keep_highest(&mut way.right, height));
        keep_highest(ways, |way| height(&way.right[0]));
    }
    keep_highest(tree, |set| {
        set.iter()
            .map(|(chance, ways)| chance * height(&ways[0].right[0]))
            .sum()
    });
}

/// A game with choices and otherwise random rules. Few dice are small enough to leave no trap.
fn random_choices(seed: u64) -> Option<Game> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut one_of = |all: &[&'static str]| all[random.next_u32() as usize % all.len()];
    let dice = one_of(&[
        "",
        "",
        "2d3",
        "2d4",
        "d2 or d5",
        "2,3 or 2d2",
        "0,3,3 or 2,2,5",
        "3,4 or 2,2 or 3d2",
    ]);
    let choose = [
        one_of(&["", "", "die", "die,sum"]),
        one_of(&["", "", "direction"]),
        one_of(&["", "ladder"]),
    ];
    let mut edits = vec![Edit::parse("choose", &choose.join(",")).unwrap()];
    edits.extend(Edit::parse("dice", dice));
    let game = random_game(seed, 24).edited(&edits).ok()?;
    let is_endless = (0..=game.board().squares()).any(|square| game.landing(square).is_endless);
    (game.has_choices() && !is_endless).then_some(game)
}

#[test]
fn policies_agree_with_value_iteration_and_with_simulation() {
    let (mut sure, mut risky) = (0, 0);
    for (seed, game) in (0..600).filter_map(|seed| Some((seed, random_choices(seed)?))) {
        let mut trees = trees(&game);
        for policy in [Policy::Best, Policy::Greedy] {
            if policy == Policy::Greedy {
                trees.values_mut().for_each(|tree| prune(&game, tree));
            }
            let Some((chance, turns)) = figures(&game, &trees) else {
                continue;
            };
            let (game, context) = (
                game.with_policy(policy),
                format!("{seed} {policy}\n{}", game.to_toml()),
            );
            let race = analyze::race(&game, 1).unwrap();
            assert!(
                (race.wins[0] - chance).abs() < 1e-9,
                "{} {chance} {context}",
                race.wins[0]
            );
            let Ok(mean) = race.rounds.mean else {
                assert_eq!(
                    (race.rounds.mean, turns),
                    (Err(Missing::DoesNotExist), f64::INFINITY),
                    "{context}"
                );
                risky += usize::from(chance > 0.0);
                continue;
            };
            assert!(
                (mean / turns - 1.0).abs() < 1e-9,
                "{mean} {turns} {context}"
            );
            sure += 1;
            let is_mistake = |advice: &Advice| advice.saves.is_some_and(|turns| turns < 0.0);
            assert!(
                policy == Policy::Greedy || !game.strategy().iter().any(is_mistake),
                "{context}"
            );
            for method in [Method::Count, Method::Play] {
                let mut options = simulate::Options::new(2_000, seed);
                options.method = method;
                let error = race.rounds.sd.unwrap() / 2_000_f64.sqrt();
                let simulated = simulate::simulate(&game, &options).unwrap().mean();
                assert!(
                    (simulated - turns).abs() <= 5.0 * error + 0.003,
                    "{simulated} {turns} {context}"
                );
            }
        }
    }
    assert!(sure > 200 && risky > 30, "{sure} {risky}");
}

#[test]
fn a_match_offers_the_options_of_the_rules_and_comes_back_from_any_point() {
    for (seed, game) in (0..150).filter_map(|seed| Some((seed, random_choices(seed)?))) {
        let players = vec![Player::person(""), Player::bot("")];
        let mut play = Match::from_transcript(
            &game.with_policy(Policy::Greedy),
            Transcript::new(players, seed),
        )
        .unwrap();
        let situations = game.situations();
        for count in 0..60 {
            let before = play.clone();
            match play.decision() {
                _ if play.winner().is_some() => break,
                Some(Decision::Pick { options }) => {
                    let hint = play.hint().unwrap();
                    assert!(
                        situations.contains(&hint.situation) && hint.situation.options == options
                    );
                    assert!(
                        hint.saves.is_none_or(|turns| turns >= 0.0),
                        "{seed} {hint:?}"
                    );
                    assert_eq!(play.decide(Choice::Right), Err(RollError::NoSuchOption));
                    let offer = options[count % options.len()];
                    let landed = play
                        .decide(offer.choice)
                        .unwrap()
                        .map(|roll| roll.motion.landed());
                    if let (Choice::Step(_), Some(Some(landed))) = (offer.choice, landed) {
                        assert_eq!(Some(landed), offer.square);
                    }
                }
                Some(_) => {
                    _ = play
                        .decide([Choice::Right, Choice::Wrong][count % 2])
                        .unwrap()
                }
                None => _ = play.throw().unwrap(),
            }
            let restored: Match =
                serde_json::from_str(&serde_json::to_string(&play).unwrap()).unwrap();
            assert_eq!(
                (&restored, restored.decision(), restored.game().policy()),
                (&play, play.decision(), Some(Policy::Greedy))
            );
            if before.decision().is_some() {
                let mut undone = play.clone();
                undone.undo_step();
                assert_eq!(
                    (&undone, undone.decision()),
                    (&before, before.decision()),
                    "{seed}"
                );
            }
        }
    }
}

#[test]
fn bots_take_the_mean_turns_of_their_policy() {
    let game =
        game("mini dice=d3_or_2d4 choose=die,direction,ladder again=doubles labels=? quiz=0.8");
    for policy in [Policy::Best, Policy::Greedy] {
        let turns = |seed| {
            let mut transcript = Transcript::new(vec![Player::bot("")], seed);
            transcript.policy = Some(policy);
            let mut play = Match::from_transcript(&game, transcript).unwrap();
            while play.throw().is_ok() {}
            play.round() as f64
        };
        let exact = analyze::race(&game.with_policy(policy), 1).unwrap().rounds;
        let found = (0..2_500).map(turns).sum::<f64>() / 2_500.0;
        assert!(
            (found - exact.mean.unwrap()).abs() < 4.0 * exact.sd.unwrap() / 50.0,
            "{policy}"
        );
    }
}

#[test]
fn given_picks_are_graded_exactly() {
    let game = game("classic dice=2d6 choose=die,sum,ladder");
    let first = game
        .with_picks(|at| Ok::<_, ()>(at.options[0].choice))
        .unwrap();
    let mut changes = analyze::Options::default();
    (changes.effects, changes.spinners, changes.shorten) =
        (true, Some(6..=6), Some(std::time::Duration::from_secs(15)));
    let report = analyze::report(&first, &changes).unwrap();
    let unknown = [
        report.effects.unwrap()[0].mean_without,
        report.spinners.unwrap()[0].mean,
    ];
    assert_eq!(unknown, [Err(analyze::Missing::GivenPicks); 2]);
    assert_eq!(report.shorten, Some(Err(analyze::Missing::GivenPicks)));
    assert!(report.notes.concat().contains("the picks were given"));
    // Always the sum, and always up: the game without choices, which 99 traps.
    let plain = analyze::race(&crate::testing::game("classic dice=2d6"), 1).unwrap();
    assert!((analyze::race(&first, 1).unwrap().wins[0] - plain.wins[0]).abs() < 1e-12);
}

#[test]
fn a_strategy_has_one_pick_for_each_situation_and_is_all_that_best_play_needs() {
    let doubles = game("mini dice=2d6 choose=direction again=doubles actions=12:again");
    for game in (0..150).filter_map(random_choices).chain([doubles]) {
        let strategy = game.strategy();
        let copied = game.with_picks(|at| {
            let mut listed = strategy.iter().filter(|advice| advice.situation == *at);
            let pick = listed.next().map_or(at.options[0], |advice| advice.pick);
            listed
                .next()
                .map_or(Ok(pick.choice), |other| Err(other.clone()))
        });
        let [copied, best] =
            [&copied.unwrap(), &game].map(|game| analyze::mean_turns(game).unwrap_or(0.0));
        assert!((copied - best).abs() <= 1e-9 * best, "{game:?}");
    }
}

#[test]
fn a_hint_saves_what_the_turns_left_differ_by() {
    let game = game("empty squares=4 dice=d2 choose=direction");
    let left = |square: usize| {
        analyze::by_square(&game).unwrap()[square]
            .turns_left
            .unwrap()
    };
    let mut play = Match::at(&game, &[2]).unwrap();
    play.enter(&[1]).unwrap();
    let hint = play.hint().unwrap();
    assert_eq!(hint.pick.choice, Choice::Step(1));
    assert!((hint.saves.unwrap() - (left(1) - left(3))).abs() < 1e-12);
}

#[test]
fn fractions_and_fine_odds_agree_with_the_mean() {
    let rules = "empty squares=12 jumps=3:9,10:2 overshoot=win choose=direction,ladder";
    for dice in [
        "dice=d3_or_2d2",
        "dice=2d2 weights=0.333333333333,0.666666666667 labels=? quiz=0.7",
    ] {
        let game = game(&format!("{rules} {dice}"));
        let (mean, fraction) = (
            mean(&game, Policy::Best),
            analyze::mean_exact(&game).unwrap(),
        );
        let digits = |part: &str| format!("0.{part}").parse::<f64>().unwrap();
        let (above, below) = fraction.split_once('/').unwrap();
        let scale = 10_f64.powi(above.len() as i32 - below.len() as i32);
        assert!((digits(above) / digits(below) * scale - mean).abs() < 1e-12);
        let mut options = simulate::Options::new(20_000, 1);
        options.method = Method::Play;
        let run = simulate::simulate(&game, &options).unwrap();
        assert!(
            (run.mean() - mean).abs() < 4.0 * run.standard_error(),
            "{dice}"
        );
    }
}

#[test]
fn a_policy_that_could_keep_its_turn_for_ever_loses_nothing_by_it() {
    let signs = "actions=2:again,4:again,6:again,8:again,10:again";
    let free = game(&format!(
        "empty squares=12 dice=d6_or_2,2 choose=direction {signs}"
    ));
    assert_eq!(mean(&free, Policy::Best), 1.0);
    // Back wherever it can, and forward from 2.
    let circling = free
        .with_picks(|at| Ok::<_, ()>(at.options[1].choice))
        .unwrap();
    assert_eq!(analyze::outlook(&circling).traps, [0, 2, 4]);
    assert!(simulate::simulate(&circling, &simulate::Options::new(10, 1)).is_err());
}

#[test]
fn a_tie_that_would_never_end_leaves_every_other_pick_right() {
    let again = |squares: &[u32]| joined(squares.iter().map(|s| format!("{s}:again")), ",");
    let hints = game(&format!(
        "empty squares=24 dice=0,0,0,0,0,0,0,1_or_2,2_or_2d3 choose=direction,ladder,die jumps=22:2,9:12,12:16,15:9 actions={}",
        again(&[2, 3, 4, 5, 6, 10, 11, 18, 19])
    ));
    let strategy = hints.strategy();
    assert!(strategy.iter().all(|advice| advice.saves >= Some(0.0)));

    // From 6 the two ways tie, and neither is among the ties that never end.
    let ties = game(&format!(
        "empty squares=15 dice=1,1_or_d2 choose=direction jumps=1:15 actions={}",
        again(&[2, 4, 7, 8, 11])
    ));
    let mut strategy = ties.strategy().into_iter();
    let on_6 =
        strategy.find(|advice| advice.situation.square == 6 && advice.situation.throw == [1]);
    assert_eq!(on_6.unwrap().pick.choice, Choice::Step(1));
}

#[test]
fn what_cannot_be_worked_out_is_refused() {
    for (rules, fault) in [
        ("choose=die", Fault::PickFromOneDie),
        ("dice=2d6 choose=sum", Fault::SumWithoutDie),
        ("dice=d2_or_d3 weights=1,2", Fault::WeightsWithSets),
        (
            "choose=ladder again=highest third=undo",
            Fault::UndoWithChoices,
        ),
        (
            "dice=10d1000 choose=die overshoot=win",
            Fault::TooManyOptions,
        ),
        (
            "squares=10000 dice=d1000 choose=direction",
            Fault::TooManyOptions,
        ),
        (
            "dice=4d2 weights=1,0.000000000001 choose=ladder",
            Fault::OddsTooFine,
        ),
        (
            "dice=d6_or_3,3 again=highest",
            Fault::EndlessSet("3,3".parse().unwrap(), Again::Highest),
        ),
    ] {
        assert_eq!(
            Game::new(spec(&format!("empty {rules}")))
                .unwrap_err()
                .faults(),
            [fault],
            "{rules}"
        );
    }
}
