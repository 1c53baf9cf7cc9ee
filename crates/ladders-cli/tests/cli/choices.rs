//! Games with choices, through each command.

use serde_json::json;

use crate::files::Folder;
use crate::run::{ladders, piped};

const PICKY: &str = "--dice 2d6 --choose die,sum";

#[test]
fn analyze_says_what_skill_is_worth_and_what_to_pick() {
    let report = ladders(&format!(
        "analyze {PICKY} --policy greedy --strategy --format json"
    ))
    .json();
    let (skill, near) = (&report["skill"], |value: &serde_json::Value, to: f64| {
        (value.as_f64().unwrap() - to).abs() < 1e-9
    });
    assert!(near(&skill["best"], 9.629788145) && near(&skill["greedy"], 10.422607798));
    assert!(report["policy"] == "greedy" && near(&report["turns"]["mean"], 10.422607798));
    let mut strategy = report["strategy"].as_array().unwrap().iter();
    let advice = strategy
        .find(|advice| advice["throw"] == json!([4, 1]))
        .unwrap();
    assert_eq!(advice["pick"], json!({"choice": {"step": 1}, "square": 1}));

    // The chance that one length is below the other, and half the chance that they are equal.
    let best = ladders(&format!("analyze {PICKY} --format json")).json();
    let lengths = |report: &serde_json::Value| -> Vec<(f64, f64)> {
        serde_json::from_value(report["distribution"].clone()).unwrap()
    };
    let pairs = lengths(&best)
        .into_iter()
        .flat_map(|own| lengths(&report).into_iter().map(move |other| (own, other)));
    let wins =
        pairs.map(|(own, other)| own.1 * other.1 * (0.5 + (other.0 - own.0).clamp(-0.5, 0.5)));
    assert!(near(&skill["best_wins"], wins.sum()));
    assert!(
        ladders("analyze --format json")
            .json()
            .get("policy")
            .is_none()
    );
}

#[test]
fn the_shortest_game_says_where_each_pick_goes() {
    let text = ladders(&format!("analyze empty --squares 20 --jumps 1:18 {PICKY}")).text();
    assert!(text.contains("2 rolls: 2 (to 18), 2 (to 20)."), "{text}");
}

#[test]
fn the_key_to_a_strategy_explains_a_minus_only_if_there_can_be_one() {
    for (rules, has_minus) in [(PICKY, false), ("--choose direction", true)] {
        let folder = Folder::with(&[]);
        folder
            .run(&format!("draw mini --strategy -o a.svg {rules}"))
            .text();
        let picture = std::fs::read_to_string(folder.path("a.svg")).unwrap();
        assert_eq!(picture.contains("minus"), has_minus);
    }
}

#[test]
fn shorten_offers_a_pick_at_greedy_play() {
    let report = ladders("analyze --shorten --format json").json();
    let flags = format!("{PICKY} --policy greedy");
    let way = report["shorten"]
        .as_array()
        .unwrap()
        .iter()
        .find(|way| way["flags"] == flags)
        .unwrap();
    assert!((way["minutes"].as_f64().unwrap() - 10.422607798 / 4.0).abs() < 1e-9);
}

#[test]
fn track_asks_for_each_pick() {
    let told = piped("b 0 a 3 u u b 4 b", "track --dice d3or0,4 --choose ladder").text();
    let squares = told
        .lines()
        .filter_map(|line| line.strip_prefix("You are now on square "));
    assert_eq!(Vec::from_iter(squares), ["0", "3", "0", "0", "4"]);
    assert!(
        told.contains("Climb the ladder? a) Climb to 14  b) Stay on 4"),
        "{told}"
    );
    let quiz = "track tests/cli/classroom.toml --dice 2d3 --choose die,sum --format json";
    assert!(
        piped("1+2", quiz)
            .text()
            .starts_with(r#"{"player":1,"options":[{"choice":{"step":3},"square":3},"#)
    );
}

#[test]
fn dice_that_are_taken_back_are_asked_for_once_more() {
    let told = piped("b u", "play --plain --real-dice --dice d3ord6").text();
    assert!(
        told.matches("Which dice?").count() == 2 && !told.contains("\n\n"),
        "{told}"
    );
}

#[test]
fn a_strategy_is_listed_and_drawn_whole() {
    let doubles = "mini --dice 2d6 --choose direction --again doubles --actions 12:again";
    let table = ladders(&format!("analyze {doubles} --strategy --format csv")).text();
    assert!(table.contains("16,0,4,false,Back") && table.contains("16,0,4,true,Forward"));
    assert!(
        !ladders(&format!("draw --strategy {PICKY}"))
            .text()
            .contains('…')
    );
    let nothing = ladders("analyze empty --choose ladder --strategy").text();
    assert!(nothing.contains("never anything to pick"));
}

#[test]
fn a_spinner_is_named_with_all_the_flags_that_it_needs() {
    let game = "analyze --dice 2d6 --choose die,ladder";
    let report = ladders(&format!("{game} --spinners 2..4"))
        .text()
        .replace('\n', " ");
    assert!(report.contains("(--dice d4 --choose ladder)"), "{report}");
}

#[test]
fn best_play_always_beats_a_policy_that_cannot_win() {
    let board = "empty --squares 20 --dice 0,0ord6 --jumps 11:1,12:1,13:1,14:1,15:1";
    let report = ladders(&format!("analyze {board} --format json")).json();
    assert_eq!(report["skill"]["best_wins"], 1.0);
}

#[test]
fn chances_are_told_once_for_each_roll() {
    let told = piped("b u a 2", "play --plain --real-dice --dice d3ord6").text();
    assert_eq!(told.matches("Chances").count(), 2, "{told}");
}

#[test]
fn a_misplaced_x_changes_nothing_and_a_greedy_trap_names_its_cure() {
    let run = piped(
        "a 1x 1",
        "track tests/cli/classroom.toml --dice d2ord6 --quiz 0.8",
    );
    assert!(
        run.stderr.contains("put the x on") && run.stdout.contains("now on square 1"),
        "{run:?}"
    );
    ladders("simulate --dice 2d6 --choose direction --policy greedy")
        .refused(&["with greedy play, square 99", "--policy best"]);
}

#[test]
fn what_takes_no_choices_says_so() {
    for (line, words) in [
        ("simulate --choose ladder --rng java", "--rng fast"),
        ("design --choose ladder --mean 20", "choices"),
        ("design --like classic --choose ladder --mean 20", "choices"),
        (
            "check track tests/solutions/track.py --choose ladder",
            "--choose none",
        ),
        ("analyze --strategy", "no choices"),
        ("draw --strategy", "no choices"),
        (
            "analyze --dice d6or3,3 --again highest",
            "every roll of 3,3",
        ),
        ("analyze --choose die", "--dice 2d6"),
        ("analyze --choose ladders", "did you mean `ladder`"),
    ] {
        ladders(line).refused(&[words]);
    }
}
