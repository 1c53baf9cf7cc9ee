//! How many snakes and ladders a new board gets.

use super::chance::Chance;
use super::ground::Ground;
use super::{Advice, Blank, Setting};
use crate::Jump;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Counts {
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
pub(super) struct Quota {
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

    pub fn is_fixed(self) -> bool {
        self.snakes.is_some() && self.ladders.is_some() || self.total == Some(0)
    }

    pub fn is_open(self) -> bool {
        self.snakes.is_none() && self.ladders.is_none() && self.total.is_none()
    }

    /// Refuses more jumps than `ground` holds.
    pub fn check(self, ground: &Ground) -> Result<(), Advice> {
        let (least, most, squares) = (self.least(), capacity(ground), ground.goal);
        let needs_rows = !(ground.free || self.is_fixed() && least == 0);
        if needs_rows && squares < 4 {
            let text = format!("{squares} squares leave no room for a jump; use more squares");
            return Err(Advice::new(Setting::Squares, text));
        }
        if needs_rows && ground.columns + 1 >= squares {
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
        let why = if ground.free {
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

    /// `counts` with at least `snakes` snakes, as far as the quota allows.
    pub fn with_snakes(self, mut counts: Counts, snakes: u32) -> Counts {
        let lacking = snakes.saturating_sub(counts.snakes);
        match (self.snakes, self.total) {
            (Some(_), _) => {}
            (None, None) => counts.snakes += lacking,
            (None, Some(_)) => {
                let turned = lacking.min(counts.ladders);
                (counts.snakes, counts.ladders) = (counts.snakes + turned, counts.ladders - turned);
            }
        }
        counts
    }

    /// Counts that suit `ground`, with more snakes as `lean` rises above 0 and more ladders below.
    ///
    /// `jitter` is how many jumps of each kind may be added or dropped at random.
    pub fn choose(self, ground: &Ground, lean: f64, jitter: u32, chance: &mut Chance) -> Counts {
        let usual = f64::from(self.total.unwrap_or_else(|| usual_total(ground.goal))) / 2.0;
        let mixed = !ground.free && usual >= 1.0;
        // There is always a snake to fear. To do without ladders is dull, and the last resort.
        let (least_snakes, least_ladders) = (u32::from(mixed), u32::from(mixed && lean < 3.0));
        let mut count = |lean: f64, least: u32| {
            let wanted = usual * (1.0 + 0.4 * lean) + f64::from(chance.within(jitter));
            ((wanted + 0.5) as u32).max(least)
        };
        let (snakes, ladders) = (count(lean, least_snakes), count(-lean, least_ladders));
        let most = match ground.free {
            true => capacity(ground).saturating_sub(1),
            false => (capacity(ground) * 3).div_ceil(5),
        };
        let (snakes, ladders) = match (self.snakes, self.ladders, self.total) {
            (Some(snakes), Some(ladders), _) => (snakes, ladders),
            (_, _, Some(total)) => {
                let snakes = snakes.min(total - least_ladders).min(ground.goal - 2);
                (snakes, total - snakes)
            }
            (Some(snakes), ..) => (snakes, ladders.min(most.saturating_sub(snakes))),
            (_, Some(ladders), _) => (snakes.min(most.saturating_sub(ladders)), ladders),
            _ if snakes > ladders => {
                let ladders = ladders.min(most / 2);
                (snakes.min(most - ladders), ladders)
            }
            _ => {
                let snakes = snakes.min(most / 2);
                (snakes, ladders.min(most - snakes))
            }
        };
        Counts { snakes, ladders }
    }
}

/// The most jumps that the squares can hold.
fn capacity(ground: &Ground) -> u32 {
    match ground.free {
        true => ground.goal - 1,
        false => {
            let ends = ground.goal - 1 - ground.start.min(1);
            (ends / 2).min(ground.goal - 1 - ground.start)
        }
    }
}

/// About one jump to six squares, as on bought boards, and fewer but longer on a large board.
pub(super) fn usual_total(squares: u32) -> u32 {
    let hundreds = f64::from(squares) / 100.0;
    let pairs = match squares {
        0..=100 => 0.8 + 7.4 * hundreds,
        _ => 8.2 * hundreds.sqrt() * hundreds.sqrt().sqrt(),
    };
    2 * (pairs + 0.5) as u32
}
