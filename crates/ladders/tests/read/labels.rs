//! Words for the squares: in a board's own sheet, and in a file of their own.

use std::collections::BTreeMap;

use ladders::Jump;
use ladders::read::{BoardFile, LabelFile, Words};

use crate::samples::open;

fn labels<const N: usize>(words: [(u32, &str); N]) -> BTreeMap<u32, String> {
    words.map(|(square, word)| (square, word.to_owned())).into()
}

#[test]
fn one_sheet_gives_the_jumps_the_words_and_the_size() {
    for sheet in [
        "Square,Word,Goes to\n1,snake,\n2,\"Say \"\"moo\"\"\",4\n3,,3\n4,#1 hen\n5,12,1\n6,,",
        "Ladder to;Snake to;Tile;Label\n;;1;snake\n4;;2;Say \"moo\"\n;;3;\n;;4;#1 hen\n;1;5;12\n;;6",
        "From,To,,Square,Word\n2,4,,1,snake\n5,1,,2,Say \"moo\"\n,,,3\n,,,4,#1 hen\n,,,5,12\n,,,6",
    ] {
        let words = labels([(1, "snake"), (2, "Say \"moo\""), (4, "#1 hen"), (5, "12")]);
        let file = BoardFile::parse(sheet.as_bytes()).unwrap();
        assert_eq!(file.spec().jumps, [Jump::new(2, 4), Jump::new(5, 1)]);
        assert_eq!((file.spec().squares, &file.spec().labels), (6, &words));
        assert!(file.assumes_size() && file.notes()[0].message().contains("6 squares"));
        assert_eq!(file.warnings(), []);
        assert_eq!(LabelFile::Sheet.parse(sheet.as_bytes()), Ok(words));
    }
}

#[test]
fn a_sheet_of_words_names_the_columns_that_it_leaves_out() {
    let file = BoardFile::parse(b"Square,Word,Ladder to,Snake\n1,cow,3,\n2,hen,,1").unwrap();
    let [warning] = file.warnings() else {
        panic!("{:?}", file.warnings())
    };
    assert!(
        warning
            .message()
            .starts_with("the column `Snake` is ignored")
    );
}

#[test]
fn a_file_of_labels_names_what_it_leaves_out() {
    for (sheet, left_out) in [
        (
            "Farm,,\nSquare,Word,Goes to\n1,cow,3\n2,hen,",
            &["`Farm`", "`Goes to`"][..],
        ),
        ("Question,Topic\ncow,moo\nhen,cluck", &["`Topic`"]),
    ] {
        let Words {
            labels: words,
            notes,
            ..
        } = LabelFile::Sheet.parse_with_notes(sheet.as_bytes()).unwrap();
        assert_eq!(words, labels([(1, "cow"), (2, "hen")]));
        assert_eq!(notes.len(), left_out.len());
        assert!(
            notes
                .iter()
                .zip(left_out)
                .all(|(note, name)| note.message().contains(name))
        );
    }
}

#[test]
fn a_sheet_of_some_squares_gives_no_size() {
    for rows in ["1,a,\n2,b,14\n3,c,", "1,a,2\n2,b,\n4,c,"] {
        let game = open(format!("Square,Word,Goes to\n{rows}")).unwrap();
        assert_eq!(game.board().squares(), 100);
    }
}

#[test]
fn every_usual_encoding_gives_the_same_words() {
    let text = "“café”\n\nnaïve €5\n";
    let utf16 = |unit: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        marked.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        utf16(u16::to_le_bytes, &marked),
        utf16(u16::to_be_bytes, &marked),
        b"\x93caf\xe9\x94\r\n\r\nna\xefve \x805\r\n\x1a".to_vec(),
    ] {
        let words = labels([(1, "“café”"), (3, "naïve €5")]);
        assert_eq!(LabelFile::Lines.parse(&bytes), Ok(words), "{bytes:?}");
    }
}

#[test]
fn a_column_keeps_its_empty_rows_and_loses_its_quotes_and_header() {
    let sheet =
        "sep=,\nWords\ncow,,\n,,\n\"ready, \"\"go\"\"\",,\n\"two\nlines\"\n\n6\" nail\nyes; no\n";
    let words = [
        (1, "cow"),
        (3, "ready, \"go\""),
        (4, "two\nlines"),
        (6, "6\" nail"),
        (7, "yes; no"),
    ];
    assert_eq!(LabelFile::Sheet.parse(sheet.as_bytes()), Ok(labels(words)));
    assert_eq!(LabelFile::Lines.parse(b"word"), Ok(labels([(1, "word")])));

    let titled = LabelFile::Sheet.parse(b"Farm\n\nWord\ncow").unwrap_err();
    assert!(
        titled
            .to_string()
            .starts_with("`Word` in row 3 could be a header")
    );
    let error = LabelFile::Sheet.parse(b"1;cow\n2;pig\n").unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("line 1: there is more than one column")
    );
}

#[test]
fn questions_are_found_however_the_sheet_is_laid_out() {
    for (form, sheet, notes) in [
        (LabelFile::Sheet, "Answer,Question\n4,2 + 2\n,\n9,3 x 3", 0),
        (
            LabelFile::Sheet,
            "sep=;\nQuestion;Answer\n2 + 2;4\n\n3 x 3;9",
            0,
        ),
        (
            LabelFile::Sheet,
            "Week 3\n\nQuestion,Answer\n2 + 2,4\n\n3 x 3,9",
            1,
        ),
        (
            LabelFile::Sheet,
            "Level,Question,Answer\na,2 + 2,4\n\nb,3 x 3,9",
            1,
        ),
        (
            LabelFile::Lines,
            "Sums\nQuestion\tAnswer\n2 + 2\t4\n\n3 x 3\t9",
            1,
        ),
        (LabelFile::Lines, "Question,Answer\n2 + 2,4\n\n3 x 3,9", 0),
        (LabelFile::Lines, "```text\n2 + 2\t4\n\n3 x 3\t9\n```\n", 0),
    ] {
        let words = form.parse_with_notes(sheet.as_bytes()).unwrap();
        assert_eq!(
            words.labels,
            labels([(1, "2 + 2"), (3, "3 x 3")]),
            "{sheet}"
        );
        assert_eq!(words.answers, labels([(1, "4"), (3, "9")]), "{sheet}");
        assert_eq!(words.notes.len(), notes, "{sheet}");
    }
}
