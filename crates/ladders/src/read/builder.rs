//! Gathers what any reader finds, and settles the size and the direction of each jump.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use super::remark::{Diagnostic, ReadResult, refuse};
use super::vocabulary::{Attribute, End, JumpKind};
use super::{number, settings};
use crate::{Action, Edit, Jump, Spec};

/// Ten for each square of the largest board, since repeats are allowed.
const MAX_JUMPS: usize = 100_000;

/// What every refusal of a shape ends with.
pub const EXAMPLE: &str =
    "write each jump as its start and end, such as `16 6`, or in columns headed From and To";

pub const UNKNOWN_HEADER: &str = "these columns do not name the two ends of a jump; \
    write each jump as its start and end, such as `16 6`, or in columns headed From and To, \
    and any words in columns headed Square and Word";

pub const SECOND_BOARD: &str =
    "a second board begins here, and two boards cannot share a file; keep one";

pub const SECOND_LIST: &str = "a second list of jumps begins here, and is added to the first; \
    if they are two boards, keep one in each file";

pub const NO_DIRECTION: &str = "these ends do not say which way the jump leads; \
    add a `type` of snake or ladder, or name them `from` and `to`";

/// Something that a file gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The name, a size or a rule, by its key.
    Setting(&'static str),
    Jump(Jump),
    Action(u32, Action),
    Label(u32),
    Answer(u32),
}

/// A jump as it was written, with the kind that the file gives it.
#[derive(Clone, Copy, Debug)]
pub struct RawJump {
    pub jump: Jump,
    pub kind: Option<JumpKind>,
    pub at: usize,
}

#[derive(Clone, Debug, Default)]
pub struct SpecBuilder {
    /// It has its size, jumps and rules only once it is finished.
    pub spec: Spec,
    pub jumps: Vec<RawJump>,
    /// The value of each part, and the place where it first stands.
    pub given: BTreeMap<Part, (String, usize)>,
    /// The squares that have a row in a table of words.
    pub listed: BTreeSet<u32>,
    pub notes: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    rules: Vec<Edit>,
    /// The topics of the remarks that have been made.
    remarked: BTreeSet<String>,
    /// The place of a list of jumps that has begun, and has none yet.
    new_list: Option<usize>,
}

impl SpecBuilder {
    /// Records something that was assumed.
    pub fn note(&mut self, at: usize, message: impl Display) {
        self.notes.push(Diagnostic::at([at], message));
    }

    /// Notes the first case of `topic`, and no later one. `detail` ends the sentence.
    pub fn note_once(&mut self, at: usize, topic: &str, detail: impl Display) {
        if self.remarked.insert(topic.to_owned()) {
            self.note(at, format!("{topic}{detail}"));
        }
    }

    /// Records something that was left out, unless the same was said of an earlier place.
    pub fn warn(&mut self, at: usize, message: String) {
        if self.remarked.insert(message.clone()) {
            self.warnings.push(Diagnostic::at([at], message));
        }
    }

    /// Marks a heading, header or collection. One that adds to a like list may be another board's.
    pub fn begin_list(&mut self, at: usize) {
        self.new_list.get_or_insert(at);
    }

    /// Records a part, which may be given again only with the same value.
    fn give(&mut self, part: Part, value: &str, at: usize) -> ReadResult {
        let (earlier, first) = self.given.entry(part).or_insert((value.to_owned(), at));
        let problem = match part {
            _ if earlier == value => return Ok(()),
            Part::Setting(key) => format!("`{key}` is given twice, with two values"),
            Part::Label(square) => format!("square {square} is labelled twice"),
            Part::Answer(square) => format!("square {square} has two answers"),
            Part::Jump(_) | Part::Action(..) => return Ok(()),
        };
        Err(Diagnostic::at([*first, at], problem + "; keep one"))
    }

    /// Sets the name, a size or a rule. Squares may be given as `10x10`.
    pub fn set(&mut self, key: &'static str, text: &str, at: usize) -> ReadResult {
        let value = match (key, text.split_once(['x', 'X', '×'])) {
            ("name", _) => self.spec.name.insert(text.to_owned()).clone(),
            ("squares", Some((a, b))) if a != "0" && number::is_whole(a) => {
                let squares = number::whole(a, at)?.saturating_mul(number::whole(b, at)?);
                squares.to_string()
            }
            ("squares" | "columns" | "rows", _) => number::whole(text, at)?.to_string(),
            _ => {
                self.rules
                    .push_mut(settings::edit(key, text, at)?)
                    .parts()
                    .1
            }
        };
        self.give(Part::Setting(key), &value, at)
    }

    /// The value of a setting that is one number, and its place.
    pub fn number(&self, key: &'static str) -> Option<(u32, usize)> {
        let (value, at) = self.given.get(&Part::Setting(key))?;
        Some((value.parse().ok()?, *at))
    }

    pub fn add(&mut self, jump: Jump, kind: Option<JumpKind>, at: usize) -> ReadResult {
        check_count(self.jumps.len(), at)?;
        if let Some(list) = self.new_list.take()
            && !self.remarked.contains(SECOND_LIST)
            && self.jumps.iter().any(|earlier| earlier.kind == kind)
        {
            self.note_once(list, SECOND_LIST, "");
        }
        self.jumps.push(RawJump { jump, kind, at });
        Ok(())
    }

    /// Adds the jump between two squares, each with the name that the file gives it.
    pub fn add_between(
        &mut self,
        [one, other]: [(End, u32); 2],
        kind: Option<JumpKind>,
        at: usize,
    ) -> ReadResult {
        let ((first, a), (second, b)) = (one.min(other), one.max(other));
        let (from, to) = match (first, second, kind) {
            (End::From, End::To, _) => (a, b),
            // A ladder's head is its top to some and its start to others.
            (End::Head, End::Tail, Some(JumpKind::Ladder)) => (a.min(b), a.max(b)),
            (End::Head, End::Tail, Some(JumpKind::Snake)) => (a, b),
            (End::Head, End::Tail, None) => {
                let note = "no kind is given, so each jump is read from its head to its tail";
                self.note_once(at, note, "");
                (a, b)
            }
            (End::Bottom, End::Top, Some(JumpKind::Ladder)) => (a, b),
            (End::Bottom, End::Top, Some(JumpKind::Snake)) => (b, a),
            (End::Bottom, End::Top, None) => return refuse(at, NO_DIRECTION),
            _ => return refuse(at, "name the two ends `from` and `to`"),
        };
        self.add(Jump::new(from, to), kind, at)
    }

    /// Gives `square` its label, answer or action.
    pub fn add_text(&mut self, what: Attribute, square: u32, text: &str, at: usize) -> ReadResult {
        let (texts, part) = match what {
            Attribute::Label => (&mut self.spec.labels, Part::Label(square)),
            Attribute::Answer => (&mut self.spec.answers, Part::Answer(square)),
            // A spreadsheet drops the sign of `+3`.
            Attribute::Action if number::is_whole(text) => {
                let problem = format!("the action {text} could be a distance or a square");
                let fix = format!("write `forward {text}`, or put the square under `Goes to`");
                return refuse(at, format!("{problem}; {fix}"));
            }
            Attribute::Action => {
                check_count(self.spec.actions.len(), at)?;
                let action = text.parse().or_else(|error| refuse(at, error))?;
                self.spec.actions.push((square, action));
                return self.give(Part::Action(square, action), "", at);
            }
        };
        texts.insert(square, text.to_owned());
        self.give(part, text, at)
    }

    /// The fault of a file in which nothing was found, though something stands `at` a place.
    pub fn no_board(at: Option<usize>) -> Diagnostic {
        let problem = "nothing here describes a board, and no jumps were found";
        Diagnostic::at(at, format!("{problem}; {EXAMPLE}"))
    }

    pub fn finish(&mut self) -> Result<(), Vec<Diagnostic>> {
        let mut faults = Vec::from_iter(self.settle_rows().err());
        self.turn_snakes_downwards();
        faults.extend(self.jumps.iter().filter_map(wrong_way));
        faults.extend(self.spec.edit(&self.rules).err().map(Diagnostic::general));
        if !faults.is_empty() {
            return Err(faults);
        }
        for remarks in [&mut self.notes, &mut self.warnings] {
            remarks.sort_by(|a, b| a.places.cmp(&b.places));
        }
        for RawJump { jump, at, .. } in &self.jumps {
            self.spec.jumps.push(*jump);
            let place = self.given.entry(Part::Jump(*jump));
            place.or_insert((String::new(), *at));
        }
        self.spec.squares = (self.number("squares")).map_or(self.assumed_size(), |size| size.0);
        self.spec.columns = self.number("columns").unzip().0;
        Ok(())
    }

    /// `rows` gives whichever of the squares and the columns is missing.
    fn settle_rows(&mut self) -> ReadResult {
        let Some((rows, at)) = self.number("rows") else {
            return Ok(());
        };
        let (squares, columns) = match ["squares", "columns"].map(|key| self.number(key).unzip().0)
        {
            [None, None] => return refuse(at, "`rows` alone gives no size; add `columns`"),
            [None, Some(columns)] => (rows.saturating_mul(columns), columns),
            [Some(squares), columns] => (squares, columns.unwrap_or(squares.div_ceil(rows.max(1)))),
        };
        if columns > 0 && squares.div_ceil(columns) != rows {
            let problem = format!("{rows} rows of {columns} do not make {squares} squares");
            let fix = "correct one, or give only `rows` and `columns`";
            return refuse(at, format!("{problem}; {fix}"));
        }
        self.set("squares", &squares.to_string(), at)?;
        self.set("columns", &columns.to_string(), at)
    }

    /// A table with a row for each square from 1, and no jump beyond them, is the whole board.
    fn assumed_size(&self) -> u32 {
        let rows = self.listed.len() as u32;
        let is_whole = rows > 1
            && self.listed.iter().copied().eq(1..=rows)
            && self.jumps.iter().all(|raw| raw.jump.fits(rows));
        if is_whole { rows } else { self.spec.squares }
    }

    /// Some files give every jump low end first, and leave the direction to its kind.
    fn turn_snakes_downwards(&mut self) {
        // A jump of no kind in such a file could be either, so then nothing is turned.
        let low_first = |raw: &RawJump| raw.kind.is_some() && !raw.jump.is_snake();
        if !self.jumps.iter().all(low_first) {
            return;
        }
        for index in 0..self.jumps.len() {
            let RawJump { jump, kind, at } = self.jumps[index];
            if kind == Some(JumpKind::Snake) && jump.is_ladder() {
                self.jumps[index].jump = Jump::new(jump.to, jump.from);
                let note = "every snake is written low end first, so they are read downwards";
                self.note_once(at, note, format_args!(": {} to {}", jump.to, jump.from));
            }
        }
    }
}

fn wrong_way(raw: &RawJump) -> Option<Diagnostic> {
    let Jump { from, to } = raw.jump;
    let (kind, way, other) = match raw.kind? {
        JumpKind::Snake if to > from => ("snake", "up", "ladder"),
        JumpKind::Ladder if to < from => ("ladder", "down", "snake"),
        _ => return None,
    };
    let message =
        format!("the {kind} from {from} to {to} leads {way}; swap its ends, or make it a {other}");
    Some(Diagnostic::at([raw.at], message))
}

/// The kind of a jump that may be given one twice.
pub fn agreed(
    outer: Option<JumpKind>,
    own: Option<JumpKind>,
    at: usize,
) -> ReadResult<Option<JumpKind>> {
    if outer.is_some() && own.is_some() && outer != own {
        return refuse(at, "this is called both a snake and a ladder; correct one");
    }
    Ok(own.or(outer))
}

fn check_count(jumps: usize, at: usize) -> ReadResult {
    if jumps < MAX_JUMPS {
        return Ok(());
    }
    let message = format!("there are over {MAX_JUMPS} jumps, which is more than any board holds");
    refuse(at, message)
}
