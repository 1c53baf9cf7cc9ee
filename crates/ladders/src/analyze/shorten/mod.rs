//! The ways to make a game shorter, ranked by the minutes that it then takes.

pub(super) mod remedies;

use std::ops::ControlFlow;
use std::time::Duration;

use remedies::{Remedy, tape, taped};
use serde::Serialize;

use super::estimate::race_or_estimate_within;
use super::figure::{Figure, Missing};
use super::mean::mean_within;
use crate::budget::{Budget, Progress};
use crate::formatting::sentence;
use crate::markov::{MAX_WORK, Unit};
use crate::sorting::sort_by_number;
use crate::{Edit, Game, Policy, text};

const MOST_TAPED: usize = 3;
/// Every set is tried of this many snakes: those that slow one player most.
const SHORTLIST: usize = 10;
/// Each remedy is listed with at most this many others.
const PAIRS_EACH: usize = 2;
/// A way must leave at most this share of the time that its parts, or the game as it is, take.
const WORTHWHILE: f64 = 0.99;
/// The most work that the whole search may take.
const SEARCH_WORK: u64 = 4 * MAX_WORK;
/// Candidates for one way are raced until this much work is spent: all of them, on a usual board.
const RACING_WORK: u64 = MAX_WORK / 64;
/// About how many means are found in one step of the search, and take as long as its races.
const MEANS_PER_STEP: f64 = 12.0;
const MEANS_PER_RACE: f64 = 100.0;

/// The [`Progress::stage`] of the whole search.
const STAGE: &str = "trying ways to shorten the game";

/// A way to make a game shorter.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Shortcut {
    /// The edits that make the change.
    pub edits: Vec<Edit>,
    /// The mean minutes of the changed game. Where its race has no exact answer, this is from its
    /// [`Estimate`](super::Estimate).
    pub minutes: f64,
    /// How the players pick, if the changed game has choices.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub policy: Option<Policy>,
    /// What to do, as a sentence.
    pub text: String,
    /// The changed game.
    #[serde(skip)]
    pub game: Game,
}

/// One or two remedies, and the mean turns of all players with them.
#[derive(Clone)]
struct Way {
    remedies: Vec<Remedy>,
    game: Game,
    turns: f64,
}

struct Comparison<'a, 'b> {
    game: &'a Game,
    players: usize,
    estimate_rolls: u64,
    budget: &'a mut Budget<'b>,
    /// The share of the search that is done, and the steps that the rest should take.
    fraction: f64,
    steps_left: f64,
}

/// The ways to shorten a game of `players` whose turns take so long, quickest first. It calls
/// `watch` with the share that is done, and stops if that breaks.
///
/// # Errors
///
/// [`Missing::TooMuchWork`] or [`Missing::Cancelled`].
pub fn shorten(
    game: &Game,
    players: usize,
    turn: Duration,
    estimate_rolls: u64,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Vec<Shortcut>, Missing> {
    let watcher = &mut |progress, _| watch(progress);
    shortcuts(
        game,
        players,
        turn,
        estimate_rolls,
        &mut Budget::watched(watcher),
    )
}

/// None of the ways leaves a trap.
pub(super) fn shortcuts(
    game: &Game,
    players: usize,
    turn: Duration,
    estimate_rolls: u64,
    budget: &mut Budget,
) -> Result<Vec<Shortcut>, Missing> {
    super::changes::check_policy(game)?;
    let ways = budget.allowing(SEARCH_WORK, |budget| {
        Comparison {
            game,
            players,
            estimate_rolls,
            budget,
            fraction: 0.0,
            steps_left: 0.0,
        }
        .ways()
    })?;
    budget.advance(0, STAGE, 1.0)?;
    budget.report();
    let shortcut = |way: Way| Shortcut {
        edits: way.remedies.concat(),
        minutes: way.turns * turn.as_secs_f64() / 60.0,
        text: sentence(&text::instruction(game, &way.remedies.concat()).to_string()),
        policy: way.game.policy(),
        game: way.game,
    };
    Ok(ways.into_iter().map(shortcut).collect())
}

impl Comparison<'_, '_> {
    fn ways(&mut self) -> Result<Vec<Way>, Missing> {
        let groups = remedies::groups(self.game);
        let jumps = self.game.board().jumps().iter();
        let snakes = Vec::from_iter(jumps.filter(|jump| jump.is_snake()).map(|jump| jump.from));
        self.steps_left = self.most_steps(groups.len(), snakes.len());
        let unchanged = self.best([Vec::new()])?;
        let mut found = Vec::new();
        for group in &groups {
            found.extend(self.best(group.iter().map(|remedy| vec![remedy.clone()]))?);
        }
        let snakes = self.shortlist(snakes)?;
        for count in 1..=MOST_TAPED {
            let sets = subsets(&snakes, count).into_iter();
            found.extend(self.best(sets.map(|set| vec![tape(&set)]))?);
        }
        found.extend(self.pairs(&groups, &snakes)?);
        found.extend(unchanged);
        self.steps_left = found.len() as f64;
        let mut all = Vec::new();
        for way in found {
            all.extend(self.played(way)?);
        }
        let mut ways = all.clone();
        // Whatever does less must be slower.
        ways.retain(|way| {
            let mut simpler = all.iter().filter(|other| is_simpler(other, way));
            !way.remedies.is_empty() && simpler.all(|other| way.turns < WORTHWHILE * other.turns)
        });
        sort_by_number(&mut ways, |way| way.turns);
        Ok(ways)
    }

    /// The steps of the search. Each choice of the [best](Self::best) candidate is one, and so is
    /// each race that must then be [played](Self::played).
    fn most_steps(&self, groups: usize, snakes: usize) -> f64 {
        let singles = 1 + groups + MOST_TAPED;
        let pairs = groups * (groups - 1) / 2 + groups * MOST_TAPED * snakes.min(1);
        let played = usize::from(self.game.pieces_interact(self.players));
        let played = played * (singles + PAIRS_EACH * groups);
        (singles + pairs + played) as f64 + snakes as f64 * self.steps_per_mean()
    }

    fn steps_per_mean(&self) -> f64 {
        1.0 / (MEANS_PER_STEP + MEANS_PER_RACE * f64::from(self.players > 1))
    }

    /// Counts `steps` as done. Any that were foreseen and are not taken only quicken the rest.
    fn advance(&mut self, steps: f64) {
        self.fraction += (1.0 - self.fraction) * steps / self.steps_left.max(steps);
        self.steps_left -= steps;
    }

    /// The best pairs of each group of remedies, with another group or with tape.
    fn pairs(&mut self, groups: &[Vec<Remedy>], snakes: &[u32]) -> Result<Vec<Way>, Missing> {
        let mut pairs = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            for others in groups[..index]
                .iter()
                .filter(|others| !remedies::clash(&group[0], &others[0]))
            {
                let with = |one: &Remedy| {
                    Vec::from_iter(others.iter().map(|other| vec![other.clone(), one.clone()]))
                };
                pairs.extend(self.best(group.iter().flat_map(with))?);
            }
            pairs.extend(self.with_tape(group, snakes)?);
        }
        sort_by_number(&mut pairs, |way| way.turns);
        let mut kept = vec![false; pairs.len()];

        for group in groups.iter().map(Some).chain([None]) {
            let is_of_group =
                |remedy| group.map_or(taped(remedy).is_some(), |group| group.contains(remedy));
            let uses = |&index: &usize| pairs[index].remedies.iter().any(is_of_group);
            (0..pairs.len())
                .filter(uses)
                .take(PAIRS_EACH)
                .for_each(|index| kept[index] = true);
        }
        let pairs = pairs.into_iter().zip(kept);
        Ok(pairs
            .filter_map(|(pair, kept)| kept.then_some(pair))
            .collect())
    }

    /// One of `group`, with the snakes that then matter most, taken one at a time while they help.
    fn with_tape(&mut self, group: &[Remedy], snakes: &[u32]) -> Result<Option<Way>, Missing> {
        let mut best: Option<Way> = None;
        for taken in 1..=MOST_TAPED.min(snakes.len()) {
            let (heads, group) = match best.as_ref().map(|way| &way.remedies[..]) {
                Some([tape, chosen @ ..]) if let Some(heads) = taped(tape) => {
                    (heads.to_vec(), chosen.to_vec())
                }
                _ => (Vec::new(), group.to_vec()),
            };
            let mut candidates = Vec::new();
            for &snake in snakes.iter().filter(|snake| !heads.contains(snake)) {
                let mut set = [&heads[..], &[snake]].concat();
                set.sort_unstable();
                candidates.extend(group.iter().map(|r| vec![tape(&set), r.clone()]));
            }
            let helps = |way: &Way| {
                best.as_ref()
                    .is_none_or(|best| way.turns < WORTHWHILE * best.turns)
            };
            let Some(better) = self.best(candidates)?.filter(helps) else {
                self.steps_left -= (MOST_TAPED - taken) as f64;
                break;
            };
            best = Some(better);
        }
        Ok(best)
    }

    fn shortlist(&mut self, snakes: Vec<u32>) -> Result<Vec<u32>, Missing> {
        let mut ranked = Vec::new();
        for snake in snakes {
            let mean = self.mean(&[tape(&[snake])])?;
            ranked.push((mean.unwrap_or(f64::INFINITY), snake));
            self.advance(self.steps_per_mean());
        }
        sort_by_number(&mut ranked, |snake| snake.0);
        let mut snakes = Vec::from_iter(ranked.iter().take(SHORTLIST).map(|&(_, snake)| snake));
        snakes.sort_unstable();
        Ok(snakes)
    }

    /// The quickest of `candidates` that is valid and has no trap. Pieces are taken to play apart,
    /// which is far cheaper and hardly changes the order.
    fn best(
        &mut self,
        candidates: impl IntoIterator<Item = Vec<Remedy>>,
    ) -> Result<Option<Way>, Missing> {
        let mut ranked = Vec::new();
        for remedies in candidates {
            ranked.extend(self.mean(&remedies)?.map(|mean| (mean, remedies)));
        }
        // One player's mean costs a small part of a race, and tells which to race first.
        sort_by_number(&mut ranked, |candidate| candidate.0);
        let enough = self.budget.spent() + RACING_WORK;
        let mut best: Option<Way> = None;
        for (mean, remedies) in ranked {
            let apart = [&remedies[..], &[vec![Edit::Bump(false)]]].concat();
            let Some((game, apart)) = self.changed(&remedies).zip(self.changed(&apart)) else {
                continue;
            };
            let turns = match self.players {
                1 => Some(mean),
                _ => self.turns(&apart)?,
            };
            if let Some(turns) = turns
                && best.as_ref().is_none_or(|best| turns < best.turns)
            {
                best = Some(Way {
                    remedies,
                    game,
                    turns,
                });
            }
            if self.players == 1 || self.budget.spent() > enough {
                break;
            }
        }
        self.advance(1.0);
        Ok(best)
    }

    /// `way` with the turns of its true race.
    fn played(&mut self, way: Way) -> Result<Option<Way>, Missing> {
        if !way.game.pieces_interact(self.players) {
            return Ok(Some(way));
        }
        let turns = self.turns(&way.game)?;
        self.advance(1.0);
        Ok(turns.map(|turns| Way { turns, ..way }))
    }

    /// One player's mean turns with `remedies`, if they are valid and leave no trap.
    fn mean(&mut self, remedies: &[Remedy]) -> Result<Option<f64>, Missing> {
        let Some(game) = self.changed(remedies) else {
            return Ok(None);
        };
        self.find(|budget| mean_within(&game, Unit::Turns, budget))
    }

    /// The mean turns of all the players, as a report would give them, if it would.
    fn turns(&mut self, game: &Game) -> Result<Option<f64>, Missing> {
        let (players, rolls) = (self.players, self.estimate_rolls);
        self.find(|budget| {
            race_or_estimate_within(game, players, rolls, 0, budget)?
                .turns
                .mean
        })
    }

    /// A figure that may be missing. Only the end of the budget ends the search.
    fn find(&mut self, figure: impl FnOnce(&mut Budget) -> Figure) -> Result<Option<f64>, Missing> {
        // The search also ends when its work runs out, which tells more where one race is slow.
        let left = self.budget.left();
        let fraction = 1.0 - (1.0 - self.fraction) * left as f64 / SEARCH_WORK as f64;
        let figure = self.budget.as_rest_of(
            Progress {
                stage: STAGE,
                fraction,
            },
            left,
            figure,
        );
        self.budget.check()?;
        Ok(figure.ok())
    }

    fn changed(&self, remedies: &[Remedy]) -> Option<Game> {
        // A choice that is new to the family is one that a child will make.
        let policy = self.game.policy().unwrap_or(Policy::Greedy);
        Some(
            self.game
                .edited(&remedies.concat())
                .ok()?
                .with_policy(policy),
        )
    }
}

/// Whether `one` asks for a part of what `other` does, or for less tape and nothing else.
fn is_simpler(one: &Way, other: &Way) -> bool {
    match (&one.remedies[..], &other.remedies[..]) {
        ([few], [many]) if let Some((few, many)) = taped(few).zip(taped(many)) => {
            few.len() < many.len()
        }
        (part, whole) => {
            part.len() < whole.len() && part.iter().all(|remedy| whole.contains(remedy))
        }
    }
}

/// Every `count` of `items`, each in the same order.
fn subsets(items: &[u32], count: usize) -> Vec<Vec<u32>> {
    let masks = (0..1_u32 << items.len()).filter(|mask| mask.count_ones() as usize == count);
    let members = |mask: u32| (0..items.len()).filter(move |index| mask >> index & 1 == 1);
    masks
        .map(|mask| members(mask).map(|index| items[index]).collect())
        .collect()
}
