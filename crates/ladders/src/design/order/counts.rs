//! How many snakes and ladders a new board gets.

use super::Blank;
use crate::Jump;
use crate::design::constraints::Constraints;
use crate::design::tuning::size::*;
use crate::design::{Advice, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    pub snakes: u32,
    pub ladders: u32,
}

impl Counts {
    pub fn of(jumps: &[Jump]) -> Self {
        let snakes = jumps.iter().filter(|jump| jump.is_snake()).count() as u32;
        Self {
            snakes,
            ladders: jumps.len() as u32 - snakes,
        }
    }

    pub fn total(self) -> u32 {
        self.snakes + self.ladders
    }
}

/// The counts that a [`Blank`] fixes.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub snakes: Option<u32>,
    pub ladders: Option<u32>,
    pub total: Option<u32>,
}

impl Quota {
    pub fn new(blank: &Blank) -> Result<Self, Advice> {
        let (snakes, ladders) = (blank.snakes, blank.ladders);
        let mut quota = Self {
            snakes,
            ladders,
            total: None,
        };
        let Some(total) = blank.jumps else {
            return Ok(quota);
        };
        let named = quota.least();
        if named > total || snakes.is_some() && ladders.is_some() && named < total {
            let text = format!(
                "the snakes and ladders come to {named}, but the jumps to {total}; leave one count out"
            );
            return Err(Advice::new(Setting::Counts, text));
        }
        quota.snakes = snakes.or(ladders.map(|ladders| total - ladders));
        quota.ladders = ladders.or(snakes.map(|snakes| total - snakes));
        quota.total = Some(total);
        Ok(quota)
    }

    /// The fewest jumps that it allows.
    pub fn least(self) -> u32 {
        let named = self
            .snakes
            .unwrap_or(0)
            .saturating_add(self.ladders.unwrap_or(0));
        self.total.unwrap_or(named)
    }

    /// Whether the board must have no jumps.
    pub fn allows_none_only(self) -> bool {
        self.total == Some(0) || (self.snakes, self.ladders) == (Some(0), Some(0))
    }

    pub fn is_open(self) -> bool {
        self.snakes.or(self.ladders).or(self.total).is_none()
    }

    /// Refuses more jumps than the board holds.
    pub fn check(self, constraints: &Constraints) -> Result<(), Advice> {
        let (least, most, squares) = (self.least(), constraints.capacity(), constraints.goal);
        let needs_rows = !constraints.free && !self.allows_none_only();
        if needs_rows && squares < 4 {
            let text = format!("{squares} squares leave no room for a jump; use more squares");
            return Err(Advice::new(Setting::Squares, text));
        }
        if needs_rows && constraints.columns + 1 >= squares {
            let text = "the jumps must change row, and this board has one row before the goal; \
                        use fewer columns";
            return Err(Advice::new(Setting::Columns, text));
        }
        let most_snakes = most.min(squares - 2);
        let (asked, most, kind) = match self.snakes {
            Some(snakes) if least <= most && snakes > most_snakes => {
                (snakes, most_snakes, "snakes")
            }
            _ if least > most => (least, most, "jumps"),
            _ => return Ok(()),
        };
        let why = if constraints.free {
            ""
        } else {
            " that share no square"
        };
        let text = format!(
            "a board of {squares} squares holds at most {most} {kind}{why}, not {asked}; \
             ask for fewer, or for more squares"
        );
        Err(Advice::new(Setting::Counts, text))
    }

    /// Counts that suit the board, with more snakes as `bias` rises above 0 and more ladders below.
    ///
    /// As far as the quota allows, there are `extra` snakes and ladders, and at least `heads` snakes.
    pub fn choose(
        self,
        constraints: &Constraints,
        bias: f64,
        extra: [i32; 2],
        heads: u32,
    ) -> Counts {
        let (goal, capacity) = (constraints.goal, constraints.capacity());
        let usual = f64::from(self.total.unwrap_or_else(|| usual_total(goal))) / 2.0;
        let count = |bias: f64, extra: i32| {
            (usual * (1.0 + PER_BIAS * bias) + f64::from(extra)).round() as u32
        };
        let is_mixed = !constraints.free && usual >= 1.0;
        let least_ladders = u32::from(is_mixed && bias < NO_LADDERS_BIAS);
        let snakes = count(bias, extra[0]).max(is_mixed.into());
        let ladders = count(-bias, extra[1]).max(least_ladders);
        let most = if constraints.free {
            capacity.saturating_sub(1)
        } else {
            (FULLEST * f64::from(capacity)).ceil() as u32
        };
        let beside = |others: u32| most.saturating_sub(others);
        let (snakes, ladders) = match (self.snakes, self.ladders, self.total) {
            (Some(snakes), Some(ladders), _) => (snakes, ladders),
            (_, _, Some(total)) => {
                let snakes = snakes.min(total - least_ladders).max(heads.min(total));
                let snakes = snakes.min(goal - 2);
                (snakes, total - snakes)
            }
            (Some(snakes), ..) => (snakes, ladders.min(beside(snakes))),
            (_, Some(ladders), _) => (snakes.min(beside(ladders)).max(heads), ladders),
            _ => {
                let snakes = snakes.min(beside(ladders.min(most / 2)));
                (snakes.max(heads), ladders.min(beside(snakes)))
            }
        };
        Counts { snakes, ladders }
    }
}

/// About one jump to six squares, as on bought boards, and fewer but longer on a large board.
pub fn usual_total(squares: u32) -> u32 {
    let size = f64::from(squares) / f64::from(USUAL_SQUARES);
    let pairs = if size <= 1.0 {
        FEWEST_PAIRS + (USUAL_PAIRS - FEWEST_PAIRS) * size
    } else {
        USUAL_PAIRS * size.sqrt() * size.sqrt().sqrt()
    };
    2 * pairs.round() as u32
}
