//! The jumps of a board that is being worked on.

use super::Change;
use crate::Jump;

#[derive(Clone, Debug)]
pub(super) struct Layout {
    jumps: Vec<Jump>,
    /// Where the jump from each square leads, or the square itself.
    leads_to: Vec<u32>,
    /// How many jumps end on each square.
    arrivals: Vec<u16>,
}

impl Layout {
    pub fn new(squares: u32, jumps: &[Jump]) -> Self {
        let mut layout = Self {
            jumps: Vec::new(),
            leads_to: (0..=squares).collect(),
            arrivals: vec![0; squares as usize + 1],
        };
        jumps
            .iter()
            .for_each(|&jump| layout.apply(Change::Add(jump)));
        layout
    }

    /// The jumps, ordered by the square that they start on.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    #[inline]
    pub fn leads_to(&self, square: u32) -> u32 {
        self.leads_to[square as usize]
    }

    #[inline]
    pub fn jump_from(&self, square: u32) -> Option<Jump> {
        let to = self.leads_to(square);
        (to != square).then_some(Jump::new(square, to))
    }

    /// Whether no jump but `lifted` starts on `square`.
    #[inline]
    pub fn can_start(&self, square: u32, lifted: Option<Jump>) -> bool {
        self.leads_to(square) == square || lifted.is_some_and(|jump| jump.from == square)
    }

    /// Whether no jump but `lifted` has an end on `square`.
    #[inline]
    pub fn is_clear(&self, square: u32, lifted: Option<Jump>) -> bool {
        let own = u16::from(lifted.is_some_and(|jump| jump.to == square));
        self.can_start(square, lifted) && self.arrivals[square as usize] == own
    }

    /// `square`, and each that a chain of jumps from it passes.
    pub fn chain_from(&self, square: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(square), |&at| self.jump_from(at).map(|jump| jump.to))
    }

    pub fn apply(&mut self, change: Change) {
        let place = |jumps: &[Jump], jump: Jump| jumps.partition_point(|other| *other < jump);
        if let Some(old) = change.removed() {
            self.jumps.remove(place(&self.jumps, old));
            self.leads_to[old.from as usize] = old.from;
            self.arrivals[old.to as usize] -= 1;
        }
        if let Some(new) = change.added() {
            self.jumps.insert(place(&self.jumps, new), new);
            self.leads_to[new.from as usize] = new.to;
            self.arrivals[new.to as usize] += 1;
        }
    }
}
