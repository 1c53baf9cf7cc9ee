//! Simulated figures beside exact ones.

use ladders::Game;
use ladders::analyze::{self, Figure, Length, Race};
use ladders::simulate::Simulation;
use serde::Serialize;

pub struct Exact(Race);

/// The exact figures, and how far a simulation fell from them.
#[derive(Serialize)]
pub struct Comparison<'a> {
    #[serde(flatten)]
    length: &'a Length,
    wins: &'a [f64],
    /// The simulated mean less the exact one, in standard errors.
    z: Option<f64>,
    #[serde(skip)]
    result: &'a Simulation,
}

impl Exact {
    /// The exact figures, or a note that says why there are none.
    pub fn of(game: &Game, players: usize) -> Result<Self, String> {
        let race = analyze::race(game, players).map(Self);
        race.map_err(|why| format!("there is nothing to compare with: the exact answer {why}"))
    }

    pub fn distribution(&self) -> &[(u64, f64)] {
        &self.0.distribution
    }

    /// The probability of `length`, if the distribution is listed that far.
    pub fn chance(&self, length: u64) -> Option<f64> {
        let listed = self.distribution();
        let index = listed.binary_search_by_key(&length, |&(length, _)| length);
        index.ok().map(|index| listed[index].1)
    }

    pub fn beside<'a>(&'a self, result: &'a Simulation) -> Comparison<'a> {
        let length = &self.0.rounds;
        let means = length.mean.ok().map(|mean| (result.mean(), mean));
        Comparison {
            length,
            wins: &self.0.wins,
            z: means.and_then(|(simulated, exact)| {
                errors_off(simulated - exact, mean_error(length, result))
            }),
            result,
        }
    }
}

/// The standard error from the exact spread where it is known, since few games may show none.
fn mean_error(length: &Length, result: &Simulation) -> f64 {
    length.sd.unwrap_or(result.sd()) / (result.games() as f64).sqrt()
}

fn errors_off(difference: f64, error: f64) -> Option<f64> {
    (error > 0.0).then(|| difference / error)
}

impl Comparison<'_> {
    pub fn table(&self, unit: &str) -> String {
        let (result, exact) = (self.result, self.length);
        let mut table = line("", ["Simulated", "Exact", "Standard error", "Off by"]);
        let error = mean_error(exact, result);
        table += &row(
            &format!("Mean {unit}"),
            6,
            result.mean(),
            exact.mean,
            Some(error),
        );
        table += &row("Standard deviation", 6, result.sd(), exact.sd, None);
        for (name, simulated, exact) in [
            ("Median", result.percentile(50), exact.median),
            ("Mode", result.mode(), exact.mode),
            ("90% end within", result.percentile(90), exact.p90),
            ("99% end within", result.percentile(99), exact.p99),
        ] {
            table += &row(name, 0, simulated as f64, exact, None);
        }
        if self.wins.len() > 1 {
            let games = result.games() as f64;
            for ((seat, &chance), &wins) in (1..).zip(self.wins).zip(result.wins()) {
                let error = (chance * (1.0 - chance).max(0.0) / games).sqrt();
                let name = format!("Seat {seat} wins");
                table += &row(&name, 6, wins as f64 / games, Ok(chance), Some(error));
            }
        }
        table + "Chance alone leaves a figure within 2 standard errors 19 times in 20.\n"
    }
}

fn row(name: &str, decimals: usize, simulated: f64, exact: Figure, error: Option<f64>) -> String {
    let shown = |figure: f64| format!("{figure:.decimals$}");
    let off = exact
        .ok()
        .zip(error)
        .and_then(|(exact, error)| errors_off(simulated - exact, error));
    let cells = [
        shown(simulated),
        exact.map_or("unknown".to_owned(), shown),
        error.map(shown).unwrap_or_default(),
        off.map(|z| format!("{z:+.1} errors")).unwrap_or_default(),
    ];
    line(name, cells.each_ref().map(String::as_str))
}

fn line(name: &str, [simulated, exact, error, off]: [&str; 4]) -> String {
    let line = format!("{name:<18} {simulated:>13} {exact:>13} {error:>16} {off:>13}");
    line.trim_end().to_owned() + "\n"
}
