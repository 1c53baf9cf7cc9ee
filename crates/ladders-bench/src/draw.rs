//! The draw suite.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use ladders::{BuiltIn, Game, Jump, Spec, draw};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::harness::{self, Outcome, Target, best_seconds, report};

pub fn run() -> Outcome {
    let classic = BuiltIn::named("classic")?.game();
    let time = |game: &Game| {
        best_seconds(200, || {
            drop(black_box(draw::board(game, &draw::Options::default())))
        })
    };
    let (full, bare) = (time(&classic), time(&BuiltIn::named("empty")?.game()));
    let bytes = draw::board(&classic, &draw::Options::default()).svg().len();
    let detail = format!("{:.2} ms, {} kB", full * 1e3, bytes / 1000);
    report(
        "classic as SVG, against a board with no jumps",
        full / bare,
        "x",
        Target::None,
        &detail,
    );

    let (ladders, folder) = (harness::ladders()?, tempfile::tempdir()?);
    let command = |what: &str, board: &Path, file: &str, limit: f64| -> Outcome {
        let file = folder.path().join(file);
        let mut draw = Command::new(&ladders);
        draw.arg("draw").arg(board).arg("-o").arg(&file);
        harness::output(&mut draw)?;
        let seconds = best_seconds(3, || drop(harness::output(&mut draw)));
        let detail = format!("{} kB", file.metadata()?.len() / 1000);
        report(what, seconds, "s", Target::AtMost(limit), &detail);
        Ok(())
    };
    command("classic as PDF", Path::new("classic"), "classic.pdf", 1.0)?;
    for jumps in [1_000, 9_999] {
        let board = folder.path().join("large.toml");
        std::fs::write(&board, largest_board(jumps)?.to_toml())?;
        command(
            &format!("10,000 squares and {jumps} jumps as SVG"),
            &board,
            "large.svg",
            2.0,
        )?;
    }
    Ok(())
}

/// 10,000 squares, with jumps to anywhere from evenly spaced squares.
fn largest_board(jumps: u32) -> Outcome<Game> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut spec = Spec::new(10_000);
    let jump = |index| Jump::new(1 + index * 9_999 / jumps, 1 + random.next_u32() % 10_000);
    spec.jumps = (0..jumps).map(jump).collect();
    Ok(Game::new(spec)?)
}
