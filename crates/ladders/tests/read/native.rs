//! The native format: it opens for ever, and what is written reads back.

use ladders::read::BoardFile;
use ladders::{Again, BuiltIn, Game, Jump, Overshoot, Spec, Third};

use crate::samples::{VERSION_1_JSON, VERSION_1_TOML, open};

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

/// Users hold files like these. Never edit the samples to make this pass.
#[test]
fn version_1_opens_whole() {
    for text in [VERSION_1_TOML, VERSION_1_JSON] {
        let file = BoardFile::parse(text.as_bytes()).unwrap();
        assert_eq!(file.game(), Ok(version_1()));
        assert!(file.notes().is_empty() && file.warnings().is_empty());
    }
}

#[test]
fn version_1_is_what_is_written() {
    assert_eq!(version_1().to_toml(), VERSION_1_TOML);
    assert_eq!(version_1().to_json(), VERSION_1_JSON);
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
