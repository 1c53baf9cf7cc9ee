//! `ladders simulate`.

mod inputs;
mod output;

use std::num::NonZeroUsize;

use std::path::PathBuf;
use std::time::Instant;

use ladders::Game;
use ladders::draw::Plot;
use ladders::formatting::{grouped, parse_count};
use ladders::simulate::{self, Error, Method, Options, Rng, Simulation};

use super::Format;
use crate::args::FLAGS;
use crate::args::{GameArgs, one_of, player_count};
use crate::console;
use crate::failure::{Failure, INTERRUPTED, Outcome};
use crate::picture::PictureFile;
use crate::progress::Progress;
use crate::seed::random_seed;
use crate::source::Stdin;

const EXAMPLES: &str = "\
Ctrl-C prints the games played so far. LADDERS_SIMD=scalar|avx2|avx512|neon caps the instructions.

Examples:
  ladders simulate --games 1e9 --chart
  ladders simulate --games 1e9 --method play --verbose
  ladders simulate --games 1e6 --players 4 --bump
  ladders simulate --games 1e6 --overshoot bounce --compare
  ladders simulate --games 1000000 --rng java --seed 0     Matches java.util.Random";

/// Play many games and count their lengths
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many games: 1000000, 1,000,000 or 1e6. Left out, it is asked for
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    games: Option<u64>,
    /// The players in each game, 1 to 16
    #[arg(long, value_name = "K", default_value = "1", value_parser = player_count, allow_negative_numbers = true)]
    players: usize,
    /// Repeats a run. Left out, a random one is used and reported
    #[arg(long, value_name = "S", value_parser = inputs::seed, allow_negative_numbers = true)]
    seed: Option<i128>,
    /// Count all the pieces on a square together (up to 1e15 games, without bump), play each game roll by roll, or do whichever is less work
    #[arg(long, value_parser = one_of::<Method>(["auto", "count", "play"]), default_value = "auto")]
    method: Method,
    /// The random numbers: fast on all cores, or those of java.util.Random
    #[arg(long, value_parser = one_of::<Rng>(["fast", "java"]), default_value = "fast")]
    rng: Rng,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = inputs::threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Add a chart of the lengths
    #[arg(long)]
    chart: bool,
    /// Set the exact figures beside the simulated ones
    #[arg(long)]
    compare: bool,
    /// Save a chart of the lengths as FILE.svg, .png or .pdf
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Report the method, the time taken and the instruction set
    #[arg(long, short)]
    verbose: bool,
    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let game = self.game.load(match self.games {
            Some(_) => Stdin::Free,
            None => Stdin::Taken("the number of games is read there; give --games"),
        })?;
        if let Some(policy) = game.policy() {
            console::note(format_args!("each piece picks by --policy {policy}"));
        }
        let plot = PictureFile::check(self.plot.as_deref(), "--plot")?;
        let seed = self
            .seed
            .map_or_else(|| random_seed().map(i128::from), Ok)?;
        let options = self.options(&game, seed)?;

        let began = Instant::now();
        let mut result = play(&game, &options)?;
        if self.verbose {
            let (games, time) = (grouped(result.games()), began.elapsed());
            let kernel = format!("{:?}", result.simd()).to_lowercase();
            console::note(match result.method() {
                Method::Count => format!(
                    "counted {games} games in {time:.2?}, without playing each (--method count)"
                ),
                _ => format!("played {games} games in {time:.2?}, with {kernel} (--method play)"),
            });
        }
        if self.seed.is_none() {
            console::note(format_args!("to repeat this run, give --seed {seed}"));
        }
        if self.compare {
            result.compare(&game);
        }
        // The picture comes first, since a closed pipe ends the program.
        let plotted = plot.map_or(Ok(()), |file| {
            file.write_plot(&Plot::of_simulation(&game, &result))
        });
        output::print(&result, seed, options.games, self.format, self.chart)?;
        plotted?;
        if result.is_partial() {
            Err(Failure::Exit(INTERRUPTED))
        } else {
            Ok(())
        }
    }

    fn options(&self, game: &Game, seed: i128) -> Outcome<Options> {
        if self.rng == Rng::Java && i64::try_from(seed).is_err() {
            let problem = format!("--seed {seed} is too large for --rng java");
            return Err(Failure::bad_input(format!(
                "{problem}; give at most {}",
                i64::MAX
            )));
        }
        let mut options = Options::new(self.games.unwrap_or(1), seed as u64);
        options.players = self.players;
        options.method = self.method;
        options.rng = self.rng;
        options.threads = self.threads;
        options.simd = inputs::simd_cap()?;
        if self.games.is_none() {
            // Nobody should be asked for a number that cannot be used.
            simulate::check(game, &options).map_err(|error| explain(game, error))?;
            options.games = inputs::ask_for_games(self.format)?;
        }
        Ok(options)
    }
}

fn play(game: &Game, options: &Options) -> Outcome<Simulation> {
    // Made once play has begun: until then there is nothing to keep, and Ctrl-C just ends the run.
    let mut progress = None;
    let watch = |done: u64| {
        let progress = progress.get_or_insert_with(|| Progress::new("Simulating"));
        let detail = || format!("{} games", grouped(done));
        progress.update(done as f64 / options.games as f64, detail)
    };
    let result = simulate::simulate_with(game, options, watch);
    drop(progress);
    result.map_err(|error| explain(game, error))
}

fn explain(game: &Game, error: Error) -> Failure {
    if error == Error::Stopped {
        console::note(error);
        return Failure::Exit(INTERRUPTED);
    }
    Failure::BadInput(FLAGS.refused_simulation(game, &error))
}
