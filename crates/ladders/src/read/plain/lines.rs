//! Sorts lines into jumps, headings, sizes and titles.

use super::titles::{self, is_offset};
use super::{pairs, settings, uncommented, unknown_header};
use crate::read::draft::{Draft, EXAMPLE, Written};
use crate::read::number;
use crate::read::remark::{Flaw, Reading};
use crate::read::words::{self, End, Kind, Phrase};
use crate::text::quoted;

const MAX_TITLES: usize = 20;

pub struct Lines {
    pub draft: Draft,
    /// The kind of the latest heading.
    pub kind: Option<Kind>,
    /// Whether a table's header is still to come, which leaves no doubt where the jumps begin.
    pub before_header: bool,
    /// The order of the ends in the latest heading.
    ends: Option<[End; 2]>,
    /// The kind in a comment such as `# snakes`, which decides nothing but may contradict.
    commented: Option<Kind>,
    titles: Vec<(usize, String)>,
    /// Whether no heading or jump has come since the last title.
    after_title: bool,
    guessed: bool,
}

impl Lines {
    pub fn new() -> Self {
        Self {
            draft: Draft::new(),
            kind: None,
            before_header: false,
            ends: None,
            commented: None,
            titles: Vec::new(),
            after_title: false,
            guessed: false,
        }
    }

    /// Reads `whole` if it is blank, a heading or a setting, and says whether it was.
    pub fn read_if_no_jump(&mut self, whole: &str, at: usize) -> Reading<bool> {
        let line = uncommented(whole);
        let is_ruling = |c: char| c.is_whitespace() || ",;|\"-=_*~+:.`–—".contains(c);
        if line.chars().all(is_ruling) || at == 0 && line.trim_matches('"').starts_with("sep=") {
            if line.len() < whole.trim_end().len() {
                self.comment(whole, at)?;
            }
            return Ok(true);
        }
        Ok(self.heading(line, at)? || settings::read(line, at, &mut self.draft)?)
    }

    pub fn read(&mut self, whole: &str, at: usize) -> Reading {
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
                self.add(pairs)
            }
            Err(flaw) => self.title(line, at, flaw),
        }
    }

    pub fn finish(self) -> Reading<Draft> {
        if self.draft.jumps.is_empty() {
            return Err(self.no_jumps());
        }
        Ok(self.draft)
    }

    fn no_jumps(&self) -> Flaw {
        Flaw {
            at: self.titles.first().map(|title| title.0),
            ..Flaw::general(format!("no jumps were found; {EXAMPLE}"))
        }
    }

    fn add(&mut self, pairs: pairs::Pairs) -> Reading {
        self.kind = pairs.heading.or(self.kind);
        if let Some(guess) = pairs.guess.filter(|_| !self.guessed) {
            self.guessed = true;
            self.draft.notes.push(guess);
        }
        for mut written in pairs.jumps {
            let Written { jump, kind, at } = written;
            if let Some([first, second]) = self.ends {
                let ends = [(first, jump.from), (second, jump.to)];
                written = self.draft.between_columns(ends, kind, at)?;
            }
            let actual = Kind::of(written.jump);
            if kind.is_none()
                && self
                    .commented
                    .take_if(|said| actual.is_some_and(|is| is != *said))
                    .is_some()
            {
                let warning = "this jump leads the other way from what the comment above says; \
                    it is read as written, since only a heading without `#` gives a direction";
                self.draft.warnings.push(Flaw::at(at, warning));
            }
            self.draft.add(written)?;
        }
        Ok(())
    }

    /// Programs write a header as a comment, so one above the first jump must not say otherwise.
    fn comment(&mut self, text: &str, at: usize) -> Reading {
        let phrase = Phrase::of(text).unwrap_or_default();
        self.commented = phrase.kind;
        let names_offsets =
            words::words(text).count() <= 3 && words::words(text).any(|word| is_offset(&word));
        let contradicts = names_offsets || phrase.ends == [End::To, End::From];
        if contradicts && self.draft.jumps.is_empty() && !self.before_header && self.ends.is_none()
        {
            let message =
                format!("by this comment, the numbers are not a start and an end; {EXAMPLE}");
            return Err(Flaw::at(at, message));
        }
        Ok(())
    }

    /// Takes in `Snakes:`, `From To` or `Ladders (bottom, top)`.
    fn heading(&mut self, line: &str, at: usize) -> Reading<bool> {
        let phrase = Phrase::of(line).filter(|_| number::count(line) == 0);
        let Some(phrase) = phrase.filter(|p| p.names_jumps || p.ends.len() > 1) else {
            return Ok(false);
        };
        let cells = line.split([',', ';', '\t', '|']);
        let is_row = cells
            .filter(|cell| cell.contains(char::is_alphabetic))
            .count()
            > 1;
        self.ends = match phrase.ends[..] {
            [first, second] => Some([first, second]),
            [] if phrase.names_square && phrase.kind.is_none() => return Err(unknown_header(at)),
            [] if !is_row => None,
            _ => return Err(unknown_header(at)),
        };
        if phrase.names_jumps {
            self.kind = phrase.kind;
        }
        self.after_title = false;
        Ok(true)
    }

    /// Passes over `line` if it can only be a title. Otherwise `flaw` stands.
    fn title(&mut self, line: &str, at: usize, flaw: Flaw) -> Reading {
        if !self.draft.jumps.is_empty() {
            return Err(flaw);
        } else if !self.before_header && !titles::is_plain_title(line) {
            // A header that was not understood explains the rows under it.
            self.refuse_unknown_header(line)?;
            return Err(flaw);
        } else if self.titles.len() == MAX_TITLES {
            return Err(self.no_jumps());
        }
        if !self.before_header || titles::could_be_jump(line) {
            let title = quoted(line.trim_end_matches([',', ';']).trim());
            let note = format!("{title} is passed over as a title");
            self.draft.notes.push(Flaw::at(at, note));
        }
        self.titles.push((at, line.to_owned()));
        self.after_title = true;
        Ok(())
    }

    fn refuse_unknown_header(&self, row: &str) -> Reading {
        match self.titles.last() {
            Some((at, title)) if titles::could_head(title, row) => Err(unknown_header(*at)),
            _ => Ok(()),
        }
    }
}
