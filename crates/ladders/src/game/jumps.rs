//! Following jumps: which ones a piece takes, and where it comes to rest.

use super::{Jump, Rules};

/// The jump from each square.
#[derive(Clone, Debug)]
pub(crate) struct JumpTable {
    /// Where each leads. A square with no jump leads to itself.
    leads_to: Vec<u32>,
    chain: bool,
}

impl JumpTable {
    pub fn new(squares: u32, jumps: &[Jump], rules: &Rules) -> Self {
        let mut table = Self {
            leads_to: (0..=squares).collect(),
            chain: rules.chain,
        };
        jumps.iter().for_each(|&jump| table.insert(jump));
        table
    }

    pub fn insert(&mut self, jump: Jump) {
        self.leads_to[jump.from as usize] = jump.to;
    }

    pub fn remove(&mut self, jump: Jump) {
        self.leads_to[jump.from as usize] = jump.from;
    }

    #[inline]
    pub fn jump_from(&self, square: u32) -> Option<Jump> {
        let to = self.leads_to[square as usize];
        (to != square).then_some(Jump::new(square, to))
    }

    /// Whether one jump can set off another.
    #[inline]
    pub fn chains(&self) -> bool {
        self.chain
    }

    /// The jumps that a piece takes, in order, when it lands on `square`. A cycle has no end.
    pub fn taken(&self, square: u32) -> impl Iterator<Item = Jump> {
        let next = |jump: &Jump| self.jump_from(jump.to).filter(|_| self.chain);
        std::iter::successors(self.jump_from(square), next)
    }

    /// Where a piece that lands on each square comes to rest, or else the squares of each cycle.
    pub fn destinations(&self) -> Result<Vec<u32>, Vec<Vec<u32>>> {
        let mut destinations = self.leads_to.clone();
        if !self.chain {
            return Ok(destinations);
        }
        let (mut visited, mut cycles) = (vec![false; destinations.len()], Vec::new());
        for square in 0..destinations.len() as u32 {
            let is_new = |&from: &u32| !std::mem::replace(&mut visited[from as usize], true);
            let starts = self.taken(square).map(|jump| jump.from);
            let path: Vec<u32> = starts.take_while(is_new).collect();
            let Some(&last) = path.last() else { continue };
            let end = self.leads_to[last as usize];
            if let Some(first) = path.iter().position(|&passed| passed == end) {
                cycles.push(path[first..].to_vec());
            }
            for passed in path {
                destinations[passed as usize] = destinations[end as usize];
            }
        }
        cycles.is_empty().then_some(destinations).ok_or(cycles)
    }
}
