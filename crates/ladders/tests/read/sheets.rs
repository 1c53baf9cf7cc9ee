//! Sheets: their rules are read, and no cell is passed over in silence.

use ladders::Jump;
use ladders::read::BoardFile;

use crate::samples::open;

fn remarks(file: &BoardFile) -> Vec<String> {
    let all = file.notes().iter().chain(file.warnings());
    all.map(ToString::to_string).collect()
}

#[test]
fn rules_are_read_above_below_and_beside_the_table() {
    let expected = open(
        "name = 'Farm'\nsquares = 30\njumps = [[4, 19], [23, 7]]\n[rules]\nstart = 1\n\
         dice = 'd3'\nweights = [1, 1, 2.5]\novershoot = 'bounce'\nbump = true",
    );
    for sheet in [
        "Name,Farm\nSquares,30\nRules\nStart,1\nDice,d3\nWeights,1,1,2.5\nOvershoot,bounce\n\
         Bump,TRUE\nFrom,To\n4,19\n23,7",
        "Type;From;To\nL;4;19\nS;23;7\nName;Farm\nSquares;30\nStart;1\nDice;d3\n\
         Weights;1;1;2,5\nOvershoot:;bounce\nBump;yes",
        "Name\tFarm\nFrom\tTo\t\tStart\t1\n4\t19\t\tSquares\t30\tDice\td3\n\
         23\t7\t\tWeights\t1,1,2.5\n\t\t\tOvershoot\tbounce\n\t\t\tBump\ton",
        "Name: Farm\n30 squares\nStart 1\nDice: d3\nweights = 1,1,2.5\n4,19\n23,7\n\
         Overshoot,bounce\nBump: yes",
    ] {
        let file = BoardFile::parse(sheet.as_bytes()).unwrap();
        assert_eq!(
            (file.game(), remarks(&file)),
            (expected.clone(), vec![]),
            "{sheet}"
        );
    }
}

#[test]
fn a_word_that_is_also_a_key_stays_a_word() {
    let game = open("Word,Square\nStart,1\ndice,2\nsize,3\nname,4").unwrap();
    let words: Vec<_> = game.board().labels().values().collect();
    assert_eq!(words, ["Start", "dice", "size", "name"]);
    assert_eq!((game.board().squares(), game.rules().start), (4, 0));
}

#[test]
fn words_need_no_jumps() {
    for sheet in [
        "Square,Word\n1,cow\n2,\n3,hen",
        "Square,Word,Goes to\n1,cow,\n2,,\n3,hen,",
        "Square\tQuestion\tAnswer\n1\tcow\t4\n2\n3\then\t6",
        "Word\ncow\n\nhen",
    ] {
        let game = open(sheet).unwrap();
        let board = game.board();
        assert_eq!(
            (board.squares(), board.jumps().len(), board.labels().len()),
            (3, 0, 2)
        );
        assert_eq!(board.labels()[&3], "hen", "{sheet}");
    }
}

#[test]
fn a_table_of_words_may_stand_under_the_jumps() {
    let game = open("From,To\n1,3\n,\nWords,\nSquare,Word\n2,hen").unwrap();
    assert_eq!(game.board().jumps(), [Jump::new(1, 3)]);
    assert_eq!(game.board().labels()[&2], "hen");
}

#[test]
fn cells_pasted_from_a_spreadsheet_keep_their_text() {
    let pasted = "Square\tWord\tGoes to\r\n1\tstart, end\t3\r\n2\t\"What next?\n2, 4, 6\"\t\r\n\
                  3\t\"Hi,\" she said\t\r\n4\tSpell: a; b | c\t2\r\n5\t6\" nail, 2 cm\t\r\n";
    let file = BoardFile::parse(pasted.as_bytes()).unwrap();
    let words: Vec<_> = file.spec().labels.values().collect();
    let typed = [
        "start, end",
        "What next?\n2, 4, 6",
        "\"Hi,\" she said",
        "Spell: a; b | c",
        "6\" nail, 2 cm",
    ];
    assert_eq!(words, typed);
    assert_eq!(file.spec().jumps, [Jump::new(1, 3), Jump::new(4, 2)]);
    assert_eq!(file.warnings(), []);
}

#[test]
fn two_stray_quotes_do_not_hide_a_row() {
    let file = BoardFile::parse(b"Square,Word,Goes to\n1,\"a,3\n2,b\",4\n").unwrap();
    assert!(file.warnings()[0].message().contains("quotes make one row"));
}

#[test]
fn each_unused_column_is_named_once_with_any_fix() {
    let sheet = "From,To,Slip to,Rodzaj,Start row,\n4,19,2,Drabina,1,\n7,23,3,Waz,2,hard";
    let file = BoardFile::parse(sheet.as_bytes()).unwrap();
    let messages: Vec<_> = file.warnings().iter().map(ToString::to_string).collect();
    let expected = [
        "line 1: the column `Slip to` is ignored; if it holds the squares where jumps end, \
         name it `Snake to` or `Ladder to`",
        "line 1: the column `Rodzaj` is ignored; if it tells snakes from ladders, \
         write `snake` or `ladder` in it",
        "line 1: the column `Start row` is ignored",
        "line 3: column F, which has `hard` and no name, is ignored",
    ];
    assert_eq!(messages, expected);
}

/// Fills each empty cell in and around a sheet in turn.
#[test]
fn any_added_cell_changes_the_board_or_is_remarked_on() {
    const SIDE: usize = 9;
    let outcome = |grid: &[[&str; SIDE]; SIDE], delimiter| {
        let text = grid.map(|row| row.join(delimiter)).join("\n");
        let file = BoardFile::parse(text.as_bytes()).ok();
        (file.map(|file| (file.spec().clone(), remarks(&file))), text)
    };
    for sheet in [
        "\nSquares,30\n\nFrom,To\n4,19\n\n23,7",
        "\n,Type,From,To\n,L,4,19\n,S,23,7\n\n,Dice,d4",
        "Square,Word,Goes to\n1,cow,3\n2,,\n\n3,hen,\n4,pig,",
        "Square,Word\n1,cow\n\n2,hen",
        "Snakes,,,Ladders\nFrom,To,,From,To\n23,7,,4,19\n29,13",
        "Word\ncow\n\nhen",
        "4,19\n\n23,7",
    ] {
        let mut grid = [[""; SIDE]; SIDE];
        for (row, line) in grid.iter_mut().zip(sheet.lines()) {
            row.iter_mut()
                .zip(line.split(','))
                .for_each(|(cell, text)| *cell = text);
        }
        for delimiter in [",", "\t"] {
            let before = outcome(&grid, delimiter).0;
            assert!(before.is_some(), "{sheet}");
            for index in (0..SIDE * SIDE).filter(|i| grid[i / SIDE][i % SIDE].is_empty()) {
                for added in ["12", "0", "Waz", "miss a turn"] {
                    let mut changed = grid;
                    changed[index / SIDE][index % SIDE] = added;
                    let (after, text) = outcome(&changed, delimiter);
                    assert_ne!(after, before, "{text}");
                }
            }
        }
    }
}

#[test]
fn a_word_of_another_language_takes_no_column_and_no_word_unremarked() {
    for sheet in [
        "Nr,Square,Word\n1,5,a",
        "Case,Square,Word\n1,5,a",
        "Nr;Feld;Frage\n1;5;a",
        "Nº,Palabra\n5,a",
        "खाना,शब्द\n५,a",
    ] {
        let labels = crate::samples::list("a.csv", sheet).unwrap().labels;
        assert_eq!(labels, [(5, "a".to_owned())].into(), "{sheet}");
    }
    let list = crate::samples::list("a.csv", "etiquette\nmanners").unwrap();
    assert!(
        list.notes[0]
            .to_string()
            .contains("`etiquette` is read as a header")
    );
    let quiz =
        crate::samples::list("a.csv", "Pregunta;Opción A;Opción B;Respuesta\n2+2;3;4;B").unwrap();
    assert_eq!(
        (&*quiz.labels[&1], &*quiz.answers[&1]),
        ("2+2\nA) 3\nB) 4", "B) 4")
    );
    for text in [
        "Avanza un dado",
        "Avance d'un dé",
        "Avance de deux dés",
        "forward one die",
        "Avanza -2",
    ] {
        assert!(text.parse::<ladders::Action>().is_err(), "{text}");
    }
    for text in [
        "Tira el dado otra vez",
        "Relance le dé",
        "Würfel noch einmal",
        "Roll the dice again",
    ] {
        assert_eq!(text.parse(), Ok(ladders::Action::Again), "{text}");
    }
}
