//! What came of an order for a board.

use super::{Spelling, contents, round_unit};
use crate::design::{Advice, Design, DesignError, Length, Miss, Order, Setting};
use crate::formatting::{counted, joined};

/// Tells what came of an order.
#[derive(Clone, Copy, Debug)]
pub struct OrderText<'a> {
    /// The order.
    pub order: &'a Order,
    /// The pace at which lengths are given in minutes.
    pub seconds_per_turn: f64,
    /// Whether a board is repaired, and not new.
    pub is_repair: bool,
    /// How advice names a setting.
    pub spelling: Spelling,
}

impl OrderText<'_> {
    /// What was made, and how its games go.
    pub fn summary(&self, design: &Design) -> String {
        let made = if self.is_repair {
            changes(design)
        } else {
            format!("Made {}.", contents(design.game().board()))
        };
        format!(
            "{made}\n{}\nSeed: {}",
            self.figures(design),
            self.order.seed
        )
    }

    /// Why there is no board, and what would help.
    pub fn refusal(&self, error: &DesignError) -> String {
        match error {
            DesignError::Missed(miss) => self.miss(miss),
            DesignError::Refused(advice) => self.with_setting(advice),
            _ => error.to_string(),
        }
    }

    fn miss(&self, miss: &Miss) -> String {
        let (mut target, seed) = (self.target(), self.order.seed);
        if miss.would_spoil() {
            target += " without spoiling the game";
        }
        let mut text = if miss.is_impossible() {
            format!("no board that is allowed {target}")
        } else {
            format!("found no board that {target} (seed {seed})")
        };
        text += &format!("\n{}\nWhat would help:", self.nearest(miss.nearest()));
        for advice in miss.advice() {
            text += &format!("\n  {}", self.with_setting(advice));
        }
        text
    }

    /// The best that a search had found when it was stopped.
    pub fn interruption(&self, result: &Result<Design, DesignError>) -> String {
        let best = match result {
            Ok(design) => Some(design),
            Err(DesignError::Missed(miss)) => miss.nearest(),
            Err(_) => None,
        };
        format!(
            "Stopped (seed {}).\n{}",
            self.order.seed,
            self.nearest(best)
        )
    }

    /// For the progress bar. `mean` is in the order's unit.
    pub fn so_far(&self, mean: f64) -> String {
        format!("(nearest {mean:.*})", self.decimals())
    }

    fn with_setting(&self, advice: &Advice) -> String {
        let settings: &[_] = match advice.setting() {
            Setting::Length if self.order.at_most => &[("max-minutes", "")],
            Setting::Length if matches!(self.order.length, Length::Minutes { .. }) => {
                &[("minutes", "")]
            }
            Setting::Length => &[("mean", "")],
            Setting::SecondsPerTurn => &[("seconds-per-turn", "")],
            Setting::Players => &[("players", "")],
            Setting::Tolerance => &[("tolerance", "")],
            Setting::MaxP90 => &[("max-p90", "")],
            Setting::Free => &[("free", "")],
            Setting::Budget => &[("time-limit", "")],
            Setting::Squares => &[("squares", "")],
            Setting::Columns => &[("columns", "")],
            Setting::Counts => {
                &["snake-count", "ladder-count", "jump-count"].map(|name| (name, ""))
            }
            Setting::Changes => &[("changes", "")],
            Setting::RemoveOnly => &[("remove-only", "")],
            Setting::Choices => &[("choose", ""), ("dice", "")],
            Setting::Overshoot => &[("overshoot", "win")],
            _ => return advice.to_string(),
        };
        format!("{}: {advice}", self.spelling.all(settings, ", "))
    }

    fn nearest(&self, design: Option<&Design>) -> String {
        let Some(design) = design else {
            return "The search ended before it had measured a board on which every game finishes."
                .into();
        };
        let what = match design.changes() {
            [] if self.is_repair => "The nearest was the board as it is.".into(),
            [] => format!("The nearest had {}.", contents(design.game().board())),
            _ => format!("The nearest was to{}", listed_changes(design)),
        };
        format!("{what}\n{}", self.figures(design))
    }

    fn figures(&self, design: &Design) -> String {
        let (rounds, word, seconds) = (
            design.mean_rounds(),
            round_unit(self.order.players),
            self.seconds_per_turn,
        );
        let players = counted(self.order.players as f64, "player");
        let decimals = if design.standard_error().is_some() {
            2
        } else {
            self.decimals()
        };
        let minutes = design.mean_turns() * seconds / 60.0;
        let mut text = format!(
            "A game for {players} takes {rounds:.decimals$} {word}s on average: \
             {minutes:.1} minutes at {seconds} s a turn."
        );
        if let Some(p90) = design.p90() {
            text += &format!("\nNine games in ten end within {p90} {word}s.");
        }
        if let Some(error) = design.standard_error() {
            let margin = (200.0 * error).ceil() / 100.0;
            text += &format!(
                "\nThese are estimates, from simulated games. The mean is within {margin:.2} rounds, 19 times in 20."
            );
        }
        text
    }

    fn target(&self) -> String {
        let (order, word) = (self.order, round_unit(self.order.players));
        let length = match order.length {
            Length::Minutes { minutes, .. } if order.at_most => {
                Some(format!("takes at most {minutes} minutes"))
            }
            Length::Minutes { minutes, .. } => Some(format!("takes {minutes} minutes")),
            Length::Rounds(rounds) => Some(format!("takes {rounds} ± {} {word}s", order.tolerance)),
            _ => None,
        };
        let p90 = (order.max_p90).map(|p90| format!("ends nine games in ten within {p90} {word}s"));
        joined(length.into_iter().chain(p90), " and ")
    }

    /// Enough decimals to see that a mean is within the tolerance.
    fn decimals(&self) -> usize {
        (1.0 - self.order.tolerance.log10().floor()).clamp(2.0, 15.0) as usize
    }
}

fn changes(design: &Design) -> String {
    let (made, needed) = (design.changes().len(), design.changes_needed());
    let standing = match made {
        0 => return "No change is needed.".into(),
        _ if made == needed => "the fewest possible".into(),
        _ => format!("the fewest found (as few as {needed} may be enough)"),
    };
    format!(
        "{}, {standing}:{}",
        counted(made as f64, "change"),
        listed_changes(design)
    )
}

fn listed_changes(design: &Design) -> String {
    design
        .changes()
        .iter()
        .map(|change| format!("\n  {change}"))
        .collect()
}
