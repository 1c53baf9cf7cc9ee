//! Decides from the content which reader a file is for.
//!
//! The syntaxes are tried from the strictest to the loosest, and the first that parses the whole
//! text has the last word: a fault in what it says is never retried as another syntax.

use super::draft::Draft;
use super::nested::tree::{Parsing, Stop};
use super::nested::{document, json, literal, toml, yaml};
use super::plain;
use super::remark::{Flaw, Reading};

type Parser = fn(&str) -> Parsing;

pub fn read(text: &str) -> Reading<Draft> {
    let looks = Looks::of(text);
    // Each parser, with whether the file looks enough like it for its complaint to be the one.
    let parsers: [(Parser, bool); 4] = [
        (json::parse, looks.bracketed),
        (toml::parse, looks.assigned && !looks.coded),
        (literal::parse, looks.bracketed || looks.assigned),
        (
            yaml::parse,
            looks.indented && !looks.bracketed && !looks.assigned,
        ),
    ];
    let mut complaint: Option<Flaw> = None;
    for (parse, likely) in parsers {
        match parse(text) {
            Ok(root) => return document::read(&root),
            Err(Stop::Final(flaw)) => return Err(flaw),
            Err(Stop::Syntax(flaw)) => {
                let got_further = |other: &Flaw| line(text, &flaw) > line(text, other);
                if likely && complaint.as_ref().is_none_or(got_further) {
                    complaint = Some(flaw);
                }
            }
        }
    }
    plain::read(text).map_err(|flaw| complaint.unwrap_or(flaw))
}

fn line(text: &str, flaw: &Flaw) -> usize {
    let before = text.trim_end().bytes().take(flaw.at.unwrap_or_default());
    before.filter(|&byte| byte == b'\n').count()
}

/// Signs of a nested syntax. They choose among error messages, never among boards.
struct Looks {
    bracketed: bool,
    assigned: bool,
    indented: bool,
    coded: bool,
}

impl Looks {
    fn of(text: &str) -> Self {
        let is_comment = |line: &str| line.starts_with('#') || line.starts_with("//");
        let lines = || {
            text.lines()
                .filter(|l| !l.trim().is_empty() && !is_comment(l.trim_start()))
        };
        let first = lines().next().unwrap_or_default().trim();
        let is_section = first
            .trim_start_matches('[')
            .starts_with(char::is_alphabetic);
        let gives = |line: &str, mark: char| {
            line.split_once(mark).is_some_and(|(key, value)| {
                let native = ["version", "name", "rules", "labels"].contains(&key.trim());
                let value = value.trim_start();
                let opens = value.starts_with(['[', '{', '"']) || value.starts_with("dict(");
                native || opens && !key.ends_with("sep") && !key.contains('<')
            })
        };
        let nests = |line: &str| {
            line.starts_with(' ') && (line.contains(": ") || line.trim_start().starts_with("- "))
        };
        Self {
            coded: lines().any(|line| line.ends_with(';') || line.contains("dict(")),
            bracketed: first.starts_with('{') || first.starts_with('[') && !is_section,
            assigned: lines()
                .any(|line| gives(line, '=') || ["[rules]", "[labels]"].contains(&line.trim())),
            indented: lines().any(|line| gives(line, ':') || nests(line)),
        }
    }
}

/// What is between the fences of a Markdown code block. The lines keep their numbers.
pub fn unfenced(text: &str) -> Option<&str> {
    let inner = text.strip_prefix("```")?.trim_end().strip_suffix("```")?;
    Some(&inner[inner.find('\n')?..])
}
