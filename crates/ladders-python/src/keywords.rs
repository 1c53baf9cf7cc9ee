//! Python's values as the library's settings, and settings as Python spells them.

use ladders::text::Spelling;
use ladders::{Edit, MAX_SQUARES};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFrozenSet, PyInt, PyMapping, PySet, PyString};
use serde::de::DeserializeOwned;

use crate::refuse;

/// Settings as keyword arguments.
pub const KEYWORDS: Spelling = Spelling {
    setting: keyword,
    separator: ", ",
};

fn keyword(name: &str, value: &str) -> String {
    let name = name.replace('-', "_");
    let is_bare = |value: &str| {
        value
            .chars()
            .all(|c| c.is_ascii_digit() || c.is_ascii_uppercase())
    };
    match value {
        "" => format!("`{name}`"),
        "true" => format!("{name}=True"),
        "false" => format!("{name}=False"),
        _ if is_bare(value) => format!("{name}={value}"),
        _ if value.split(',').all(|item| item == ".." || is_bare(item)) => {
            format!("{name}=[{}]", value.replace(',', ", ").replace("..", "..."))
        }
        _ => format!("{name}=\"{value}\""),
    }
}

/// The edits that keyword arguments ask for. `None` resets a rule.
pub fn edits(keywords: &Bound<PyDict>) -> PyResult<Vec<Edit>> {
    let mut edits = Vec::new();
    for (name, value) in keywords {
        let name = name.extract::<&str>()?;
        if let Some(problem) = Edit::unknown_name(name) {
            return Err(PyTypeError::new_err(format!("the keyword {problem}")));
        }
        let text = (!value.is_none())
            .then(|| text(name, &value, &[",", ":"]))
            .transpose()?;
        if name != "remove" || text.as_ref().is_some_and(|squares| !squares.is_empty()) {
            let edit = Edit::try_from((name.to_owned(), text));
            edits.push(edit.map_err(|error| explain(name, &error.to_string()))?);
        }
    }
    Ok(edits)
}

/// The library's reason, with an example in Python in place of one in a flag's text.
fn explain(name: &str, reason: &str) -> PyErr {
    let example = match name {
        "jumps" | "add" => "{1: 38, 16: 6}",
        "actions" if reason.contains("no square") => r#"{5: "again", 12: "miss 1"}"#,
        "dice" if reason.contains("; write") => r#""d6", "2d6" or [1, 2, 5, 6]"#,
        "again" => r#""never", "highest", "doubles" or [1, 6]"#,
        "enter" | "remove" => "[1, 6]",
        _ => {
            return refuse(format!(
                "{name}: {}",
                reason.replace("``", "an empty value")
            ));
        }
    };
    let cause = reason
        .split("; ")
        .next()
        .unwrap_or(reason)
        .replace("``", "an empty value");
    refuse(format!("{name}: {cause}; write such as {name}={example}"))
}

/// `value` as [`Edit::parse`] takes it, with `separators` between the items of each level.
fn text(name: &str, value: &Bound<PyAny>, separators: &[&str]) -> PyResult<String> {
    if value.is_instance_of::<PyString>() {
        return value.extract();
    } else if let Ok(truth) = value.cast::<PyBool>() {
        return Ok(truth.is_true().to_string());
    } else if value.is_instance_of::<PyInt>() {
        return value.str()?.extract();
    }
    // Only the top level may be a mapping, and asking costs as much as the rest.
    let items = match separators {
        [_, _] if let Ok(mapping) = value.cast::<PyMapping>() => mapping.items()?.try_iter(),
        _ => value.try_iter(),
    };
    // A set has no order to tell the two ends of a jump by.
    let is_unordered = value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>();
    let is_sequence = !value.is_instance_of::<PyBytes>()
        && (!is_unordered || separators.len() > 1 && name != "weights");
    match (items, separators) {
        (Ok(items), [separator, inner @ ..]) if is_sequence => {
            let most = MAX_SQUARES as usize;
            let texts = items.take(most + 1).map(|item| text(name, &item?, inner));
            let texts = texts.collect::<PyResult<Vec<_>>>()?;
            if texts.len() > most {
                return Err(refuse(format!("{name}: give at most {most} items")));
            }
            Ok(texts.join(separator))
        }

        (Err(_), _) if let Ok(truth) = value.extract::<bool>() => Ok(truth.to_string()),
        (Err(_), _) if let Ok(number) = value.extract() => Ok(decimal(number)),
        _ => {
            let kind = value.get_type().name()?;
            Err(PyTypeError::new_err(format!(
                "{name}: a {kind} cannot be used here"
            )))
        }
    }
}

/// The value of one of the library's enums that is called `value`.
pub fn named<T: DeserializeOwned>(keyword: &str, value: &str) -> PyResult<T> {
    let found = serde_json::from_value(value.to_lowercase().into());
    found.map_err(|error| refuse(format!("{keyword}: {error}").replace("variant", "value")))
}

/// Chances have at most 12 decimals, and `1 / 3` has more. One that would keep under nine digits is
/// left as it is, to be refused.
fn decimal(number: f64) -> String {
    match number {
        1e-3..1e3 => ((number * 1e12).round() / 1e12).to_string(),
        _ => number.to_string(),
    }
}

pub fn language(tag: &str) -> PyResult<ladders::Language> {
    tag.parse()
        .map_err(|error| refuse(format!("lang: {error}")))
}
