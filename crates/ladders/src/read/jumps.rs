//! The jumps of a nested file: lists of pairs, maps from square to square, and objects.

use super::draft::{Draft, Written};
use super::number;
use super::remark::{Flaw, Reading};
use super::tree::{Entry, Node, Value};
use super::words::{Key, Kind, Phrase, squeezed};
use crate::Jump;
use crate::fault::quoted;

const WANTED: &str = "jumps, such as [[16, 6], [1, 38]] or [{\"from\": 16, \"to\": 6}]";

/// Reads one jump or a collection of them.
pub fn read(node: &Node, kind: Option<Kind>, draft: &mut Draft) -> Reading {
    match &node.value {
        Value::Null => Err(node.is_not(WANTED)),
        Value::Text(_) => Err(node.is_not(WANTED)),
        Value::List(items) if items.iter().any(is_number) => pair(node, items, kind, draft),
        Value::List(items) => items.iter().try_for_each(|item| read(item, kind, draft)),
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
    draft.jumps.push(Written { jump, kind, at });
    Ok(())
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
    draft.jumps.push(Written {
        jump: Jump::new(from.whole()?, to.whole()?),
        kind: agreed(kind, own, node.at)?,
        at: node.at,
    });
    Ok(())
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
    let ends = ends.try_into().map_err(|ends: Vec<_>| {
        let count = ends.len();
        let message = format!("a jump has two ends, not {count}; give `from` and `to` once each");
        Flaw::at(at, message)
    })?;
    draft.jumps.push(Written::between(ends, kind, at)?);
    Ok(())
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

/// The kind of a jump that may be given one twice.
pub fn agreed(outer: Option<Kind>, own: Option<Kind>, at: usize) -> Reading<Option<Kind>> {
    match (outer, own) {
        (Some(outer), Some(own)) if outer != own => Err(Flaw::at(
            at,
            "this is called both a snake and a ladder; correct one",
        )),
        _ => Ok(own.or(outer)),
    }
}
