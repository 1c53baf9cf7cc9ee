//! `ladders track`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::run::piped;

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
