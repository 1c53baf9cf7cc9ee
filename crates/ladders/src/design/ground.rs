//! The grid that jumps are laid on, and the rules that every single jump must keep.

use std::ops::{Range, RangeInclusive};

use super::chance::{self, Chance};
use super::layout::Layout;
use crate::game::board;
use crate::{Game, Jump};

#[derive(Clone, Debug)]
pub(super) struct Ground {
    pub goal: u32,
    pub start: u32,
    pub columns: u32,
    pub rows: u32,
    /// Whether any valid jump will do.
    pub free: bool,
    /// Squares that no jump may touch or pass over. See [`halves`](super::halves).
    pub gap: Range<u32>,
    pub chain: bool,
    /// The seed of [`Self::whim`], for a new board.
    pub whims: Option<u64>,
    /// The row and column of each square.
    cells: Vec<(i32, i32)>,
}

impl Ground {
    pub fn new(game: &Game, free: bool) -> Self {
        let (board, rules) = (game.board(), game.rules());
        let cell = |square: u32| {
            let (row, column) = board::cell(square.max(1), board.columns());
            (row as i32, column as i32)
        };
        Self {
            goal: board.squares(),
            start: rules.start,
            columns: board.columns().min(board.squares()),
            rows: board.rows(),
            free,
            gap: 0..0,
            chain: rules.chain,
            whims: None,
            cells: (0..=board.squares()).map(cell).collect(),
        }
    }

    /// The row and column of `square`.
    #[inline]
    pub fn cell(&self, square: u32) -> (i32, i32) {
        self.cells[square as usize]
    }

    /// How many rows and columns apart the ends of `jump` are.
    #[inline]
    pub fn extent(&self, jump: Jump) -> (u32, u32) {
        let (from, to) = (self.cell(jump.from), self.cell(jump.to));
        (from.0.abs_diff(to.0), from.1.abs_diff(to.1))
    }

    /// Whether `jump` may join `layout` once `lifted` is gone.
    #[inline]
    pub fn allows(&self, layout: &Layout, lifted: Option<Jump>, jump: Jump) -> bool {
        let Jump { from, to } = jump;
        if from == to || from == self.goal {
            return false;
        }
        if self.free {
            let (low, high) = (from.min(to), from.max(to));
            return layout.can_start(from, lifted)
                && (high < self.gap.start || low >= self.gap.end)
                && !(self.chain && closes_a_circle(layout, lifted, jump));
        }
        // An end that a moved jump keeps is not new, even if the board has it in a poor place.
        let keeps = |end: fn(Jump) -> u32| lifted.is_some_and(|old| end(old) == end(jump));
        let is_open = |square| square != self.start && layout.is_clear(square, lifted);
        let (rows, columns) = self.extent(jump);
        rows > 0
            && columns <= 2 * rows
            && from.abs_diff(to) > 1
            && (keeps(|jump| jump.from) || from > self.start && is_open(from))
            && (keeps(|jump| jump.to) || to < self.goal && is_open(to))
            && !(self.chain && closes_a_circle(layout, lifted, jump))
    }

    /// A seed's own dislike of `jump`. A small board has few best layouts, and without this many
    /// seeds would settle on the same one.
    #[inline]
    pub fn whim(&self, jump: Jump) -> f64 {
        let strength = (60.0 / f64::from(self.goal)).min(2.0);
        let key = u64::from(jump.from) << 32 | u64::from(jump.to);
        self.whims
            .map_or(0.0, |seed| strength * chance::scramble(seed ^ key))
    }

    /// Whether `layout` has jumps that would be followed for ever.
    pub fn has_circle(&self, layout: &Layout) -> bool {
        let is_endless = |jump: &Jump| {
            layout
                .chain_from(jump.to)
                .nth(layout.jumps().len())
                .is_some()
        };
        self.chain && layout.jumps().iter().any(is_endless)
    }

    /// A random square at most `reach` rows and columns from `square`, unless that is off the board.
    pub fn near(&self, square: u32, reach: u32, chance: &mut Chance) -> Option<u32> {
        let down = chance.within(reach.min(self.rows - 1));
        let across = chance.within(reach.min(self.columns - 1));
        self.shifted(square, down, across)
    }

    pub fn shifted(&self, square: u32, rows: i32, columns: i32) -> Option<u32> {
        let (row, column) = self.cell(square);
        let row = u32::try_from(row + rows).ok()?;
        let column = u32::try_from(column + columns).ok()?;
        let from_right = self.columns.checked_sub(column + 1)?;
        let along = if row % 2 == 0 { column } else { from_right };
        Some(row * self.columns + along + 1).filter(|&square| square <= self.goal)
    }

    /// The squares on which a snake or a ladder from `from` could end, up to `reach` away.
    pub fn ends(&self, from: u32, snake: bool, reach: u32) -> RangeInclusive<u32> {
        match snake {
            true => from.saturating_sub(reach).max(1)..=from.saturating_sub(1).max(1),
            false => (from + 1).min(self.goal)..=(from + reach).min(self.goal),
        }
    }
}

fn closes_a_circle(layout: &Layout, lifted: Option<Jump>, jump: Jump) -> bool {
    for square in layout.chain_from(jump.to) {
        if square == jump.from {
            return true;
        } else if lifted.is_some_and(|old| old.from == square) {
            return false;
        }
    }
    false
}
