//! What every nested syntax is parsed into. It keeps places, repeated keys and numbers as written.

use crate::read::number;
use crate::read::remark::{Flaw, Reading};
use crate::text::quoted;

const MAX_DEPTH: usize = 64;
/// Fifty for each square of the largest board. It bounds memory, whatever YAML's aliases repeat.
const MAX_VALUES: usize = 500_000;
const BYTES_IN_A_VALUE: usize = 32;

#[derive(Clone, Debug)]
pub struct Node {
    /// Its byte offset in the text.
    pub at: usize,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    /// A string, number or truth value. Its key decides which it should be.
    Text(String),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    /// The offset of the key.
    pub at: usize,
    pub node: Node,
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub fn whole(&self) -> Reading<u32> {
        let text = self.text().ok_or_else(|| self.is_not("a whole number"))?;
        number::whole(text, self.at)
    }

    /// A complaint that this is not what is `wanted` here.
    pub fn is_not(&self, wanted: &str) -> Flaw {
        let found = match &self.value {
            Value::Null => "nothing".to_owned(),
            Value::Text(text) => quoted(text),
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Map(_) => "a group of keys".to_owned(),
        };
        Flaw::at(self.at, format!("found {found}, but expected {wanted}"))
    }

    /// How many numbers it holds, in keys and values at any depth.
    pub fn numbers(&self) -> usize {
        match &self.value {
            Value::Null => 0,
            Value::Text(text) => number::count(text),
            Value::List(items) => items.iter().map(Self::numbers).sum(),
            Value::Map(entries) => entries.iter().map(Entry::numbers).sum(),
        }
    }

    /// Whether both hold the same, wherever they stand.
    pub fn same_as(&self, other: &Self) -> bool {
        let same_entry = |(a, b): (&Entry, &Entry)| a.key == b.key && a.node.same_as(&b.node);
        match (&self.value, &other.value) {
            (Value::Null, Value::Null) => true,
            (Value::Text(a), Value::Text(b)) => a == b,
            (Value::List(a), Value::List(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.same_as(b))
            }
            (Value::Map(a), Value::Map(b)) => a.len() == b.len() && a.iter().zip(b).all(same_entry),
            _ => false,
        }
    }
}

impl Entry {
    pub fn numbers(&self) -> usize {
        number::count(&self.key) + self.node.numbers()
    }

    /// Refuses this entry if `earlier` gave the same setting another value.
    pub fn must_repeat(&self, earlier: &Self) -> Reading {
        if self.node.same_as(&earlier.node) {
            return Ok(());
        }
        let message = format!(
            "{} is given twice, with two values; keep one",
            quoted(&self.key)
        );
        Err(Flaw::at(self.at, message).against(earlier.at))
    }
}

/// Why a parser gave up.
pub enum Stop {
    /// The text is not in this syntax, though it may be in another.
    Syntax(Flaw),
    /// No other syntax is worth trying.
    Final(Flaw),
}

pub type Parsing<T = Node> = Result<T, Stop>;

/// Counts what a parser has built.
#[derive(Default)]
pub struct Budget {
    values: usize,
}

impl Budget {
    /// Copies `node` for an alias at `at`, and pays for every value and byte.
    pub fn copy(&mut self, node: &Node, at: usize, depth: usize) -> Parsing {
        self.spend_on(node, at, depth)?;
        Ok(node.clone())
    }

    fn spend_on(&mut self, node: &Node, at: usize, depth: usize) -> Parsing<()> {
        match &node.value {
            Value::Null => {}
            Value::Text(text) => self.values += text.len() / BYTES_IN_A_VALUE,
            Value::List(items) => items
                .iter()
                .try_for_each(|item| self.spend_on(item, at, depth + 1))?,
            Value::Map(entries) => {
                for entry in entries {
                    self.values += entry.key.len() / BYTES_IN_A_VALUE;
                    self.spend_on(&entry.node, at, depth + 1)?;
                }
            }
        }
        self.spend(at, depth)
    }

    /// Allows one more value, inside `depth` lists and maps.
    pub fn spend(&mut self, at: usize, depth: usize) -> Parsing<()> {
        self.values += 1;
        if depth > MAX_DEPTH {
            Err(too_deep(at))
        } else if self.values > MAX_VALUES {
            let message = format!("there are over {MAX_VALUES} values; no board needs so many");
            Err(Stop::Final(Flaw::at(at, message)))
        } else {
            Ok(())
        }
    }
}

pub fn too_deep(at: usize) -> Stop {
    let message = format!("this is nested over {MAX_DEPTH} deep; a board needs three levels");
    Stop::Final(Flaw::at(at, message))
}

/// The offset in `text` of `part`, which is a slice of it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
