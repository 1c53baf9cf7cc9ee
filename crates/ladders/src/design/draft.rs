//! A board in the making: its jumps, with their looks unless the order is `free`.

use super::Change;
use super::chance::Chance;
use super::counts::Counts;
use super::ground::Ground;
use super::layout::Layout;
use super::looks::{self, Looks, Score};
use super::meter::{Going, Meter};
use crate::Jump;

#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub ground: Ground,
    pub layout: Layout,
    looks: Option<Looks>,
    /// The rows or columns that most jumps span at most.
    pub reach: u32,
}

impl Draft {
    /// A board with no jumps yet, that is to have `counts`.
    pub fn empty(ground: Ground, counts: Counts) -> Self {
        let reach = match ground.free {
            true => ground.rows.max(ground.columns).min(16),
            false => (2.4 * looks::room(&ground, counts.total())) as u32,
        };
        Self {
            layout: Layout::new(ground.goal, &[]),
            looks: (!ground.free).then(|| Looks::new(&ground, counts)),
            ground,
            reach,
        }
    }

    pub fn of(ground: Ground, jumps: &[Jump]) -> Self {
        let mut draft = Self::empty(ground, Counts::of(jumps));
        jumps
            .iter()
            .for_each(|&jump| draft.apply(Change::Add(jump)));
        draft
    }

    /// Lays `counts` jumps at random, the first snakes from `dead_ends`. False if they do not fit.
    pub fn scatter(
        &mut self,
        counts: Counts,
        dead_ends: &[u32],
        chance: &mut Chance,
        meter: &mut Meter,
    ) -> Going<bool> {
        let goal = self.ground.goal;
        let mut heads = dead_ends.to_vec();
        if heads.is_empty() && !self.ground.free {
            heads.push(goal - 1 - chance.below(looks::home_stretch(&self.ground).min(goal - 1)));
        }
        let mut left = counts;
        while left.total() > 0 {
            let head = heads.pop().filter(|_| left.snakes > 0);
            let snake = head.is_some() || chance.below(left.total()) < left.snakes;
            let mut tries = 0..200 + 20 * goal;
            let jump = tries.find_map(|tried| {
                let from = head.filter(|_| tried < 200);
                let from = from.unwrap_or_else(|| 1 + chance.below(goal - 1));
                let to = self
                    .ground
                    .near(from, self.reach / 2 + 1 + tried / 50, chance)?;
                let jump = Jump::new(from, to);
                let is_first_choice = head.is_some() && tried < 150 && !self.ground.free;
                let will_do = !is_first_choice || looks::is_feared(&self.ground, jump);
                (will_do && jump.is_snake() == snake && self.allows(None, jump)).then_some(jump)
            });
            meter.spend(20 * u64::from(tries.start))?;
            let Some(jump) = jump else { return Ok(false) };
            self.apply(Change::Add(jump));
            *(if snake {
                &mut left.snakes
            } else {
                &mut left.ladders
            }) -= 1;
        }
        Ok(true)
    }

    /// A random move of a random jump that keeps its kind, if the one drawn is allowed.
    pub fn propose(&self, chance: &mut Chance) -> Option<Change> {
        let (ground, jumps) = (&self.ground, self.layout.jumps());
        let old = *jumps.get(chance.index(jumps))?;
        let reach = match chance.below(16) {
            0 => ground.rows.max(ground.columns),
            1..6 => self.reach,
            _ => 1 + self.reach / 6,
        };
        let new = match chance.below(10) {
            0..3 => Jump::new(old.from, ground.near(old.to, reach, chance)?),
            3..6 => Jump::new(ground.near(old.from, reach, chance)?, old.to),
            6..8 => {
                let (rows, columns) = (chance.within(reach), chance.within(reach));
                let shifted = |square| ground.shifted(square, rows, columns);
                Jump::new(shifted(old.from)?, shifted(old.to)?)
            }
            _ => {
                let one = 1 + chance.below(ground.goal);
                let other = ground.near(one, self.reach, chance)?;
                match (one > other) == old.is_snake() {
                    true => Jump::new(one, other),
                    false => Jump::new(other, one),
                }
            }
        };
        self.can_move(old, new).then_some(Change::Move { old, new })
    }

    #[inline]
    pub fn allows(&self, lifted: Option<Jump>, jump: Jump) -> bool {
        self.ground.allows(&self.layout, lifted, jump)
    }

    /// Whether `new` is another jump of the same kind, and may replace `old`.
    #[inline]
    pub fn can_move(&self, old: Jump, new: Jump) -> bool {
        new != old && new.is_snake() == old.is_snake() && self.allows(Some(old), new)
    }

    pub fn score(&self) -> Score {
        self.looks
            .as_ref()
            .map(|looks| looks.score)
            .unwrap_or_default()
    }

    /// The score that `change` would give.
    pub fn score_after(&mut self, change: Change, meter: &mut Meter) -> Going<Score> {
        let Some(looks) = &mut self.looks else {
            return Ok(Score::default());
        };
        let score = looks.after(&self.ground, change);
        meter.spend(std::mem::take(&mut looks.steps))?;
        Ok(score)
    }

    pub fn apply(&mut self, change: Change) {
        self.layout.apply(change);
        if let Some(looks) = &mut self.looks {
            looks.apply(&self.ground, change);
        }
    }

    /// Takes back `changes`, which were applied in this order.
    pub fn undo(&mut self, changes: &[Change]) {
        changes
            .iter()
            .rev()
            .for_each(|change| self.apply(change.inverse()));
    }
}
