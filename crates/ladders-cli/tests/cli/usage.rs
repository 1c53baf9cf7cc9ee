//! Help, the list of boards, and the flags that all commands share.

use crate::run::{Run, command, ladders, piped};

#[test]
fn a_bare_command_says_what_to_try() {
    assert!(
        ladders("")
            .text()
            .contains("Try first:\n  ladders simulate")
    );
}

#[test]
fn completions_offer_commands_and_rule_words() {
    let script = ladders("completions bash").text();
    assert!(script.contains("track") && script.contains("stay win bounce"));
}

#[test]
fn boards_are_listed_with_their_sources() {
    let boards = ladders("boards --format json").json();
    let classic = serde_json::json!({
        "name": "classic", "squares": 100, "ladders": 9, "snakes": 10,
        "source": "Chutes and Ladders, 2004 edition",
    });
    assert_eq!(boards[0], classic);
    assert!(
        ladders("boards")
            .text()
            .contains("Althoen, King and Schilling")
    );
}

#[test]
fn flags_edit_the_board_and_override_its_rules() {
    let lands_on = |rolls: &str, flags: &str| {
        let answers = piped(rolls, &format!("track {flags}")).text();
        answers.split_whitespace().last().unwrap().to_owned()
    };
    assert_eq!(lands_on("1", "--remove 1"), "1");
    assert_eq!(lands_on("1", "--add 1:50"), "50");
    assert_eq!(lands_on("4", "--jumps 1:50"), "4");
    assert_eq!(lands_on("1", "--jumps 1:50,50:60 --chain"), "60");
    assert_eq!(lands_on("1", "--jumps 1:50,50:60 --chain=false"), "50");
    assert_eq!(lands_on("1", "ccc-2003 --dice d6 --start 20"), "21");
    assert_eq!(lands_on("5 6", "--enter 6"), "6");
}

#[test]
fn bad_boards_and_rules_name_the_cause_and_the_fix() {
    for (flags, phrases) in [
        ("clasic", &["did you mean `classic`?"][..]),
        (
            "empty --jumps 5:120,7:9,7:30,100:3",
            &["5:120", "7:9 and 7:30", "100:3"],
        ),
        ("--add 2:9,2:10", &["2:9 and 2:10"]),
        ("--jumps 2:9,9:2 --chain", &["2 and 9", "circle"]),
        ("--jumps 2-9", &["FROM:TO"]),
        ("--remove 24", &["--remove 87"]),
        ("empty --squares 1", &["2 to 10000"]),
        ("--squares 30", &["start from `empty`"]),
        ("--bump false", &["--bump=false"]),
        ("1000", &["--games"]),
        ("--dice 6", &["d6"]),
        ("--weights 1,2", &["2 `weights`", "6 faces"]),
        ("--weights -1,2", &["0 or more"]),
        ("--again doubles", &["2d6"]),
        ("--dice d1 --again highest", &["every roll"]),
        ("--dice d101 --overshoot bounce", &["101", "smaller dice"]),
        ("--overshoot bounse", &["bounce"]),
        ("--enter 7", &["`enter`"]),
        ("--start 100", &["below the goal"]),
        ("--players 17", &["1 to 16"]),
    ] {
        ladders(&format!("track {flags}")).refused(phrases);
    }
}

#[test]
fn escape_codes_in_arguments_are_not_echoed() {
    for flag in ["--dice", "--jumps", "--"] {
        let mut command = command(&format!("track {flag}"));
        let run = Run::of(command.arg("\x1b]0;title\x07").env("CLICOLOR_FORCE", "1"));
        assert_eq!(run.code, Some(2));
        assert!(!run.stderr.contains("\x1b]"), "{run:?}");
    }
}
