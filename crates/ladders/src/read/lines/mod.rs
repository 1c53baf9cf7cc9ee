//! Files of lines: pairs of squares, headings, settings and titles.
//!
//! Any text parses as lines, so most of the work is to refuse what only looks like a board.

pub mod lookalikes;
mod settings;
mod titles;

use super::builder::{EXAMPLE, RawJump, SpecBuilder, UNKNOWN_HEADER};
use super::remark::{Diagnostic, ReadResult, refuse};
use super::vocabulary::{End, JumpKind, Phrase, words};
use super::{number, pairs};
use crate::text::quoted;
use titles::is_offset;

const MAX_TITLES: usize = 20;

pub fn read(text: &str) -> ReadResult<SpecBuilder> {
    let mut reader = LineReader::default();
    let mut at = 0;
    for line in text.split_inclusive('\n') {
        reader.read(line.trim_end(), at)?;
        at += line.len();
    }
    lookalikes::refuse_counts(&reader.builder.jumps)?;
    reader.finish()
}

/// `line` up to any comment. The `#` of `Snake #1`, or of a failed formula, begins none.
pub fn uncommented(line: &str) -> &str {
    const FAILURES: [&str; 7] = ["REF!", "N/A", "VALUE!", "NAME?", "DIV/0!", "NUM!", "ERROR!"];
    let line = line.split("//").next().unwrap_or_default().trim_end();
    let (before, comment) = line.split_once('#').unwrap_or((line, ""));
    let before = before.trim_end();
    let after_word = before.ends_with(char::is_alphabetic) && !before.contains(char::is_numeric);
    let is_text = after_word && comment.starts_with(char::is_numeric)
        || FAILURES.iter().any(|failure| comment.starts_with(failure));
    if is_text { line } else { before }
}

#[derive(Default)]
pub struct LineReader {
    pub builder: SpecBuilder,
    /// The kind of the latest heading.
    pub kind: Option<JumpKind>,
    /// Whether a table's header is still to come, which leaves no doubt where the jumps begin.
    pub before_header: bool,
    /// The order of the ends in the latest heading.
    ends: Option<[End; 2]>,
    /// The kind in a comment such as `# snakes`, which decides nothing but may contradict.
    commented: Option<JumpKind>,
    titles: Vec<(usize, String)>,
    /// Whether no heading or jump has come since the last title.
    after_title: bool,
}

impl LineReader {
    /// Reads `whole` if it is blank, a heading or a setting, and says whether it was.
    pub fn read_if_no_jump(&mut self, whole: &str, at: usize) -> ReadResult<bool> {
        let line = uncommented(whole);
        let is_ruling = |c: char| c.is_whitespace() || ",;|\"-=_*~+:.`–—".contains(c);
        if line.chars().all(is_ruling) || at == 0 && line.trim_matches('"').starts_with("sep=") {
            if line.len() < whole.trim_end().len() {
                self.comment(whole, at)?;
            }
            return Ok(true);
        }
        Ok(self.heading(line, at)? || settings::read(line, at, &mut self.builder)?)
    }

    pub fn read(&mut self, whole: &str, at: usize) -> ReadResult {
        if self.read_if_no_jump(whole, at)? {
            return Ok(());
        }
        let line = uncommented(whole);
        let after_title = std::mem::take(&mut self.after_title);
        match pairs::read(line, at, self.kind) {
            Ok(pairs) => {
                if after_title && !self.before_header {
                    self.refuse_unknown_header(line)?;
                }
                self.add(pairs, at)
            }
            Err(fault) => self.title(line, at, fault),
        }
    }

    pub fn finish(self) -> ReadResult<SpecBuilder> {
        lookalikes::refuse_row_per_square(&self.builder.jumps)?;
        if self.builder.jumps.is_empty() {
            return Err(self.no_jumps());
        }
        Ok(self.builder)
    }

    fn no_jumps(&self) -> Diagnostic {
        let mut fault = Diagnostic::general(format!("no jumps were found; {EXAMPLE}"));
        fault.at = self.titles.first().map(|title| title.0);
        fault
    }

    fn add(&mut self, pairs: pairs::JumpLine, at: usize) -> ReadResult {
        self.kind = pairs.heading.or(self.kind);
        if let Some(guess) = pairs.guess {
            self.builder.note_once("twos", at, guess);
        }
        let [first, second] = self.ends.unwrap_or([End::From, End::To]);
        for RawJump { jump, kind, at } in pairs.jumps {
            let ends = [(first, jump.from), (second, jump.to)];
            self.builder.add_between(ends, kind, at)?;
            let actual = self.builder.jumps.last().and_then(|j| JumpKind::of(j.jump));
            let contradicts = |said: &mut JumpKind| actual.is_some_and(|is| is != *said);
            if kind.is_none() && self.commented.take_if(contradicts).is_some() {
                let warning = "this jump leads the other way from what the comment above says; \
                    it is read as written, since only a heading without `#` gives a direction";
                self.builder.warn(at, warning);
            }
        }
        Ok(())
    }

    /// Programs write a header as a comment, so one above the first jump must not say otherwise.
    fn comment(&mut self, text: &str, at: usize) -> ReadResult {
        let phrase = Phrase::of(text).unwrap_or_default();
        self.commented = phrase.kind;
        let names_offsets = words(text).count() <= 3 && words(text).any(|word| is_offset(&word));
        let contradicts = names_offsets || phrase.ends == [End::To, End::From];
        if contradicts
            && self.builder.jumps.is_empty()
            && !self.before_header
            && self.ends.is_none()
        {
            let message =
                format!("by this comment, the numbers are not a start and an end; {EXAMPLE}");
            return refuse(at, message);
        }
        Ok(())
    }

    /// Takes in `Snakes:`, `From To` or `Ladders (bottom, top)`.
    fn heading(&mut self, line: &str, at: usize) -> ReadResult<bool> {
        let phrase = Phrase::of(line).filter(|_| number::count(line) == 0);
        let Some(phrase) = phrase.filter(|p| p.names_jumps || p.ends.len() > 1) else {
            return Ok(false);
        };
        let cells = line.split([',', ';', '\t', '|']);
        let is_row = cells.filter(|c| c.contains(char::is_alphabetic)).count() > 1;
        self.ends = match phrase.ends[..] {
            [first, second] => Some([first, second]),
            [] if phrase.names_square && phrase.kind.is_none() => {
                return refuse(at, UNKNOWN_HEADER);
            }
            [] if !is_row => None,
            _ => return refuse(at, UNKNOWN_HEADER),
        };
        if phrase.names_jumps {
            self.kind = phrase.kind;
        }
        self.after_title = false;
        Ok(true)
    }

    /// Passes over `line` if it can only be a title. Otherwise `fault` stands.
    fn title(&mut self, line: &str, at: usize, fault: Diagnostic) -> ReadResult {
        if !self.builder.jumps.is_empty() {
            return Err(fault);
        } else if !self.before_header && !titles::is_plain_title(line) {
            // A header that was not understood explains the rows under it.
            self.refuse_unknown_header(line)?;
            return Err(fault);
        } else if self.titles.len() == MAX_TITLES {
            return Err(self.no_jumps());
        }
        if !self.before_header || titles::could_be_jump(line) {
            let title = quoted(line.trim_end_matches([',', ';']).trim());
            let note = format!("{title} is passed over as a title");
            self.builder.note(at, note);
        }
        self.titles.push((at, line.to_owned()));
        self.after_title = true;
        Ok(())
    }

    fn refuse_unknown_header(&self, row: &str) -> ReadResult {
        match self.titles.last() {
            Some((at, title)) if titles::could_head(title, row) => refuse(*at, UNKNOWN_HEADER),
            _ => Ok(()),
        }
    }
}
