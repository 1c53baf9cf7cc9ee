//! Decides from the content which reader a file is for.
//!
//! A file that opens with its `version` goes straight to its parser. For any other, the
//! syntaxes are tried from the strictest to the loosest, and the first that parses the whole text
//! decides: a fault in what it says is never retried as another syntax.

use super::builder::SpecBuilder;
use super::nested::tree::{ParseFailure, ParseResult};
use super::nested::{document, literal, toml, yaml};
use super::remark::{Diagnostic, ReadResult, line_number};
use super::table::word_list;
use super::{lines, program, table};

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Json,
    Toml,
    Literal,
    Yaml,
}

pub fn read(text: &str) -> ReadResult<SpecBuilder> {
    let declared = Syntax::of_version(text);
    let all = [Syntax::Json, Syntax::Toml, Syntax::Literal, Syntax::Yaml];
    let mut errors = Vec::new();
    for &syntax in declared.as_ref().map_or(&all[..], std::slice::from_ref) {
        match syntax.parse(text) {
            // Python's blocks parse as YAML.
            Ok(root) if syntax == Syntax::Yaml => {
                return document::read(&root)
                    .map_err(|fault| program::fault(text).unwrap_or(fault));
            }
            Ok(root) => return document::read(&root),
            Err(ParseFailure::TooLarge(fault)) => return Err(fault),
            Err(ParseFailure::Syntax(fault)) if declared.is_some() => return Err(fault),
            Err(ParseFailure::Syntax(fault)) => errors.push((syntax, fault)),
        }
    }
    match table::read(text) {
        // A line of broken JSON, such as `{"from": a, "to": b}`, passes for a header.
        Some(Err(_)) if Syntax::Json.resembles(text) => {}
        Some(sheet) => return sheet,
        None if word_list::is_headed(text) => return word_list::read(text),
        None => {}
    }
    let likelier = || program::fault(text).or_else(|| likeliest(errors, text));
    lines::read(text).map_err(|fault| likelier().unwrap_or(fault))
}

/// Of the syntaxes that `text` resembles, the error of the first that got furthest.
fn likeliest(errors: Vec<(Syntax, Diagnostic)>, text: &str) -> Option<Diagnostic> {
    let likely = errors.into_iter().filter(|error| error.0.resembles(text));
    let faults = likely.map(|(_, fault)| fault).rev();
    faults.max_by_key(|fault| fault.at.map(|at| line_number(text, at)))
}

impl Syntax {
    fn parse(self, text: &str) -> ParseResult {
        match self {
            Self::Json => literal::parse_json(text),
            Self::Toml => toml::parse(text),
            Self::Literal => literal::parse(text),
            Self::Yaml => yaml::parse(text),
        }
    }

    /// The syntax of a file that begins with its `version`, as saved boards do.
    fn of_version(text: &str) -> Option<Self> {
        let first = content_lines(text).next()?;
        match first.split_once("version")? {
            ("", rest) if rest.trim_start().starts_with('=') => Some(Self::Toml),
            ("", rest) if rest.starts_with(':') => Some(Self::Yaml),
            ("{\"", _) => Some(Self::Literal),
            _ => None,
        }
    }

    /// This chooses among error messages, never among boards.
    fn resembles(self, text: &str) -> bool {
        let any_line = |test: fn(&str) -> bool| content_lines(text).any(test);
        let first = content_lines(text).next().unwrap_or_default().trim();
        let inside = first.trim_start_matches('[');
        let is_bracketed =
            first.starts_with(['{', '[']) && !inside.starts_with(char::is_alphabetic);
        let assigns = any_line(|line| {
            sets_key(line, '=') || ["[rules]", "[labels]", "[actions]", "[answers]"].contains(&line)
        });
        let nests = |line: &str| {
            line.starts_with(' ') && (line.contains(": ") || line.trim_start().starts_with("- "))
        };
        match self {
            Self::Json => is_bracketed,
            Self::Toml => {
                assigns && !any_line(|line| line.ends_with(';') || line.contains("dict("))
            }
            Self::Literal => is_bracketed || assigns,
            Self::Yaml if is_bracketed || assigns => false,
            Self::Yaml => any_line(nests) || any_line(|line| sets_key(line, ':')),
        }
    }
}

/// The lines that are neither blank nor comments.
fn content_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().map(str::trim_end);
    lines.filter(|line| !lines::uncommented(line).is_empty())
}

/// Whether `mark` follows a key of the native format, or comes before a bracket or a quote.
fn sets_key(line: &str, mark: char) -> bool {
    line.split_once(mark).is_some_and(|(key, value)| {
        let is_native = ["version", "name", "rules", "labels"].contains(&key.trim());
        let value = value.trim_start();
        let opens = value.starts_with(['[', '{', '"']) || value.starts_with("dict(");
        is_native || opens && !key.ends_with("sep") && !key.contains('<')
    })
}

/// What is between the fences of a Markdown code block. The lines keep their numbers.
pub fn unfenced(text: &str) -> Option<&str> {
    let inner = text.strip_prefix("```")?.trim_end().strip_suffix("```")?;
    Some(&inner[inner.find('\n')?..])
}
