//! `ladders grid`.

use crate::run::ladders;

#[test]
fn the_exercise_sample_matches_to_the_byte() {
    let run = ladders(
        "grid --snakes [[1,20,21,40],[78,64],[50]] --ladders [[99,82,79,62,59],[47,53,69]]",
    );
    let expected = "\
. L . . . . . . . .
. L . . . . . . . .
. L S . . . . . . .
. L . S . . . . L .
. L . . . . . L . .
. . . . . . L . . S
S . . . . . . . . .
S . . . . . . . . .
S . . . . . . . . .
S . . . . . . . . .
";
    assert_eq!(run.text(), expected);
}

#[test]
fn json_and_numbers() {
    let marks = ladders("grid --ladders [[],[100]] --format json").json();
    assert_eq!((&marks[0][0], &marks[9][9]), (&"L".into(), &".".into()));
    let numbers = ladders("grid --numbers").text();
    assert!(numbers.starts_with("100 99 98 97 96 95 94 93 92 91\n81 82 "));
    assert!(numbers.ends_with("\n1 2 3 4 5 6 7 8 9 10\n"));
}

#[test]
fn every_bad_cell_is_named() {
    ladders("grid --snakes [[0,5],[101,-3]] --ladders [[5]]").refused(&[
        "cell 0 ",
        "cell 101 ",
        "cell -3 ",
        "cell 5 appears more than once",
    ]);
    ladders("grid --snakes [1,2]").refused(&["list of lists"]);
}
