//! TOML, whose parser itself refuses a repeated key.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::tree::{Budget, Entry, Node, Parsing, Stop, Value, too_deep};
use crate::read::remark::Flaw;
use crate::text::quoted;

const LONG: usize = 1 << 16;

pub fn parse(text: &str) -> Parsing {
    // The parser lists every token before it looks at any, which a long sheet should be spared.
    if text.len() > LONG && !text.contains('=') {
        return Err(Stop::Syntax(Flaw::at(
            0,
            "this is not valid TOML: it has no keys",
        )));
    }
    let root = DeTable::parse(text).map_err(|error| refuse(text, &error))?;
    let value = table(root.get_ref(), 0, &mut Budget::default())?;
    Ok(Node { at: 0, value })
}

fn refuse(text: &str, error: &toml::de::Error) -> Stop {
    let span = error.span().unwrap_or_default();
    let message = match (error.message(), text.get(span.clone())) {
        (cause, _) if cause.contains("recurs") => return too_deep(span.start),
        ("duplicate key", Some(key)) => format!("{} is given twice; keep one", quoted(key)),
        (cause, _) => format!("this is not valid TOML: {cause}"),
    };
    Stop::Syntax(Flaw::at(span.start, message))
}

fn table(table: &DeTable, depth: usize, budget: &mut Budget) -> Parsing<Value> {
    let mut entries = Vec::new();
    for (key, value) in table {
        entries.push(Entry {
            key: key.get_ref().to_string(),
            at: key.span().start,
            node: node(value, depth + 1, budget)?,
        });
    }
    entries.sort_by_key(|entry| entry.at);
    Ok(Value::Map(entries))
}

fn node(source: &Spanned<DeValue>, depth: usize, budget: &mut Budget) -> Parsing {
    let at = source.span().start;
    budget.spend(at, depth)?;
    let value = match source.get_ref() {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(number) => Value::Text(number.to_string()),
        DeValue::Float(number) => Value::Text(number.to_string()),
        DeValue::Boolean(truth) => Value::Text(truth.to_string()),
        DeValue::Datetime(date) => Value::Text(date.to_string()),
        DeValue::Array(items) => {
            let items = items.iter().map(|item| node(item, depth + 1, budget));
            Value::List(items.collect::<Parsing<_>>()?)
        }
        DeValue::Table(entries) => table(entries, depth, budget)?,
    };
    Ok(Node { at, value })
}
