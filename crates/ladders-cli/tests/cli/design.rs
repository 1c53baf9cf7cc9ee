//! `ladders design`.

use crate::run::{Run, command, ladders, piped};

fn analysis(board: &str, flags: &str) -> serde_json::Value {
    piped(board, &format!("analyze - --format json {flags}")).json()
}

#[test]
fn a_board_pipes_into_analyze_and_draw() {
    let run = ladders(
        "design --squares 30 --columns 6 --snake-count 3 --ladder-count 3 --mean 12 --seed 1",
    );
    assert!(
        run.stderr
            .contains("30 squares with 3 ladders and 3 snakes"),
        "{run:?}"
    );
    let board = run.text();
    let mean = analysis(&board, "")["turns"]["mean"].as_f64().unwrap();
    assert!((mean - 12.0).abs() <= 0.05);
    assert!(piped(&board, "draw -").text().contains("30"));
}

#[test]
fn minutes_are_the_turns_of_all_the_players() {
    let run =
        ladders("design --minutes 10 --players 3 --seconds-per-turn 12 --overshoot win --seed 1");
    assert!(run.stderr.contains("10.0 minutes"), "{run:?}");
    let board = run.text();
    assert!(board.contains("overshoot = \"win\""));
    let turns = analysis(&board, "--players 3")["game"]["turns"]["mean"]
        .as_f64()
        .unwrap();
    assert!((turns - 50.0).abs() <= 0.15);
}

#[test]
fn the_reported_seed_gives_the_same_board_on_any_number_of_threads() {
    let first = ladders("design --squares 36 --mean 11 --players 2");
    let seed = first.stderr.split_whitespace().last().unwrap().to_owned();
    let mut again = command(&format!(
        "design --squares 36 --mean 11 --players 2 --seed {seed}"
    ));
    assert_eq!(
        Run::of(again.env("RAYON_NUM_THREADS", "1")).text(),
        first.text()
    );
}

#[test]
fn a_repair_is_told_in_words() {
    let run = ladders("design --like classic --changes 3 --remove-only --mean 30 --tolerance 0.5");
    let words = "2 changes, the fewest possible:\n  remove the snake from 62 to 19\n  remove the snake from 87 to 24\n";
    assert!(run.stderr.starts_with(words), "{run:?}");
    assert_eq!(run.text(), ladders("show --remove 62,87").text());

    let run = piped(
        ladders("show").text(),
        "design --like - --overshoot win --mean 36.2",
    );
    assert!(run.stderr.starts_with("No change is needed."), "{run:?}");
}

#[test]
fn a_limit_leaves_a_board_that_is_short_enough_alone() {
    for limit in ["--max-minutes 18", "--max-p90 40"] {
        let run = ladders(&format!(
            "design --like classic --players 3 --remove-only {limit}"
        ));
        assert!(run.stderr.starts_with("No change is needed."), "{run:?}");
    }
}

#[test]
fn estimates_are_called_estimates() {
    let run = ladders("design --minutes 5 --players 3 --bump --seed 1");
    assert!(run.stderr.contains("These are estimates"), "{run:?}");
    let turns = &analysis(&run.text(), "--players 3")["estimate"]["turns"]["mean"];
    assert!((turns.as_f64().unwrap() - 20.0).abs() < 0.4, "{turns}");
}

#[test]
fn a_board_is_saved_in_the_format_of_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("farm.json");
    let run = Run::of(command("design --squares 30 --mean 12 --name Farm -o").arg(&file));
    assert_eq!(run.text(), "");
    let saved: serde_json::Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    assert_eq!(
        (&saved["name"], &saved["squares"]),
        (&"Farm".into(), &30.into())
    );
}

#[test]
fn a_miss_prints_no_board_and_says_what_to_loosen() {
    for (flags, phrases) in [
        // How near it comes before the clock stops it depends on the machine.
        (
            "--squares 100 --mean 3 --time-limit 0.2",
            ["found no board that takes 3", "--free"],
        ),
        (
            "--like classic --changes 0 --mean 39.6 --max-p90 30",
            ["within 30 turns", "allow the long games 73 turns"],
        ),
        (
            "--squares 100 --jump-count 0 --mean 30",
            ["takes 33.333 turns", "ask for 33.34 turns or more"],
        ),
        (
            "--like classic --remove-only --changes 1 --max-minutes 5.2 --seed 1",
            ["remove the snake from 87 to 24", "and allow 6 changes"],
        ),
    ] {
        let run = ladders(&format!("design {flags}"));
        assert_eq!((run.code, &*run.stdout), (Some(1), ""), "{run:?}");
        assert!(
            phrases.iter().all(|phrase| run.stderr.contains(phrase)),
            "{run:?}"
        );
    }
}

#[test]
fn contradictions_name_their_flag() {
    for (flags, phrases) in [
        ("", &["--minutes", "--mean"][..]),
        ("--mean -5", &["--mean", "one turn"]),
        ("--minutes 0", &["--minutes"]),
        ("--mean nan", &["--mean", "a number"]),
        ("--mean 12 --minutes 3", &["--mean", "--minutes"]),
        ("--mean 12 --tolerance 0", &["--tolerance"]),
        ("--mean 30 --max-p90 0", &["--max-p90"]),
        (
            "--mean 12 --squares 30 --jump-count 20",
            &["--jump-count", "at most 14"],
        ),
        ("--mean 12 --squares 1", &["2 to 10000"]),
        ("--mean 12 --squares 2", &["--squares", "more squares"]),
        ("--max-minutes 0", &["--max-minutes", "one turn"]),
        (
            "--max-minutes 9 --minutes 9",
            &["--max-minutes", "--minutes"],
        ),
        ("--max-p90 0", &["--max-p90"]),
        ("--mean 12 --changes 2", &["--like"]),
        ("--mean 12 --add 3:9", &["--like"]),
        ("--mean 12 --like classic --snake-count 2", &["--like"]),
        ("--mean 12 -o no/such/folder/board.toml", &["no folder"]),
    ] {
        ladders(&format!("design {flags}")).refused(phrases);
    }
}

#[test]
fn a_search_for_many_digits_that_runs_out_still_has_a_nearest_board() {
    let run = ladders(
        "design --jump-count 10 --free --mean 66.978705007555 --tolerance 1e-13 --seed 1 --time-limit 5",
    );
    assert!(
        run.code == Some(1) && run.stderr.contains("The nearest had 100 squares"),
        "{run:?}"
    );
}
