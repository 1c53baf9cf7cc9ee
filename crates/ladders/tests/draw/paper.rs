//! Whole printouts: what is too small to read, cards and posters.

use ladders::draw::{self, Cards, ClassSet, Options, Paper, Printout};
use ladders::read::Card;
use ladders::{BuiltIn, Game, Language};

use super::random_game;

/// A line of text, in the points of its sheet.
#[derive(Debug)]
pub struct Line {
    pub words: String,
    size: f64,
    x: f64,
    y: f64,
}

/// The lines of a sheet. Those that are turned have the right size, but not the right place.
pub fn lines(svg: &str) -> Vec<Line> {
    let number = |tag: &str, before: &str, index: usize| {
        let numbers = tag.split_once(before)?.1.split([' ', ')', '"']);
        numbers.into_iter().nth(index)?.parse::<f64>().ok()
    };
    // For each open group: its origin, scale and font size.
    let (mut groups, mut found) = (vec![[0.0, 0.0, 1.0, 0.0]], Vec::new());
    for tag in svg.split('<') {
        let [x, y, scale, size] = *groups.last().unwrap();
        let moved = |from: f64, by: Option<f64>| from + scale * by.unwrap_or(0.0);
        if tag.starts_with("g ") {
            let [x, y] =
                [(x, 0), (y, 1)].map(|(from, index)| moved(from, number(tag, "translate(", index)));
            let size = number(tag, "font-size=\"", 0).unwrap_or(size);
            groups.push([x, y, scale * number(tag, "scale(", 0).unwrap_or(1.0), size]);
        } else if tag.starts_with("/g") {
            groups.pop();
        } else if tag.starts_with("text ") {
            found.push(Line {
                words: tag.split_once('>').unwrap().1.to_owned(),
                size: size * scale,
                x: moved(x, number(tag, " x=\"", 0)),
                y: moved(y, number(tag, " y=\"", 0)),
            });
        }
    }
    found
}

fn sheet(printout: &Printout, suffix: &str) -> Vec<Line> {
    let found = printout.sheets.iter().find(|sheet| sheet.suffix == suffix);
    lines(found.unwrap().picture.svg())
}

fn words(lines: &[Line]) -> String {
    Vec::from_iter(lines.iter().map(|line| &*line.words)).join(" ")
}

fn quiz(count: usize) -> (Game, Options) {
    let card = |number| Card {
        label: format!(
            "Q{number:02} A farmer has seven hens and buys five more. How many has she now?"
        ),
        answer: Some(format!("A{number:02}")),
    };
    let mut options = Options::default();
    options.class_set = Some(ClassSet {
        cards: (1..=count).map(card).collect(),
        copies: 1,
        seed: 1,
    });
    (BuiltIn::named("classic").unwrap().game(), options)
}

#[test]
fn no_word_on_paper_is_under_seven_points_or_cut_short() {
    let papers = [
        Paper::A4,
        Paper::Letter,
        Paper::A3,
        Paper::B4,
        Paper::Legal,
        Paper::F4,
    ];
    let languages = Vec::from_iter(Language::tags().map(|tag| tag.parse::<Language>().unwrap()));
    for seed in 0..84 {
        let mut options = Options::default();
        options.paper = Some(papers[seed % papers.len()]);
        options.language = languages[seed % languages.len()].clone();
        options.kit = true;
        options.name_line = seed % 5 == 0;
        for sheet in draw::printout(&random_game(seed as u64), &options)
            .unwrap()
            .sheets
        {
            for line in lines(sheet.picture.svg()) {
                let is_word = line.words.contains(char::is_alphabetic);
                assert!(
                    !is_word || line.size >= 7.3,
                    "{seed}{}: {line:?}",
                    sheet.suffix
                );
                assert!(
                    !line.words.ends_with('…'),
                    "{seed}{}: {line:?}",
                    sheet.suffix
                );
            }
        }
    }
}

#[test]
fn questions_that_do_not_fit_follow_on_a_numbered_sheet() {
    let (game, mut options) = quiz(60);
    options.paper = Some(Paper::A4);
    let dealt = options
        .class_set
        .as_ref()
        .unwrap()
        .deal(&game)
        .unwrap()
        .0
        .remove(0);
    let printout = draw::printout(&game, &options).unwrap();
    let marks = sheet(&printout, "")
        .iter()
        .filter(|line| line.words == "?")
        .count();
    assert_eq!(marks, dealt.board().labels().len());
    let rest = printout.sheets[1..].iter();
    let listed = String::from_iter(rest.map(|sheet| words(&lines(sheet.picture.svg())) + " "));
    for (square, label) in dealt.board().labels() {
        assert!(
            listed.contains(&format!(" {square} {label} ")),
            "{square}: {listed}"
        );
    }
    assert!(!listed.contains("A01"));
}

#[test]
fn each_answer_lies_behind_its_question_or_in_the_key_under_its_number() {
    // There are more questions than squares.
    let (game, mut options) = quiz(95);
    options.cards = Some(Cards::Back);
    let printout = draw::printout(&game, &options).unwrap();
    let deck = Vec::from_iter(
        printout
            .sheets
            .iter()
            .filter(|sheet| sheet.suffix.starts_with("-cards")),
    );
    let mut paired = 0;
    for [front, back] in deck.as_chunks().0 {
        let (width, _) = front.picture.size();
        let backs = lines(back.picture.svg());
        for question in lines(front.picture.svg())
            .iter()
            .filter(|line| line.words.contains(" A "))
            .filter(|line| line.words.starts_with('Q'))
        {
            let answer = backs
                .iter()
                .find(|line| line.words[1..] == question.words[1..3])
                .unwrap();
            assert!(
                (question.x + answer.x - width).abs() < 1.0 && (question.y - answer.y).abs() < 60.0,
                "{question:?} {answer:?}"
            );
            paired += 1;
        }
    }
    assert_eq!(paired, 95);
    assert!(words(&sheet(&printout, "-kit-1")).contains("Turn it over"));

    options.cards = Some(Cards::Key);
    let printout = draw::printout(&game, &options).unwrap();
    assert!(words(&sheet(&printout, "-cards-1")).contains(" 7 Q07 "));
    assert!(!words(&sheet(&printout, "-cards-1")).contains("A07"));
    assert!(words(&sheet(&printout, "-kit-3")).contains("now? A06 7 Q07"));
}

#[test]
fn a_poster_has_each_square_on_one_of_its_sheets() {
    let mut options = Options::default();
    for (count, sheets) in [(2, 2), (4, 4), (5, 4), (6, 6), (7, 6)] {
        options.poster = Some(count);
        let printout = draw::printout(&BuiltIn::named("empty").unwrap().game(), &options).unwrap();
        assert_eq!(printout.sheets.len(), sheets);
        let mut seen = Vec::new();
        for sheet in &printout.sheets {
            let ((width, height), margin) = (sheet.picture.size(), 13.0 * 72.0 / 25.4);
            assert_eq!(width.min(height), 595.3);
            let is_shown = |line: &Line| {
                (margin..width - margin).contains(&line.x)
                    && (margin..height - margin).contains(&line.y)
            };
            seen.extend(
                lines(sheet.picture.svg())
                    .into_iter()
                    .filter(is_shown)
                    .flat_map(|line| line.words.parse::<u32>()),
            );
        }
        seen.sort_unstable();
        assert_eq!(seen, Vec::from_iter(1..=100));
    }
}

#[test]
fn many_notes_all_print_and_a_wide_sheet_can_be_turned() {
    let mut spec = BuiltIn::named("mini").unwrap().spec();
    spec.columns = Some(10);
    let mut options = Options::default();
    options.note = Some(String::from_iter(
        (1..=40).map(|number| format!("Note{number}.\n")),
    ));
    options.kit = true;
    options.upright = true;
    let printout = draw::printout(&Game::new(spec).unwrap(), &options).unwrap();
    assert!(printout.sheets[0].picture.svg().contains("rotate(90)"));
    assert!(
        printout
            .sheets
            .iter()
            .all(|sheet| sheet.picture.size() == (595.3, 841.9))
    );
    let kit = Vec::from_iter(
        printout.sheets[1..]
            .iter()
            .flat_map(|sheet| lines(sheet.picture.svg())),
    );
    assert_eq!(
        kit.iter()
            .filter(|line| line.words.starts_with("Note") && line.y < 810.0)
            .count(),
        40
    );
}

#[test]
fn a_picture_lies_over_the_jumps_and_can_go_without_its_word() {
    let mut spec = BuiltIn::named("mini").unwrap().spec();
    spec.labels = [(10, "cow".to_owned()), (12, "hen".to_owned())].into();
    let mut options = Options::default();
    options
        .images
        .insert("cow", "data:image/png;base64,AA".into())
        .unwrap();
    options.hide_words = true;
    let page = draw::page(&Game::new(spec).unwrap(), &options);
    let (_, after) = page.svg().split_once("<image").unwrap();
    // That is the edge of every ladder.
    assert!(!after.contains("#633812") && after.contains(">hen<") && !page.svg().contains("cow"));
}
