//! JSON. Each level is taken as raw slices of the text, which gives every value its place and
//! keeps numbers as they were written.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::tree::{Budget, Entry, Node, Parsing, Stop, Value, offset};
use crate::read::remark::Flaw;

pub fn parse(text: &str) -> Parsing {
    let mut walk = Walk {
        text,
        budget: Budget::default(),
    };
    let root = serde_json::from_str(text).map_err(|error| walk.refuse(text, &error))?;
    walk.node(root, 0)
}

struct Walk<'a> {
    text: &'a str,
    budget: Budget,
}

impl<'a> Walk<'a> {
    fn node(&mut self, raw: &'a RawValue, depth: usize) -> Parsing {
        let raw = raw.get();
        let at = offset(self.text, raw);
        self.budget.spend(at, depth)?;
        let value = if raw.starts_with('[') {
            let items: Vec<_> = serde_json::from_str(raw).map_err(|e| self.refuse(raw, &e))?;
            let items = items.into_iter().map(|item| self.node(item, depth + 1));
            Value::List(items.collect::<Parsing<_>>()?)
        } else if raw.starts_with('{') {
            let members = serde_json::Deserializer::from_str(raw).deserialize_map(Members);
            let members = members.map_err(|error| self.refuse(raw, &error))?;
            let entries = members.into_iter().map(|(key, value)| {
                Ok(Entry {
                    key: self.string(key.get())?,
                    at: offset(self.text, key.get()),
                    node: self.node(value, depth + 1)?,
                })
            });
            Value::Map(entries.collect::<Parsing<_>>()?)
        } else if raw.starts_with('"') {
            Value::Text(self.string(raw)?)
        } else if raw == "null" {
            Value::Null
        } else {
            Value::Text(raw.to_owned())
        };
        Ok(Node { at, value })
    }

    fn string(&self, raw: &str) -> Parsing<String> {
        serde_json::from_str(raw).map_err(|error| self.refuse(raw, &error))
    }

    /// `error` counts its lines and columns within `part`.
    fn refuse(&self, part: &str, error: &serde_json::Error) -> Stop {
        let earlier_lines = part
            .split_inclusive('\n')
            .take(error.line().saturating_sub(1));
        let within = earlier_lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let at = offset(self.text, part) + within;
        Stop::Syntax(Flaw::at(at, format!("this is not valid JSON: {cause}")))
    }
}

/// Collects an object's members in order, repeats and all.
struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(&'a RawValue, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
