//! The exercise `simulate`. Dice differ from one program to the next, so its marks are for four
//! things that every right output has.

mod distribution;
mod search;
mod table;
#[cfg(test)]
mod tests;

use self::distribution::Distribution;
use self::search::Tables;
use self::table::{Tabulation, games_in, mean_of, written};
use super::Unsuitable;
use super::cases::Case;
use super::marks::{CaseMark, Marks, Mistake, MistakeKind, misspelling, unasked};
use super::program::{Program, Response, Trial, lines, respond};
use super::scheme::{Credit, Scheme, share};
use ladders::Game;
use ladders::formatting::{counted, grouped, number};
use ladders::simulate::{Options, Rng, simulate};
use ladders::text::GAMES_PROMPT;

/// Enough to tell the chute from 47 from the chute from 48, all but once in 100,000 times.
pub const DEFAULT_GAMES: u64 = 500_000;
/// The sample, and a run that shows a rounded average.
const SMALL_RUNS: [u64; 2] = [5, 997];
const MOST_TURNS: f64 = 1e9;
/// The time allowed: a slow Python program needs about half of this.
const SECONDS_TO_START: f64 = 5.0;
const SECONDS_PER_TURN: f64 = 5e-6;
/// An average may differ from its table's by this share, for the rounding of a running sum.
const ROUNDING: f64 = 1e-9;

pub(crate) const CHECKS: [&str; 4] = [PROMPT, FORMAT, SUMS, LENGTHS];
const PROMPT: &str = "the prompt";
const FORMAT: &str = "the format";
const SUMS: &str = "the sums";
const LENGTHS: &str = "the lengths";

/// The exercise `simulate` on one board.
#[derive(Debug)]
pub struct Simulating {
    pub(crate) game: Game,
    /// Their outputs are those of Java's generator with seed 0, if it can throw the game's dice.
    pub(crate) cases: Vec<Case>,
    sizes: [u64; 3],
    lengths: Distribution,
}

/// One run of a program.
struct Reply<'a> {
    games: u64,
    case: &'a Case,
    response: &'a Response,
    read: Tabulation<'a>,
    histogram: Vec<(u64, u64)>,
}

/// Something wrong with a [`Reply`].
struct Finding<'a> {
    check: &'static str,
    reply: &'a Reply<'a>,
    /// A right output.
    expected: String,
    /// What is wrong, as a clause that follows `With 10 games,`.
    fact: String,
    mistakes: Vec<Mistake>,
}

fn case(game: &Game, games: u64) -> Result<Case, Unsuitable> {
    let (fast, mut java) = (Options::new(games, 0), Options::new(games, 0));
    java.rng = Rng::Java;
    let run = simulate(game, &java).or_else(|_| simulate(game, &fast));
    Ok(Case {
        name: counted(games as f64, "game"),
        input: format!("{games}\n"),
        output: written(
            run.map_err(|error| Unsuitable::Other(error.to_string()))?
                .histogram(),
        ),
    })
}

/// A prime number of games that is not handed out. Their average has many digits.
fn fresh_size(seed: u64) -> u64 {
    let is_prime = |&games: &u64| (2..=games.isqrt()).all(|factor| !games.is_multiple_of(factor));
    (1_000 + seed % 1_000..)
        .find(is_prime)
        .expect("primes have no end")
}

impl Simulating {
    /// The exercise on `game`, whose largest run has `games` games.
    pub fn new(game: &Game, games: u64) -> Result<Self, Unsuitable> {
        Unsuitable::refuse_decisions(game)?;
        let lengths = Distribution::of(game).ok_or(Unsuitable::Endless)?;
        let most = (MOST_TURNS / lengths.mean()) as u64;
        if games > most {
            return Err(Unsuitable::Games(most));
        }
        let sizes = [SMALL_RUNS[0], SMALL_RUNS[1], games];
        Ok(Self {
            game: game.clone(),
            cases: sizes
                .iter()
                .map(|&games| case(game, games))
                .collect::<Result<_, _>>()?,
            sizes,
            lengths,
        })
    }

    pub(crate) fn accepts_tables_of(&self, other: &Self) -> bool {
        let fits = |case: &Case| self.lengths.fits(&Tabulation::read(&case.output).rows);
        other.cases.iter().all(fits)
    }

    pub(crate) fn most_games(&self) -> u64 {
        self.sizes[2]
    }

    pub(crate) fn seconds(&self, games: u64) -> u32 {
        (SECONDS_TO_START + SECONDS_PER_TURN * games as f64 * self.lengths.mean()) as u32
    }

    /// Whether `output` has the very table of the second case.
    pub(crate) fn has_table(&self, output: &str) -> bool {
        Tabulation::read(output).histogram() == Tabulation::read(&self.cases[1].output).rows
    }

    pub(crate) fn mark(&self, program: Program<'_>, seed: u64, allows_prompts: bool) -> Marks {
        let fresh = case(&self.game, fresh_size(seed)).expect("the other runs were made");
        let trial = |(case, games): (&Case, u64)| Trial {
            seconds: self.seconds(games),
            ..Trial::new(&*case.input)
        };
        let runs = || {
            [
                (&self.cases[0], self.sizes[0]),
                (&fresh, fresh_size(seed)),
                (&self.cases[2], self.sizes[2]),
            ]
            .into_iter()
        };
        let responses = respond(program, &runs().map(trial).collect::<Vec<_>>());
        let replies = runs().zip(&responses).map(|((case, games), response)| {
            let read = Tabulation::read(&response.stdout);
            let histogram = read.histogram();
            Reply {
                games,
                case,
                response,
                read,
                histogram,
            }
        });
        let replies: Vec<_> = replies.collect();
        let readable: Vec<_> = replies
            .iter()
            .filter(|reply| reply.unreadable().is_none())
            .collect();

        let checks = [Reply::prompt, Reply::wording, Reply::rows, Reply::sums];
        let mut findings: Vec<_> = checks[usize::from(allows_prompts)..]
            .iter()
            .filter_map(|check| readable.iter().find_map(|reply| check(reply)))
            .collect();
        if let Some(finding) = replies.iter().find_map(Reply::unreadable) {
            findings.push(finding);
        } else if let Some(cut_off) = self.cut_off(&replies[1], &replies[2]) {
            // The games that are lost explain the sums.
            let sums = findings.iter_mut().filter(|finding| finding.check == SUMS);
            sums.for_each(|finding| finding.mistakes.clear());
            findings.push(cut_off);
        } else {
            let of_small = || {
                (!self.lengths.fits(&replies[1].histogram)).then(|| self.wrong_table(&replies[1]))
            };
            findings.extend(
                self.wrong_lengths(&replies[1], &replies[2])
                    .or_else(of_small),
            );
        }

        findings.sort_by_key(|finding| (finding.mistakes.is_empty(), finding.reply.games));
        let passes = |check| !readable.is_empty() && findings.iter().all(|f| f.check != check);
        let failure = findings.first().map(|finding| {
            let case = finding
                .reply
                .case_for(finding.check, finding.expected.clone());
            let message = format!("With {}, {}", finding.reply.case.name, finding.fact);
            case.counterexample(finding.reply.response, message)
        });
        Marks {
            cases: CHECKS
                .map(|check| CaseMark::new(check, passes(check)))
                .to_vec(),
            credit: self.credit(&readable, &findings),
            scheme: Scheme::default(),
            failure,
            mistakes: findings
                .into_iter()
                .flat_map(|finding| finding.mistakes)
                .collect(),
        }
    }

    /// A mistake that is named costs a share of its part. Otherwise the credit goes by how much of
    /// the table lies under the exact distribution.
    fn credit(&self, readable: &[&Reply<'_>], findings: &[Finding<'_>]) -> Credit {
        /// The cost of a wrong rule, and the most that a run which fails leaves of the other two.
        const RULE: f64 = 0.25;
        let form =
            share([PROMPT, FORMAT, SUMS].map(|check| findings.iter().all(|f| f.check != check)));
        let Some(wrong) = findings.iter().find(|finding| finding.check == LENGTHS) else {
            return Credit {
                form,
                ..Credit::FULL
            };
        };
        let is_read = |games| readable.iter().any(|reply| reply.games == games);
        let is_named = |mistake: &Mistake| mistake.kind != MistakeKind::Unknown;
        let overlap = |reply: &Reply<'_>| self.lengths.overlap(&reply.histogram).powi(2);
        let share = match readable {
            _ if is_read(wrong.reply.games) && wrong.mistakes.iter().all(is_named) => {
                let jumps: usize = wrong.mistakes.iter().map(|mistake| mistake.jumps).sum();
                let rules = wrong
                    .mistakes
                    .iter()
                    .filter(|mistake| mistake.jumps == 0)
                    .count();
                let all = self.game.board().jumps().len().max(1);
                return Credit {
                    rules: 1.0 - RULE * rules as f64,
                    jumps: 1.0 - jumps as f64 / all as f64,
                    form,
                };
            }
            _ if is_read(wrong.reply.games) => (1.0 - RULE / 2.0) * overlap(wrong.reply),
            // It has the run that was handed out, and not a smaller one.
            _ if is_read(self.sizes[2]) => 0.0,
            [_, small] if self.lengths.fits(&small.histogram) => 1.0 - RULE,
            [_, small] => (1.0 - RULE) * overlap(small),
            [sample] if sample.histogram.len() > 1 => RULE,
            _ => 0.0,
        };
        Credit {
            rules: share,
            jumps: share,
            form: form * (2.0 * share).min(1.0),
        }
    }

    fn wrong_table<'a>(&self, reply: &'a Reply<'a>) -> Finding<'a> {
        let fact = format!(
            "the table is not one that this game gives.\nIts games take {} turns on average, and the exact figure is {}.",
            number(mean_of(&reply.histogram), 3),
            number(self.lengths.mean(), 3)
        );
        reply.finding(LENGTHS, fact, Mistake::unknown())
    }

    /// Whether the table is right but for its longest games, which are lost or shortened.
    fn cut_off<'a>(&self, small: &Reply<'_>, large: &'a Reply<'a>) -> Option<Finding<'a>> {
        let longest = large.histogram.last()?.0;
        let lost = |reply: &Reply<'_>| reply.games.checked_sub(games_in(&reply.histogram));
        let (lost, lost_of_few) = (lost(large)?, lost(small)?);
        // A loop that runs once too few loses as many games from either run.
        let (is_cut, fate) = if lost > lost_of_few {
            let whole = [&large.histogram[..], &[(longest.saturating_add(1), lost)]].concat();
            (
                self.lengths.capped(longest.saturating_add(1)).fits(&whole),
                "leaves out",
            )
        } else {
            let fits = |lengths: &Distribution| lengths.fits(&large.histogram);
            (
                fits(&self.lengths.capped(longest)) && !fits(&self.lengths),
                "cuts short",
            )
        };
        let message = format!(
            "It {fate} the games that take more than {longest} turns or so. \
             A game has no longest length, so let the table grow as needed."
        );
        let fact = format!("its table stops at {longest} turns, and some games are longer.");
        let finding = large.finding(LENGTHS, fact, Mistake::new(MistakeKind::Table, message));
        (is_cut && longest as f64 > self.lengths.mean()).then_some(finding)
    }

    fn wrong_lengths<'a>(&self, small: &Reply<'_>, large: &'a Reply<'a>) -> Option<Finding<'a>> {
        if Tabulation::read(&large.case.output).rows == large.histogram {
            return None;
        }
        let tables = Tables {
            right: &self.game,
            small: &small.histogram,
            large: &large.histogram,
        };
        // Counts that do not add up are found elsewhere, and could be of any size.
        let is_countable = |reply: &Reply<'_>| games_in(&reply.histogram) <= 2 * reply.games;
        let is_countable = is_countable(small) && is_countable(large);
        if self.lengths.fits(&large.histogram) && !(is_countable && tables.betray_another_game()) {
            return None;
        }
        let mut finding = self.wrong_table(large);
        if is_countable {
            finding.mistakes = tables.explain();
        }
        Some(finding)
    }
}

impl<'a> Reply<'a> {
    fn case_for(&self, check: &str, output: String) -> Case {
        Case {
            name: check.to_owned(),
            input: self.case.input.clone(),
            output,
        }
    }

    fn finding(&'a self, check: &'static str, fact: String, mistake: Mistake) -> Finding<'a> {
        Finding {
            check,
            reply: self,
            expected: self.case.output.clone(),
            fact,
            mistakes: vec![mistake],
        }
    }

    /// A finding that shows the first line that differs from the program's own figures, set right.
    fn wrong_line(
        &'a self,
        check: &'static str,
        kind: MistakeKind,
        message: String,
    ) -> Finding<'a> {
        let right = self.case_for(check, self.read.reworded(self.games, &self.histogram));
        let fact = right.first_fault(self.response);
        Finding {
            expected: right.output,
            ..self.finding(check, fact, Mistake::new(kind, message))
        }
    }

    fn unreadable(&'a self) -> Option<Finding<'a>> {
        if let Some((mishap, mistake)) = self.response.mishap().zip(self.response.mistake("It")) {
            return Some(self.finding(LENGTHS, format!("the program {mishap}."), mistake));
        }
        let is_silent = lines(&self.response.stdout).next().is_none();
        let mistake = if is_silent {
            Mistake::silence()
        } else {
            Mistake::unknown()
        };
        let fact = "it prints no table of turns and games.".to_owned();
        self.histogram
            .is_empty()
            .then(|| self.finding(LENGTHS, fact, mistake))
    }

    fn prompt(&'a self) -> Option<Finding<'a>> {
        let (printed, wanted) = (self.read.preamble, GAMES_PROMPT.trim_end());
        let breaks_line = printed.ends_with('\n') || self.read.body.starts_with(['\r', '\n']);
        let message = match printed.trim().split_once(wanted) {
            Some(("", "")) if breaks_line => {
                "It ends the line after the prompt. Leave a space there, and no new line."
                    .to_owned()
            }
            Some(("", "")) if printed == GAMES_PROMPT => return None,
            Some((before, _)) if !before.is_empty() => unasked(before),
            None if printed.trim().is_empty() => {
                format!("It does not print the prompt `{GAMES_PROMPT}`.")
            }
            _ => misspelling(printed, GAMES_PROMPT),
        };
        Some(self.wrong_line(PROMPT, MistakeKind::Wording, message))
    }

    fn wording(&'a self) -> Option<Finding<'a>> {
        let right = self.read.reworded(self.games, &self.read.rows);
        let right: Vec<_> = lines(&right[GAMES_PROMPT.len()..]).collect();
        let printed: Vec<_> = lines(self.read.body).collect();
        let index =
            (0..printed.len().max(right.len())).find(|&i| printed.get(i) != right.get(i))?;
        let message = match (printed.get(index), right.get(index)) {
            (Some(line), Some(wanted)) if printed.len() == right.len() => misspelling(line, wanted),
            (Some(line), _) if printed.len() > right.len() => unasked(line),
            (_, wanted) => format!("It leaves out the line `{}`.", wanted?),
        };
        Some(self.wrong_line(FORMAT, MistakeKind::Wording, message))
    }

    fn rows(&'a self) -> Option<Finding<'a>> {
        let message = if self.read.rows.iter().any(|&(_, games)| games == 0) {
            "Its table has rows for lengths that no game had. Leave out the rows of 0 games."
        } else if self.read.rows != self.histogram {
            "Its table is not in order. Print one row for each length, the shortest first."
        } else {
            return None;
        };
        Some(self.wrong_line(FORMAT, MistakeKind::Table, message.to_owned()))
    }

    fn sums(&'a self) -> Option<Finding<'a>> {
        let (sum, mean) = (games_in(&self.histogram), mean_of(&self.histogram));
        let (fact, message) = if sum != self.games {
            let fact = format!("the counts in its table add up to {}.", grouped(sum));
            (
                fact,
                "Its counts do not add up. Check how often the loop runs, and that each game is counted once.",
            )
        } else if let Some(total) = self.read.total.filter(|&total| total != sum) {
            let fact = format!("it gives the total as {total}.");
            (fact, "Its total is not the number of games in its table.")
        } else {
            let text = self.read.average.as_ref()?;
            let average = text.parse().unwrap_or(f64::INFINITY);
            let decimals = text.split_once('.').map_or(0, |(_, digits)| digits.len());
            let message = if (average - mean).abs() <= ROUNDING * mean {
                return None;
            } else if average == mean.floor() {
                "Its average has lost its fraction. Dividing one whole number by another can do that, so make one of them a decimal first."
            } else if (average - mean).abs() <= 0.1_f64.powi(decimals as i32) {
                "Its average is rounded. Print all of its digits."
            } else {
                "Its average is not that of its table. Divide all the turns of all the games by the number of games."
            };
            (
                format!("it gives the average as {text}, but its table has {mean:?}."),
                message,
            )
        };
        let mut finding = self.finding(SUMS, fact, Mistake::new(MistakeKind::Table, message));
        if sum == self.games {
            finding.expected = written(&self.histogram);
        }
        Some(finding)
    }
}
