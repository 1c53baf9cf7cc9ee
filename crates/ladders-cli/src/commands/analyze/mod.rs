//! `ladders analyze`.

mod csv;

mod summary;
mod tables;
mod words;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueHint;
use ladders::analyze::{self, Finishes, Options, Report, Shortcut};
use ladders::draw::Plot;
use ladders::formatting::SECONDS_PER_TURN;
use ladders::{Game, Match};
use serde::Serialize;

use super::Format;
use crate::args::{FLAGS, GameArgs, SeatFlags, whole_number};
use crate::console;
use crate::failure::{Failure, INTERRUPTED, Outcome};
use crate::picture::PictureFile;
use crate::progress::Progress;
use crate::source::Stdin;

const EXAMPLES: &str = "\
Examples:
  ladders analyze --players 3             How long does a game for three take?
  ladders analyze --players 3 --shorten   How can we make it shorter?
  ladders analyze --at 47,80              Who is winning?
  ladders analyze --effects               Which snake should go?
  ladders analyze --spinners 2..20        Which die gives the shortest game?
  ladders analyze --matrix --format csv   The Markov chain, for a spreadsheet
  ladders analyze --dice 'd3 or d6' --strategy
  ladders analyze --remove 87 --overshoot win --again highest
  ladders analyze althoen --exact --format json";

/// Work out exactly how long a game takes and who wins
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    seats: SeatFlags,
    /// Rank the ways to make the game shorter, in minutes
    #[arg(long, conflicts_with = "at")]
    shorten: bool,
    /// Give the mean, and any matrix, as fractions
    #[arg(long)]
    exact: bool,
    /// Rank the snakes and ladders by what removing each would do
    #[arg(long)]
    effects: bool,
    /// Compare dice with these numbers of sides, as in 2..20
    #[arg(long, value_name = "FROM..TO", value_parser = sides)]
    spinners: Option<RangeInclusive<u32>>,
    /// Give each square's visits, turns left and chance of being reached
    #[arg(long)]
    by_square: bool,
    /// List what to pick on each square, in a game with choices
    #[arg(long)]
    strategy: bool,
    /// Give the transition matrix of one turn
    #[arg(long)]
    matrix: bool,
    /// Give the chance of being on each square after this many turns
    #[arg(long, value_name = "TURNS", value_parser = whole_number, allow_negative_numbers = true)]
    after: Option<u32>,
    /// How long a turn takes, for the estimates in minutes
    #[arg(long, value_name = "S", default_value_t = SECONDS_PER_TURN, value_parser = seconds, allow_negative_numbers = true)]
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
        if self.strategy {
            crate::args::need_choices(&game)?;
        }
        let play = self.seats.seat(&game)?;
        let options = self.options(&play);
        if self.format == Format::Csv {
            csv::check(&options)?;
        }
        let plot = PictureFile::check(self.plot.as_deref(), "--plot")?;
        let report = analyze(&game, &options)?;

        if let Some(file) = plot {
            let why = match report.subject().finishes {
                Finishes::Never => "no game ever ends",
                _ => "the games are too long to chart",
            };
            let nothing = || Failure::bad_input(format!("--plot: {why}; leave the flag out"));
            file.write_plot(&Plot::of_race(&game, &report.subject()).ok_or_else(nothing)?)?;
        }
        match self.format {
            Format::Json => console::print_json(&report_json(report)),
            Format::Csv => {
                report.notes.iter().for_each(console::note);
                console::print(csv::table(&game, &report)?)
            }
            Format::Text => {
                let summary = summary::text(&play, &report, self.seconds_per_turn);
                console::print(summary + &tables::text(&game, &options, &report))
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
        options.matrix = self.matrix;
        options.strategy = self.strategy;
        options.after = self.after.map(u64::from);
        options.shorten = self
            .shorten
            .then(|| Duration::from_secs_f64(self.seconds_per_turn));
        options
    }
}

/// What `analyze --format json` prints: the report, with the flags of each way to shorten the game.
pub fn report_json(mut report: Report) -> impl Serialize {
    #[derive(Serialize)]
    struct Json {
        #[serde(flatten)]
        report: Report,
        #[serde(skip_serializing_if = "Option::is_none")]
        shorten: Option<Option<Vec<Way>>>,
    }
    #[derive(Serialize)]
    struct Way {
        flags: String,
        #[serde(flatten)]
        way: Shortcut,
    }
    let way = |way: Shortcut| Way {
        flags: FLAGS.shortcut(&way),
        way,
    };
    let shorten = report
        .shorten
        .take()
        .map(|ways| Some(ways.ok()?.into_iter().map(way).collect()));
    Json { report, shorten }
}

fn analyze(game: &Game, options: &Options) -> Outcome<Report> {
    let bar = Progress::new("Analyzing");
    let watch = |now: analyze::Progress| bar.update(now.fraction, || format!("({})", now.stage));
    analyze::report_with(game, options, watch).map_err(|error| match error {
        analyze::Error::Cancelled => Failure::Exit(INTERRUPTED),
        _ => Failure::bad_input(error),
    })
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
