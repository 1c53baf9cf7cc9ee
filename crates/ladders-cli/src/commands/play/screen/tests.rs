//! The screen, played with keys and ticks and read as text.

use std::time::Duration;

use crossterm::event::KeyCode as Key;
use ratatui_core::buffer::Cell;
use ratatui_core::layout::{Position, Size};
use ratatui_core::style::{Color, Modifier};
use ratatui_core::text::{Line, Text};

use super::USUAL_PACE;
use super::layout::Screen;
use super::session::Session;
use crate::commands::play::{begun, odds};

/// A board with every action, and sums to answer. Tests run in the package's folder.
const CLASSROOM: &str = "tests/cli/classroom.toml";
const USUAL: Size = Size {
    width: 80,
    height: 24,
};

fn session(arguments: &str, pace: Duration) -> Session {
    let mut session = Session::new(begun(arguments), pace, &[], &Default::default());
    if session.play.game().board().squares() <= 100 {
        session.take_odds(odds(&session.play));
    }
    session
}

fn press(session: &mut Session, keys: &str) {
    for character in keys.chars() {
        let key = match character {
            '\n' => Key::Enter,
            '↑' => Key::Up,
            '↓' => Key::Down,
            _ => Key::Char(character),
        };
        session.press(key, Screen::new(session, USUAL).scrolling);
    }
}

fn text(session: &Session, size: Size) -> String {
    let cells = Screen::new(session, size).render(true).content;
    let row = |row: &[Cell]| String::from_iter(row.iter().map(Cell::symbol)) + "\n";
    cells.chunks(size.width.into()).map(row).collect()
}

#[track_caller]
fn shows(session: &Session, phrases: &[&str]) {
    let screen = text(session, USUAL);
    for phrase in phrases {
        assert!(screen.contains(phrase), "no `{phrase}` in\n{screen}");
    }
}

fn let_time_pass(session: &mut Session) {
    while session.wait().is_some() {
        session.tick();
    }
}

#[test]
fn classic_fits_the_usual_window_whole() {
    let mut game = session("--names Ann,Bo --real-dice", Duration::ZERO);
    shows(
        &game,
        &["▸A Ann", "50.8%", "49.2%", "Ann to roll", "q quit"],
    );
    press(&mut game, "1\n2\n5\n");
    let events = [
        "Ann rolls 1, lands on 1 and climbs a ladder to 38.",
        "Bo rolls 2",
        "Ann rolls 5",
    ];
    shows(&game, &events);
    shows(&game, &["▲100", "▼78", "▲38", "43 A", "▸B Bo"]);
}

#[test]
fn sixteen_players_fit_the_usual_window() {
    let game = session("--bots 16", USUAL_PACE);
    shows(
        &game,
        &["▲100", "▲38", "A Bot 1 ", "P Bot 16", "%", "q quit"],
    );
}

fn stays_inside_every_window(game: &Session) {
    for width in [1, 12, 39, 40, 41, 59, 60, 61, 79, 80, 85, 93, 200] {
        for height in [1, 3, 8, 11, 14, 23, 24, 36, 70] {
            let screen = Screen::new(game, Size { width, height });
            let is_tidy = |(corner, text): &(Position, Text)| {
                let is_inert = |line: &Line| !line.to_string().contains(char::is_control);
                usize::from(corner.x) + text.width() <= width.into()
                    && usize::from(corner.y) + text.height() <= height.into()
                    && text.iter().all(is_inert)
            };
            assert!(
                screen.blocks.iter().all(is_tidy),
                "{width}x{height}:\n{}",
                text(game, Size { width, height })
            );
            assert!(screen.fits || width < 80 || height < 24);
        }
    }
}

#[test]
fn nothing_spills_out_of_a_window_of_any_size() {
    let odd_names = format!(
        "--names {},小明小明小明小明小明小明小明,\x1b[2Jx,e\u{301}👩‍👩‍👧",
        "W".repeat(500)
    );
    for arguments in [
        "--players 16",
        &format!("{odd_names} --again highest --bump"),
        "empty --squares 2 --players 1",
        "empty --squares 10000 --dice 10d1000 --players 9",
        "empty --dice 2d6 --at 99,3 --real-dice",
    ] {
        let mut game = session(&format!("{arguments} --seed 1"), USUAL_PACE);
        for keys in [
            "",
            "       ",
            "1+2+3+4+5+6+7+8+9+10+11+12+13",
            "\n",
            "?",
            "x",
        ] {
            press(&mut game, keys);
            stays_inside_every_window(&game);
            let_time_pass(&mut game);
        }
    }
}

#[test]
fn a_window_that_is_too_small_says_so() {
    let screen = text(
        &session("", USUAL_PACE),
        Size {
            width: 30,
            height: 10,
        },
    );
    assert!(screen.contains("too small") && screen.contains("--plain"));
}

#[test]
fn a_move_is_not_given_away_before_it_is_seen() {
    let mut game = session("--names Ann,Bo --at 77,0 --real-dice", USUAL_PACE);
    let before = game.chances.clone();
    press(&mut game, "3\n");
    game.tick();
    assert_eq!((game.positions(), &game.chances), (vec![78, 0], &before));
    shows(&game, &["Ann rolls 3…"]);
    assert!(!text(&game, USUAL).contains("wins"));
    let_time_pass(&mut game);
    shows(
        &game,
        &["climbs a ladder to 100", "Ann wins in round 1!", "100%"],
    );
    assert!(!game.is_done());
    press(&mut game, "n");
    assert_eq!((game.positions(), game.chances), (vec![77, 0], before));
}

#[test]
fn undo_goes_back_past_the_bots_and_the_dice_fall_the_same() {
    let mut game = session("--names Ann --bots 2 --seed 4", USUAL_PACE);
    press(&mut game, " ");
    let_time_pass(&mut game);
    assert_eq!(game.play.history().len(), 3);
    let first_time = text(&game, USUAL);
    press(&mut game, "u");
    assert_eq!((game.positions(), game.wait()), (vec![0; 3], None));
    shows(&game, &["Took back"]);
    press(&mut game, " ");
    let_time_pass(&mut game);
    assert_eq!(text(&game, USUAL), first_time);
}

#[test]
fn doubles_are_typed_die_by_die() {
    let mut game = session(
        "codewars --names Ann --bots 1 --real-dice --seed 1",
        USUAL_PACE,
    );
    press(&mut game, "7\n");
    shows(&game, &["Nothing has moved", "3+4"]);
    press(&mut game, "1 1\n");
    let_time_pass(&mut game);
    shows(&game, &["Another roll!", "Ann again!"]);
    // The second entry is typed before the bot has had its turn.
    press(&mut game, "1+2\n1+3\n");
    assert_eq!(game.play.positions()[0], 45);
}

#[test]
fn the_view_follows_the_mover_and_the_arrows() {
    let mut game = session(
        "empty --squares 10000 --at 5000,30 --real-dice",
        Duration::ZERO,
    );
    let sees = |game: &Session, square: &str| text(game, USUAL).contains(square);
    assert!(sees(&game, "4999") && !sees(&game, "5050"));
    press(&mut game, "↑↑");
    assert!(sees(&game, "5050"));
    press(&mut game, "1\n");
    assert!(sees(&game, "29") && !sees(&game, "4999"));
}

#[test]
fn bots_alone_can_be_paused_and_leave_when_done() {
    let mut game = session("--bots 3 --seed 1", USUAL_PACE);
    press(&mut game, " ");
    assert_eq!(game.wait(), None);
    press(&mut game, " ");
    let_time_pass(&mut game);
    assert!(game.is_done());
}

#[test]
fn estimated_chances_are_marked_until_the_game_is_won() {
    let mut game = session("--at 99,0,0 --bump --real-dice", Duration::ZERO);
    shows(&game, &["~9", "are estimates"]);
    press(&mut game, "1\n");
    shows(&game, &["100%"]);
    assert!(!text(&game, USUAL).contains('~'));
}

#[test]
fn a_question_waits_for_its_answer() {
    let mut game = session(
        &format!("{CLASSROOM} --names Ann,Bo --quiz 0.8 --real-dice"),
        USUAL_PACE,
    );
    let after = |game: &mut Session, keys| {
        press(game, keys);
        let_time_pass(game);
        game.positions()
    };
    assert_eq!(after(&mut game, "3\n \n4\n"), [3, 0]);
    shows(
        &game,
        &["Ann rolls 3 and lands on 3.", "┃    7 × 3", "Ann to answer"],
    );
    assert!(!text(&game, USUAL).contains("Answer: 21"));
    press(&mut game, "a");
    shows(&game, &["Answer: 21"]);
    assert_eq!(after(&mut game, "u"), [0, 0]);
    assert_eq!(after(&mut game, "3\n"), [3, 0]);
    assert!(!text(&game, USUAL).contains("Answer: 21"));
    assert_eq!(after(&mut game, "n"), [0, 0]);
    shows(&game, &["gets \"7 × 3\" wrong", "Bo to roll"]);
    assert_eq!(after(&mut game, "3\ny"), [0, 15]);
}

#[test]
fn a_long_question_stays_inside_the_window() {
    let mut spec = ladders::Spec::new(100);
    spec.labels.insert(1, "Why 小明\x1b[2J\n".repeat(300));
    spec.answers.insert(1, "W".repeat(3000));
    spec.rules.quiz = "0.5".parse().ok();
    let transcript = begun("--players 2 --real-dice").transcript().clone();
    let play = ladders::Match::from_transcript(&ladders::Game::new(spec).unwrap(), transcript);
    let mut game = Session::new(play.unwrap(), Duration::ZERO, &[], &Default::default());
    for keys in ["1\n", "a", "n"] {
        press(&mut game, keys);
        stays_inside_every_window(&game);
    }
}

#[test]
fn a_missed_turn_is_shown_told_and_undone() {
    let mut game = session(
        &format!("{CLASSROOM} --names Ann,Bo --at 11,0 --real-dice"),
        Duration::ZERO,
    );
    press(&mut game, "1\n");
    shows(&game, &["must miss a turn", "‖A Ann"]);
    press(&mut game, "1\n");
    shows(&game, &["Ann misses a turn", "Bo to roll", " A Ann"]);
    press(&mut game, "u");
    shows(&game, &["‖A Ann", "Bo to roll"]);
}

#[test]
fn without_colour_a_piece_is_in_reverse_video() {
    let screen = Screen::new(&session("--at 33,2", USUAL_PACE), USUAL);
    let cells = screen.render(false).content;
    let reversed = cells
        .iter()
        .filter(|cell| cell.modifier.contains(Modifier::REVERSED));
    assert!(String::from_iter(reversed.map(Cell::symbol)).contains(" A "));
    assert!(
        cells
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
}

#[test]
fn a_letter_that_is_an_option_is_nothing_else() {
    let dice = "--dice d2ord3ord4ord5ord6ord7ord8ord9";
    let mut session = session(
        &format!("--names Ann,Bo --real-dice {dice}"),
        Duration::ZERO,
    );
    shows(&session, &["h Dice H"]);
    assert!(!text(&session, USUAL).contains("faster"));
    press(&mut session, "h");
    shows(&session, &["Dice H (1–9). Type", "f faster"]);
}

#[test]
fn picks_are_asked_for_by_letter_with_a_tip() {
    let mut session = session(
        "--names Ann,Bo --real-dice --dice d3or2d6 --choose die,sum,ladder",
        Duration::ZERO,
    );
    shows(
        &session,
        &[
            "Which dice?",
            "a Dice A (1–3)",
            "b Dice B (2 × 1–6)",
            "Ann to pick",
        ],
    );
    press(&mut session, "b1+4\n t");
    shows(
        &session,
        &[
            "Ann rolls 1+4 (B).",
            "b Forward 4 to 4",
            "Best: Forward 1 to 1.",
        ],
    );
    press(&mut session, "b");
    shows(&session, &["a Climb to 14", "b Stay on 4"]);
    assert!(!text(&session, USUAL).contains("Best:"));
    press(&mut session, "b");
    shows(
        &session,
        &["picks 4, lands on 4 and stays at the foot", "Bo to pick"],
    );
    press(&mut session, "u");
    assert!(session.play.transcript().rolls.is_empty());
}
