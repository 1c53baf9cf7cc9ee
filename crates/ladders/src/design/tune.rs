//! The last small moves, which bring a settled board within the tolerance.

use super::Change;
use super::anneal::Climate;
use super::chance::ln;
use super::draft::Draft;
use super::meter::Going;
use super::search::{Lead, Search};
use crate::Jump;

/// The jumps whose moves are priced at a time.
const JUMPS_PRICED: usize = 24;
/// The leads that are measured before the board is shaken up.
const TRIALS: usize = 8;

impl Search<'_> {
    /// Descends towards the target and shakes the board, `rounds` times. True if it then fits.
    pub fn tune(&mut self, draft: &mut Draft, climate: Climate, rounds: u32) -> Going<bool> {
        let settled = draft.score().cost();
        for round in 0..rounds {
            // A narrow target has to be paid for in looks.
            let worst = settled.max(draft.score().cost()) + 0.8 + 0.4 * ln(f64::from(round + 1));
            if draft.score().faults == 0 && self.descend(draft, worst)? {
                return Ok(true);
            }
            let shaken = Climate {
                heat: 2.0 * climate.heat,
                ..climate
            };
            self.wander(draft, shaken, 300)?;
        }
        Ok(false)
    }

    /// Makes the best single moves that keep the cost of the looks below `worst`, while any helps.
    fn descend(&mut self, draft: &mut Draft, worst: f64) -> Going<bool> {
        let mut verdict = self.judge(draft)?;
        while !verdict.fits {
            let bound = verdict.miss.max(self.judge.near_enough());
            let mut leads = self.small_moves(draft, bound)?;
            Lead::shortlist(&mut leads, 2000);
            let mut better = None;
            for lead in self.presentable(draft, &leads, worst)? {
                better = self.attempt(draft, lead.change, verdict.miss)?;
                if better.is_some() {
                    break;
                }
            }
            match better {
                Some(better) => verdict = better,
                None => return Ok(false),
            }
        }
        Ok(true)
    }

    /// The first few `leads` that keep the board fit to play on. Of those that should meet the
    /// order, the best-looking come first.
    fn presentable(&mut self, draft: &mut Draft, leads: &[Lead], worst: f64) -> Going<Vec<Lead>> {
        let enough = self.judge.order.slack() * if self.judge.is_exact { 1.0 } else { 0.6 };
        let mut kept = Vec::new();
        for lead in leads {
            if kept.len()
                >= if lead.miss <= enough {
                    5 * TRIALS
                } else {
                    TRIALS
                }
            {
                break;
            }
            let score = draft.score_after(lead.change, &mut self.meter)?;
            if score.faults == 0 && score.cost() <= worst {
                kept.push(((lead.miss.max(enough), score.cost()), *lead));
            }
        }
        kept.sort_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
        Ok(kept
            .into_iter()
            .map(|(_, lead)| lead)
            .take(TRIALS)
            .collect())
    }

    /// Moves of the solved `draft`'s jumps that should miss by at most `bound`.
    fn small_moves(&mut self, draft: &Draft, bound: f64) -> Going<Vec<Lead>> {
        let (ground, before) = (&draft.ground, self.solver.mean());
        let mut jumps = draft.layout.jumps().to_vec();
        self.chance.sample(&mut jumps, JUMPS_PRICED);
        // The model misjudges a far move more than a near one with the same effect.
        let (heads, reach) = match (self.judge.is_exact, ground.free) {
            (true, true) => (24, draft.reach),
            (true, false) => (5, 2),
            (false, _) => (2, 1),
        };
        let mut leads = Vec::new();
        for old in jumps {
            let mut starts = vec![old.from];
            starts
                .extend((0..heads).filter_map(|_| ground.near(old.from, reach, &mut self.chance)));
            starts.sort_unstable();
            starts.dedup();
            starts.retain(|&from| from < ground.goal && draft.layout.can_start(from, Some(old)));
            for from in starts {
                let span = old.from.abs_diff(old.to) + draft.reach * ground.columns;
                let ends = ground.ends(from, old.is_snake(), span);
                let meter = &mut self.meter;
                let means =
                    self.solver
                        .means_with(&draft.layout, Some(old), from, ends.clone(), meter)?;
                for (to, &after) in ends.zip(means) {
                    let new = Jump::new(from, to);
                    let lead = Lead::new(&self.judge, Change::Move { old, new }, before, after);
                    if lead.miss <= bound && draft.can_move(old, new) {
                        leads.push(lead);
                    }
                }
            }
        }
        self.meter.spend(20 * leads.len() as u64)?;
        Ok(leads)
    }
}
