//! Gathers what any reader finds, and settles the size and the direction of each jump.

use std::collections::{BTreeMap, BTreeSet};

use super::number;
use super::remark::{Flaw, Reading};
use super::words::{End, Key, Kind};
use crate::{Jump, Spec};

const ASSUMED_SQUARES: u32 = 100;
/// Ten for each square of the largest board, since repeats are allowed.
pub const MAX_JUMPS: usize = 100_000;

/// What every refusal of a shape ends with.
pub const EXAMPLE: &str =
    "write each jump as its start and end, such as `16 6`, or in columns headed From and To";

/// Where each part of a spec stands in the text.
#[derive(Clone, Debug, Default)]
pub struct Places {
    pub squares: Option<usize>,
    pub columns: Option<usize>,
    pub jumps: BTreeMap<Jump, usize>,
    pub labels: BTreeMap<u32, usize>,
    pub rules: BTreeMap<&'static str, usize>,
}

/// A jump as it was written, with the kind that the file gives it.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    pub jump: Jump,
    pub kind: Option<Kind>,
    pub at: usize,
}

impl Written {
    /// The jump between two named ends, in either order.
    pub fn between(mut ends: [(End, u32); 2], kind: Option<Kind>, at: usize) -> Reading<Self> {
        ends.sort_by_key(|&(end, _)| end as u8);
        let [(first, a), (second, b)] = ends;
        let (from, to) = match (first, second, kind) {
            (End::From, End::To, _) => (a, b),
            // A ladder's head is its top to some and its start to others.
            (End::Head, End::Tail, Some(Kind::Ladder)) => (a.min(b), a.max(b)),
            (End::Head, End::Tail, Some(Kind::Snake)) => (a, b),
            (End::Bottom, End::Top, Some(Kind::Ladder)) => (a, b),
            (End::Bottom, End::Top, Some(Kind::Snake)) => (b, a),
            (End::Head, End::Tail, None) | (End::Bottom, End::Top, None) => {
                let message = "these ends do not say which way the jump leads; \
                    add a `type` of snake or ladder, or name them `from` and `to`";
                return Err(Flaw::at(at, message));
            }
            _ => return Err(Flaw::at(at, "name the two ends `from` and `to`")),
        };
        let jump = Jump::new(from, to);
        Ok(Self { jump, kind, at })
    }
}

pub struct Draft {
    /// The name, labels and rules. The rest is filled in at the finish.
    pub spec: Spec,
    pub places: Places,
    pub jumps: Vec<Written>,
    /// The squares that have a row in a table of words.
    pub listed: BTreeSet<u32>,
    pub notes: Vec<Flaw>,
    pub warnings: Vec<Flaw>,
    squares: Option<(u32, usize)>,
    columns: Option<(u32, usize)>,
    rows: Option<(u32, usize)>,
    noted_heads: bool,
}

impl Draft {
    pub fn new() -> Self {
        Self {
            spec: Spec::new(ASSUMED_SQUARES),
            places: Places::default(),
            jumps: Vec::new(),
            listed: BTreeSet::new(),
            notes: Vec::new(),
            warnings: Vec::new(),
            squares: None,
            columns: None,
            rows: None,
            noted_heads: false,
        }
    }

    /// Sets the squares, columns or rows, as `key` says. Squares may be given as `10x10`.
    pub fn set_size(&mut self, key: Key, text: &str, at: usize) -> Reading {
        let value = match text.split_once(['x', 'X', '×']) {
            Some((a, b)) if key == Key::Squares && a != "0" && number::is_whole(a) => {
                number::whole(a, at)?.saturating_mul(number::whole(b, at)?)
            }
            _ => number::whole(text, at)?,
        };
        let (slot, what) = match key {
            Key::Columns => (&mut self.columns, "columns"),
            Key::Rows => (&mut self.rows, "rows"),
            _ => (&mut self.squares, "squares"),
        };
        match *slot.get_or_insert((value, at)) {
            (earlier, _) if earlier == value => Ok(()),
            (earlier, place) => {
                let message = format!("the {what} are given twice, as {earlier} and {value}");
                Err(Flaw::at(at, message + "; keep one").against(place))
            }
        }
    }

    pub fn add(&mut self, written: Written) -> Reading {
        if self.jumps.len() == MAX_JUMPS {
            return Err(too_many(written.at));
        }
        self.jumps.push(written);
        Ok(())
    }

    pub fn add_label(&mut self, square: u32, label: &str, at: usize) -> Reading {
        let first = *self.places.labels.entry(square).or_insert(at);
        let replaced = self.spec.labels.insert(square, label.to_owned());
        if replaced.is_some_and(|earlier| earlier != label) {
            let message = format!("square {square} is labelled twice; keep one");
            return Err(Flaw::at(at, message).against(first));
        }
        Ok(())
    }

    /// [`Written::between`] for a table, where a bare `Head,Tail` is common and leads head to tail.
    pub fn between_columns(
        &mut self,
        mut ends: [(End, u32); 2],
        kind: Option<Kind>,
        at: usize,
    ) -> Reading<Written> {
        ends.sort_by_key(|&(end, _)| end as u8);
        if let ([(End::Head, head), (End::Tail, tail)], None) = (ends, kind) {
            if !std::mem::replace(&mut self.noted_heads, true) {
                let note = "no kind is given, so each jump is read from its head to its tail";
                self.notes.push(Flaw::at(at, note));
            }
            ends = [(End::From, head), (End::To, tail)];
        }
        Written::between(ends, kind, at)
    }

    pub fn finish(&mut self) -> Result<(Spec, Places), Vec<Flaw>> {
        let mut flaws: Vec<Flaw> = self.settle_size().err().into_iter().collect();
        self.turn_snakes_downwards();
        flaws.extend(self.jumps.iter().filter_map(wrong_way));
        if !flaws.is_empty() {
            return Err(flaws);
        }
        for written in &self.jumps {
            self.spec.jumps.push(written.jump);
            self.places.jumps.entry(written.jump).or_insert(written.at);
        }
        Ok((self.spec.clone(), std::mem::take(&mut self.places)))
    }

    fn settle_size(&mut self) -> Reading {
        match (self.rows, self.columns, self.squares) {
            (None, ..) => {}
            (Some((_, at)), None, None) => {
                return Err(Flaw::at(at, "`rows` alone gives no size; add `columns`"));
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
                    return Err(Flaw::at(at, message).against(place));
                }
            }
        }
        self.spec.squares = self
            .squares
            .map_or_else(|| self.assumed_size(), |size| size.0);
        self.spec.columns = self.columns.map(|size| size.0);
        self.places.squares = self.squares.map(|size| size.1);
        self.places.columns = self.columns.map(|size| size.1);
        Ok(())
    }

    /// A table with a row for each square from 1, and no jump beyond them, is the whole board.
    fn assumed_size(&self) -> u32 {
        let rows = self.listed.len() as u32;
        let fits = |written: &Written| written.jump.from < rows && written.jump.to <= rows;
        match rows > 1 && self.listed.iter().copied().eq(1..=rows) && self.jumps.iter().all(fits) {
            true => rows,
            false => ASSUMED_SQUARES,
        }
    }

    /// Some files give every jump low end first, and leave the direction to its kind.
    fn turn_snakes_downwards(&mut self) {
        // A jump of no kind in such a file could be either, so then nothing is turned.
        let low_first = |w: &Written| w.kind.is_some() && !w.jump.is_snake();
        let is_snake = |w: &&mut Written| w.kind == Some(Kind::Snake) && w.jump.is_ladder();
        if !self.jumps.iter().all(low_first) {
            return;
        }
        let mut first = None;
        for snake in self.jumps.iter_mut().filter(is_snake) {
            snake.jump = Jump::new(snake.jump.to, snake.jump.from);
            first = first.or(Some(*snake));
        }
        if let Some(Written { jump, at, .. }) = first {
            let note = format!(
                "every snake is written low end first, so they are read downwards: {} to {}",
                jump.from, jump.to
            );
            self.notes.push(Flaw::at(at, note));
        }
    }
}

fn wrong_way(written: &Written) -> Option<Flaw> {
    let Jump { from, to } = written.jump;
    let (kind, way, other) = match written.kind? {
        Kind::Snake if to > from => ("snake", "up", "ladder"),
        Kind::Ladder if to < from => ("ladder", "down", "snake"),
        _ => return None,
    };
    let message =
        format!("the {kind} from {from} to {to} leads {way}; swap its ends, or make it a {other}");
    Some(Flaw::at(written.at, message))
}

/// The kind of a jump that may be given one twice.
pub fn agreed(outer: Option<Kind>, own: Option<Kind>, at: usize) -> Reading<Option<Kind>> {
    match (outer, own) {
        (Some(outer), Some(own)) if outer != own => Err(Flaw::at(
            at,
            "this is called both a snake and a ladder; correct one",
        )),
        _ => Ok(own.or(outer)),
    }
}

pub fn too_many(at: usize) -> Flaw {
    Flaw::at(
        at,
        format!("there are over {MAX_JUMPS} jumps, which is more than any board holds"),
    )
}
