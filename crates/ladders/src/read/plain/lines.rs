//! Sorts lines into jumps, headings, sizes and titles.

use super::{pairs, uncommented};
use crate::fault::quoted;
use crate::read::draft::{Draft, EXAMPLE, Written};
use crate::read::nested::rules;
use crate::read::number;
use crate::read::remark::{Flaw, Reading};
use crate::read::words::{self, End, Key, Kind, Phrase};

const MAX_TITLES: usize = 20;
/// Words that head columns of something other than a jump's two ends.
const OTHER_COLUMNS: &[&str] = &[
    "offset",
    "delta",
    "move",
    "step",
    "length",
    "distance",
    "change",
    "shift",
    "gain",
    "x",
    "y",
    "row",
    "col",
    "column",
    "id",
    "index",
    "coordinate",
    "value",
    "effect",
    "roll",
    "count",
];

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
                self.commented = Phrase::of(whole).and_then(|phrase| phrase.kind);
            }
            return Ok(true);
        }
        Ok(self.heading(line, at)? || self.setting(line, at)?)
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

    /// Takes in `Squares: 30`, `rows=5` or `name: Farm`, and refuses other keys of a nested file.
    fn setting(&mut self, line: &str, at: usize) -> Reading<bool> {
        let is_mark = |c: char| ":=,;\t".contains(c);
        let split = line.find(|c: char| is_mark(c) || c.is_ascii_digit());
        let (name, rest) = line.split_at(split.unwrap_or(line.len()));
        let value = rest.trim_matches(|c: char| is_mark(c) || c == ' ');
        let value = value
            .strip_prefix('"')
            .and_then(|v| v.strip_suffix('"'))
            .unwrap_or(value);
        let assigns =
            rest.starts_with([':', '=']) || !value.is_empty() && rest.starts_with(is_mark);
        let refuse = |fix: &str| Err(Flaw::at(at, format!("{} {fix}", quoted(name.trim()))));
        let is_rule = rules::named(name).or(rules::near_miss(name)).is_some();
        match Key::named(name) {
            Some(key @ (Key::Squares | Key::Rows | Key::Columns)) if number::count(value) > 0 => {
                self.draft.set_size(key, value, at)?;
            }
            Some(Key::Name)
                if assigns && !value.contains('"') && self.draft.spec.name.is_none() =>
            {
                self.draft.spec.name = Some(value.to_owned()).filter(|name| !name.is_empty());
            }
            Some(Key::Version | Key::Rules | Key::Labels) => return refuse(NEEDS_TOML),
            _ if is_rule
                && (assigns || value.starts_with(|c: char| c.is_ascii_digit()))
                && number::count(value) > 0 =>
            {
                return refuse(NEEDS_TOML);
            }
            _ if is_rule && rest.starts_with([':', '=']) => return refuse(NEEDS_TOML),
            Some(Key::Name | Key::Squares | Key::Rows | Key::Columns)
                if rest.starts_with([':', '=']) =>
            {
                return refuse("needs one value, given once");
            }
            None if Phrase::of(name).is_none()
                && let Some(key) = words::near_miss(name, 1) =>
            {
                return refuse(&format!("is not a key; did you mean `{key}`?"));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Passes over `line` if it can only be a title. Otherwise `flaw` stands.
    fn title(&mut self, line: &str, at: usize, flaw: Flaw) -> Reading {
        let mut fields = line.split([',', ';', '\t', '"']);
        let has_date = fields.any(number::is_date_or_time);
        let is_year = |run: &str| run.len() == 4 && run.starts_with("20");
        let dated = |word: &&str| {
            word.split(|c: char| !c.is_ascii_digit()).any(is_year)
                || word.len() >= 5 && word.contains(':') && has_date
        };
        let numbers: usize = line
            .split(' ')
            .filter(|word| !dated(word))
            .map(number::count)
            .sum();
        let mut own_words = words::words(line).filter(|word| Kind::marked(word).is_none());
        let is_prose = own_words.any(|word| word.chars().count() > 3 || !word.is_ascii());
        let could_be_jump = numbers > 1 || !is_prose && number::count(line) > 0;
        let is_code = line.contains(['{', '[', '<']) || !line.contains(char::is_alphabetic);
        if !self.draft.jumps.is_empty() || !self.before_header && (could_be_jump || is_code) {
            // A header that was not understood explains the rows under it.
            return Err(match self.titles.last() {
                Some((title, _)) if self.draft.jumps.is_empty() && self.looks_like_header(line) => {
                    unknown_header(*title)
                }
                _ => flaw,
            });
        } else if self.titles.len() == MAX_TITLES {
            return Err(self.no_jumps());
        }
        if could_be_jump || !self.before_header {
            let note = format!(
                "{} is passed over as a title",
                quoted(line.trim_end_matches([',', ';']).trim())
            );
            self.draft.notes.push(Flaw::at(at, note));
        }
        self.titles.push((at, line.to_owned()));
        self.after_title = true;
        Ok(())
    }

    fn refuse_unknown_header(&self, row: &str) -> Reading {
        match self.titles.last() {
            Some((at, _)) if self.looks_like_header(row) => Err(unknown_header(*at)),
            _ => Ok(()),
        }
    }

    /// Whether the last title has cells like those of `row`, or the words of a header.
    fn looks_like_header(&self, row: &str) -> bool {
        let title = self.titles.last().map_or("", |title| &title.1);
        let cells = |mark| title.split(mark).filter(|c| !c.trim().is_empty()).count();
        let splits_alike = |mark: char| row.contains(mark) && cells(mark) > 1;
        let names_column = |word: String| {
            let phrase = Phrase::of(&word).unwrap_or_default();
            let singular = word.strip_suffix('s').unwrap_or(&word);
            OTHER_COLUMNS.contains(&singular) || phrase.names_square || phrase.end().is_some()
        };
        let is_terse =
            words::words(title).count() <= number::count(row).max(2) && number::count(title) == 0;
        [',', ';', '\t', '|'].into_iter().any(splits_alike)
            || is_terse && words::words(title).any(names_column)
            || words::words(title)
                .any(|word| word.starts_with("offset") || word.starts_with("coord"))
    }
}

const NEEDS_TOML: &str = "cannot stand in a list of pairs; \
    use a TOML board file, with rules under `[rules]` and labels under `[labels]`";

pub fn unknown_header(at: usize) -> Flaw {
    let message = format!("these columns do not name the two ends of a jump; {EXAMPLE}");
    Flaw::at(at, message)
}
