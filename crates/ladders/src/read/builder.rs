//! Gathers what any reader finds, and settles the size and the direction of each jump.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use super::remark::{Diagnostic, ReadResult, refuse};
use super::vocabulary::{BoardKey, End, JumpKind};
use super::{number, rules};
use crate::{Action, Jump, Rules, Spec};

const ASSUMED_SQUARES: u32 = 100;
/// Ten for each square of the largest board, since repeats are allowed.
pub const MAX_JUMPS: usize = 100_000;

/// The topic of a note.
const SECOND_LIST: &str = "second list";

/// What every refusal of a shape ends with.
pub const EXAMPLE: &str =
    "write each jump as its start and end, such as `16 6`, or in columns headed From and To";

pub const UNKNOWN_HEADER: &str = "these columns do not name the two ends of a jump; \
    write each jump as its start and end, such as `16 6`, or in columns headed From and To, \
    and any words in columns headed Square and Word";

pub const SECOND_BOARD: &str =
    "a second board begins here, and two boards cannot share a file; keep one";

pub const NO_DIRECTION: &str = "these ends do not say which way the jump leads; \
    add a `type` of snake or ladder, or name them `from` and `to`";

/// Takes a square, the text of its label, answer or action, and that text's offset.
pub type AddToSquare = fn(&mut SpecBuilder, u32, &str, usize) -> ReadResult;

/// Where each part of a spec stands in the text.
#[derive(Clone, Debug, Default)]
pub struct Places {
    pub squares: Option<usize>,
    pub columns: Option<usize>,
    pub jumps: BTreeMap<Jump, usize>,
    /// In the order of the spec's.
    pub actions: Vec<usize>,
    pub labels: BTreeMap<u32, usize>,
    pub answers: BTreeMap<u32, usize>,
    pub rules: BTreeMap<&'static str, usize>,
}

/// A jump as it was written, with the kind that the file gives it.
#[derive(Clone, Copy, Debug)]
pub struct RawJump {
    pub jump: Jump,
    pub kind: Option<JumpKind>,
    pub at: usize,
}

/// The two squares of a jump, each with the name that the file gives it.
type Ends = [(End, u32); 2];

#[derive(Default)]
pub struct SpecBuilder {
    pub name: Option<String>,
    pub labels: BTreeMap<u32, String>,
    pub answers: BTreeMap<u32, String>,
    pub actions: Vec<(u32, Action)>,
    rules: Rules,
    places: Places,
    pub jumps: Vec<RawJump>,
    /// The squares that have a row in a table of words.
    pub listed: BTreeSet<u32>,
    pub notes: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// Each size is held with its offset.
    squares: Option<(u32, usize)>,
    columns: Option<(u32, usize)>,
    rows: Option<(u32, usize)>,
    /// The topics of the remarks that are made only once.
    remarked: BTreeSet<String>,
    /// The offset of a list of jumps that has begun, and has none yet.
    new_list: Option<usize>,
}

impl SpecBuilder {
    /// Records something that was assumed.
    pub fn note(&mut self, at: usize, message: impl Display) {
        self.notes.push(Diagnostic::at(at, message));
    }

    /// Notes the first case of `topic`, and no later one.
    pub fn note_once(&mut self, topic: &str, at: usize, message: impl Display) {
        if self.remarked.insert(topic.to_owned()) {
            self.note(at, message);
        }
    }

    /// Records something that was left out.
    pub fn warn(&mut self, at: usize, message: impl Display) {
        self.warnings.push(Diagnostic::at(at, message));
    }

    /// [`Self::warn`], unless the same was said of an earlier place.
    pub fn warn_once(&mut self, at: usize, message: String) {
        if self.remarked.insert(message.clone()) {
            self.warn(at, message);
        }
    }

    /// Marks a heading, header or collection. One that adds to a like list may be another board's.
    pub fn begin_list(&mut self, at: usize) {
        self.new_list.get_or_insert(at);
    }

    pub fn note_second_list(&mut self, at: usize) {
        let note = "a second list of jumps begins here, and is added to the first; \
            if they are two boards, keep one in each file";
        self.note_once(SECOND_LIST, at, note);
    }

    pub fn set_name(&mut self, name: &str, at: usize) -> ReadResult {
        if self.name.get_or_insert_with(|| name.to_owned()) != name {
            return refuse(
                at,
                "the name is given twice, as two boards would have; keep one",
            );
        }
        Ok(())
    }

    /// Sets one of [`rules::NAMES`].
    pub fn set_rule(&mut self, name: &'static str, value: &str, at: usize) -> ReadResult {
        let before = self.rules.clone();
        rules::set(&mut self.rules, name, value, at)?;
        match self.places.rules.insert(name, at) {
            Some(first) if self.rules != before => {
                let message = format!("`{name}` is given twice, with two values; keep one");
                Err(Diagnostic::at(at, message).against(first))
            }
            _ => Ok(()),
        }
    }

    /// Sets the squares, columns or rows, as `key` says. Squares may be given as `10x10`.
    pub fn set_size(&mut self, key: BoardKey, text: &str, at: usize) -> ReadResult {
        let value = match text.split_once(['x', 'X', '×']) {
            Some((a, b)) if key == BoardKey::Squares && a != "0" && number::is_whole(a) => {
                number::whole(a, at)?.saturating_mul(number::whole(b, at)?)
            }
            _ => number::whole(text, at)?,
        };
        let (slot, what) = match key {
            BoardKey::Columns => (&mut self.columns, "columns"),
            BoardKey::Rows => (&mut self.rows, "rows"),
            _ => (&mut self.squares, "squares"),
        };
        match *slot.get_or_insert((value, at)) {
            (earlier, _) if earlier == value => Ok(()),
            (earlier, place) => {
                let message = format!("the {what} are given twice, as {earlier} and {value}");
                Err(Diagnostic::at(at, message + "; keep one").against(place))
            }
        }
    }

    pub fn add(&mut self, jump: Jump, kind: Option<JumpKind>, at: usize) -> ReadResult {
        if self.jumps.len() == MAX_JUMPS {
            return too_many(at);
        }
        if let Some(list) = self.new_list.take()
            && !self.remarked.contains(SECOND_LIST)
            && self.jumps.iter().any(|earlier| earlier.kind == kind)
        {
            self.note_second_list(list);
        }
        self.jumps.push(RawJump { jump, kind, at });
        self.places.jumps.entry(jump).or_insert(at);
        Ok(())
    }

    /// Adds the jump between two named ends.
    pub fn add_between(&mut self, mut ends: Ends, kind: Option<JumpKind>, at: usize) -> ReadResult {
        ends.sort();
        let [(first, a), (second, b)] = ends;
        let (from, to) = match (first, second, kind) {
            (End::From, End::To, _) => (a, b),
            // A ladder's head is its top to some and its start to others.
            (End::Head, End::Tail, Some(JumpKind::Ladder)) => (a.min(b), a.max(b)),
            (End::Head, End::Tail, Some(JumpKind::Snake)) => (a, b),
            (End::Head, End::Tail, None) => {
                let note = "no kind is given, so each jump is read from its head to its tail";
                self.note_once("heads", at, note);
                (a, b)
            }
            (End::Bottom, End::Top, Some(JumpKind::Ladder)) => (a, b),
            (End::Bottom, End::Top, Some(JumpKind::Snake)) => (b, a),
            (End::Bottom, End::Top, None) => return refuse(at, NO_DIRECTION),
            _ => return refuse(at, "name the two ends `from` and `to`"),
        };
        self.add(Jump::new(from, to), kind, at)
    }

    pub fn add_label(&mut self, square: u32, label: &str, at: usize) -> ReadResult {
        let (labels, places) = (&mut self.labels, &mut self.places.labels);
        add_text((labels, places), "is labelled twice", square, label, at)
    }

    pub fn add_answer(&mut self, square: u32, answer: &str, at: usize) -> ReadResult {
        let (answers, places) = (&mut self.answers, &mut self.places.answers);
        add_text((answers, places), "has two answers", square, answer, at)
    }

    pub fn add_action(&mut self, square: u32, action: &str, at: usize) -> ReadResult {
        if number::is_whole(action) {
            // A spreadsheet drops the sign of `+3`.
            let fix = format!("write `forward {action}`, or put the square under `Goes to`");
            return refuse(
                at,
                format!("the action {action} could be a distance or a square; {fix}"),
            );
        } else if self.actions.len() == MAX_JUMPS {
            return too_many(at);
        }
        self.actions.push((square, rules::parsed(action, at)?));
        self.places.actions.push(at);
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(Spec, Places), Vec<Diagnostic>> {
        let mut faults: Vec<Diagnostic> = self.settle_size().err().into_iter().collect();
        self.turn_snakes_downwards();
        faults.extend(self.jumps.iter().filter_map(wrong_way));
        if !faults.is_empty() {
            return Err(faults);
        }
        self.notes.sort_by_key(|note| note.at);
        self.warnings.sort_by_key(|warning| warning.at);
        let mut places = std::mem::take(&mut self.places);
        (places.squares, places.columns) = (self.squares.unzip().1, self.columns.unzip().1);
        let spec = Spec {
            name: self.name.take(),
            squares: self.squares.map_or(self.assumed_size(), |size| size.0),
            columns: self.columns.unzip().0,
            jumps: self.jumps.iter().map(|raw| raw.jump).collect(),
            labels: std::mem::take(&mut self.labels),
            answers: std::mem::take(&mut self.answers),
            actions: std::mem::take(&mut self.actions),
            rules: self.rules.clone(),
        };
        Ok((spec, places))
    }

    fn settle_size(&mut self) -> ReadResult {
        match (self.rows, self.columns, self.squares) {
            (None, ..) => {}
            (Some((_, at)), None, None) => {
                return refuse(at, "`rows` alone gives no size; add `columns`");
            }
            (Some((rows, at)), Some((columns, _)), None) => {
                self.squares = Some((rows.saturating_mul(columns), at));
            }
            (Some((rows, at)), columns, Some((squares, place))) => {
                let filling = (squares.div_ceil(rows.max(1)), at);
                let (columns, _) = *self.columns.insert(columns.unwrap_or(filling));
                if columns > 0 && squares.div_ceil(columns) != rows {
                    let message = format!(
                        "{rows} rows of {columns} do not make {squares} squares; \
                         correct one, or give only `rows` and `columns`"
                    );
                    return Err(Diagnostic::at(at, message).against(place));
                }
            }
        }
        Ok(())
    }

    /// A table with a row for each square from 1, and no jump beyond them, is the whole board.
    fn assumed_size(&self) -> u32 {
        let rows = self.listed.len() as u32;
        let fits = |raw: &RawJump| raw.jump.from < rows && raw.jump.to <= rows;
        let is_whole = self.listed.iter().copied().eq(1..=rows) && self.jumps.iter().all(fits);
        if rows > 1 && is_whole {
            rows
        } else {
            ASSUMED_SQUARES
        }
    }

    /// Some files give every jump low end first, and leave the direction to its kind.
    fn turn_snakes_downwards(&mut self) {
        // A jump of no kind in such a file could be either, so then nothing is turned.
        let low_first = |w: &RawJump| w.kind.is_some() && !w.jump.is_snake();
        if !self.jumps.iter().all(low_first) {
            return;
        }
        for index in 0..self.jumps.len() {
            let RawJump { jump, kind, at } = self.jumps[index];
            if kind == Some(JumpKind::Snake) && jump.is_ladder() {
                let (from, to) = (jump.to, jump.from);
                self.jumps[index].jump = Jump::new(from, to);
                self.places.jumps.entry(Jump::new(from, to)).or_insert(at);
                let note = "every snake is written low end first, so they are read downwards";
                self.note_once("snakes", at, format_args!("{note}: {from} to {to}"));
            }
        }
    }
}

/// Gives `square` its text, unless it has another.
fn add_text(
    (texts, places): (&mut BTreeMap<u32, String>, &mut BTreeMap<u32, usize>),
    problem: &str,
    square: u32,
    text: &str,
    at: usize,
) -> ReadResult {
    let first = *places.entry(square).or_insert(at);
    if texts.entry(square).or_insert_with(|| text.to_owned()) != text {
        let message = format!("square {square} {problem}; keep one");
        return Err(Diagnostic::at(at, message).against(first));
    }
    Ok(())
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
    Some(Diagnostic::at(raw.at, message))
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

pub fn too_many<T>(at: usize) -> ReadResult<T> {
    let message = format!("there are over {MAX_JUMPS} jumps, which is more than any board holds");
    refuse(at, message)
}
