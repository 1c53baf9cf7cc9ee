//! The native format: it opens for ever, and what is written reads back.

use ladders::read::BoardFile;
use ladders::{Action, Again, BuiltIn, Game, Jump, Overshoot, Spec, Third};

use crate::samples::{
    VERSION_1_JSON, VERSION_1_TOML, VERSION_2_JSON, VERSION_2_TOML, VERSION_3_JSON, VERSION_3_TOML,
    open,
};

fn version_1() -> Game {
    let mut spec = Spec::new(30);
    spec.name = Some("Farm \"animals\"".into());
    spec.columns = Some(5);
    spec.jumps = [(3, 22), (5, 8), (21, 9), (27, 1)]
        .map(|(from, to)| Jump::new(from, to))
        .into();
    spec.labels = [(4, "cow".into()), (12, "cochon d’Inde\n🐹".into())].into();
    let rules = &mut spec.rules;
    rules.start = 1;
    rules.dice = "2d3".parse().unwrap();
    rules.weights = Some("0.1,0.123456789012,999999999999".parse().unwrap());
    rules.enter = Some(vec![2, 6]);
    (rules.overshoot, rules.again, rules.third) = (Overshoot::Bounce, Again::Doubles, Third::Undo);
    (rules.chain, rules.bump) = (true, true);
    Game::new(spec).unwrap()
}

/// Each thing that version 1 cannot hold.
const NEW_IN_VERSION_2: [fn(&mut Spec); 6] = [
    |spec| spec.rules.goal = Some(29),
    |spec| (spec.rules.enter, spec.rules.entry) = (Some(vec![6]), Some(1)),
    |spec| spec.rules.again = Again::On(vec![1, 6]),
    |spec| spec.rules.quiz = Some("0.8".parse().unwrap()),
    |spec| spec.answers = [(4, "56".into())].into(),
    |spec| {
        spec.actions = vec![
            (5, Action::Again),
            (8, Action::Forward(3)),
            (12, Action::Miss(1)),
            (17, Action::Back(3)),
            (28, Action::Start),
        ]
    },
];

fn version_2() -> Game {
    let mut spec = Spec::new(30);
    spec.name = Some("Times tables".into());
    spec.jumps = vec![Jump::new(3, 15), Jump::new(19, 26), Jump::new(21, 9)];
    spec.labels = [(4, "7 × 8".into())].into();
    NEW_IN_VERSION_2.iter().for_each(|add| add(&mut spec));
    Game::new(spec).unwrap()
}

fn version_3() -> Game {
    let mut spec = Spec::new(30);
    spec.name = Some("Pick and mix".into());
    spec.jumps = vec![Jump::new(3, 15), Jump::new(21, 9)];
    spec.rules.dice = "2d6 or 0,0,4".parse().unwrap();
    spec.rules.choose = "ladder, direction, sum, die".parse().unwrap();
    Game::new(spec).unwrap()
}

#[test]
fn choices_make_version_3_from_any_kind_of_file() {
    for (text, rule) in [
        ("1 38\ndice: D3 OR d6", r#"dice = "d3 or d6""#),
        ("1 38\ndice: 0,1,2", r#"dice = "0,1,2""#),
        (
            "From,To\n1,38\nChoose,Direction,Ladder",
            r#"choose = ["direction", "ladder"]"#,
        ),
        (
            "ladders: [[1, 38]]\nrules:\n  choose: ladder",
            r#"choose = ["ladder"]"#,
        ),
    ] {
        let saved = open(text).unwrap().to_toml();
        assert!(
            saved.starts_with("version = 3\n") && saved.contains(rule),
            "{saved}"
        );
    }
}

/// Users hold files like these. Never edit the samples to make this pass.
#[test]
fn every_version_opens_whole_and_is_what_is_written() {
    for (game, toml, json) in [
        (version_1(), VERSION_1_TOML, VERSION_1_JSON),
        (version_2(), VERSION_2_TOML, VERSION_2_JSON),
        (version_3(), VERSION_3_TOML, VERSION_3_JSON),
    ] {
        assert_eq!([game.to_toml(), game.to_json()], [toml, json]);
        for text in [toml, json] {
            let file = BoardFile::parse(text.as_bytes()).unwrap();
            assert_eq!(file.game().as_ref(), Ok(&game));
            assert!(file.notes().is_empty() && file.warnings().is_empty());
        }
    }
}

#[test]
fn any_one_new_thing_makes_version_2() {
    for add in NEW_IN_VERSION_2 {
        let mut spec = Spec::new(30);
        add(&mut spec);
        let game = Game::new(spec).unwrap();
        assert!(game.to_toml().starts_with("version = 2\n"));
        assert_round_trip(&game);
    }
    let goal_is_last = open("squares = 30\n[rules]\ngoal = 30").unwrap();
    assert!(goal_is_last.to_toml().starts_with("version = 1\n"));
}

#[test]
fn goal_outside_the_rules_is_the_size() {
    for text in [
        "goal = 30\nladders = [[3, 9]]",
        "Goal: 30\n3 9",
        "Goal,30\nFrom,To\n3,9",
    ] {
        let game = open(text).unwrap();
        assert_eq!(
            (game.board().squares(), game.rules().goal),
            (30, None),
            "{text}"
        );
    }
}

#[track_caller]
fn assert_round_trip(game: &Game) {
    assert_eq!(open(game.to_toml()).as_ref(), Ok(game));
    assert_eq!(open(game.to_json()).as_ref(), Ok(game));
}

#[test]
fn boards_read_back_equal() {
    BuiltIn::all()
        .iter()
        .for_each(|board| assert_round_trip(&board.game()));
    let mut largest = Spec::new(10_000);
    largest.jumps = (1..10_000)
        .map(|from| Jump::new(from, 10_001 - from))
        .collect();
    largest.labels = (1..=10_000)
        .map(|square| (square, format!("{square}")))
        .collect();
    assert_round_trip(&Game::new(largest).unwrap());
}

#[test]
fn any_text_reads_back_equal_and_is_written_inert() {
    let blocks = ('\0'..='\u{ff}').chain('\u{2000}'..='\u{206f}');
    let every: String = blocks
        .chain(['\u{feff}', '\u{ffff}', '\u{10ffff}'])
        .collect();
    let awkward = [
        "",
        " ",
        "null",
        "16 6",
        "\r\n",
        "\\u0041",
        "'''\"\"\"",
        "a # b",
        "\n\u{feff}",
    ];
    for text in awkward.into_iter().chain([every.as_str()]) {
        let mut spec = Spec::new(9);
        spec.name = Some(text.into());
        spec.labels.insert(9, text.into());
        spec.answers.insert(9, text.into());
        let game = Game::new(spec).unwrap();
        assert_round_trip(&game);
        let json: serde_json::Value = serde_json::from_str(&game.to_json()).unwrap();
        assert_eq!(json["labels"]["9"], text);
        let obeyed = |c: char| c.is_control() && c != '\n' || "\u{202e}\u{2066}".contains(c);
        assert!(!(game.to_toml() + &game.to_json()).contains(obeyed));
    }
}

#[test]
fn weights_are_exact_in_every_syntax() {
    let expected = Some("0.1,0.000000000001,1000".parse().unwrap());
    for text in [
        "[rules]\ndice = 'd3'\nweights = [0.1, 1e-12, 1_000]",
        r#"{"rules": {"dice": "d3", "weights": ["0.1", 0.000000000001, 1E3]}}"#,
        "rules:\n  dice: [1, 2, 3]\n  weights: .1, 1e-12, 1000",
    ] {
        assert_eq!(open(text).unwrap().rules().weights, expected, "{text}");
    }
}
