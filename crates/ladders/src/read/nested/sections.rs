//! The groups of keys under `rules` and `labels`.

use std::collections::BTreeMap;

use super::tree::{MapEntry, Node, Value};
use crate::read::builder::SpecBuilder;
use crate::read::remark::{Diagnostic, ReadResult, refuse};
use crate::read::vocabulary::BoardKey;
use crate::read::{number, rules};
use crate::text::{listed, nearest};

pub fn read_labels(node: &Node, builder: &mut SpecBuilder) -> ReadResult {
    let fix = "under `labels`, each key is a square, so move other keys above it";
    for MapEntry { key, at, node } in node.entries("labels by square, such as `4 = \"cow\"`")? {
        let square = number::whole(key, *at);
        let square = square.or_else(|fault| refuse(*at, format!("{}; {fix}", fault.message)))?;
        builder.add_label(square, node.expect_text("a label in quotes")?, *at)?;
    }
    Ok(())
}

pub fn read_rules(node: &Node, builder: &mut SpecBuilder) -> ReadResult {
    let mut seen = BTreeMap::new();
    for entry in node.entries("rules by name, such as `overshoot = \"win\"`")? {
        let name = rules::named(&entry.key).ok_or_else(|| unknown_rule(entry))?;
        entry.must_repeat(seen.entry(name).or_insert(entry))?;
        if !entry.node.is_null() {
            builder.set_rule(name, &joined(&entry.node)?, entry.node.at)?;
        }
    }
    Ok(())
}

fn unknown_rule(entry: &MapEntry) -> Diagnostic {
    let fix = if BoardKey::documented(&entry.key).is_some() {
        "move it above `rules`".to_owned()
    } else if let Some(name) = nearest(&entry.key, rules::NAMES) {
        format!("did you mean `{name}`?")
    } else {
        format!("the rules are {}", listed(&rules::NAMES))
    };
    entry.fault(format!("is not a rule; {fix}"))
}

/// A value as its flag would spell it, with commas between the items of a list.
fn joined(node: &Node) -> ReadResult<String> {
    match &node.value {
        Value::List(items) if !items.is_empty() => {
            let items = items.iter().map(|item| {
                let text = item.text().filter(|text| !text.contains(','));
                text.ok_or_else(|| item.is_not("one number, such as 3 or 0.25"))
            });
            Ok(items.collect::<ReadResult<Vec<_>>>()?.join(","))
        }
        _ => Ok(node
            .expect_text("a value, or a list such as [1, 6]")?
            .into()),
    }
}
