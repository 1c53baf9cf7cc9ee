//! Where a single jump may go. The rules for a whole board are part of the layout cost, so that
//! the search can pass through boards that break them.

mod layout;

use std::ops::Range;

pub use layout::Layout;

use super::Change;
use super::random::Random;
use crate::{Game, Jump};

#[derive(Clone, Debug)]
pub struct Constraints {
    /// The board before the search changes any jump.
    pub game: Game,
    pub goal: u32,
    pub start: u32,
    pub columns: u32,
    pub rows: u32,
    /// Whether any valid jump will do.
    pub free: bool,
    /// Squares that no jump of a `free` board may touch or pass over, to meet in the middle.
    pub gap: Option<Range<u32>>,
}

impl Constraints {
    pub fn new(game: &Game, free: bool) -> Self {
        let board = game.board();
        Self {
            game: game.clone(),
            goal: game.goal(),
            start: game.rules().start,
            columns: board.columns().min(board.squares()),
            rows: board.rows(),
            free,
            gap: None,
        }
    }

    /// Whether `change` may be made to `layout`. A move must change something.
    #[inline]
    pub fn allows(&self, layout: &Layout, change: Change) -> bool {
        let (lifted, Some(jump @ Jump { from, to })) = (change.removed(), change.added()) else {
            return true;
        };
        if from == to || lifted == Some(jump) || !self.is_plain(from) {
            return false;
        }
        let has_room = if self.free {
            let avoids = |gap: &Range<u32>| from.max(to) < gap.start || from.min(to) >= gap.end;
            layout.can_start(from, lifted) && self.gap.as_ref().is_none_or(avoids)
        } else {
            let is_open = |square| {
                square != self.start && self.is_plain(square) && layout.is_clear(square, lifted)
            };
            // An end that a moved jump keeps is not new, even if the board has it in a poor place.
            let keeps_start = lifted.is_some_and(|old| old.from == from);
            let keeps_end = lifted.is_some_and(|old| old.to == to);
            (keeps_start || from > self.start && is_open(from))
                && (keeps_end || is_open(to))
                && self.is_steep(jump)
        };
        has_room && !layout.closes_cycle(jump, lifted)
    }

    /// Whether `square` neither wins nor has an action.
    #[inline]
    fn is_plain(&self, square: u32) -> bool {
        self.game.is_in_play(square) && !self.game.board().actions().contains_key(&square)
    }

    /// Whether `jump` changes row, by at least one for every two columns, and passes a square.
    fn is_steep(&self, Jump { from, to }: Jump) -> bool {
        let (one, other) = (self.cell(from), self.cell(to));
        let (rows, columns) = (one.0.abs_diff(other.0), one.1.abs_diff(other.1));
        rows > 0 && columns <= 2 * rows && from.abs_diff(to) > 1
    }

    /// How many squares before the goal count as near it.
    pub fn home_stretch(&self) -> u32 {
        ((self.goal - 1) / 10).min(self.columns.max(6)).max(3)
    }

    /// Whether `jump` is the snake to fear that a board needs: near the goal, and long.
    pub fn is_feared(&self, jump: Jump) -> bool {
        let fall = (self.goal / 6).min(3 * self.columns / 2);
        jump.from + self.home_stretch() >= self.goal && jump.from >= jump.to + fall.max(1)
    }

    /// The most jumps that the squares can hold.
    pub fn capacity(&self) -> u32 {
        let plain = (1..self.goal).filter(|&square| self.is_plain(square));
        if self.free {
            return plain.count() as u32;
        }
        let ends = plain.clone().filter(|&square| square != self.start).count();
        (ends / 2).min(plain.filter(|&square| square > self.start).count()) as u32
    }

    /// The row and column of `square`.
    #[inline]
    pub fn cell(&self, square: u32) -> (u32, u32) {
        self.game
            .board()
            .cell(square)
            .expect("jumps are on the board")
    }

    /// The square that is `rows` and `columns` from `square`, unless that is off the board.
    pub fn shifted(&self, square: u32, rows: i32, columns: i32) -> Option<u32> {
        let (row, column) = self.cell(square);
        let (row, column) = (
            row.checked_add_signed(rows)?,
            column.checked_add_signed(columns)?,
        );
        self.game.board().square_at(row, column)
    }

    /// A random square at most `reach` rows and columns from `square`, unless that is off the board.
    pub fn near(&self, square: u32, reach: u32, random: &mut Random) -> Option<u32> {
        let rows = random.within(reach.min(self.rows - 1));
        self.shifted(square, rows, random.within(reach.min(self.columns - 1)))
    }
}
