//! The keys at the top of a nested file, whatever its syntax.

use std::collections::BTreeMap;

use super::jumps;
use super::tree::{Node, Value};
use crate::Jump;
use crate::formatting::{listed, nearest};
use crate::game::rule_names;
use crate::read::builder::{SECOND_BOARD, SpecBuilder};
use crate::read::native::VERSION;
use crate::read::number;
use crate::read::remark::{Diagnostic, ReadResult, refuse};
use crate::read::vocabulary::{self, Attribute, BoardKey, JumpKind, KEYS};
use crate::read::vocabulary::{is_plural, normalized, words};

const MAY_HOLD_JUMPS: &str = "is not a key, and may hold jumps; \
    list them under `snakes` and `ladders`, as in [[16, 6], [47, 26]], or remove it";

pub fn read(root: &Node) -> ReadResult<SpecBuilder> {
    let mut document = Document::default();
    match root.children() {
        entries if root.is_map() => document.read_keys(entries)?,
        [only] if holds_board(only) => return read(only),
        items => {
            refuse_boards(items)?;
            jumps::read(root, None, &mut document.builder)?;
        }
    }
    let builder = document.builder;
    match document.suspect {
        _ if !builder.jumps.is_empty() || !document.lists.is_empty() => Ok(builder),
        Some(entry) => Err(entry.fault(MAY_HOLD_JUMPS)),
        None if document.has_key => Ok(builder),
        None => Err(SpecBuilder::no_board(root.children().first().map(|e| e.at))),
    }
}

#[derive(Default)]
struct Document<'a> {
    builder: SpecBuilder,
    /// A file with a version may hold only the documented keys.
    strict: bool,
    has_key: bool,
    /// The first whole list of each kind, with its jumps.
    lists: BTreeMap<Option<JumpKind>, (&'a Node, Vec<Jump>)>,
    /// The kind of a bare `Snakes:`, for the lines of `16: 6` that follow it.
    heading: Option<JumpKind>,
    /// The first ignored key that could be holding jumps.
    suspect: Option<&'a Node>,
}

impl<'a> Document<'a> {
    /// Reads the top level, and any one wrapper such as `board` as if it were not there.
    fn read_keys(&mut self, entries: &'a [Node]) -> ReadResult {
        // A later version may have keys that this one would refuse.
        for entry in entries.iter().filter(|e| normalized(&e.key) == "version") {
            check_version(entry)?;
            self.strict = true;
        }
        let mut has_board = entries.iter().any(lists_jumps);
        for entry in entries {
            if let Some(key) = self.key_of(entry) {
                self.read_known(key, entry)?;
            } else if self.strict {
                return refuse_misplaced(entry).and(Err(unknown(entry)));
            } else if is_square(entry) {
                jumps::read_entry(entry, self.heading, &mut self.builder)?;
            } else if entry.is_map() && (holds_board(entry) || normalized(&entry.key) == "board") {
                refuse_misplaced(entry)?;
                let has_jumps = holds_board(entry) || entry.children().iter().any(is_square);
                if has_jumps && std::mem::replace(&mut has_board, true) {
                    return refuse(entry.at, SECOND_BOARD);
                }
                self.read_keys(entry.children())?;
            } else {
                self.ignore(entry)?;
            }
        }
        Ok(())
    }

    fn key_of(&self, entry: &Node) -> Option<BoardKey> {
        let documented = BoardKey::documented(&entry.key);
        match BoardKey::named(&entry.key)? {
            _ if self.strict => documented,
            // `snake_list` is the snakes, but `snake: "green"` is not.
            BoardKey::Jumps(_) if entry.text().is_some() && entry.numbers() < 2 => documented,
            // A program may have `actions` of its own, such as a list of its buttons.
            BoardKey::BySquare(Attribute::Action | Attribute::Answer) if !entry.is_map() => None,
            key => Some(key),
        }
    }

    fn read_known(&mut self, key: BoardKey, entry: &'a Node) -> ReadResult {
        if let BoardKey::Jumps(kind) = key {
            self.heading = kind.filter(|_| entry.is_null());
        }
        self.has_key |= !entry.is_null();
        match key {
            _ if entry.is_null() => Ok(()),
            BoardKey::Version => Ok(()),
            BoardKey::Setting(name) => {
                let wanted = match name {
                    "name" => "a name in quotes",
                    _ => {
                        "one number, and not an entry for each square; jumps go under `snakes` and `ladders`, as [[16, 6]]"
                    }
                };
                self.builder.set(name, entry.expect_text(wanted)?, entry.at)
            }
            BoardKey::Jumps(kind) => self.read_list(kind, entry),
            BoardKey::Rules => read_rules(entry, &mut self.builder),
            BoardKey::BySquare(what) => read_by_square(what, entry, &mut self.builder),
        }
    }

    /// Refuses a second list of one kind, as in `SNAKES_1` and `SNAKES_2`. `snake1` and `snake2`
    /// are one board's, and so are `snakes` and `chutes`, and `Snakes: 16 6` on every line.
    fn read_list(&mut self, kind: Option<JumpKind>, entry: &'a Node) -> ReadResult {
        let before = self.builder.jumps.len();
        jumps::read(entry, kind, &mut self.builder)?;
        if !is_plural(&entry.key) || entry.text().is_some() {
            return Ok(());
        }
        let jumps = Vec::from_iter(self.builder.jumps[before..].iter().map(|raw| raw.jump));
        let (first, earlier) = self.lists.entry(kind).or_insert((entry, jumps.clone()));
        let are_synonyms = !first.key.eq_ignore_ascii_case(&entry.key)
            && [*first, entry]
                .iter()
                .all(|list| BoardKey::documented(&list.key).is_some());
        if *earlier == jumps || are_synonyms {
            return Ok(());
        }
        let message =
            "this list is given twice, with two values, as two boards would have it; keep one";
        Err(Diagnostic::at([first.at, entry.at], message))
    }

    /// Passes over an unknown key, unless that could lose part of the board.
    fn ignore(&mut self, entry: &'a Node) -> ReadResult {
        refuse_misplaced(entry)?;
        refuse_boards(entry.children())?;
        if could_be_jumps(entry) {
            let is_colour = normalized(&entry.key).contains("colo");
            if vocabulary::mentions_kind(&entry.key) && !is_colour || holds_board(entry) {
                return Err(entry.fault(MAY_HOLD_JUMPS));
            }
            self.suspect.get_or_insert(entry);
        }
        let warning = entry.fault("is not a key, so it is ignored");
        self.builder.warnings.push(warning);
        Ok(())
    }
}

fn read_by_square(what: Attribute, section: &Node, builder: &mut SpecBuilder) -> ReadResult {
    let noun = what.noun();
    for entry in section.entries(&format!("{noun}s by square, such as `4 = \"…\"`"))? {
        let square = number::whole(&entry.key, entry.at).or_else(|fault| {
            let fix = format!("under `{noun}s`, each key is a square, so move other keys above it");
            refuse(entry.at, format!("{}; {fix}", fault.message))
        })?;
        builder.add_text(what, square, entry.expect_text("text in quotes")?, entry.at)?;
    }
    Ok(())
}

fn read_rules(section: &Node, builder: &mut SpecBuilder) -> ReadResult {
    for entry in section.entries("rules by name, such as `overshoot = \"win\"`")? {
        let name = vocabulary::rule(&entry.key).ok_or_else(|| unknown_rule(entry))?;
        match &entry.value {
            Value::Null => {}
            // A list is spelt as its flag would be.
            Value::List(items) if !items.is_empty() || name == "choose" => {
                let items = items.iter().map(|item| {
                    let text = item.text().filter(|text| !text.contains(','));
                    text.ok_or_else(|| item.is_not("one number, such as 3 or 0.25"))
                });
                let list = items.collect::<ReadResult<Vec<_>>>()?.join(",");
                builder.set(name, &list, entry.at)?;
            }
            _ => builder.set(name, entry.expect_text("a value or a list")?, entry.at)?,
        }
    }
    Ok(())
}

fn check_version(entry: &Node) -> ReadResult {
    let message = match entry.whole() {
        Ok(1..=VERSION) => return Ok(()),
        Ok(later @ 1..) => format!(
            "the file is in version {later} of the format, and this Ladders reads up to version \
             {VERSION}; upgrade Ladders to open it"
        ),
        _ => format!("this is no version of the format; write `version = {VERSION}`, or remove it"),
    };
    refuse(entry.at, message)
}

fn refuse_boards(items: &[Node]) -> ReadResult {
    let second = items.iter().filter(|item| holds_board(item)).nth(1);
    second.map_or(Ok(()), |second| refuse(second.at, SECOND_BOARD))
}

fn is_square(entry: &Node) -> bool {
    (entry.key.trim_start_matches([' ', '-', '+'])).starts_with(char::is_numeric)
}

fn could_be_jumps(entry: &Node) -> bool {
    let is_prose = |text: &str| words(text).count() > 3 || number::is_date_or_time(text);
    number::count(&entry.key) + entry.numbers() >= 2 && !entry.text().is_some_and(is_prose)
}

fn lists_jumps(entry: &Node) -> bool {
    matches!(BoardKey::named(&entry.key), Some(BoardKey::Jumps(_))) && entry.numbers() >= 2
}

/// Whether a key such as `snakes` lists jumps anywhere inside `node`.
fn holds_board(node: &Node) -> bool {
    (node.children().iter())
        .any(|child| is_plural(&child.key) && lists_jumps(child) || holds_board(child))
}

/// Refuses a key that is a rule, or is nearly a known one.
fn refuse_misplaced(entry: &Node) -> ReadResult {
    let is_list = could_be_jumps(entry) && entry.text().is_none();
    if vocabulary::rule(&entry.key).is_some() {
        Err(entry.fault("is a rule; move it under `rules`, which TOML writes as `[rules]`"))
    } else if let Some(name) = vocabulary::near_miss(&entry.key, if is_list { 2 } else { 1 }) {
        Err(entry.fault(format!("is not a key; did you mean `{name}`?")))
    } else {
        Ok(())
    }
}

fn unknown(entry: &Node) -> Diagnostic {
    let keys = "name, squares, columns, ladders, snakes, rules, actions, labels and answers";
    let fix = match nearest(&entry.key, KEYS.iter().map(|key| key.0)) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("a file with `version` has {keys}"),
    };
    entry.fault(format!("is not a key; {fix}"))
}

fn unknown_rule(entry: &Node) -> Diagnostic {
    let fix = match nearest(&entry.key, rule_names()) {
        _ if BoardKey::documented(&entry.key).is_some() => "move it above `rules`".to_owned(),
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("the rules are {}", listed(&Vec::from_iter(rule_names()))),
    };
    entry.fault(format!("is not a rule; {fix}"))
}
