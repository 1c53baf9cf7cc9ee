//! The collections of small files in `samples/`, and a way to open one.

use ladders::Game;
use ladders::read::{BoardFile, Input, LabelFile, ReadError};

pub const ONE_BOARD: &str = include_str!("../samples/one-board.txt");
pub const REFUSED: &str = include_str!("../samples/refused.txt");
pub const VERSION_1_TOML: &str = include_str!("../samples/version-1.toml");
pub const VERSION_1_JSON: &str = include_str!("../samples/version-1.json");
pub const VERSION_2_TOML: &str = include_str!("../samples/version-2.toml");
pub const VERSION_2_JSON: &str = include_str!("../samples/version-2.json");
pub const VERSION_3_TOML: &str = include_str!("../samples/version-3.toml");
pub const VERSION_3_JSON: &str = include_str!("../samples/version-3.json");

/// Each file in `collection`, after what its `===` line says of it.
pub fn files(collection: &str) -> impl Iterator<Item = (&str, &str)> {
    let cases = collection
        .split("\n=== ")
        .flat_map(|part| part.split("\n===\n"));
    let start = |case: &str| case.as_ptr().addr() - collection.as_ptr().addr();
    cases
        .skip(1)
        .map(move |case| match collection[..start(case)].ends_with(' ') {
            true => case.split_once('\n').unwrap(),
            false => ("", case),
        })
}

pub fn open(bytes: impl AsRef<[u8]>) -> Result<Game, ReadError> {
    BoardFile::parse(bytes.as_ref())?.game()
}

#[track_caller]
pub fn refusal(bytes: impl AsRef<[u8]>) -> String {
    open(bytes).unwrap_err().to_string()
}

/// A list of words in a file called `name`.
pub fn list(name: &str, bytes: impl AsRef<[u8]>) -> Result<LabelFile, ReadError> {
    LabelFile::read(&Input::from_bytes(bytes.as_ref(), None)?.with_file_name(name))
}

#[test]
fn marks_with_no_space_are_dropped_and_answers_stay_off_the_board() {
    use ladders::read::LabelFile;
    for text in [
        "•cow\n•hen\n•pig",
        "1.cow\n2.hen\n3)pig",
        "| Word | Answer |\n|---|---|\n| cow | a |\n| hen | b |\n| pig | c |",
    ] {
        let labels = LabelFile::parse(text.as_bytes()).unwrap().labels;
        assert_eq!(
            labels,
            [(1, "cow"), (2, "hen"), (3, "pig")]
                .map(|(at, word)| (at, word.to_owned()))
                .into()
        );
    }
    for text in [
        "Q: Red planet?\nA: Mars",
        "2+2? 4\nCapital of France? Paris",
        "ice cream\n\nsheep\ngoat",
    ] {
        assert!(LabelFile::parse(text.as_bytes()).is_err(), "{text}");
    }
}
