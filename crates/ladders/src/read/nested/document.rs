//! The keys at the top of a nested file, whatever its syntax.

use super::tree::{Entry, Node, Value};
use super::{jumps, rules};
use crate::read::draft::{Draft, EXAMPLE};
use crate::read::remark::{Flaw, Reading};
use crate::read::words::{self, KEYS, Key, Kind};
use crate::read::{VERSION, number};
use crate::text;
use crate::text::quoted;

pub fn read(root: &Node) -> Reading<Draft> {
    let mut draft = Draft::new();
    let recognised = match &root.value {
        Value::Map(entries) => Document::read(entries, &mut draft)?,
        Value::List(items) => match &items[..] {
            [only] if holds_board(only) => return read(only),
            [first, second, ..] if [first, second].into_iter().all(holds_board) => {
                return Err(second_board(second.at));
            }
            _ => jumps::read(root, None, &mut draft).map(|()| !draft.jumps.is_empty())?,
        },
        _ => false,
    };
    if recognised {
        return Ok(draft);
    }
    Err(Flaw {
        at: draft.warnings.first().and_then(|ignored| ignored.at),
        ..Flaw::general(format!("nothing here describes a board; {EXAMPLE}"))
    })
}

struct Document<'a> {
    draft: &'a mut Draft,
    /// A file with a version may hold only the documented keys.
    strict: bool,
    seen: Vec<(Key, &'a Entry)>,
    /// The kind of a bare `Snakes:`, for the lines of `16: 6` that follow it.
    heading: Option<Kind>,
    /// The first ignored key that could be holding jumps.
    suspect: Option<&'a Entry>,
}

impl<'a> Document<'a> {
    /// Says whether anything was recognised.
    fn read(entries: &'a [Entry], draft: &'a mut Draft) -> Reading<bool> {
        let mut document = Self {
            draft,
            strict: false,
            seen: Vec::new(),
            heading: None,
            suspect: None,
        };
        document.level(entries)?;
        let has_jumps = !document.draft.jumps.is_empty();
        let lists_none = document
            .seen
            .iter()
            .any(|(key, _)| matches!(key, Key::Jumps(_)));
        match document.suspect {
            Some(entry) if !has_jumps && !lists_none => Err(may_hold_jumps(entry)),
            _ => Ok(has_jumps || !document.seen.is_empty()),
        }
    }

    /// Reads the top level, and any one wrapper such as `board` as if it were not there.
    fn level(&mut self, entries: &'a [Entry]) -> Reading {
        // A later version may have keys that this one would complain of.
        let is_version = |entry: &&Entry| Key::documented(&entry.key) == Some(Key::Version);
        for entry in entries.iter().filter(is_version) {
            check_version(entry)?;
            self.strict = true;
        }
        let mut has_board = entries.iter().any(lists_jumps);
        for entry in entries {
            let key = match self.strict {
                true => Key::documented(&entry.key),
                // `snake_list` is the snakes, but `snake: "green"` is not.
                false => Key::named(&entry.key).filter(|key| {
                    let is_word = entry.node.text().is_some() && entry.node.numbers() < 2;
                    !is_word
                        || !matches!(key, Key::Jumps(_))
                        || Key::documented(&entry.key).is_some()
                }),
            };
            match (key, &entry.node.value) {
                (Some(key), _) => self.known(key, entry)?,
                _ if self.strict => return Err(misplaced(entry).unwrap_or_else(|| unknown(entry))),
                _ if entry
                    .key
                    .trim_start_matches([' ', '-', '+'])
                    .starts_with(char::is_numeric) =>
                {
                    jumps::mapped(entry, self.heading, self.draft)?
                }
                (None, Value::Map(inner)) if holds_board(&entry.node) => {
                    if let Some(flaw) = misplaced(entry) {
                        return Err(flaw);
                    } else if std::mem::replace(&mut has_board, true) {
                        return Err(second_board(entry.at));
                    }
                    self.level(inner)?;
                }
                (None, Value::Map(inner)) if words::squeezed(&entry.key) == "board" => {
                    self.level(inner)?;
                }
                _ => self.ignore(entry)?,
            }
        }
        Ok(())
    }

    fn known(&mut self, key: Key, entry: &'a Entry) -> Reading {
        let node = &entry.node;
        if let Key::Jumps(kind) = key {
            self.heading = kind.filter(|_| node.is_null());
        }
        if node.is_null() {
            return Ok(());
        }
        // `snakes` may stand beside `chutes`, and `Snake: 16 6` may be on every line.
        let is_repeat = |&&(other, earlier): &&(Key, &Entry)| match key {
            Key::Jumps(_) => earlier.key.eq_ignore_ascii_case(&entry.key) && node.text().is_none(),
            Key::Squares | Key::Columns | Key::Rows => false,
            _ => other == key,
        };
        if let Some((_, earlier)) = self.seen.iter().find(is_repeat) {
            return entry.must_repeat(earlier);
        }
        // Keys of sizes and jumps may come without end, and their repeats lose nothing.
        if self.seen.len() < 4 * KEYS.len()
            || matches!(key, Key::Version | Key::Name | Key::Rules | Key::Labels)
        {
            self.seen.push((key, entry));
        }
        match key {
            Key::Version => {}
            Key::Name => {
                let name = node.text().ok_or_else(|| node.is_not("a name in quotes"))?;
                self.draft.spec.name = Some(name.to_owned());
            }
            Key::Squares | Key::Columns | Key::Rows => {
                let wanted = "one number; jumps go under `snakes` and `ladders`, as [[16, 6]]";
                let size = node.text().ok_or_else(|| node.is_not(wanted))?;
                self.draft.set_size(key, size, node.at)?;
            }
            Key::Jumps(kind) => jumps::read(node, kind, self.draft)?,
            Key::Rules => rules::read(node, self.draft)?,
            Key::Labels => labels(node, self.draft)?,
        }
        Ok(())
    }

    /// Passes over an unknown key, unless that could lose part of the board.
    fn ignore(&mut self, entry: &'a Entry) -> Reading {
        if let Some(flaw) = misplaced(entry) {
            return Err(flaw);
        }
        if could_be_jumps(entry) {
            let is_colour = words::squeezed(&entry.key).contains("colo");
            if words::mentions_kind(&entry.key) && !is_colour || holds_board(&entry.node) {
                return Err(may_hold_jumps(entry));
            }
            self.suspect.get_or_insert(entry);
        }
        let warning = format!("{} is not a key, so it is ignored", quoted(&entry.key));
        self.draft.warnings.push(Flaw::at(entry.at, warning));
        Ok(())
    }
}

fn check_version(entry: &Entry) -> Reading {
    let message = match entry.node.whole() {
        Ok(1..=VERSION) => return Ok(()),
        Ok(later @ 1..) => format!(
            "the file is in version {later} of the format, and this Ladders reads version \
             {VERSION}; upgrade Ladders to open it"
        ),
        _ => format!("this is no version of the format; write `version = {VERSION}`, or remove it"),
    };
    Err(Flaw::at(entry.at, message))
}

fn labels(node: &Node, draft: &mut Draft) -> Reading {
    let Value::Map(entries) = &node.value else {
        return Err(node.is_not("labels by square, such as `4 = \"cow\"`"));
    };
    for entry in entries {
        let square = number::whole(&entry.key, entry.at).map_err(|mut flaw| {
            flaw.message += "; under `labels`, each key is a square, so move other keys above it";
            flaw
        })?;
        let label = entry.node.text();
        let label = label.ok_or_else(|| entry.node.is_not("a label in quotes"))?;
        draft.add_label(square, label, entry.at)?;
    }
    Ok(())
}

fn could_be_jumps(entry: &Entry) -> bool {
    let is_prose = |text: &str| words::words(text).count() > 3 || number::is_date_or_time(text);
    entry.numbers() >= 2 && !entry.node.text().is_some_and(is_prose)
}

fn lists_jumps(entry: &Entry) -> bool {
    matches!(Key::named(&entry.key), Some(Key::Jumps(_))) && entry.node.numbers() >= 2
}

/// Whether a key such as `snakes` lists jumps anywhere inside `node`.
fn holds_board(node: &Node) -> bool {
    let is_plural = |entry: &Entry| words::squeezed(&entry.key).ends_with('s');
    match &node.value {
        Value::Map(entries) => entries
            .iter()
            .any(|entry| is_plural(entry) && lists_jumps(entry) || holds_board(&entry.node)),
        Value::List(items) => items.iter().any(holds_board),
        _ => false,
    }
}

/// The complaint about a key that is a rule, or is nearly a known one.
fn misplaced(entry: &Entry) -> Option<Flaw> {
    let key = quoted(&entry.key);
    let slips = if could_be_jumps(entry) && entry.node.text().is_none() {
        2
    } else {
        1
    };
    let message = if rules::named(&entry.key).is_some() {
        format!("{key} is a rule; move it under `rules`, which TOML writes as `[rules]`")
    } else if let Some(rule) = rules::near_miss(&entry.key) {
        format!("{key} is not a key; did you mean `{rule}`, under `rules`?")
    } else {
        let name = words::near_miss(&entry.key, slips)?;
        format!("{key} is not a key; did you mean `{name}`?")
    };
    Some(Flaw::at(entry.at, message))
}

fn unknown(entry: &Entry) -> Flaw {
    let fix = match text::nearest(&entry.key, KEYS.iter().map(|key| key.0)) {
        Some(name) => format!("did you mean `{name}`?"),
        None => {
            "a file with `version` has name, squares, columns, ladders, snakes, rules and labels"
                .to_owned()
        }
    };
    let key = quoted(&entry.key);
    Flaw::at(entry.at, format!("{key} is not a key; {fix}"))
}

fn may_hold_jumps(entry: &Entry) -> Flaw {
    let message = format!(
        "{} is not a key, and may hold jumps; list them under `snakes` and `ladders`, \
         as in [[16, 6], [47, 26]], or remove it",
        quoted(&entry.key)
    );
    Flaw::at(entry.at, message)
}

fn second_board(at: usize) -> Flaw {
    Flaw::at(at, "a second board begins here; keep one in each file")
}
