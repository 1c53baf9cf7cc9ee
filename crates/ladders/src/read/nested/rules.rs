//! The keys under `rules`.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::tree::{Entry, Node, Value};
use crate::read::draft::Draft;
use crate::read::remark::{Flaw, Reading};
use crate::read::{number, words};
use crate::text::{listed, quoted};
use crate::{ParseError, Rules, text};

const NAMES: [&str; 9] = [
    "start",
    "dice",
    "weights",
    "overshoot",
    "chain",
    "enter",
    "again",
    "third",
    "bump",
];

/// The rule that `key` names.
pub fn named(key: &str) -> Option<&'static str> {
    let key = words::squeezed(key);
    NAMES.into_iter().find(|name| *name == key)
}

/// The rule of a long name that `key` is one slip from.
pub fn near_miss(key: &str) -> Option<&'static str> {
    let key = words::squeezed(key);
    let near = |name: &&str| key.len() < 12 && strsim::osa_distance(&key, name) == 1;
    ["weights", "overshoot"].into_iter().find(near)
}

pub fn read(node: &Node, draft: &mut Draft) -> Reading {
    let Value::Map(entries) = &node.value else {
        return Err(node.is_not("rules by name, such as `overshoot = \"win\"`"));
    };
    let mut seen = BTreeMap::new();
    for entry in entries {
        let name = named(&entry.key).ok_or_else(|| unknown(entry))?;
        entry.must_repeat(seen.entry(name).or_insert(entry))?;
        if !entry.node.is_null() {
            set(name, &entry.node, &mut draft.spec.rules)?;
            draft.places.rules.insert(name, entry.at);
        }
    }
    Ok(())
}

fn unknown(entry: &Entry) -> Flaw {
    let fix = if words::Key::documented(&entry.key).is_some() {
        "move it above `rules`".to_owned()
    } else if let Some(name) = text::nearest(&entry.key, NAMES) {
        format!("did you mean `{name}`?")
    } else {
        format!("the rules are {}", listed(&NAMES))
    };
    let key = quoted(&entry.key);
    Flaw::at(entry.at, format!("{key} is not a rule; {fix}"))
}

fn set(name: &str, node: &Node, rules: &mut Rules) -> Reading {
    let says = |word: &str| node.text().is_some_and(|t| t.eq_ignore_ascii_case(word));
    match name {
        "start" => rules.start = node.whole()?,
        "dice" => rules.dice = parsed(node)?,
        "weights" if says("equal") => {}
        "weights" => rules.weights = Some(parsed(node)?),
        "overshoot" => rules.overshoot = parsed(node)?,
        "chain" => rules.chain = truth(node)?,
        "enter" if says("any") => {}
        "enter" => {
            let rolls = joined(node)?;
            let rolls = rolls.split(',').map(|roll| number::whole(roll, node.at));
            rules.enter = Some(rolls.collect::<Reading<_>>()?);
        }
        "again" => rules.again = parsed(node)?,
        "third" => rules.third = parsed(node)?,
        _ => rules.bump = truth(node)?,
    }
    Ok(())
}

fn parsed<T: FromStr<Err = ParseError>>(node: &Node) -> Reading<T> {
    let value = joined(node)?.parse();
    value.map_err(|error| Flaw::at(node.at, error))
}

/// A value as its flag would spell it, with commas between the items of a list.
fn joined(node: &Node) -> Reading<String> {
    match &node.value {
        Value::Text(text) => Ok(text.clone()),
        Value::List(items) if !items.is_empty() => {
            let items = items.iter().map(|item| {
                let text = item.text().filter(|text| !text.contains(','));
                text.ok_or_else(|| item.is_not("one number, such as 3 or 0.25"))
            });
            Ok(items.collect::<Reading<Vec<_>>>()?.join(","))
        }
        _ => Err(node.is_not("a value, or a list such as [1, 6]")),
    }
}

fn truth(node: &Node) -> Reading<bool> {
    let text = node.text().unwrap_or_default();
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err(node.is_not("true or false")),
    }
}
