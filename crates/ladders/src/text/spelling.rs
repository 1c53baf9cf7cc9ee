//! Refusals, with the settings that would answer them.

use crate::formatting::joined;
use crate::{Edit, EditError, Fault, Game, MAX_SQUARES, Match, Message, Policy, analyze, simulate};

/// How a front end writes a setting, so that a message can say what to give.
///
/// ```
/// use ladders::{Edit, text::Spelling};
///
/// let query = Spelling { setting: |name, value| format!("{name}={value}"), separator: "&" };
/// assert_eq!(query.edits(&[Edit::Start(1), Edit::Goal(None)]), "start=1&goal=last");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    /// Writes a name, such as `max-p90`, with a value. That is as [`Edit::parse`] takes it, or a
    /// placeholder in capitals, or empty.
    pub setting: fn(&str, &str) -> String,
    /// What stands between two settings.
    pub separator: &'static str,
}

impl Spelling {
    /// The settings that make `edits`.
    pub fn edits(self, edits: &[Edit]) -> String {
        let spell = |(name, value): (&str, String)| (self.setting)(name, &value);
        joined(edits.iter().map(Edit::parts).map(spell), self.separator)
    }

    /// The settings that give the game of `way`, and its figures.
    pub fn shortcut(self, way: &analyze::Shortcut) -> String {
        let policy = way.policy.filter(|&policy| policy != Policy::Best);
        let policy = policy.map(|policy| (self.setting)("policy", &policy.to_string()));
        joined(
            [self.edits(&way.edits)].into_iter().chain(policy),
            self.separator,
        )
    }

    /// Why edits were refused, and what would help.
    pub fn refused_edit(self, error: &EditError) -> String {
        let remove = |value: &str| (self.setting)("remove", value);
        match error {
            EditError::NothingToRemove { meant, .. } => {
                let fix = meant.map_or("`ladders show` lists the jumps".to_owned(), |jump| {
                    format!("to remove {jump}, give {}", remove(&jump.from.to_string()))
                });
                format!("{}: {error}; {fix}", remove(""))
            }
            EditError::Invalid(invalid) => format!("{invalid}{}", self.help(invalid.faults())),
        }
    }

    /// Why a simulation was refused, and what would help.
    pub fn refused_simulation(self, game: &Game, error: &simulate::Error) -> String {
        use simulate::Error;
        let traps = || self.traps(&Match::new(game, 1).ok()?);
        let fixes: &[_] = match error {
            Error::Traps(_) if let Some(traps) = traps() => {
                return format!("a game may never end, because {traps}");
            }
            Error::TooLong { .. } => {
                return format!("{error}. `ladders analyze` gives exact figures without playing");
            }
            Error::LoadedDice => &[("rng", "fast"), ("weights", "equal")],
            Error::CountingBump | Error::CountingJava => &[("method", "play")],
            Error::MoreThanDice => &[("rng", "fast")],
            Error::Endless { .. } => &[("bump", "false"), ("dice", "")],
            _ => return error.to_string(),
        };
        format!("{error} ({})", self.all(fixes, ", or "))
    }

    /// The squares that can trap the pieces of `play`, and the cures, if there are any such squares.
    pub fn traps(self, play: &Match) -> Option<String> {
        let mut problem = super::trap_warning(&analyze::outlook_at(play), play.game().goal())?;
        let mut cures = Vec::from_iter(analyze::cures(play).iter().map(|cure| self.edits(cure)));
        let (game, best) = (play.game(), play.game().with_policy(Policy::Best));
        if game.has_choices() && game.policy() != Some(Policy::Best) {
            let play = game.policy().map_or("these picks", |_| "greedy play");
            problem = format!("with {play}, {problem}");
            if analyze::outlook(&best).finishes == analyze::Finishes::Always {
                cures.insert(0, (self.setting)("policy", "best"));
            }
        }
        Some(match cures.len() {
            0 => format!(
                "{problem}. Change the jumps ({}) or the dice ({})",
                self.all(&[("remove", ""), ("add", "")], ", "),
                (self.setting)("dice", "")
            ),
            all => format!(
                "{problem}. To cure that, give {}",
                Message::any_of(cures, all)
            ),
        })
    }

    /// A further line for each kind of fault that a setting can correct.
    pub(crate) fn help(self, faults: &[Fault]) -> String {
        let mut fixes = Vec::from_iter(self.larger_size(faults));
        for settings in faults.iter().filter_map(settings_for) {
            let fix = format!(
                "to change that for this run, give {}",
                self.all(settings, " or ")
            );
            if !fixes.contains(&fix) {
                fixes.push(fix);
            }
        }
        fixes.iter().map(|fix| format!("\nhelp: {fix}")).collect()
    }

    fn larger_size(self, faults: &[Fault]) -> Option<String> {
        let needed = faults.iter().filter_map(squares_needed).max();
        let needed = needed.filter(|&squares| squares <= MAX_SQUARES)?;
        let squares = (self.setting)("squares", "");
        let fix =
            format!("if the board is larger, give its size with {squares} ({needed} or more)");
        let if_side = faults.iter().find_map(squares_if_side);
        Some(match if_side.filter(|&all| all >= needed) {
            Some(all) => format!(
                "{fix}; if its size is that of one side, give {}",
                self.edits(&[Edit::Squares(all)])
            ),
            None => fix,
        })
    }

    pub(crate) fn all(self, settings: &[(&str, &str)], between: &str) -> String {
        joined(
            settings
                .iter()
                .map(|(name, value)| (self.setting)(name, value)),
            between,
        )
    }
}

fn squares_needed(fault: &Fault) -> Option<u32> {
    match *fault {
        Fault::JumpOffBoard { jump, .. } if jump.from.min(jump.to) > 0 => {
            Some(jump.to.max(jump.from.saturating_add(1)))
        }
        Fault::JumpFromGoal(jump) => Some(jump.from.saturating_add(1)),
        Fault::LabelOffBoard { square, .. } | Fault::AnswerOffBoard { square, .. }
            if square > 0 =>
        {
            Some(square)
        }
        _ => None,
    }
}

/// Programs often mean ten by ten when they say `size: 10`.
fn squares_if_side(fault: &Fault) -> Option<u32> {
    const LONGEST_SIDE: u32 = 12;
    match *fault {
        Fault::JumpOffBoard { squares, .. } if squares <= LONGEST_SIDE => Some(squares * squares),
        _ => None,
    }
}

/// Settings, any one of which would correct `fault`.
fn settings_for(fault: &Fault) -> Option<&'static [(&'static str, &'static str)]> {
    Some(match fault {
        Fault::Squares(_) => &[("squares", "N")],
        Fault::Columns(_) => &[("columns", "C")],
        Fault::Cycle(_) => &[("remove", "SQUARE"), ("chain", "false")],
        Fault::Start { .. } => &[("start", "SQUARE")],
        Fault::WeightCount { .. } => &[("weights", "W,.."), ("weights", "equal")],
        Fault::BounceTooFar { .. } => &[("dice", "DICE"), ("overshoot", "stay")],
        Fault::PickFromOneDie => &[("dice", "2d6"), ("choose", "none")],
        Fault::SumWithoutDie => &[("choose", "die,sum")],
        Fault::WeightsWithSets => &[("weights", "equal")],
        Fault::UndoWithChoices => &[("third", "restart")],
        Fault::NoEntry => &[("enter", "ROLL,.."), ("enter", "any")],
        Fault::Goal { .. } => &[("goal", "SQUARE"), ("goal", "last")],
        Fault::Entry { .. } => &[("entry", "SQUARE"), ("entry", "none")],
        Fault::EntryWithoutEnter => &[("enter", "ROLL,.."), ("entry", "none")],
        Fault::ActionOffBoard { .. } | Fault::ActionOnGoal { .. } => &[("remove", "SQUARE")],
        Fault::EndlessTurn(_)
        | Fault::EndlessSet(..)
        | Fault::DoublesWithOneDie
        | Fault::NoRollAgain => &[("dice", "DICE"), ("again", "never")],
        _ => return None,
    })
}
