//! Words that are not yet in any language.

use std::borrow::Cow;
use std::fmt;

use serde::{Serialize, Serializer};

use super::ENGLISH;
use crate::formatting;

/// The [`Message`] of a catalog's entry, with its arguments as in `format!`.
///
/// ```
/// let count = 2;
/// assert_eq!(ladders::message!("count-snakes", count).to_string(), "2 snakes");
/// ```
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::entry($id)$(.with(stringify!($name), $crate::message!(@ $name $($value)?)))*
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// Something to say, in whichever [`Language`](super::Language) is asked for. It displays and
/// serializes in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Message(pub(super) Part);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Part {
    /// The same in every language, as a name is.
    Text(String),
    /// A number that may choose a plural.
    Count(f64),
    /// A number as English writes it.
    Figure(String),
    Joined(Vec<Message>, &'static str),
    Entry(Cow<'static, str>, Vec<(Cow<'static, str>, Message)>),
}

impl Message {
    /// The catalog's entry `id`. [`message!`] is shorter.
    pub fn entry(id: impl Into<Cow<'static, str>>) -> Self {
        Self(Part::Entry(id.into(), Vec::new()))
    }

    /// This entry with one more argument.
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: impl Into<Self>) -> Self {
        if let Part::Entry(_, arguments) = &mut self.0 {
            arguments.push((name.into(), value.into()));
        }
        self
    }

    /// A number that is written as in English, such as `1,234.5`, to be given each language's marks.
    pub fn figure(english: String) -> Self {
        Self(Part::Figure(english))
    }

    /// [`formatting::percent`].
    pub fn percent(chance: f64, decimals: usize) -> Self {
        let english = formatting::percent(chance, decimals).replace('%', "");
        message!("percent", number = Self::figure(english))
    }

    /// A clause as a sentence of its own.
    pub fn sentence(clause: Self) -> Self {
        crate::message!("sentence", clause)
    }

    /// Sentences, one after another.
    pub fn paragraph(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self(Part::Joined(sentences.into_iter().collect(), " "))
    }

    /// `1, 2 and 3`. After the first `most`, the rest are counted.
    pub fn all_of(items: impl IntoIterator<Item = impl Into<Self>>, most: usize) -> Self {
        Self::list(
            "list-and",
            items.into_iter().map(Into::into).collect(),
            most,
        )
    }

    /// `1, 2 or 3`, likewise.
    pub fn any_of(items: impl IntoIterator<Item = impl Into<Self>>, most: usize) -> Self {
        Self::list("list-or", items.into_iter().map(Into::into).collect(), most)
    }

    fn list(id: &'static str, mut items: Vec<Self>, most: usize) -> Self {
        if items.len() > most {
            let count = items.drain(most..).count();
            items.push(message!("list-more", count));
        }
        match items.pop() {
            Some(last) if !items.is_empty() => {
                message!(id, items = Self(Part::Joined(items, ", ")), last)
            }
            only => only.unwrap_or("".into()),
        }
    }

    /// Ascending numbers as the items of a list. At least `shortest` in a row make one: `91 to 99`.
    pub fn runs(numbers: &[u32], shortest: usize) -> Vec<Self> {
        let items = |run: &[u32]| match *run {
            [first, .., last] if run.len() >= shortest => vec![message!("number-run", first, last)],
            _ => run.iter().map(|&number| number.into()).collect(),
        };
        numbers
            .chunk_by(|a, b| a + 1 == *b)
            .flat_map(items)
            .collect()
    }
}

impl Eq for Message {}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&ENGLISH.say(self))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(Part::Text(text))
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

macro_rules! counts {
    ($($number:ty),*) => {$(
        impl From<$number> for Message {
            fn from(count: $number) -> Self {
                Self(Part::Count(count as f64))
            }
        }
    )*};
}

counts!(i32, u32, u64, usize, f64);
