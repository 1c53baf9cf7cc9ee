//! The catalogs, against each other and against the code that uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use ladders::draw::{self, Cards, Options};
use ladders::read::{BoardFile, LabelFile};
use ladders::{Action, Edit, Language, Match, Message, message, text};

use super::paper::lines;
use super::random_game;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The text of each entry.
fn catalog(tag: &str) -> BTreeMap<String, String> {
    let text = fs::read_to_string(format!("{ROOT}/crates/ladders/locales/{tag}.ftl")).unwrap();
    let (mut entries, mut id) = (BTreeMap::<_, String>::new(), "");
    for mut line in text
        .lines()
        .filter(|line| !line.starts_with('#') && !line.is_empty())
    {
        if line.starts_with(char::is_alphanumeric) {
            (id, line) = line.split_once(" =").unwrap();
            assert!(!entries.contains_key(id), "{tag} has {id} twice");
        }
        *entries.entry(id.to_owned()).or_default() += line;
    }
    entries
}

/// The variables of an entry, each with whether it is printed and not only selected on.
fn variables(entry: &str) -> BTreeSet<(&str, bool)> {
    let uses = entry
        .split('$')
        .skip(1)
        .map(|rest| rest.split_at(rest.find([' ', ')']).unwrap()));
    uses.map(|(name, after)| (name, !after.starts_with(" ->")))
        .collect()
}

fn others() -> impl Iterator<Item = (&'static str, Language)> {
    let tags = Language::tags().filter(|&tag| tag != "en");
    tags.map(|tag| (tag, tag.parse().unwrap()))
}

fn source(folder: &Path) -> String {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .map(|path| {
            if path.is_dir() {
                source(&path)
            } else {
                fs::read_to_string(path).unwrap()
            }
        })
        .collect()
}

#[test]
fn every_catalog_has_the_english_entries_and_their_variables() {
    let english = catalog("en");
    assert!(others().count() >= 6);
    for (tag, language) in others() {
        let own = catalog(tag);
        let ids = |all: &BTreeMap<String, String>| BTreeSet::from_iter(all.keys().cloned());
        assert_eq!(&ids(&own) ^ &ids(&english), BTreeSet::new(), "{tag}");
        for (id, entry) in &own {
            let (given, used) = (variables(&english[id]), variables(entry));
            assert!(
                given.iter().all(|name| !name.1 || used.contains(name)),
                "{tag} {id}"
            );
            assert!(
                used.iter()
                    .all(|(name, _)| given.iter().any(|other| other.0 == *name)),
                "{tag} {id}"
            );
            // An entry that refers to a missing one would fall back to English.
            let with =
                |message: Message, &(name, _): &(&str, bool)| message.with(name.to_owned(), 2);
            let message = given.iter().fold(Message::entry(id.clone()), with);
            let is_prose = entry.len() > 60 && !entry.contains("->");
            assert!(
                !is_prose || language.say(&message) != message.to_string(),
                "{tag} {id}"
            );
        }
    }
}

#[test]
fn the_code_uses_every_entry_and_no_other() {
    let english = catalog("en");
    let folders = ["ladders", "ladders-cli", "ladders-print", "ladders-web"]
        .map(|name| format!("crates/{name}/src"));
    let code = String::from_iter(
        folders
            .iter()
            .map(|folder| source(&Path::new(ROOT).join(folder))),
    );
    let page = source(&Path::new(ROOT).join("web/src"));
    for id in english.keys().filter(|id| !id.starts_with("read-")) {
        let quoted = format!("\"{id}\"");
        let is_referred_to = english
            .values()
            .any(|entry| entry.contains(&format!("{{ {id} }}")));
        assert!(
            code.contains(&quoted) || page.contains(&quoted) || is_referred_to,
            "{id} is not used"
        );
    }
    let groups = BTreeSet::from_iter(english.keys().filter_map(|id| Some(id.split_once('-')?.0)));
    let is_like_an_id = |text: &&str| {
        text.split_once('-')
            .is_some_and(|(group, _)| groups.contains(group))
            && text
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    let called = page
        .split("t(\"")
        .skip(1)
        .filter_map(|rest| rest.split('"').next());
    let named = page.split('"').filter(|text| text.starts_with("page-"));
    for id in code
        .split('"')
        .chain(called)
        .chain(named)
        .filter(is_like_an_id)
        // These are flags.
        .filter(|id| !["time-limit", "jump-count"].contains(id))
    {
        assert!(english.contains_key(id), "{id} has no entry");
    }
}

/// Whatever is said in English has one of these.
const ENGLISH: [&str; 16] = [
    "the", "and", "or", "you", "your", "square", "turn", "ladder", "snake", "finish", "rolls",
    "glue", "again", "to", "of", "player",
];

#[test]
fn kits_and_moves_have_no_english() {
    let rules = [
        "again highest",
        "third restart",
        "bump true",
        "enter 1,6",
        "quiz 0.5",
        "overshoot bounce",
        "dice d100",
        "dice d8",
        "chain true",
        "dice 2d6",
        "choose direction,ladder",
        "dice d3 or d6",
    ];
    for (tag, language) in others() {
        for seed in 0..24 {
            let mut spec = random_game(3 * seed + 2).to_spec();
            spec.labels = (1..=spec.squares)
                .map(|square| (square, "9 × 9".repeat(square as usize % 9)))
                .collect();
            spec.answers = spec
                .labels
                .keys()
                .map(|&square| (square, "81".into()))
                .collect();
            let picked = [seed, 5 * seed + 1, 7 * seed + 4]
                .map(|index| rules[index as usize % rules.len()].split_once(' ').unwrap());
            let edits = Vec::from_iter(
                picked
                    .iter()
                    .flat_map(|(name, value)| Edit::parse(name, value)),
            );
            let Ok(game) = ladders::Game::new(spec).unwrap().edited(&edits) else {
                continue;
            };
            let mut options = Options::default();
            options.language = language.clone();
            options.kit = true;
            options.name_line = true;
            options.poster = (seed == 0).then_some(2);
            options.cards = [None, Some(Cards::Key), Some(Cards::Back)][seed as usize % 3];
            let sheets =
                draw::printout(&game, &options).map_or(Vec::new(), |printout| printout.sheets);
            let mut said = Vec::from_iter(
                sheets
                    .iter()
                    .flat_map(|sheet| lines(sheet.picture.svg()))
                    .map(|line| line.words),
            );
            let mut play = Match::from_transcript(
                &game,
                ladders::Transcript::new(vec![ladders::Player::bot(""); 3], seed),
            )
            .unwrap();
            while play.history().len() < 40 && play.throw().is_ok() {}
            let state = play.state(40, &language);
            said.extend(
                state
                    .recent
                    .into_iter()
                    .map(|told| told.story)
                    .chain(state.ending),
            );
            said.push(language.say(&text::tell_squares(&play)));
            for line in said {
                let mut words = line.split(|c: char| !c.is_alphabetic() && c != '-');
                assert!(
                    !words.any(|word| ENGLISH.contains(&&*word.to_lowercase()))
                        && !line.contains('{'),
                    "{tag}: {line}"
                );
            }
        }
    }
}

#[test]
fn a_sheet_in_any_language_reads_as_its_english_twin() {
    use Action::{Again, Back, Forward, Miss, Start};
    for (tag, language) in others() {
        let say = |id| language.say(&Message::entry(id));
        for action in [
            Forward(1),
            Forward(3),
            Back(1),
            Back(12),
            Start,
            Again,
            Miss(1),
            Miss(2),
        ] {
            let words = language.say(&draw::action_words(action));
            assert_eq!(words.parse(), Ok(action), "{tag}: {words}");
        }
        let first = |id| say(id).split(',').next().unwrap().to_uppercase();
        let [square, word, answer, action, to] = [
            "read-square",
            "read-word",
            "read-answer",
            "read-action",
            "read-to",
        ]
        .map(first);
        let again = language.say(&draw::action_words(Again));
        let sheet = format!(
            "{square};{word};{answer};{action};{to}\n1;a;b;;\n2;c;;;4\n3;;;{again};\n4;d;;;\n5;e;;;"
        );
        let twin =
            "Square;Word;Answer;Action;Goes to\n1;a;b;;\n2;c;;;4\n3;;;again;\n4;d;;;\n5;e;;;";
        let [own, twin] = [&*sheet, twin].map(|text| BoardFile::parse(text.as_bytes()).unwrap());
        assert_eq!(
            (own.spec(), own.warnings()),
            (twin.spec(), &[][..]),
            "{tag}"
        );
        let list = LabelFile::parse(format!("{word},{answer}\n6 x 7,42").as_bytes()).unwrap();
        assert_eq!(
            (&*list.labels[&1], &*list.answers[&1]),
            ("6 x 7", "42"),
            "{tag}"
        );
        let jumps = format!("{}\t{}\n3\t22", say("page-from"), say("page-to"));
        assert_eq!(
            BoardFile::parse(jumps.as_bytes()).unwrap().spec().jumps,
            [ladders::Jump::new(3, 22)],
            "{tag}"
        );
    }
    for (words, action) in [
        ("¡Retrocede dos casillas!", Back(2)),
        ("Vuelve a tirar", Again),
        ("Recule de 3 cases", Back(3)),
        ("Eine Runde aussetzen", Miss(1)),
        ("Mundur 2 langkah", Back(2)),
    ] {
        assert_eq!(words.parse(), Ok(action), "{words}");
    }
    for place in [
        "Retrocede a la casilla 3",
        "Avance à la case 12",
        "Zurück auf Feld 3",
        "Mundur ke 3",
        "Volte para a casa 3",
    ] {
        assert!(place.parse::<Action>().is_err(), "{place}");
    }
}

#[test]
fn a_catalog_of_ones_own_falls_back_to_english_and_a_broken_one_names_its_line() {
    let own = Language::from_catalog("pl", "count-snakes = { $count ->\n [few] { $count } węże\n *[other] { NUMBER($count) } węży\n}\ngroup-mark = .").unwrap();
    let said = [3.0, 1005.0, 1e300].map(|count| own.say(&message!("count-snakes", count)));
    assert_eq!(said, ["3 węże", "1.005 węży", "1.000e300 węży"]);
    assert_eq!(own.say(&message!("board-finish")), "FINISH");
    let broken = Language::from_catalog("pl", "a = b\nc = {").unwrap_err();
    assert!(broken.to_string().contains("line 2"), "{broken}");
}
