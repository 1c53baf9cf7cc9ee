//! The languages that Ladders speaks. Each is one Fluent catalog in `locales/`.

#[macro_use]
mod message;

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use self::message::Message;
use self::message::Part;
use crate::ParseError;
use crate::formatting::{self, joined};

/// Each language's tag and catalog. A program that names no language is spared them.
const CATALOGS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogs.rs"));
/// Fluent panics on a number too large for its rules of plurals, so a larger one goes as text.
const LARGEST_COUNT: f64 = 1e15;

static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    let catalog = include_str!("../../locales/en.ftl");
    Language::from_catalog("en", catalog).expect("a test reads every catalog")
});

/// A language in which to say [`Message`]s. The default is English, and it is cheap to clone.
///
/// ```
/// use ladders::{Action, Language, draw::action_words};
///
/// let spanish: Language = "es-MX".parse()?;
/// assert_eq!(spanish.say(&action_words(Action::Miss(2))), "Pierde 2 turnos");
/// assert_eq!(action_words(Action::Miss(2)).to_string(), "Miss 2 turns");
/// # Ok::<(), ladders::ParseError>(())
/// ```
#[derive(Clone)]
pub struct Language {
    bundle: Arc<FluentBundle<FluentResource>>,
    marks: Marks,
}

/// What stands in a number where English has `.` and `,`.
#[derive(Clone, Copy)]
struct Marks {
    decimal: char,
    group: char,
}

impl Marks {
    fn apply(self, english: &str) -> String {
        let local = |character| match character {
            '.' => self.decimal,
            ',' => self.group,
            other => other,
        };
        english.chars().map(local).collect()
    }
}

impl Language {
    /// Its tag, such as `es`.
    pub fn tag(&self) -> String {
        self.bundle.locales[0].to_string()
    }

    /// The tags of the built-in languages, such as `es`.
    pub fn tags() -> impl Iterator<Item = &'static str> {
        CATALOGS.iter().map(|&(tag, _)| tag)
    }

    /// A language from the text of its catalog. What that lacks is said in English. The `tag`
    /// chooses the rules for plurals.
    ///
    /// # Errors
    ///
    /// If the tag is not one, or the catalog is not in Fluent's syntax.
    pub fn from_catalog(tag: &str, catalog: &str) -> Result<Self, ParseError> {
        let refuse = |problem: &str| ParseError::new(tag, problem);
        let locale =
            (tag.parse()).map_err(|_| refuse("is not a language's tag, such as es or pt-BR"))?;
        let entries = FluentResource::try_new(catalog.to_owned()).map_err(|(_, errors)| {
            let before = catalog.bytes().take(errors[0].pos.start);
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            refuse(&format!(
                "has a catalog whose line {line} is not in Fluent's syntax"
            ))
        })?;
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The marks that isolate each argument's direction would reach files and terminals.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(entries);
        let mark = |id| format(&bundle, id, None)?.chars().next();
        let marks = Marks {
            decimal: mark("decimal-mark").unwrap_or('.'),
            group: mark("group-mark").unwrap_or(','),
        };
        _ = bundle.add_function("NUMBER", move |given, _| match given {
            [FluentValue::Number(count)] => marks.apply(&formatting::number(count.value, 0)).into(),
            [other] => other.clone(),
            _ => FluentValue::Error,
        });
        let bundle = Arc::new(bundle);
        Ok(Self { bundle, marks })
    }

    /// The words of `message`.
    pub fn say(&self, message: &Message) -> String {
        match &message.0 {
            Part::Text(text) => text.clone(),
            Part::Count(count) if *count < LARGEST_COUNT => count.to_string(),
            Part::Count(count) => self.marks.apply(&formatting::number(*count, 0)),
            Part::Figure(english) => self.marks.apply(english),
            Part::Joined(parts, between) => {
                joined(parts.iter().map(|part| self.say(part)), between)
            }
            Part::Entry(id, arguments) => {
                let value = |argument: &Message| match argument.0 {
                    Part::Count(count) if count < LARGEST_COUNT => FluentValue::from(count),
                    _ => self.say(argument).into(),
                };
                let given = FluentArgs::from_iter(
                    arguments
                        .iter()
                        .map(|(name, argument)| (&**name, value(argument))),
                );
                let said = format(&self.bundle, id, Some(&given));
                said.or_else(|| format(&ENGLISH.bundle, id, Some(&given)))
                    .unwrap_or_else(|| id.to_string())
            }
        }
    }

    /// A clause with a capital, and this language's full stop unless it has an ending.
    pub fn sentence(&self, clause: &str) -> String {
        let stop = self.say(&message!("sentence", clause = ""));
        let has_ending = clause.ends_with(['.', '?', '!']) || clause.ends_with(&stop);
        formatting::capitalized(clause) + if has_ending { "" } else { &stop }
    }
}

/// `None` if the entry is missing, or asks for something that is.
fn format(
    bundle: &FluentBundle<FluentResource>,
    id: &str,
    given: Option<&FluentArgs>,
) -> Option<String> {
    let mut errors = Vec::new();
    let words = bundle.format_pattern(bundle.get_message(id)?.value()?, given, &mut errors);
    errors.is_empty().then(|| words.into_owned())
}

impl Default for Language {
    fn default() -> Self {
        ENGLISH.clone()
    }
}

impl FromStr for Language {
    type Err = ParseError;

    /// The built-in language of a tag such as `pt`, `pt-BR` or `pt_BR.UTF-8`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let whole = text.trim().replace('_', "-");
        let primary = whole.split(['-', '.']).next().unwrap_or_default();
        let named = |wanted: &str| {
            CATALOGS
                .iter()
                .find(|(tag, _)| tag.eq_ignore_ascii_case(wanted))
        };
        let (tag, catalog) = named(&whole).or(named(primary)).ok_or_else(|| {
            let tags = joined(Self::tags(), ", ");
            ParseError::new(
                text,
                format!("is not a language that Ladders has; use one of {tags}"),
            )
        })?;
        Self::from_catalog(tag, catalog)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Language({})", self.bundle.locales[0])
    }
}
