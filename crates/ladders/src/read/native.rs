//! The native format, which is also how a game, a spec and its rules serialize.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::ser::{CharEscape, CompactFormatter, Formatter};
use serde_json::{Value, json};

use super::{BoardFile, Input};
use crate::formatting::{is_control, joined};
use crate::{Again, Edit, Game, Jump, Rules, Spec};

/// The latest version of the format.
pub const VERSION: u32 = 3;

/// TOML lists longer than this are wrapped.
const LINE_WIDTH: usize = 100;
const ITEMS_IN_A_LINE: usize = 6;

impl Game {
    /// This game as a native board file, which reads back as an equal game. Rules at their
    /// defaults are left out, and control characters are escaped. The version is the earliest
    /// that can hold the game.
    ///
    /// ```
    /// let text = ladders::BuiltIn::named("ccc-2003")?.game().to_toml();
    /// assert!(text.contains("snakes = [[54, 19], [90, 48], [99, 77]]\n"));
    /// assert!(text.ends_with("[rules]\nstart = 1\ndice = \"2d6\"\n"));
    /// # Ok::<(), ladders::UnknownBoard>(())
    /// ```
    pub fn to_toml(&self) -> String {
        toml(&spec_fields(&self.to_spec()))
    }

    /// [`Self::to_toml`] as one line of JSON, with the same keys.
    ///
    /// ```
    /// let game = ladders::Game::new(ladders::Spec::new(9))?;
    /// assert_eq!(
    ///     game.to_json(),
    ///     r#"{"version":1,"squares":9,"columns":3,"ladders":[],"snakes":[]}"#.to_owned() + "\n"
    /// );
    /// # Ok::<(), ladders::InvalidGame>(())
    /// ```
    pub fn to_json(&self) -> String {
        inert_json(self) + "\n"
    }
}

/// Keys and their values, in the order in which they are written.
struct Fields(Vec<(String, Field)>);

#[derive(Serialize)]
#[serde(untagged)]
enum Field {
    Value(Value),
    Section(Fields),
}

impl Fields {
    /// A null is left out.
    fn of(pairs: impl IntoIterator<Item = (impl ToString, Value)>) -> Self {
        let kept = pairs.into_iter().filter(|(_, value)| !value.is_null());
        Self(Vec::from_iter(
            kept.map(|(key, value)| (key.to_string(), Field::Value(value))),
        ))
    }
}

fn spec_fields(spec: &Spec) -> Fields {
    let rules = &spec.rules;
    let needs_second = !spec.actions.is_empty()
        || !spec.answers.is_empty()
        || rules.goal.is_some()
        || rules.entry.is_some()
        || matches!(rules.again, Again::On(_))
        || rules.quiz.is_some();
    let needs_third = rules.has_choices() || rules.dice.faces().contains(&0);
    let version = if needs_third {
        3
    } else {
        1 + u32::from(needs_second)
    };
    let (snakes, ladders) = spec.jumps.iter().partition(|jump| jump.is_snake());
    let pairs = |jumps: Vec<&Jump>| jumps.iter().map(|j| json!([j.from, j.to])).collect();
    let mut fields = Fields::of([
        ("version", json!(version)),
        ("name", json!(spec.name)),
        ("squares", json!(spec.squares)),
        ("columns", json!(spec.columns)),
        ("ladders", pairs(ladders)),
        ("snakes", pairs(snakes)),
    ]);
    let actions = spec
        .actions
        .iter()
        .map(|(on, action)| (on, json!(action.to_string())));
    let texts =
        |all: &BTreeMap<u32, String>| Fields::of(all.iter().map(|(on, text)| (on, json!(text))));
    let sections = [
        ("rules", rule_fields(rules)),
        ("actions", Fields::of(actions)),
        ("labels", texts(&spec.labels)),
        ("answers", texts(&spec.answers)),
    ];
    for (name, section) in sections.into_iter().filter(|all| !all.1.0.is_empty()) {
        fields.0.push((name.to_owned(), Field::Section(section)));
    }
    fields
}

/// The rules that are not at their defaults.
fn rule_fields(rules: &Rules) -> Fields {
    Fields::of(rules.edits().iter().map(|edit| {
        let (name, text) = edit.parts();
        if let Edit::Choose(choose) = edit {
            return (name, choose.words().collect());
        }
        // Decimals have at most 12 digits, so a double gives them back exactly.
        let is_list = ["weights", "enter", "again"].contains(&name);
        let spelt = if is_list { &format!("[{text}]") } else { &text };
        (
            name,
            spelt
                .parse()
                .ok()
                .filter(|_| name != "dice")
                .unwrap_or(json!(text)),
        )
    }))
}

/// TOML reads the strings, numbers and lists of JSON, so only their layout is done here.
fn toml(fields: &Fields) -> String {
    let line = |(key, field): &(String, Field)| match field {
        Field::Section(section) => format!("\n[{key}]\n{}", toml(section)),
        Field::Value(Value::Array(items)) => {
            let items =
                Vec::from_iter(items.iter().map(|item| inert_json(item).replace(',', ", ")));
            let line = format!("{key} = [{}]", items.join(", "));
            if line.len() <= LINE_WIDTH {
                return line + "\n";
            }
            let rows = items.chunks(ITEMS_IN_A_LINE).map(|row| row.join(", "));
            format!("{key} = [\n    {},\n]\n", joined(rows, ",\n    "))
        }
        Field::Value(value) => format!("{key} = {}\n", inert_json(value)),
    };
    fields.0.iter().map(line).collect()
}

fn inert_json(value: &impl Serialize) -> String {
    let mut serializer = serde_json::Serializer::with_formatter(Vec::new(), Inert);
    (value.serialize(&mut serializer)).expect("every key is a string");
    String::from_utf8_lossy(&serializer.into_inner()).into_owned()
}

/// JSON that is safe to print, with no exponents.
struct Inert;

impl Formatter for Inert {
    fn write_f64<W: Write + ?Sized>(&mut self, to: &mut W, number: f64) -> io::Result<()> {
        write!(to, "{number}")
    }

    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        to: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.chars()
            .try_for_each(|character| match is_control(character) {
                true => write!(to, "\\u{:04x}", character as u32),
                false => to.write_all(character.encode_utf8(&mut [0; 4]).as_bytes()),
            })
    }

    fn write_char_escape<W: Write + ?Sized>(
        &mut self,
        to: &mut W,
        escape: CharEscape,
    ) -> io::Result<()> {
        match escape {
            CharEscape::Backspace => self.write_string_fragment(to, "\x08"),
            CharEscape::FormFeed => self.write_string_fragment(to, "\x0c"),
            CharEscape::CarriageReturn => self.write_string_fragment(to, "\r"),
            _ => CompactFormatter.write_char_escape(to, escape),
        }
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, field)| (key, field)))
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        rule_fields(self).serialize(serializer)
    }
}

impl Serialize for Spec {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        spec_fields(self).serialize(serializer)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_spec().serialize(serializer)
    }
}

/// The reader of files takes every value, so that nothing is allowed here that it would refuse.
fn read<E: Error>(mut board: Value) -> Result<Spec, E> {
    // With a version, an unknown key is an error and not a warning, which nobody would see.
    if let Some(keys) = board.as_object_mut() {
        keys.entry("version").or_insert(json!(VERSION));
    }
    let file = Input::from_utf8(board.to_string().as_bytes()).and_then(BoardFile::read);
    let spec = file.map(|file| file.spec().clone());
    spec.map_err(|error| E::custom(joined(error.faults().iter().map(|f| f.message()), "\n")))
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(read(json!({ "rules": Value::deserialize(deserializer)? }))?.rules)
    }
}

impl<'de> Deserialize<'de> for Spec {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(Value::deserialize(deserializer)?)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Spec::deserialize(deserializer)?).map_err(Error::custom)
    }
}
