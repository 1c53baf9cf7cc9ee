//! A match with its players: bots, decisions, undo and redo, endings, and saving.

use ladders::{
    BuiltIn, Choice, Cup, Decision, Ending, Game, Match, Motion, Player, RollError, Spec,
    Transcript,
};

fn game(name: &str, edit: impl FnOnce(&mut Spec)) -> Game {
    let mut spec = BuiltIn::named(name).unwrap().spec();
    edit(&mut spec);
    Game::new(spec).unwrap()
}

/// Every rule that makes a match remember something.
fn quiz(chance: &str) -> Game {
    game("codewars", |spec| {
        spec.labels = (1..100)
            .step_by(2)
            .map(|square| (square, "?".to_owned()))
            .collect();
        spec.actions = [(4, "miss 2"), (12, "again"), (30, "miss 1")]
            .map(|(square, action)| (square, action.parse().unwrap()))
            .to_vec();
        spec.rules.quiz = chance.parse().ok();
        spec.rules.third = "undo".parse().unwrap();
        spec.rules.bump = true;
    })
}

/// `seats` has a `p` for each person and a `b` for each bot.
fn seated(game: &Game, seats: &str, seed: u64) -> Match {
    let player = |kind| {
        if kind == 'b' {
            Player::bot("")
        } else {
            Player::person("")
        }
    };
    let transcript = Transcript::new(seats.chars().map(player).collect(), seed);
    Match::from_transcript(game, transcript).unwrap()
}

/// Throws, or answers in a way that depends only on the roll.
fn step(play: &mut Match) {
    match play.pending().map(|roll| roll.roll % 3) {
        Some(0) => play.decide(Choice::Wrong).map(Option::unwrap),
        Some(_) => play.decide(Choice::Right).map(Option::unwrap),
        None => play.throw(),
    }
    .unwrap();
}

fn finished(mut play: Match) -> Match {
    while play.ending().is_none() {
        step(&mut play);
    }
    play
}

#[test]
fn the_dice_are_those_of_the_seed() {
    let game = game("codewars", |_| ());
    let mut cup = Cup::new(&game, 9);
    for roll in finished(seated(&game, "pbb", 9)).history() {
        assert_eq!(roll.dice, cup.throw());
    }
}

#[test]
fn no_amount_of_undoing_changes_a_seeded_game() {
    for seed in 0..20 {
        let mut wavering = seated(&quiz("0.5"), "pbpb", seed);
        let straight = finished(wavering.clone());
        for steps in 1.. {
            step(&mut wavering);
            if wavering.ending().is_some() {
                break;
            }
            for _ in 0..if steps % 37 == 0 { 2 } else { 0 } {
                wavering.undo().unwrap();
                assert!(wavering.pending().is_none() && !wavering.mover().is_bot);
            }
        }
        assert_eq!(wavering.history(), straight.history());
    }
}

#[test]
fn redo_retraces_every_step_of_undo_even_after_saving() {
    let mut play = finished(seated(&quiz("0.5"), "bpp", 1));
    let mut later = Vec::new();
    while play.can_undo() {
        later.push(play.state(5, &Default::default()));
        play.undo_step();
    }
    assert!(play.undo().is_none() && play.history().iter().all(|roll| roll.seat == 0));
    let mut play: Match = serde_json::from_str(&serde_json::to_string(&play).unwrap()).unwrap();
    while let Some(state) = later.pop() {
        play.redo();
        assert_eq!(play.state(5, &Default::default()), state);
    }
}

#[test]
fn undo_takes_back_a_pick_of_dice_before_any_roll() {
    let game = game("empty", |spec| {
        spec.rules.dice = "d3 or d6".parse().unwrap()
    });
    let mut play = Match::new(&game, 1).unwrap();
    for square in [0, 2] {
        let before = play.clone();
        play.decide(Choice::Dice(0)).unwrap();
        assert!(play.can_undo() && play.undo().is_none());
        assert_eq!((&play, play.can_undo()), (&before, square > 0));
        play.decide(Choice::Dice(1)).unwrap();
        assert_eq!(play.enter(&[2]).unwrap().square, square + 2);
    }
    assert_eq!(play.undo().unwrap().from, 2);
}

#[test]
fn another_roll_forgets_what_was_taken_back() {
    let mut play = Match::new(&game("empty", |_| ()), 1).unwrap();
    for (roll, square) in [(1, 3), (4, 4)] {
        play = play.rematch(0);
        play.roll(&[1]).unwrap();
        play.roll(&[2]).unwrap();
        (0..2).for_each(|_| _ = play.undo());
        play.roll(&[roll]).unwrap();
        play.redo();
        assert_eq!(play.positions(), [square]);
    }
}

#[test]
fn a_match_that_is_saved_at_every_step_plays_as_one_that_is_not() {
    let mut straight = seated(&quiz("0.7"), "pbp", u64::MAX);
    let mut restored = straight.clone();
    while straight.ending().is_none() {
        step(&mut straight);
        step(&mut restored);
        restored = serde_json::from_str(&serde_json::to_string(&restored).unwrap()).unwrap();
        assert_eq!(restored.position(), straight.position());
        assert_eq!(
            restored.state(3, &Default::default()),
            straight.state(3, &Default::default())
        );
    }
}

#[test]
fn a_match_of_version_3_opens_at_its_question() {
    let mut play: Match = serde_json::from_str(include_str!("samples/match-3.json")).unwrap();
    let question = Decision::Question {
        question: "7 × 8".to_owned(),
        answer: Some("56".to_owned()),
    };
    assert_eq!(play.decision(), Some(question));
    assert_eq!((play.positions(), play.turns_to_miss(1)), (&[0, 4][..], 2));
    assert_eq!(play.throw(), Err(RollError::Undecided));
    assert_eq!(play.decide(Choice::Right).unwrap().unwrap().skipped, [1]);
    assert_eq!(play.decide(Choice::Right), Err(RollError::NothingToDecide));
    assert_eq!((play.positions(), play.round()), (&[15, 4][..], 3));
}

#[test]
fn bots_are_right_as_often_as_the_quiz_says() {
    let game = quiz("0.7");
    let (mut asked, mut wrong) = (0.0, 0.0);
    for seed in 0..200 {
        for roll in finished(seated(&game, "bbbb", seed)).history() {
            asked += f64::from(roll.question.is_some());
            wrong += f64::from(matches!(roll.motion, Motion::AnsweredWrongly(_)));
        }
    }
    let standard_error = f64::sqrt(0.3 * 0.7 / asked);
    assert!(
        asked > 5000.0 && (wrong / asked - 0.3).abs() < 4.0 * standard_error,
        "{wrong} of {asked}"
    );
}

#[test]
fn correcting_real_dice_leaves_the_bots_their_rolls() {
    let game = game("empty", |spec| spec.rules.dice = "d20".parse().unwrap());
    let mut play = seated(&game, "pbb", 5);
    let mut bots_after = |roll| {
        play.enter(&[roll]).unwrap();
        (0..2).for_each(|_| step(&mut play));
        let squares = play.positions()[1..].to_vec();
        assert_eq!(play.undo().unwrap().roll, roll);
        assert_eq!(play.positions(), [0; 3]);
        squares
    };
    assert_eq!(bots_after(3), bots_after(17));
}

#[test]
fn trapped_pieces_end_the_game_unless_a_bump_can_free_one() {
    let ending = |squares: [u32; 2], bump| {
        let game = game("empty", |spec| {
            spec.rules.dice = "3d6".parse().unwrap();
            spec.rules.bump = bump;
        });
        Match::at(&game, &squares).unwrap().ending()
    };
    assert_eq!(ending([99, 90], false), None);
    assert_eq!(ending([99, 99], false), Some(Ending::AllTrapped));
    assert_eq!(ending([99, 99], true), None);
    assert_eq!(ending([99, 98], true), Some(Ending::AllTrapped));
}

#[test]
fn a_round_begins_with_whoever_moved_first() {
    let mut transcript = Transcript::new(vec![Player::person("\u{202e}A\nB"), Player::bot(" ")], 0);
    transcript.first = 1;
    let mut play = Match::from_transcript(&game("empty", |_| ()), transcript).unwrap();
    assert_eq!(
        [0, 1].map(|seat| play.name(seat).to_string()),
        ["A B", "Computer 2"]
    );
    let turns = [(); 3].map(|()| play.throw().map(|roll| (roll.seat, roll.round)).unwrap());
    assert_eq!(turns, [(1, 1), (0, 1), (1, 2)]);
}
