//! TOML, whose parser itself refuses a repeated key.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::tree::{Node, ParseFailure, ParseResult, SizeLimit, Value};
use crate::formatting::quoted;
use crate::sorting::sort_by_number;

pub fn parse(text: &str) -> ParseResult {
    // The parser lists every token before it looks at any, which is slow on a long sheet or JSON.
    if !text.contains('=') || text.starts_with('{') {
        return Err(ParseFailure::syntax(0, "this TOML has no keys"));
    }
    let root = DeTable::parse(text).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let message = match (error.message(), text.get(span.clone())) {
            (cause, _) if cause.contains("recurs") => return ParseFailure::too_deep(span.start),
            ("duplicate key", Some(key)) => format!("{} is given twice; keep one", quoted(key)),
            (cause, _) => format!("this is not valid TOML: {cause}"),
        };
        ParseFailure::syntax(span.start, message)
    })?;
    let root = Spanned::new(0..0, DeValue::Table(root.into_inner()));
    node(&root, 0, &mut SizeLimit::default())
}

fn node(source: &Spanned<DeValue>, depth: usize, limit: &mut SizeLimit) -> ParseResult {
    let at = source.span().start;
    limit.count(at, depth)?;
    let value = match source.get_ref() {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(number) => Value::Text(number.to_string()),
        DeValue::Float(number) => Value::Text(number.to_string()),
        DeValue::Boolean(truth) => Value::Text(truth.to_string()),
        DeValue::Datetime(date) => Value::Text(date.to_string()),
        DeValue::Array(items) => {
            let items = items.iter().map(|item| node(item, depth + 1, limit));
            Value::List(items.collect::<ParseResult<_>>()?)
        }
        DeValue::Table(table) => {
            let mut entries = Vec::new();
            for (key, value) in table {
                let entry = node(value, depth + 1, limit)?;
                entries.push(entry.under(key.get_ref().to_string(), key.span().start));
            }
            sort_by_number(&mut entries, |entry| entry.at as f64);
            Value::Map(entries)
        }
    };
    Ok(Node::new(at, value))
}
