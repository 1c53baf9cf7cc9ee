//! YAML, built from the parser's events so that repeated keys are kept and aliases are paid for.

use std::collections::BTreeMap;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Span, StrInput};

use super::tree::{Budget, Entry, Node, Parsing, Stop, Value};
use crate::read::number;
use crate::read::remark::Flaw;

pub fn parse(text: &str) -> Parsing {
    let mut builder = Builder {
        events: Parser::new_from_str(text),
        cursor: Cursor::new(text),
        anchors: BTreeMap::new(),
        budget: Budget::default(),
    };
    let mut documents = Vec::new();
    while let Some(node) = builder.node(0)? {
        documents.extend(Some(node).filter(|node| !node.is_null()));
    }
    // Nearly any text is one long string to YAML.
    if documents.is_empty() || documents.iter().any(|node| node.text().is_some()) {
        return Err(invalid(0, "expected keys, such as `snakes:`"));
    }
    match documents.get(1) {
        Some(second) => Err(invalid(second.at, "a second document begins here")),
        None => Ok(documents.remove(0)),
    }
}

fn invalid(at: usize, cause: &str) -> Stop {
    Stop::Syntax(Flaw::at(
        at,
        format!("this is not a board in YAML: {cause}"),
    ))
}

struct Builder<'a> {
    events: Parser<'a, StrInput<'a>>,
    cursor: Cursor<'a>,
    anchors: BTreeMap<usize, Node>,
    budget: Budget,
}

impl<'a> Builder<'a> {
    /// The next value, or `None` at the end of a list, a map or the text.
    fn node(&mut self, depth: usize) -> Parsing<Option<Node>> {
        let (event, span) = self.event()?;
        let at = self.cursor.offset(span.start);
        let (value, anchor) = match event {
            Event::Scalar(text, style, anchor, _) => {
                let plain = style == ScalarStyle::Plain;
                // Indented lines of pairs under a heading, which YAML would run together.
                if plain && span.end.line() > span.start.line() && number::count(&text) > 1 {
                    return Err(invalid(at, "begin each item of a list with `- `"));
                }
                match &*text {
                    "" | "~" | "null" | "Null" | "NULL" if plain => (Value::Null, anchor),
                    _ => (Value::Text(text.into_owned()), anchor),
                }
            }
            Event::SequenceStart(anchor, _) => {
                self.budget.spend(at, depth)?;
                let items = std::iter::from_fn(|| self.node(depth + 1).transpose());
                (Value::List(items.collect::<Parsing<_>>()?), anchor)
            }
            Event::MappingStart(anchor, _) => {
                self.budget.spend(at, depth)?;
                let entries = std::iter::from_fn(|| self.entry(depth + 1).transpose());
                (Value::Map(entries.collect::<Parsing<_>>()?), anchor)
            }
            Event::Alias(anchor) => {
                let node = self.anchors.get(&anchor);
                let node =
                    node.ok_or_else(|| invalid(at, "this alias is inside its own anchor"))?;
                return Ok(Some(self.budget.copy(node, at, depth)?));
            }
            _ => return Ok(None),
        };
        let node = Node { at, value };
        if matches!(node.value, Value::Null | Value::Text(_)) {
            self.budget.spend(at, depth)?;
        }
        if anchor != 0 {
            let copy = self.budget.copy(&node, at, depth)?;
            self.anchors.insert(anchor, copy);
        }
        Ok(Some(node))
    }

    fn entry(&mut self, depth: usize) -> Parsing<Option<Entry>> {
        let Some(Node { at, value }) = self.node(depth)? else {
            return Ok(None);
        };
        match (value, self.node(depth)?) {
            // A line of a program, such as `snakes = {16: 6`, is no key.
            (Value::Text(key), Some(node)) if !key.contains(['{', '[', '=']) => {
                Ok(Some(Entry { key, at, node }))
            }
            _ => Err(invalid(at, "a key is a word or a square")),
        }
    }

    fn event(&mut self) -> Parsing<(Event<'a>, Span)> {
        loop {
            match self.events.next() {
                Some(Ok((
                    Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd,
                    _,
                ))) => {}
                Some(Ok(event)) => return Ok(event),
                Some(Err(error)) => {
                    return Err(invalid(self.cursor.offset(*error.marker()), error.info()));
                }
                None => return Ok((Event::StreamEnd, Span::default())),
            }
        }
    }
}

/// Turns lines and columns, which mostly ascend, into byte offsets.
struct Cursor<'a> {
    text: &'a str,
    line: usize,
    column: usize,
    offset: usize,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            line: 1,
            column: 0,
            offset: 0,
        }
    }

    /// A place already passed gets the latest offset, which is never far beyond it.
    fn offset(&mut self, place: Marker) -> usize {
        for character in self.text[self.offset..].chars() {
            if (self.line, self.column) >= (place.line(), place.col()) {
                break;
            }
            self.offset += character.len_utf8();
            (self.line, self.column) = match character {
                '\n' => (self.line + 1, 0),
                _ => (self.line, self.column + 1),
            };
        }
        self.offset
    }
}
