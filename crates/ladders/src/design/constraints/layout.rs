//! The jumps of a board that is being worked on.

use crate::design::Change;
use crate::game::jumps::JumpTable;
use crate::{Game, Jump};

/// Where a method takes `lifted`, it answers as if that jump were gone.
#[derive(Clone, Debug)]
pub struct Layout {
    jumps: Vec<Jump>,
    /// It also has the jumps that actions make, which never change.
    table: JumpTable,
    /// How many jumps end on each square.
    arrivals: Vec<u16>,
}

impl Layout {
    /// The jumps that `game` has.
    pub fn of(game: &Game) -> Self {
        let (jumps, table) = (game.board().jumps().to_vec(), game.jump_table().clone());
        let steps = (game.board().actions().keys()).filter_map(|&square| table.jump_from(square));
        let mut arrivals = vec![0; game.board().squares() as usize + 1];
        (jumps.iter().copied().chain(steps)).for_each(|jump| arrivals[jump.to as usize] += 1);
        Self {
            jumps,
            table,
            arrivals,
        }
    }

    /// The jumps, ordered by the square that they start on.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    pub fn table(&self) -> &JumpTable {
        &self.table
    }

    /// Whether no jump starts on `square`.
    #[inline]
    pub fn can_start(&self, square: u32, lifted: Option<Jump>) -> bool {
        let there = self.table.jump_from(square);
        there.is_none() || there == lifted
    }

    /// Whether no jump ends on `square`.
    #[inline]
    fn has_no_arrival(&self, square: u32, lifted: Option<Jump>) -> bool {
        self.arrivals[square as usize] == u16::from(lifted.is_some_and(|jump| jump.to == square))
    }

    /// Whether no jump starts or ends on `square`.
    #[inline]
    pub fn is_clear(&self, square: u32, lifted: Option<Jump>) -> bool {
        self.can_start(square, lifted) && self.has_no_arrival(square, lifted)
    }

    /// Whether `jump` would set off another, or be set off by one.
    #[inline]
    pub fn is_chained(&self, jump: Jump, lifted: Option<Jump>) -> bool {
        self.table.chains()
            && !(self.can_start(jump.to, lifted) && self.has_no_arrival(jump.from, lifted))
    }

    /// Whether a piece that took `jump` would be brought back to it for ever.
    #[inline]
    pub fn closes_cycle(&self, jump: Jump, lifted: Option<Jump>) -> bool {
        let mut onward = self
            .table
            .taken(jump.to)
            .take_while(|&next| Some(next) != lifted);
        self.table.chains() && onward.any(|next| next.to == jump.from)
    }

    pub fn apply(&mut self, change: Change) {
        let place = |jumps: &[Jump], jump: Jump| jumps.partition_point(|other| *other < jump);
        if let Some(old) = change.removed() {
            self.jumps.remove(place(&self.jumps, old));
            self.table.remove(old);
            self.arrivals[old.to as usize] -= 1;
        }
        if let Some(new) = change.added() {
            self.jumps.insert(place(&self.jumps, new), new);
            self.table.insert(new);
            self.arrivals[new.to as usize] += 1;
        }
    }

    /// A copy with `changes` made.
    pub fn with(&self, changes: impl IntoIterator<Item = Change>) -> Self {
        let mut layout = self.clone();
        changes.into_iter().for_each(|change| layout.apply(change));
        layout
    }
}
