//! The jumps of a nested file: lists of pairs, maps from square to square, and objects.

use super::tree::{Entry, Node, Value};
use crate::Jump;
use crate::read::draft::{Draft, Written, agreed};
use crate::read::number;
use crate::read::plain::pairs;
use crate::read::remark::{Flaw, Reading};
use crate::read::words::{End, Key, Kind, Phrase, squeezed};
use crate::text::quoted;

const WANTED: &str = "jumps, such as [[16, 6], [1, 38]] or [{\"from\": 16, \"to\": 6}]";

const TWO_SQUARES: &str = "two squares by their numbers, such as [16, 6]";

/// Reads one jump or a collection of them.
pub fn read(node: &Node, kind: Option<Kind>, draft: &mut Draft) -> Reading {
    match &node.value {
        Value::Null => Err(node.is_not(WANTED)),
        Value::Text(text) if number::count(text) < 2 => Err(node.is_not(WANTED)),
        Value::Text(text) => text
            .lines()
            .filter(|line| !line.trim().is_empty())
            .try_for_each(|line| spelt_out(line, node.at, kind, draft)),
        Value::List(items) if items.iter().any(is_number) => pair(node, items, kind, draft),
        Value::List(items) => items.iter().try_for_each(|item| match &item.value {
            // Such as `[[7, 2], [3, 1]]`, which would pass for two jumps.
            Value::List(ends) if ends.iter().any(|end| end.text().is_none()) => {
                Err(item.is_not(TWO_SQUARES))
            }
            _ => read(item, kind, draft),
        }),
        Value::Map(entries) if entries.iter().any(names_end) => {
            object(node.at, entries, kind, draft)
        }
        Value::Map(entries) => entries.iter().try_for_each(|e| mapped(e, kind, draft)),
    }
}

/// Reads `16: 6`, or the jumps under a key such as `snake`.
pub fn mapped(entry: &Entry, kind: Option<Kind>, draft: &mut Draft) -> Reading {
    let at = entry.at;
    if let Some(Key::Jumps(inner)) = Key::named(&entry.key) {
        return read(&entry.node, agreed(kind, inner, at)?, draft);
    }
    if number::count(&entry.key) == 0 {
        let key = quoted(&entry.key);
        return Err(Flaw::at(at, format!("found {key}, but expected {WANTED}")));
    }
    let jump = Jump::new(number::whole(&entry.key, at)?, entry.node.whole()?);
    draft.add(Written { jump, kind, at })
}

/// Reads a string such as `16 -> 6, 47 -> 26`.
fn spelt_out(line: &str, at: usize, kind: Option<Kind>, draft: &mut Draft) -> Reading {
    // Escapes and folding move a string's characters, so all is placed at its start.
    let pairs = pairs::read(line, at, kind).map_err(|flaw| Flaw::at(at, flaw.message))?;
    draft
        .notes
        .extend(pairs.guess.map(|guess| Flaw::at(at, guess.message)));
    pairs.jumps.into_iter().try_for_each(|written| {
        let kind = agreed(kind, written.kind, at)?;
        draft.add(Written {
            kind,
            at,
            ..written
        })
    })
}

fn is_number(node: &Node) -> bool {
    node.text()
        .is_some_and(|text| text.trim().parse::<f64>().is_ok())
}

fn names_end(entry: &Entry) -> bool {
    Phrase::of(&entry.key).is_some_and(|phrase| phrase.end().is_some())
}

/// Reads `[16, 6]`, which may have a kind before or after.
fn pair(node: &Node, items: &[Node], kind: Option<Kind>, draft: &mut Draft) -> Reading {
    let marked = |item: &Node| item.text().and_then(Kind::marked);
    let (from, to, own) = match items {
        [from, to] => (from, to, None),
        [mark, from, to] if marked(mark).is_some() => (from, to, marked(mark)),
        [from, to, mark] if marked(mark).is_some() => (from, to, marked(mark)),
        _ => return Err(node.is_not(WANTED)),
    };
    draft.add(Written {
        jump: Jump::new(from.whole()?, to.whole()?),
        kind: agreed(kind, own, node.at)?,
        at: node.at,
    })
}

/// Reads `{"from": 16, "to": 6}`. Keys such as a colour or an id are passed over.
fn object(at: usize, entries: &[Entry], mut kind: Option<Kind>, draft: &mut Draft) -> Reading {
    let mut ends = Vec::new();
    for entry in entries {
        let phrase = Phrase::of(&entry.key).unwrap_or_default();
        let text = entry.node.text().unwrap_or_default();
        if let Some(end) = phrase.end() {
            ends.push((end, entry.node.whole()?));
            kind = agreed(kind, phrase.kind, entry.at)?;
        } else if ["type", "kind"].contains(&squeezed(&entry.key).as_str()) {
            let own = Kind::marked(text).ok_or_else(|| entry.node.is_not("snake or ladder"))?;
            kind = agreed(kind, Some(own), entry.at)?;
        } else if phrase.names_jumps && entry.node.numbers() > 1 || number::is_whole(&entry.key) {
            return Err(Flaw::at(
                entry.at,
                "this is inside another jump; move it out",
            ));
        } else if let Some(own) = flagged(entry).or_else(|| Kind::named(&squeezed(text))) {
            kind = agreed(kind, Some(own), entry.at)?;
        }
    }
    // As in a table, `square` is the start beside a lone `to`.
    if let [(End::To, _)] = ends[..] {
        for entry in entries
            .iter()
            .filter(|entry| Phrase::of(&entry.key).is_some_and(|p| p.is_square()))
        {
            ends.push((End::From, entry.node.whole()?));
        }
    }
    let ends = ends.try_into().map_err(|ends: Vec<_>| {
        let count = ends.len();
        let message = format!("a jump has two ends, not {count}; give `from` and `to` once each");
        Flaw::at(at, message)
    })?;
    draft.add(Written::between(ends, kind, at)?)
}

/// The kind in `"isSnake": true`.
fn flagged(entry: &Entry) -> Option<Kind> {
    let key = squeezed(&entry.key);
    let kind = Kind::named(key.strip_prefix("is").unwrap_or(&key))?;
    entry
        .node
        .text()?
        .eq_ignore_ascii_case("true")
        .then_some(kind)
}
