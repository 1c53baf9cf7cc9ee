//! The analyze suite: exact answers beside a dense solver, a sparse one and a dice library.

mod boards;

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use faer::Mat;
use faer::linalg::solvers::Solve;
use ladders::analyze::{self, Odds, Options};
use ladders::{BuiltIn, Game, Jump, Match, Spec};

use crate::harness::{self, Outcome, Target, best_seconds, report};

/// How far a short jump goes, at most.
const SHORT: u32 = 30;

pub fn run() -> Outcome {
    let classic = BuiltIn::named("classic")?.game();
    against_dense_lu(&classic)?;
    against_icepool(&classic)?;
    let large = boards::with_jumps(10_000, SHORT);
    against_scipy(&large)?;
    growth(&boards::with_jumps(1_000, SHORT), &large)?;
    whole_answers(&classic)?;
    further_questions(&classic, &large)
}

/// The best time of one call, for work too short to time singly.
fn each<T>(calls: usize, mut work: impl FnMut() -> T) -> f64 {
    best_seconds(40, || (0..calls).for_each(|_| _ = black_box(work()))) / calls as f64
}

fn times(ours: f64, theirs: f64) -> String {
    format!("{:.1} µs against {:.1} µs", ours * 1e6, theirs * 1e6)
}

fn report_speedup(what: &str, ours: f64, theirs: f64, least: f64) {
    report(
        what,
        theirs / ours,
        "x",
        Target::AtLeast(least),
        &times(ours, theirs),
    );
}

fn assert_close(ours: f64, theirs: f64) {
    assert!((ours / theirs - 1.0).abs() < 1e-9, "{ours} is not {theirs}");
}

/// The baseline is given its matrix ready made, and only for the squares that a piece rests on.
fn against_dense_lu(game: &Game) -> Outcome {
    let board = game.board();
    let squares: Vec<_> = (0..board.squares())
        .filter(|&s| board.jump_from(s).is_none())
        .collect();
    let mut system = Mat::<f64>::identity(squares.len(), squares.len());
    for (row, &square) in squares.iter().enumerate() {
        for roll in 1..=6 {
            let next = Match::at(game, &[square])?.roll(&[roll])?.square;
            if let Ok(column) = squares.binary_search(&next) {
                system[(row, column)] -= 1.0 / 6.0;
            }
        }
    }
    let ones = Mat::<f64>::ones(squares.len(), 1);
    let dense = || black_box(&system).partial_piv_lu().solve(&ones)[(0, 0)];
    assert_close(analyze::mean_turns(game)?, dense());
    let (ours, theirs) = (
        each(500, || analyze::mean_turns(black_box(game))),
        each(50, dense),
    );
    let what = "mean of classic, against faer's dense LU";
    report_speedup(what, ours, theirs, 5.0);
    Ok(())
}

/// The time and the answer of a Python baseline, or `None` if `package` is not there.
fn python(what: &str, package: &str, game: &Game) -> Outcome<Option<(f64, String)>> {
    let python = || {
        let mut python =
            Command::new(std::env::var_os("LADDERS_PYTHON").unwrap_or("python3".into()));
        // These hold OpenBLAS to an older processor's kernels, which would slow the baseline.
        python
            .env_remove("OPENBLAS_CORETYPE")
            .env_remove("OPENBLAS_L2_SIZE");
        python
    };
    if harness::output(python().args(["-c", &format!("import {package}")])).is_err() {
        harness::skip(
            what,
            format!("pip install {package}, or set LADDERS_PYTHON to a Python that has it"),
        );
        return Ok(None);
    }
    let jumps: Vec<_> = game
        .board()
        .jumps()
        .iter()
        .map(ToString::to_string)
        .collect();
    let script = harness::baseline(&format!("analyze_{package}.py"));
    let board = [game.board().squares().to_string(), jumps.join(",")];
    let output = harness::output(python().arg(script).args(board))?;
    let (seconds, answer) = output
        .trim()
        .split_once(' ')
        .ok_or("the baseline gave no answer")?;
    Ok(Some((seconds.parse()?, answer.to_owned())))
}

fn against_icepool(game: &Game) -> Outcome {
    let what = "its fraction, against icepool";
    if let Some((theirs, fraction)) = python(what, "icepool", game)? {
        assert_eq!(analyze::mean_exact(game)?, fraction);
        report_speedup(what, each(10, || analyze::mean_exact(game)), theirs, 500.0);
    }
    Ok(())
}

fn against_scipy(game: &Game) -> Outcome {
    let what = "mean of 10,000 squares, against scipy's spsolve";
    if let Some((theirs, mean)) = python(what, "scipy", game)? {
        assert_close(analyze::mean_turns(game)?, mean.parse()?);
        report_speedup(what, each(5, || analyze::mean_turns(game)), theirs, 15.0);
    }
    Ok(())
}

fn growth(small: &Game, large: &Game) -> Outcome {
    let (less, more) = (
        each(50, || analyze::mean_turns(small)),
        each(5, || analyze::mean_turns(large)),
    );
    let limit = Target::AtMost(15.0);
    report(
        "time of the mean, for ten times the squares",
        more / less,
        "x",
        limit,
        &times(more, less),
    );

    let bytes = |game: &Game| -> Outcome<f64> {
        let mut run = Command::new(env!("CARGO"));
        run.args([
            "run",
            "--quiet",
            "--release",
            "--example",
            "mean_memory",
            "--",
        ]);
        run.args([game.board().squares(), SHORT].map(|number| number.to_string()));
        Ok(
            harness::output(run.current_dir(env!("CARGO_MANIFEST_DIR")))?
                .trim()
                .parse()?,
        )
    };
    let (less, more) = (bytes(small)?, bytes(large)?);
    let detail = format!("{more} bytes against {less}");
    report(
        "memory of the mean, for ten times the squares",
        more / less,
        "x",
        limit,
        &detail,
    );
    Ok(())
}

/// What a page or a terminal game waits for.
fn whole_answers(classic: &Game) -> Outcome {
    let show = |what: &str, work: &mut dyn FnMut()| {
        report(what, best_seconds(5, work) * 1e3, "ms", Target::None, "");
    };
    let mut options = Options::default();
    options.players = Some(4);
    show("report of classic, with a race of four", &mut || {
        assert_eq!(
            analyze::report(classic, &options).map(|r| r.turns.median),
            Ok(Ok(33.0))
        );
    });
    let mut spec = classic.to_spec();
    spec.rules.bump = true;
    for (what, game, first) in [
        ("live odds of classic, made", classic, 0.507_802_773_5),
        (
            "live odds of classic with bump, made",
            &Game::new(spec)?,
            0.505_496_65,
        ),
    ] {
        let play = Match::new(game, 2)?;
        show(what, &mut || {
            let chances = Odds::new(game, 2).and_then(|odds| odds.chances(&play));
            assert!(chances.is_ok_and(|chances| (chances[0] - first).abs() < 1e-8));
        });
    }
    let tangled = boards::with_jumps(10_000, 10_000);
    show("mean of 10,000 squares with 1,000 long jumps", &mut || {
        assert!(analyze::mean_turns(&tangled).is_ok());
    });
    let mut spec = Spec::new(10_000);
    spec.jumps = vec![
        Jump::new(9000, 20),
        Jump::new(5000, 30),
        Jump::new(100, 4000),
    ];
    let bare = Game::new(spec)?;
    show(
        "report of 10,000 squares with three long jumps",
        &mut || {
            let report = analyze::report(&bare, &Options::default());
            assert_eq!(report.map(|report| report.turns.median), Ok(Ok(2902.0)));
        },
    );
    Ok(())
}

fn further_questions(classic: &Game, large: &Game) -> Outcome {
    let mut options = Options::default();
    (options.players, options.shorten) = (Some(4), Some(Duration::from_secs(15)));
    for (what, game, runs, most) in [
        ("ways to shorten classic for four", classic, 5, 0.5),
        ("ways to shorten 10,000 squares for four", large, 1, 10.0),
    ] {
        let seconds = best_seconds(runs, || {
            let ways = analyze::report(game, &options).map(|report| report.shorten);
            assert!(matches!(ways, Ok(Some(Ok(ways))) if !ways.is_empty()));
        });
        report(what, seconds, "s", Target::AtMost(most), "");
    }

    let seconds = best_seconds(3, || {
        let squares = analyze::by_square(large);
        assert!(squares.is_ok_and(|all| all.iter().all(|square| square.reach.is_ok())));
    });
    report(
        "reach on 10,000 squares",
        seconds,
        "s",
        Target::AtMost(5.0),
        "",
    );
    Ok(())
}
