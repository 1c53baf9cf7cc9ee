//! Exact answers and simulations.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Duration;

use ladders::analyze::{self as exact, Missing};
use ladders::draw::Plot;
use ladders::{Match, simulate as simulation, text};
use pyo3::prelude::*;

use crate::game::Game;
use crate::keywords::{KEYWORDS, named};
use crate::{json, refuse, work};

fn missing(game: &ladders::Game, what: &str, why: Missing) -> PyErr {
    let traps = Match::new(game, 1)
        .ok()
        .and_then(|play| KEYWORDS.traps(&play));
    let because = traps.filter(|_| why == Missing::DoesNotExist);
    let because = because.map_or(String::new(), |traps| format!(", because {traps}"));
    refuse(format!("the {what} {why}{because}"))
}

/// On this thread, since most means take less time than starting another.
#[pyfunction]
pub fn mean(python: Python, game: &Game) -> PyResult<f64> {
    let interrupt = OnceLock::new();
    let watch = |_| match Python::attach(|python| python.check_signals()) {
        Ok(()) => ControlFlow::Continue(()),
        Err(error) => {
            interrupt.get_or_init(|| error);
            ControlFlow::Break(())
        }
    };
    let mean = python.detach(|| exact::means(std::slice::from_ref(&game.0), watch)[0]);
    mean.map_err(|why| {
        interrupt
            .into_inner()
            .unwrap_or_else(|| missing(&game.0, "mean", why))
    })
}

/// Solves each batch while Python makes the next, which for a small board takes as long.
#[pyfunction]
pub fn means(games: &Bound<PyAny>, progress: &Bound<PyAny>) -> PyResult<Vec<f64>> {
    const BATCH: usize = 500;
    let (sender, batches) = mpsc::channel::<Vec<ladders::Game>>();
    let made = Arc::<AtomicUsize>::default();
    let all = made.clone();
    let job = work::Job::start(move |watch| {
        let mut means = Vec::new();
        for batch in batches {
            let share = |index| (means.len() + index) as f64 / all.load(Relaxed) as f64;
            let solved = exact::means(&batch, |index| watch.at(share(index)));
            means.extend(solved.into_iter().map(|mean| mean.unwrap_or(f64::NAN)));
        }
        Ok(means)
    })?;
    let mut games = games
        .try_iter()?
        .map(|game| Ok(game?.cast::<Game>()?.get().0.clone()));
    loop {
        let batch = games.by_ref().take(BATCH).collect::<PyResult<Vec<_>>>()?;
        made.fetch_add(batch.len(), Relaxed);
        if batch.is_empty() || sender.send(batch).is_err() {
            drop(sender);
            return job.wait(progress);
        }
        progress.py().check_signals()?;
    }
}

#[pyfunction]
pub fn fraction(game: &Game, progress: &Bound<PyAny>) -> PyResult<String> {
    let game = game.0.clone();
    work::run(progress, move |_| {
        exact::mean_exact(&game).map_err(|why| missing(&game, "mean", why))
    })
}

#[pyfunction]
pub fn matrix(game: &Game, progress: &Bound<PyAny>) -> PyResult<String> {
    let game = game.0.clone();
    work::run(progress, move |_| {
        json(&exact::matrix(&game).map_err(|why| missing(&game, "matrix", why))?)
    })
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Questions {
    players: Option<usize>,
    at: Vec<u32>,
    shorten: bool,
    exact: bool,
    effects: bool,
    spinners: Option<(u32, u32)>,
    by_square: bool,
    matrix: bool,
    strategy: bool,
    after: Option<u64>,
    seconds_per_turn: f64,
}

/// The report, its sentences, and any chart.
#[pyfunction]
pub fn analyze(
    game: &Game,
    asked: Questions,
    progress: &Bound<PyAny>,
) -> PyResult<(String, Vec<String>, Option<String>)> {
    let (game, mut options) = (game.0.clone(), exact::Options::default());
    let pace = Duration::try_from_secs_f64(asked.seconds_per_turn).map_err(refuse)?;
    (options.players, options.at, options.after) = (asked.players, asked.at, asked.after);
    (options.exact, options.effects) = (asked.exact, asked.effects);
    (options.by_square, options.matrix) = (asked.by_square, asked.matrix);
    options.spinners = asked.spinners.map(|(fewest, most)| fewest..=most);
    options.strategy = asked.strategy;
    options.shorten = asked.shorten.then_some(pace);
    work::run(progress, move |watch| {
        let report =
            exact::report_with(&game, &options, |now| watch.at(now.fraction)).map_err(refuse)?;
        let sentences = text::summary(&game, &report, asked.seconds_per_turn);
        let chart = Plot::of_race(&game, &report.subject()).map(|plot| json(&plot));
        Ok((
            json(&ladders_cli::report_json(report))?,
            sentences,
            chart.transpose()?,
        ))
    })
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Run {
    games: u64,
    seed: i128,
    players: usize,
    method: String,
    rng: String,
    threads: Option<NonZeroUsize>,
    compare: bool,
}

/// The figures, and their chart.
#[pyfunction]
pub fn simulate(game: &Game, run: Run, progress: &Bound<PyAny>) -> PyResult<(String, String)> {
    let (game, mut options) = (
        game.0.clone(),
        simulation::Options::new(run.games, run.seed as u64),
    );
    (options.players, options.threads) = (run.players, run.threads);
    (options.method, options.rng) = (named("method", &run.method)?, named("rng", &run.rng)?);
    work::run(progress, move |watch| {
        let result = simulation::simulate_with(&game, &options, |done| {
            watch.at(done as f64 / run.games as f64)
        });
        let mut result =
            result.map_err(|error| refuse(KEYWORDS.refused_simulation(&game, &error)))?;
        if run.compare {
            result.compare(&game);
        }
        let mut summary = result.summary();
        summary.seed = run.seed;
        Ok((json(&summary)?, json(&Plot::of_simulation(&game, &result))?))
    })
}
