//! Maps, lists and tuples pasted from a program, with or without `snakes =` before them. This also
//! takes the JSON that people edit by hand, with comments and trailing commas.

use super::tree::{Budget, Entry, Node, Parsing, Stop, Value};
use crate::read::remark::Flaw;
use crate::read::words::Kind;

const OPENERS: [char; 3] = ['{', '[', '('];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
const MODIFIERS: [&str; 7] = [
    "const", "let", "var", "export", "default", "static", "final",
];

pub fn parse(text: &str) -> Parsing {
    let mut parser = Parser {
        text,
        rest: text,
        budget: Budget::default(),
    };
    let mut members = Members::default();
    while !parser.skip_blanks().is_empty() {
        parser.statement(&mut members)?;
        _ = parser.eat(";") || parser.eat(",");
    }
    match members.items.len() + members.entries.len() {
        0 => Err(parser.expected("a board")),
        1 if members.entries.is_empty() => Ok(members.items.remove(0)),
        _ => members.into_node(0),
    }
}

/// What stands between a pair of brackets. It is a map if it has keys, whatever the brackets.
#[derive(Default)]
struct Members {
    items: Vec<Node>,
    entries: Vec<Entry>,
}

impl Members {
    fn into_node(self, at: usize) -> Parsing {
        let value = match (self.items.first(), self.entries.is_empty()) {
            (_, true) => Value::List(self.items),
            (None, false) => Value::Map(self.entries),
            (Some(stray), false) => {
                let message = "this value has no key, though others beside it have";
                return Err(Stop::Syntax(Flaw::at(stray.at, message)));
            }
        };
        Ok(Node { at, value })
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    budget: Budget,
}

impl<'a> Parser<'a> {
    /// Reads `[…]`, `snakes: […]`, `size = 30` or `const snakes: Type = […]`.
    fn statement(&mut self, members: &mut Members) -> Parsing<()> {
        let mut key = String::new();
        let mut at = self.at();
        while key.is_empty() || MODIFIERS.contains(&&*key.to_ascii_lowercase()) {
            if self.skip_blanks().starts_with(OPENERS) {
                members.items.push(self.value(0)?);
                return Ok(());
            }
            at = self.at();
            key = match self.string()? {
                Some(key) if !key.is_empty() => key,
                _ => self.name()?.to_owned(),
            };
        }
        if self.eat(":") && !self.rest.trim_start_matches(' ').starts_with(OPENERS) {
            // A type, if `=` follows it. Otherwise this is a job for YAML.
            let length = self.rest.find(['=', '\n', ':', '"', '#']);
            self.rest = &self.rest[length.unwrap_or_default()..];
            if !self.rest.starts_with("= ") {
                return Err(self.expected("a list or a map"));
            }
        }
        if !self.eat("=") && !self.rest.starts_with(OPENERS) {
            return Err(self.expected("`=`"));
        }
        let is_word = self.skip_blanks().starts_with(char::is_alphabetic);
        let node = self.value(1)?;
        if is_word
            && node
                .text()
                .is_some_and(|word| !["true", "false"].contains(&&*word.to_ascii_lowercase()))
        {
            return Err(Stop::Syntax(node.is_not("a value; put text in quotes")));
        }
        match key.as_str() {
            "exports" => members.items.push(node),
            _ => members.entries.push(Entry { key, at, node }),
        }
        Ok(())
    }

    fn value(&mut self, depth: usize) -> Parsing {
        self.skip_blanks();
        let at = self.at();
        self.budget.spend(at, depth)?;
        if self.rest.starts_with(OPENERS) {
            return self.group(depth);
        }
        if let Some(text) = self.string()? {
            let value = Value::Text(text);
            return Ok(Node { at, value });
        }
        if self
            .rest
            .get(..4)
            .is_some_and(|word| word.eq_ignore_ascii_case("new "))
        {
            self.rest = &self.rest[4..];
        }
        let value = match self.name()? {
            name if self.rest.starts_with('(') => return self.call(name, at, depth),
            "null" | "None" | "nil" => Value::Null,
            word => Value::Text(word.to_owned()),
        };
        Ok(Node { at, value })
    }

    /// Reads the arguments of `Snake(16, 6)`, `dict(…)` or `Map(…)`. Other calls may compute.
    fn call(&mut self, name: &str, at: usize, depth: usize) -> Parsing {
        let key = name.to_ascii_lowercase();
        if Kind::named(&key).is_some() {
            let arguments = vec![self.group(depth + 2)?];
            let node = Node {
                at,
                value: Value::List(arguments),
            };
            let value = Value::Map(vec![Entry { key, at, node }]);
            Ok(Node { at, value })
        } else if ["dict", "map", "jump"].contains(&key.as_str()) {
            let mut node = self.group(depth)?;
            match &mut node.value {
                Value::List(arguments) if arguments.len() == 1 => Ok(arguments.remove(0)),
                _ => Ok(node),
            }
        } else {
            let message = "this is code, which is not run; paste the values that it gives";
            Err(Stop::Syntax(Flaw::at(at, message)))
        }
    }

    fn group(&mut self, depth: usize) -> Parsing {
        let at = self.at();
        let close = match self.rest.as_bytes()[0] {
            b'{' => "}",
            b'[' => "]",
            _ => ")",
        };
        self.rest = &self.rest[1..];
        let mut members = Members::default();
        while !self.eat(close) {
            let first = self.value(depth + 1)?;
            if [":", "=>", "="].into_iter().any(|mark| self.eat(mark)) {
                let key = first.text().map(str::to_owned);
                members.entries.push(Entry {
                    key: key.ok_or_else(|| Stop::Syntax(first.is_not("a word or a square")))?,
                    at: first.at,
                    node: self.value(depth + 1)?,
                });
            } else {
                members.items.push(first);
            }
            if !self.eat(",") && !self.rest.starts_with(close) {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
        }
        members.into_node(at)
    }

    /// Reads a number, or a name without its owner: `self.snakes` is `snakes`.
    fn name(&mut self) -> Parsing<&'a str> {
        let is_part = |c: char| c.is_alphanumeric() || "_$.+-".contains(c);
        let name;
        (name, self.rest) = self
            .rest
            .split_at(self.rest.len() - self.rest.trim_start_matches(is_part).len());
        match name.rsplit_once('.') {
            _ if name.is_empty() => Err(self.expected("a value")),
            Some((_, last))
                if name.starts_with(char::is_alphabetic)
                    && last.starts_with(char::is_alphabetic) =>
            {
                Ok(last)
            }
            _ => Ok(name),
        }
    }

    fn string(&mut self) -> Parsing<Option<String>> {
        let quotes = QUOTES.iter().find(|(open, _)| self.rest.starts_with(*open));
        let Some(&(open, close)) = quotes else {
            return Ok(None);
        };
        // It is spelt again as JSON, whose escapes these languages share.
        let mut json = String::from('"');
        let mut characters = self.rest[open.len_utf8()..].chars();
        loop {
            match characters.next() {
                Some(end) if end == close => break,
                None | Some('\n') => return Err(self.expected("a closing quote on this line")),
                Some('\\') => match characters.next() {
                    Some('\'') => json.push('\''),
                    escaped => json.extend(['\\'].into_iter().chain(escaped)),
                },
                Some('"') => json += "\\\"",
                Some('\t') => json += "\\t",
                Some(other) => json.push(other),
            }
        }
        let text = serde_json::from_str(&(json + "\""));
        let text = text.map_err(|_| self.expected("text with only JSON's escapes"))?;
        self.rest = characters.as_str();
        Ok(Some(text))
    }

    /// Passes white space and comments, and returns what is left.
    fn skip_blanks(&mut self) -> &'a str {
        loop {
            self.rest = self.rest.trim_start();
            self.rest = if self.rest.starts_with('#') || self.rest.starts_with("//") {
                self.rest.trim_start_matches(|c| c != '\n')
            } else if let Some((_, after)) = self
                .rest
                .strip_prefix("/*")
                .and_then(|r| r.split_once("*/"))
            {
                after
            } else {
                return self.rest;
            };
        }
    }

    fn eat(&mut self, mark: &str) -> bool {
        let after = self.skip_blanks().strip_prefix(mark);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn at(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    fn expected(&self, wanted: &str) -> Stop {
        let message = match self.rest.is_empty() {
            true => format!("the file ends too soon; expected {wanted}"),
            false => format!("expected {wanted} here"),
        };
        Stop::Syntax(Flaw::at(self.at(), message))
    }
}
