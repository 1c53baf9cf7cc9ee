//! `ladders track`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::run::{CLASSROOM, piped};

fn squares(numbers: &[u32]) -> String {
    let line = |square| format!("You are now on square {square}\n");
    numbers.iter().map(line).collect()
}

#[test]
fn the_exercise_samples_match_to_the_byte() {
    let won = piped("9 11 12 7 3 5 10 9 4 oops\n", "track ccc-2003");
    assert_eq!(won.stderr, "");
    assert_eq!(
        won.text(),
        squares(&[10, 21, 33, 64, 86, 91, 91, 100]) + "You Win!\n"
    );
    let quit = piped("\u{feff}3\r\n4\r\n0\r\n5", "track ccc-2003");
    assert_eq!(quit.text(), squares(&[4, 8]) + "You Quit!\n");
}

#[test]
fn the_words_of_play_undo_and_quit() {
    for quit in ["q", "Q", "quit"] {
        let text = piped(format!("3 undo {quit} 5"), "track ccc-2003").text();
        assert_eq!(text, squares(&[4, 1]) + "You Quit!\n");
    }
}

#[test]
fn an_impossible_roll_loses_nothing() {
    let run = piped(b"3 13 x 7+1 1+1+1 \x1b[2J \xff 4", "track ccc-2003");
    assert_eq!((run.code, run.stdout), (Some(2), squares(&[4, 8])));
    assert_eq!(run.stderr.lines().count(), 6);
    assert!(run.stderr.contains("cannot give 13; they give 2 to 12"));
    assert!(!run.stderr.contains('\x1b'));
}

#[test]
fn doubles_need_each_die() {
    let run = piped("2 1+1 1+5 6+2", "track codewars --players 2");
    assert!(run.stderr.contains("3+4"));
    let expected = "Player 1 is now on square 38\n\
                    Player 1 is now on square 44\n\
                    Player 2 is now on square 31\n";
    assert_eq!(run.stdout, expected);
}

#[test]
fn json_has_one_line_for_each_roll() {
    let run = piped("9 4 u 5 0", "track ccc-2003 --players 2 --format json");
    let expected = r#"{"player":1,"roll":9,"square":10,"positions":[10,1],"won":false}
{"player":2,"roll":4,"square":5,"positions":[10,5],"won":false}
{"player":2,"roll":5,"square":6,"positions":[10,6],"won":false}
"#;
    assert_eq!(run.text(), expected);
}

#[test]
fn undoing_a_bump_says_where_the_other_piece_goes() {
    let run = piped("3 3 u", "track --players 2 --bump");
    assert!(
        run.stderr.contains("put back: Player 1 is now on square 3"),
        "{run:?}"
    );
}

#[test]
fn rolls_are_read_only_for_turns_that_have_one() {
    let flags = format!("track {CLASSROOM} --players 2 --format json");
    let run = piped("5 6 2 1 4 u 4 2 2", &flags);
    assert_eq!(run.stderr, "note: took back the roll of 4\n");
    let lines: Vec<serde_json::Value> =
        (run.text().lines().map(|line| line.parse().unwrap())).collect();
    let players: Vec<_> = lines.iter().map(|line| &line["player"]).collect();
    assert_eq!(players, [1, 1, 2, 1, 2, 2, 2, 1]);
    assert_eq!(lines[7]["positions"], serde_json::json!([14, 11]));

    let alone = piped("1 1", &format!("track {CLASSROOM} --at 22"));
    assert_eq!(alone.stderr, "note: Player 1 misses 2 turns\n");
    assert_eq!(alone.text(), squares(&[23, 24]));
}

#[test]
fn an_x_marks_a_wrong_answer() {
    let quiz = format!("track {CLASSROOM} --quiz 0.8");
    assert_eq!(
        piped("3x 3 u 3X 4", &quiz).text(),
        squares(&[0, 15, 0, 0, 4])
    );
    for (rolls, flags, why) in [
        ("1x", &*quiz, "no question"),
        ("5x", &quiz, "no question"),
        ("0x", &quiz, "cannot give 0"),
        ("3xx", &quiz, "not a roll"),
        ("3x", &format!("track {CLASSROOM}"), "--quiz"),
    ] {
        piped(rolls, flags).refused(&[why, "Nothing has moved"]);
    }
}

#[test]
fn cures_for_the_traps_of_goals_and_actions_work() {
    for (flags, cure) in [
        ("empty --goal 50", "--goal last"),
        (
            "empty --squares 9 --dice d1 --goal 5 --jumps 3:7",
            "--remove 3",
        ),
        (
            "empty --squares 9 --dice d1 --actions 4:start",
            "--remove 4",
        ),
        (
            "empty --dice 2,2 --enter 2 --entry 1",
            "--enter any --entry none",
        ),
    ] {
        let warning = piped("", &format!("track {flags}")).stderr;
        assert!(warning.contains(cure), "{warning}");
        assert_eq!(piped("", &format!("track {flags} {cure}")).stderr, "");
    }
    let passed = piped("", "track empty --dice 2,2 --goal 51").stderr;
    assert!(passed.contains("can pass square 51, but never"), "{passed}");
}

#[test]
fn at_resumes_a_game() {
    let expected = "Player 1 is now on square 12\nPlayer 2 is now on square 100\nPlayer 2 Wins!\n";
    assert_eq!(piped("2 3", "track --at 10,97").text(), expected);
    piped("", "track --at 100").refused(&["--at", "below the goal"]);
    piped("", "track --at 1,2 --players 3").refused(&["one square for each player"]);
    piped("", "track -").refused(&["standard input"]);
}

#[test]
fn each_answer_comes_before_the_next_roll_is_read() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_ladders"))
        .arg("track")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.as_mut().unwrap().write_all(b"1 ").unwrap();
    let mut answer = String::new();
    let mut answers = BufReader::new(child.stdout.take().unwrap());
    answers.read_line(&mut answer).unwrap();
    assert_eq!(answer, squares(&[38]));

    // A reader that goes away ends the program quietly.
    drop(answers);
    child.stdin.as_mut().unwrap().write_all(b"1 ").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn traps_get_one_warning() {
    let run = piped("2 5 5", "track empty --dice 2d6 --at 97");
    assert_eq!(run.stderr.lines().count(), 1);
    assert!(run.stderr.starts_with("warning: square 99 is a trap"));
    assert_eq!(run.text(), squares(&[99, 99, 99]));
}
