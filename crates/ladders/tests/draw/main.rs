//! Pictures, as a user of the library sees them.

mod languages;
mod paper;

use std::collections::BTreeSet;

use ladders::draw::{
    self, ClassSet, Counter, Heat, Options, Paper, Plot, Role, TerminalOptions, Theme,
};
use ladders::read::Card;
use ladders::{Action, Again, BuiltIn, Game, Jump, Overshoot, Spec, Third};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use unicode_width::UnicodeWidthStr;

const LABELS: [&str; 8] = [
    "cow",
    "<script>alert(\"&\")</script>",
    "\x1b[2J\x07bell\u{202e}\u{ffff}\0",
    "長いラベルは、折り返されます。",
    "👩‍👩‍👧 e\u{301}e\u{301} 🇫🇷",
    "two\nlines",
    "Pneumonoultramicroscopicsilicovolcanoconiosis",
    " \t",
];

/// A board of any shape, from one row to one column, often with many ends in one square.
fn random_game(seed: u64) -> Game {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |limit: u32| random.next_u32() % limit;
    let squares = 2 + below([6, 40, 130][seed as usize % 3]);
    let mut spec = Spec::new(squares);
    spec.columns = [None, None, Some(1), Some(squares + 3), Some(1 + below(12))][below(5) as usize];
    spec.rules.start = below(2) * below(squares);
    let hub = 1 + below(squares);
    for _ in 0..below(squares / 3 + 2) {
        let from = 1 + below(squares - 1);
        spec.set_jump(Jump::new(
            from,
            [hub, from + 1, 1 + below(squares)][below(3) as usize],
        ));
    }
    for _ in 0..below(2) * squares {
        spec.labels
            .insert(1 + below(squares), LABELS[below(8) as usize].to_owned());
    }
    for _ in 0..below(2) * (1 + squares / 4) {
        let square = 1 + below(squares - 1);
        let is_free = spec.jumps.iter().all(|jump| jump.from != square)
            && spec.actions.iter().all(|action| action.0 != square);
        let actions = [
            Action::Forward(1),
            Action::Back(100),
            Action::Start,
            Action::Again,
            Action::Miss(9),
        ];
        spec.actions
            .extend(is_free.then(|| (square, actions[below(5) as usize])));
    }
    Game::new(spec).unwrap()
}

fn classic_with(change: impl FnOnce(&mut Spec)) -> Game {
    let mut spec = BuiltIn::named("classic").unwrap().spec();
    change(&mut spec);
    Game::new(spec).unwrap()
}

/// The place and content of each `<text>`.
fn texts(svg: &str) -> Vec<(f64, f64, &str)> {
    let elements = svg.split("<text x=\"").skip(1).map(|rest| {
        let (x, rest) = rest.split_once("\" y=\"").unwrap();
        let (y, rest) = rest.split_once("\">").unwrap();
        (
            x.parse().unwrap(),
            y.parse().unwrap(),
            rest.split_once("</text>").unwrap().0,
        )
    });
    elements.collect()
}

#[track_caller]
fn assert_plain_svg(svg: &str) {
    let tags: BTreeSet<_> = svg
        .split('<')
        .skip(1)
        .map(|tag| tag.split([' ', '>']).next().unwrap())
        .collect();
    assert!(
        tags.is_subset(&["svg", "/svg", "g", "/g", "path", "text", "/text"].into()),
        "{tags:?}"
    );
    assert!(!svg.contains(|c: char| c.is_control() && c != '\n' || matches!(c, '\u{202e}' | '\u{ffff}')));
    for unwanted in ["NaN", "inf", " id=", "style="] {
        assert!(!svg.contains(unwanted), "{unwanted}");
    }
}

#[test]
fn every_end_and_number_is_well_inside_its_square() {
    for seed in 0..150 {
        let game = random_game(seed);
        let picture = draw::board(&game, &Options::default());
        assert_plain_svg(picture.svg());
        let is_in = |square: u32, (x, y): (f64, f64), reach: f64| {
            let place = picture.square(square).unwrap();
            (x - place.x).abs().max((y - place.y).abs()) <= reach * place.size
        };
        let (width, height) = picture.picture().size();
        for jump in game.board().jumps() {
            let path = picture.jump_path(jump.from).unwrap();
            assert!(is_in(jump.from, path[0], 0.36), "seed {seed}: {jump}");
            assert!(
                is_in(jump.to, path[path.len() - 1], 0.36),
                "seed {seed}: {jump}"
            );
            let is_visible =
                |(x, y): &(f64, f64)| (0.0..width).contains(x) && (0.0..height).contains(y);
            assert!(path.iter().all(is_visible), "seed {seed}: {jump}");
        }
        let texts = texts(picture.svg());
        let squares = game.board().squares();
        let numbers = (1..=squares).map(|square| (square, square.to_string()));
        let banners = [
            (game.rules().start, "START".into()),
            (squares, "FINISH".into()),
        ];
        for (square, wanted) in numbers.chain(banners) {
            let found = texts
                .iter()
                .any(|&(x, y, text)| text == wanted && is_in(square, (x, y), 0.45));
            assert!(found, "seed {seed}: {wanted}");
        }
        assert!(picture.square(squares + 1).is_none());
        assert_eq!(picture.svg(), draw::board(&game, &Options::default()).svg());
    }
}

#[test]
fn a_page_keeps_inside_its_margins_and_turns_for_a_wide_board() {
    let mut options = Options::default();
    for seed in 0..60 {
        options.paper = Some([Paper::A4, Paper::Letter, Paper::A3][seed as usize / 3 % 3]);
        let game = random_game(seed);
        let page = draw::page(&game, &options);
        let (width, height) = page.picture().size();
        for place in (1..=game.board().squares()).filter_map(|square| page.square(square)) {
            let clearance = place
                .x
                .min(place.y)
                .min(width - place.x)
                .min(height - place.y);
            assert!(
                clearance - place.size / 2.0 >= 36.0,
                "seed {seed}: under half an inch"
            );
        }
    }
    options.paper = Some(Paper::Letter);
    let wide = classic_with(|spec| spec.columns = Some(20));
    assert_eq!(draw::page(&wide, &options).picture().size(), (792.0, 612.0));
}

#[test]
fn a_label_wraps_whole_until_it_cannot_fit() {
    let label = "If you could have any superpower, which would you choose ?";
    let game =
        classic_with(|spec| spec.labels = [(2, label.to_owned()), (3, "word ".repeat(99))].into());
    let picture = draw::board(&game, &Options::default());
    let square = picture.square(2).unwrap();
    let mut lines = texts(picture.svg());
    lines.retain(|&(x, y, _)| x == square.x && (y - square.y).abs() < square.size / 2.0);
    let lines: Vec<_> = lines.iter().map(|line| line.2).collect();
    assert!(lines.len() > 2 && !lines.contains(&"?"), "{lines:?}");
    assert_eq!(lines.join(" "), label);
    assert_eq!(picture.shortened_labels(), [3]);
}

#[test]
fn the_ink_theme_has_only_greys() {
    let game = classic_with(|spec| spec.rules.dice = "d8".parse().unwrap());
    let mut options = Options::default();
    options.theme = Theme::Ink;
    let mut pictures = draw::kit(&game, &options);
    pictures.push(draw::page(&game, &options).picture().clone());
    options.heat = Some(Heat::new(
        "",
        (1..100).map(|square| (square, square.into())),
    ));
    pictures.push(draw::page(&game, &options).picture().clone());
    for picture in pictures {
        for color in picture.svg().split("\"#").skip(1) {
            assert_eq!(color[..6], color[..2].repeat(3));
        }
    }
}

#[test]
fn classic_is_light_enough_to_redraw_on_every_edit() {
    let picture = draw::board(&classic_with(|_| {}), &Options::default());
    assert!(picture.svg().len() < 70_000, "{}", picture.svg().len());
    assert!(picture.svg().matches("<path").count() < 150);
}

#[test]
fn terminal_lines_are_equally_wide_and_fit() {
    for seed in 0..300 {
        let game = random_game(seed);
        let squares = game.board().squares();
        let mut options = TerminalOptions::default();
        options.width = [12, 30, 59, 80, 200][seed as usize % 5];
        options.height = [None, Some(21), Some(8), Some(3)][seed as usize % 4];
        options.focus = 1 + seed as u32 % squares;
        let marks = "ABCDEFGHIJKLM猫\x1bP".chars().zip(0..);
        options.pieces = marks
            .map(|(mark, seat)| Counter::new(seat % 3 * options.focus / 2, mark))
            .collect();
        let board = draw::terminal(&game, &options);
        assert!(board.width() <= options.width, "seed {seed}\n{board}");
        assert!(
            board.lines().len() <= options.height.unwrap_or(usize::MAX),
            "seed {seed}\n{board}"
        );
        for line in board.lines() {
            let text: String = line.iter().map(|span| span.text.as_str()).collect();
            assert_eq!(text.width(), board.width(), "seed {seed}\n{board}");
            assert!(!text.contains(|c: char| c.is_control() || c == '\u{202e}'));
        }
        let spans = || board.lines().iter().flatten();
        let shown: Vec<u32> = spans()
            .filter(|span| span.role == Role::Number)
            .map(|span| span.text.parse().unwrap())
            .collect();
        assert!(shown.contains(&options.focus), "seed {seed}\n{board}");
        assert!(options.height.is_some() || shown.len() == squares as usize);
        for span in spans() {
            if let Role::Piece(seat) = span.role {
                assert_eq!(span.square, Some(options.pieces[seat].square));
            }
        }
    }
}

#[test]
fn classic_shows_every_jump_in_each_terminal_form() {
    let game = classic_with(|_| {});
    for (width, height, size) in [
        (80, None, (71, 32)),
        (60, Some(23), (60, 21)),
        (80, Some(14), (70, 11)),
    ] {
        let mut options = TerminalOptions::default();
        (options.width, options.height) = (width, height);
        let board = draw::terminal(&game, &options);
        assert_eq!((board.width(), board.lines().len()), size);
        for jump in game.board().jumps() {
            let sign = format!("{}{}", if jump.is_ladder() { '▲' } else { '▼' }, jump.to);
            assert!(
                board
                    .lines()
                    .iter()
                    .flatten()
                    .any(|span| span.square == Some(jump.from) && span.text == sign)
            );
        }
    }
}

#[test]
fn each_house_rule_changes_the_words() {
    let says = |change: &dyn Fn(&mut Spec), phrase: &str| {
        let plain = draw::rules_in_words(&classic_with(|_| {})).join(" ");
        let words = draw::rules_in_words(&classic_with(change)).join(" ");
        assert!(
            words.contains(phrase) && !plain.contains(phrase),
            "no `{phrase}` in {words}"
        );
    };
    says(
        &|spec| spec.rules.start = 1,
        "square 1. The ladder there does not move",
    );
    says(
        &|spec| spec.rules.dice = "2d6".parse().unwrap(),
        "both dice",
    );
    says(
        &|spec| spec.rules.dice = "3d8".parse().unwrap(),
        "spinner 3 times",
    );
    says(&|spec| spec.rules.dice = "4,4".parse().unwrap(), "always 4");
    says(
        &|spec| spec.rules.overshoot = Overshoot::Win,
        "reaching or passing",
    );
    says(
        &|spec| spec.rules.overshoot = Overshoot::Bounce,
        "backwards",
    );
    says(
        &|spec| spec.rules.enter = Some(vec![1, 6, 9]),
        "need a 1 or 6 to",
    );
    let entry = |spec: &mut Spec| (spec.rules.enter, spec.rules.entry) = (Some(vec![6]), Some(1));
    says(
        &entry,
        "on square 1, and no further. The ladder there does not move",
    );
    says(
        &|spec| spec.rules.again = "1,5,6".parse().unwrap(),
        "get a 1, 5 or 6",
    );
    let word = |spec: &mut Spec| spec.labels = [(4, "cow".into())].into();
    says(&word, "A mistake costs you nothing");
    let quiz = |spec: &mut Spec| {
        word(spec);
        spec.rules.quiz = "0.8".parse().ok();
    };
    says(&quiz, "your turn is over. At the foot of a ladder");
    says(&|spec| spec.rules.bump = true, "they go back to START");
    for (chain, phrase) in [(true, "take that one too"), (false, "stay there")] {
        let chained = |spec: &mut Spec| {
            spec.rules.chain = chain;
            spec.set_jump(Jump::new(2, 4));
        };
        says(&chained, phrase);
    }
    for (third, phrase) in [
        (
            Third::Free,
            "get a 6, make your move and then have another go",
        ),
        (Third::Stop, "make the third move as usual"),
        (Third::Undo, "where you began the turn"),
        (Third::Restart, "third move. Go back to START"),
    ] {
        says(
            &|spec| (spec.rules.again, spec.rules.third) = (Again::Highest, third),
            phrase,
        );
    }
    let never_six = classic_with(|spec| {
        (spec.rules.again, spec.rules.weights) = (Again::Highest, "1,1,1,1,1,0".parse().ok());
    });
    assert!(
        !draw::rules_in_words(&never_six)
            .join(" ")
            .contains("another go")
    );
}

#[test]
fn a_long_spinner_table_runs_on_to_more_sheets() {
    let weights: Vec<_> = (1..=500).map(|weight| weight.to_string()).collect();
    let game = classic_with(|spec| {
        (spec.rules.dice, spec.rules.weights) =
            ("d500".parse().unwrap(), weights.join(",").parse().ok());
    });
    let mut ranges = 0;
    for sheet in &draw::kit(&game, &Options::default()) {
        assert_plain_svg(sheet.svg());
        let (texts, (width, height)) = (texts(sheet.svg()), sheet.size());
        assert!(
            texts
                .iter()
                .all(|&(x, y, _)| x < width - 36.0 && y < height - 36.0)
        );
        ranges += texts.iter().filter(|text| text.2.contains('–')).count();
    }
    assert_eq!(ranges, 501);
}

#[test]
fn a_plot_scales_its_axes_to_the_games() {
    let labels = |plot: &Plot| {
        let picture = draw::plot(plot, &Options::default());
        assert_plain_svg(picture.svg());
        texts(picture.svg())
            .iter()
            .map(|text| text.2)
            .collect::<Vec<_>>()
            .join("|")
    };
    let mut plot = Plot::default();
    plot.bars = vec![(3, 0.25), (1, 0.5), (2, 0.249), (5_000, 0.001)];
    assert_eq!(
        labels(&plot),
        "Share of games|0%|10%|20%|30%|40%|50%|0|1|2|3|4|Turns"
    );
    plot.bars = (0..10_000).map(|length| (length, 1e-4)).collect();
    assert!(labels(&plot).starts_with("Share of games, in steps of 50|0.0%|0.1%|"));

    plot.marks = vec![
        ("<b>".into(), 2.0),
        ("none".into(), f64::NAN),
        ("far".into(), 1e300),
    ];
    for bars in [
        vec![],
        vec![(u64::MAX, 1.0)],
        vec![(0, f64::NAN), (1, f64::INFINITY), (2, -1.0)],
        vec![(7, 1e-300)],
    ] {
        (plot.curve, plot.bars, plot.width) = (bars.clone(), bars, f64::NAN);
        assert!(labels(&plot).contains("Turns"));
    }
}

#[test]
fn a_right_to_left_label_is_marked_as_such() {
    let game =
        classic_with(|spec| spec.labels = [(2, "שלום?".into()), (3, "a שלום".into())].into());
    let picture = draw::board(&game, &Options::default());
    assert!(
        picture.svg().contains(">&#x202b;שלום?&#x202c;<") && picture.svg().contains(">a שלום<")
    );
}

fn mini_with(change: impl FnOnce(&mut Spec)) -> Game {
    let mut spec = BuiltIn::named("mini").unwrap().spec();
    change(&mut spec);
    Game::new(spec).unwrap()
}

fn on_a4() -> Options {
    let mut options = Options::default();
    options.paper = Some(Paper::A4);
    options
}

/// The lines written in `square` of the board alone.
fn written_in(game: &Game, square: u32) -> Vec<String> {
    let picture = draw::board(game, &Options::default());
    let place = picture.square(square).unwrap();
    let mut texts = texts(picture.svg());
    texts.retain(|&(x, y, _)| (x - place.x).abs().max((y - place.y).abs()) < place.size / 2.0);
    texts.iter().map(|text| text.2.to_owned()).collect()
}

#[test]
fn a_small_board_fills_its_sheet() {
    let wordy =
        mini_with(|spec| spec.labels = (1..30).map(|square| (square, "cow".into())).collect());
    for game in [mini_with(|_| {}), wordy] {
        let page = draw::page(&game, &on_a4());
        let (width, height) = page.picture().size();
        // Six columns and five rows, from the centres of the corner squares.
        let (first, last) = (page.square(1).unwrap(), page.square(30).unwrap());
        let area = (last.x - first.x) * 6.0 / 5.0 * (first.y - last.y) * 5.0 / 4.0;
        assert!(
            area > 0.58 * width * height,
            "{area} of {width} by {height}"
        );
    }
}

#[test]
fn sums_and_long_words_stay_whole_and_an_emoji_is_large() {
    for label in [
        "12 - 5 = ?",
        "144 ÷ 12 = __",
        "3/4 + 1/8",
        "a 👩‍👩‍👧",
        "Geschwindigkeitsbegrenzung",
    ] {
        let game = mini_with(|spec| spec.labels = [(1, label.into())].into());
        assert_eq!(written_in(&game, 1), ["1", label]);
    }
    let game = mini_with(|spec| spec.labels = [(1, "What is 12 - 5?".into())].into());
    assert_eq!(written_in(&game, 1), ["1", "What is", "12 - 5?"]);

    let size = |label: &str| {
        let picture = draw::board(
            &mini_with(|spec| spec.labels = [(1, label.into())].into()),
            &Options::default(),
        );
        let before = picture.svg().rsplit_once(&format!(">{label}<")).unwrap().0;
        let size = before.rsplit_once("font-size=\"").unwrap().1;
        size.split('"').next().unwrap().parse::<f64>().unwrap()
    };
    assert!(size("🐄") > 50.0 && size("👩‍👩‍👧") > 50.0 && size("猫") < 25.0 && size("77") < 25.0);
}

#[test]
fn each_action_has_its_words_its_sign_and_only_then_its_rule() {
    let actions = [
        ("forward 3", "Go forward 3", "+3"),
        ("back 4", "Go back 4", "-4"),
        ("start", "Back to start", "⌂"),
        ("again", "Roll again", "↻"),
        ("miss 2", "Miss 2 turns", "‖2"),
    ];
    for (action, words, sign) in actions {
        let game = mini_with(|spec| spec.actions = vec![(5, action.parse().unwrap())]);
        assert_eq!(written_in(&game, 5).join(" "), format!("5 {words}"));
        let rules = draw::rules_in_words(&game).join(" ");
        for (_, other, _) in actions {
            assert_eq!(rules.contains(other), other == words, "{rules}");
        }
        for width in [30, 45, 80] {
            let mut options = TerminalOptions::default();
            options.width = width;
            let board = draw::terminal(&game, &options);
            let mut spans = board.lines().iter().flatten();
            assert!(spans.any(|span| span.square == Some(5) && span.text == sign));
            assert!(
                board.to_string().contains(&format!("{sign} {words}")),
                "{board}"
            );
        }
    }
}

#[test]
fn the_finish_stands_on_the_goal() {
    let game = classic_with(|spec| spec.rules.goal = Some(50));
    assert_eq!(
        [50, 100].map(|square| written_in(&game, square).join(" ")),
        ["50 FINISH", "100"]
    );
    for (overshoot, is_drawn) in [(Overshoot::Stay, true), (Overshoot::Win, false)] {
        let game =
            classic_with(|spec| (spec.rules.goal, spec.rules.overshoot) = (Some(50), overshoot));
        let picture = draw::board(&game, &Options::default());
        assert_eq!(picture.jump_path(87).is_some(), is_drawn);
        assert!(picture.jump_path(28).is_some());
    }
    let board = draw::terminal(&game, &TerminalOptions::default());
    let finish = board
        .lines()
        .iter()
        .flatten()
        .find(|span| span.text == "FINISH");
    assert_eq!(finish.unwrap().square, Some(50));
    let rules = draw::rules_in_words(&game).join(" ");
    assert!(
        rules.contains("FINISH, square 50") && rules.contains("past square 100"),
        "{rules}"
    );
}

#[test]
fn every_answer_is_in_the_key_and_none_on_the_board() {
    let game = classic_with(|spec| {
        for square in 1..100 {
            spec.labels.insert(
                square,
                "Why is the sky blue? ".repeat(square as usize % 5 + 1),
            );
            spec.answers.insert(square, format!("because{square}"));
        }
    });
    assert!(!draw::page(&game, &on_a4()).svg().contains("because"));
    assert!(
        !draw::terminal(&game, &TerminalOptions::default())
            .to_string()
            .contains("because")
    );
    let mut answers = Vec::new();
    for sheet in &draw::kit(&game, &on_a4())[2..] {
        let (texts, (width, height)) = (texts(sheet.svg()), sheet.size());
        assert!(
            texts
                .iter()
                .all(|&(x, y, _)| x < width - 36.0 && y < height - 36.0)
        );
        let numbers = texts
            .iter()
            .filter_map(|text| text.2.strip_prefix("because"));
        answers.extend(numbers.map(|number| number.parse::<u32>().unwrap()));
    }
    assert_eq!(answers, Vec::from_iter(1..100));
}

#[test]
fn a_class_set_is_even_and_keeps_like_words_apart() {
    for (seed, words) in (0..).zip([3, 4, 5, 7, 12, 26, 40, 150]) {
        let card = |word: usize| Card {
            label: word.to_string(),
            answer: Some(format!("={word}")),
        };
        for game in [
            mini_with(|spec| spec.actions = vec![(5, Action::Again)]),
            classic_with(|_| {}),
        ] {
            let cards = (0..words).map(card).collect();
            let set = ClassSet {
                cards,
                copies: 20,
                seed,
            };
            let games = set.deal(&game).unwrap().0;
            let boards = Vec::from_iter(games.iter().map(Game::board));
            assert_eq!(
                BTreeSet::from_iter(boards.iter().map(|board| board.labels())).len(),
                20
            );
            for board in boards {
                let labels = board.labels();
                let expected =
                    (1..=board.squares()).filter(|&square| game.can_hold_question(square));
                assert!(labels.keys().copied().eq(expected));
                let counts = (0..words).map(|word| {
                    labels
                        .values()
                        .filter(|label| **label == word.to_string())
                        .count()
                });
                assert!(counts.clone().max().unwrap() - counts.min().unwrap() <= 1);
                for (&square, label) in labels {
                    assert_eq!(board.answers()[&square], format!("={label}"));
                    let (row, column) = board.cell(square).unwrap();
                    for other in [
                        board.square_at(row + 1, column),
                        board.square_at(row, column + 1),
                    ] {
                        assert_ne!(
                            other.and_then(|other| labels.get(&other)),
                            Some(label),
                            "{words} words"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_picture_must_be_a_plain_data_url() {
    let mut options = Options::default();
    for url in [
        "cow.png",
        "data:text/html;base64,AA",
        "data:image/png;base64,A\"/><script>",
    ] {
        assert!(options.images.insert("cow", url.into()).is_err(), "{url}");
    }
    options
        .images
        .insert("Cow", "data:image/png;base64,AA==".into())
        .unwrap();
    let game = mini_with(|spec| spec.labels = [(1, "COW".into()), (2, "hen".into())].into());
    assert_eq!(
        draw::board(&game, &options)
            .svg()
            .matches("<image ")
            .count(),
        1
    );
}
