//! `ladders analyze`.

mod csv;
mod instead;
mod summary;
mod tables;
mod words;

use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;

use clap::ValueHint;
use ladders::analyze::{self, Finishes, Length, MAX_BUMP_SQUARES, Options, Race, Report};
use ladders::draw::Plot;
use ladders::text::{counted, number};
use ladders::{Game, Match};

use super::Format;
use crate::args::{GameArgs, SeatFlags};
use crate::console;
use crate::failure::{Failure, INTERRUPTED, Outcome};
use crate::picture::PlotFile;
use crate::progress::Progress;
use crate::source::Stdin;

const EXAMPLES: &str = "\
Examples:
  ladders analyze --players 3             How long does a game for three take?
  ladders analyze --at 47,80              Who is winning?
  ladders analyze --effects               Which snake should go?
  ladders analyze --spinners 2..20        Which die gives the shortest game?
  ladders analyze --remove 87 --overshoot win --again highest
  ladders analyze althoen --exact --format json";

/// Work out exactly how long a game takes and who wins
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    seats: SeatFlags,
    /// Give the mean as a fraction
    #[arg(long)]
    exact: bool,
    /// Rank the snakes and ladders by what removing each would do
    #[arg(long)]
    effects: bool,
    /// Compare dice with these numbers of sides, as in 2..20
    #[arg(long, value_name = "FROM..TO", value_parser = sides)]
    spinners: Option<RangeInclusive<u32>>,
    /// Give each square's visits and turns left
    #[arg(long)]
    by_square: bool,
    /// How long a turn takes, for the estimates in minutes
    #[arg(long, value_name = "S", default_value = "15", value_parser = seconds, allow_negative_numbers = true)]
    seconds_per_turn: f64,
    /// Draw the distribution in a .svg, .png or .pdf file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    plot: Option<PathBuf>,
    /// How to print the answers; csv is one table, by default the distribution
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let game = self.game.load(Stdin::Free)?;
        let play = self.seats.seat(&game)?;
        let options = self.options(&play);
        if self.format == Format::Csv {
            csv::check(&options)?;
        }
        let plot = self.plot.as_deref().map(PlotFile::check).transpose()?;
        let (players, squares) = (play.positions().len(), game.board().squares());
        let bumps = game.rules().bump && players > 1;
        if bumps && (players > 2 || squares > MAX_BUMP_SQUARES) {
            return Err(instead::simulate(&play));
        }

        let report = analyze(&game, &options)?;
        if bumps && matches!(report.game, Some(Err(_))) {
            return Err(instead::simulate(&play));
        }
        let subject = Subject::of(&report);
        if let Some(file) = plot {
            file.write(&subject.plot(&game)?)?;
        }
        match self.format {
            Format::Json => console::print_json(&report),
            Format::Csv => {
                report.notes.iter().for_each(console::note);
                console::print(csv::table(&report, &subject))
            }
            Format::Text => {
                let summary = summary::text(&play, &report, self.seconds_per_turn);
                console::print(summary + &tables::text(&game, &report))
            }
        }
    }

    fn options(&self, play: &Match) -> Options {
        let mut options = Options::default();
        if self.seats.players.is_some() || !self.seats.at.is_empty() {
            options.at = play.positions().to_vec();
        }
        options.exact = self.exact;
        options.effects = self.effects;
        options.spinners.clone_from(&self.spinners);
        options.by_square = self.by_square;
        options
    }
}

fn analyze(game: &Game, options: &Options) -> Outcome<Report> {
    let bar = Progress::new("Analyzing");
    let watch = |progress: analyze::Progress| {
        bar.update(progress.fraction, || format!("({})", progress.stage));
        match bar.interrupted() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    };
    analyze::report_with(game, options, watch).map_err(|error| match error {
        analyze::Error::Cancelled => Failure::Exit(INTERRUPTED),
        _ => Failure::bad_input(error),
    })
}

/// The game that was asked about: the race if there is one, or else one player's from the start.
struct Subject<'a> {
    race: Option<&'a Race>,
    players: usize,
    finishes: Finishes,
    /// The chance that it ends.
    ends: analyze::Figure,
    length: &'a Length,
    distribution: &'a [(u64, f64)],
    cut_short: bool,
}

impl<'a> Subject<'a> {
    fn of(report: &'a Report) -> Self {
        match &report.game {
            Some(Ok(race)) => Self {
                race: Some(race),
                players: race.players,
                finishes: race.finishes,
                ends: Ok(race.wins.iter().sum()),
                length: &race.rounds,
                distribution: &race.distribution,
                cut_short: race.cut_short,
            },
            _ => Self {
                race: None,
                players: 1,
                finishes: report.finishes,
                ends: report.finish_probability,
                length: &report.turns,
                distribution: &report.distribution,
                cut_short: report.cut_short,
            },
        }
    }

    fn unit(&self) -> &'static str {
        if self.players > 1 { "round" } else { "turn" }
    }

    /// The distribution, unless so much is missing that a picture of it would mislead.
    fn shape(&self) -> Option<&'a [(u64, f64)]> {
        let listed: f64 = self.distribution.iter().map(|&(_, chance)| chance).sum();
        let whole = !self.cut_short || self.ends.is_ok_and(|ends| listed > 0.99 * ends);
        (whole && listed > 0.0).then_some(self.distribution)
    }

    fn plot(&self, game: &Game) -> Outcome<Plot> {
        let why = match self.finishes {
            Finishes::Never => "no game ever ends",
            _ => "the games are too long to chart",
        };
        let nothing = || Failure::bad_input(format!("--plot: {why}; leave the flag out"));
        let mut plot = Plot::default();
        plot.bars = self.shape().ok_or_else(nothing)?.to_vec();
        let name = game.board().name().unwrap_or("Snakes and Ladders");
        plot.title = format!("{name}, {}", counted(self.players as f64, "player"));
        if self.players > 1 {
            plot.x_label = "Rounds".to_owned();
        }
        let length = self.length;
        let marks = [
            ("median", length.median, 0),
            ("mean", length.mean, 1),
            ("p90", length.p90, 0),
        ];
        for (name, figure, decimals) in marks {
            plot.marks
                .extend(figure.map(|at| (format!("{name} {}", number(at, decimals)), at)));
        }
        Ok(plot)
    }
}

fn sides(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (from, to) = text.split_once("..").unwrap_or((text, text));
    let number = |text: &str| text.trim().parse().ok().filter(|n| (1..=1000).contains(n));
    match (number(from), number(to.trim_start_matches('='))) {
        (Some(from), Some(to)) if from <= to => Ok(from..=to),
        _ => Err("give the fewest and the most sides, from 1 to 1000, as in 2..20"),
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.trim().parse().ok();
    seconds
        .filter(|&seconds| seconds > 0.0 && seconds <= 86_400.0)
        .ok_or("give a number of seconds above 0 and up to 86400, such as 15 or 7.5")
}
