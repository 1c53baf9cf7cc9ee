//! The simulator against the plain loop, and against the exercise in Java.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::process::Command;

use ladders::simulate::{Options, Rng, Simd, Simulation, simulate};
use ladders::{BuiltIn, Game, Jump, Overshoot, Spec};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

use crate::harness::{self, Outcome, Target, best_seconds, report, skip};

const ROUNDS: usize = 15;
const JAVA_GAMES: u64 = 5_000_000;

pub fn run() -> Outcome {
    let classic = BuiltIn::named("classic")?.game();
    let plain = PlainLoop::time(&classic, 500_000);
    println!("  the plain loop plays {}", rate(plain.speed));
    for (what, simd, target) in [
        ("portable", Simd::Scalar, 1.5),
        ("AVX2", Simd::Avx2, 10.0),
        ("AVX-512", Simd::Avx512, 30.0),
    ] {
        let what = format!("{what}, one thread / plain loop");
        let run = Run::time(&classic, 4_000_000, |options| options.simd = Some(simd))?;
        plain.agrees_with(&run.result)?;
        match run.result.simd() == simd {
            true => run.report(&what, plain.speed, Target::AtLeast(target)),
            false => skip(&what, "this processor lacks it"),
        }
    }

    let large = large_board()?;
    let large_plain = PlainLoop::time(&large, 50_000);
    let run = Run::time(&large, 200_000, |_| {})?;
    large_plain.agrees_with(&run.result)?;
    let what = "1,000 squares, 100 jumps / plain loop on them";
    run.report(what, large_plain.speed, Target::AtLeast(2.0));

    let one = Run::time(&classic, 30_000_000, |_| {})?;
    let two = Run::time(&classic, 30_000_000, |options| {
        options.threads = NonZeroUsize::new(2)
    })?;
    if one.result != two.result {
        return Err("two threads gave another result than one".into());
    }
    two.report("two threads / one", one.speed, Target::AtLeast(1.8));
    against_java(&classic, &two)?;
    other_rules(&classic, plain.speed)?;
    memory()
}

fn against_java(classic: &Game, two_threads: &Run) -> Outcome {
    let (mut java_speed, mut java_mean) = (0.0_f64, 0.0);
    for _ in 0..3 {
        let mut java = Command::new("java");
        java.arg(harness::baseline("Chutes.java"))
            .arg(JAVA_GAMES.to_string());
        let answer = match harness::output(&mut java) {
            Ok(answer) => answer,
            Err(error) => {
                skip("against Java", format_args!("install a JDK ({error})"));
                return Ok(());
            }
        };
        let (seconds, mean) = answer
            .trim()
            .split_once(' ')
            .ok_or("Java printed no figures")?;
        java_speed = java_speed.max(JAVA_GAMES as f64 / seconds.parse::<f64>()?);
        java_mean = mean.parse()?;
    }
    println!("  Java plays {}", rate(java_speed));
    let target = match two_threads.result.simd() {
        Simd::Avx512 => Target::AtLeast(190.0),
        Simd::Avx2 => Target::AtLeast(45.0),
        _ => Target::None,
    };
    two_threads.report("two threads / Java", java_speed, target);
    let run = Run::time(classic, JAVA_GAMES, |options| options.rng = Rng::Java)?;
    if run.result.mean() != java_mean {
        return Err(format!("Java's mean is {java_mean}, not {}", run.result.mean()).into());
    }
    run.report("--rng java / Java", java_speed, Target::AtLeast(3.0));
    Ok(())
}

/// The plain loop knows no house rules, so these are set beside its games of `classic`.
fn other_rules(classic: &Game, plain_speed: f64) -> Outcome {
    let edited = |edit: &dyn Fn(&mut Spec)| {
        let mut spec = classic.to_spec();
        edit(&mut spec);
        Game::new(spec)
    };
    for (what, game, players) in [
        (
            "bounce",
            edited(&|spec| spec.rules.overshoot = Overshoot::Bounce)?,
            1,
        ),
        (
            "win",
            edited(&|spec| spec.rules.overshoot = Overshoot::Win)?,
            1,
        ),
        ("two dice (ccc-2003)", BuiltIn::named("ccc-2003")?.game(), 1),
        ("four players", classic.clone(), 4),
        (
            "extra rolls (rosetta)",
            BuiltIn::named("rosetta")?.game(),
            1,
        ),
        (
            "two players with bump",
            edited(&|spec| spec.rules.bump = true)?,
            2,
        ),
    ] {
        let run = Run::time(&game, 1_000_000, |options| options.players = players)?;
        run.report(
            &format!("{what} / plain loop on classic"),
            plain_speed,
            Target::None,
        );
    }
    Ok(())
}

/// The peak memory of the main job, which Linux reports while the process lives.
fn memory() -> Outcome {
    const WHAT: &str = "peak memory of a billion games";
    let mut job = Command::new(harness::ladders()?)
        .args(["simulate", "--games", "1e9", "--seed", "1"])
        .stdout(std::process::Stdio::null())
        .spawn()?;
    let mut peak_kb = None;
    while job.try_wait()?.is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", job.id()));
        let status = status.unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let kb = line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok());
        peak_kb = kb.or(peak_kb);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    match peak_kb {
        _ if !job.wait()?.success() => return Err("the billion games failed".into()),
        Some(kb) => report(WHAT, kb / 1000.0, " MB", Target::AtMost(50.0), ""),
        None => skip(WHAT, "it needs Linux's /proc"),
    }
    Ok(())
}

/// The simulator's best speed, in games a second, on one thread unless told otherwise.
struct Run {
    speed: f64,
    result: Simulation,
}

impl Run {
    fn time(game: &Game, games: u64, adjust: impl Fn(&mut Options)) -> Outcome<Self> {
        let mut options = Options::new(games, 0);
        options.threads = NonZeroUsize::new(1);
        adjust(&mut options);
        let result = simulate(game, &options)?;
        let seconds = best_seconds(ROUNDS, || drop(black_box(simulate(game, &options))));
        let speed = games as f64 / seconds;
        Ok(Self { speed, result })
    }

    fn report(&self, what: &str, baseline: f64, target: Target) {
        let detail = format!("{}, {:?}", rate(self.speed), self.result.simd());
        report(what, self.speed / baseline, "x", target, &detail);
    }
}

/// One game at a time, with a jump table and xoshiro256++.
struct PlainLoop {
    speed: f64,
    games: u64,
    mean: f64,
}

impl PlainLoop {
    fn time(game: &Game, games: u64) -> Self {
        let mut table: Vec<usize> = (0..=game.board().squares() as usize).collect();
        for jump in game.board().jumps() {
            table[jump.from as usize] = jump.to as usize;
        }
        let mut counts = Vec::new();
        let seconds = best_seconds(ROUNDS, || counts = Self::play(black_box(&table), games));
        let turns: u64 = (0..).zip(counts).map(|(turns, count)| turns * count).sum();
        Self {
            speed: games as f64 / seconds,
            games,
            mean: turns as f64 / games as f64,
        }
    }

    fn play(table: &[usize], games: u64) -> Vec<u64> {
        let goal = table.len() - 1;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut counts = Vec::new();
        for _ in 0..games {
            let (mut square, mut turns) = (0, 0);
            while square != goal {
                let roll = ((u128::from(random.next_u64()) * 6) >> 64) as usize + 1;
                if square + roll <= goal {
                    square = table[square + roll];
                }
                turns += 1;
            }
            if turns >= counts.len() {
                counts.resize(turns + 1, 0);
            }
            counts[turns] += 1;
        }
        counts
    }

    fn agrees_with(&self, result: &Simulation) -> Outcome {
        let error = result
            .standard_error()
            .hypot(result.sd() / (self.games as f64).sqrt());
        match (result.mean() - self.mean).abs() < 5.0 * error {
            true => Ok(()),
            false => Err(format!(
                "the plain loop's mean is {}, not {}",
                self.mean,
                result.mean()
            )
            .into()),
        }
    }
}

/// A jump of up to 60 squares, up or down, from every tenth square or so.
fn large_board() -> Outcome<Game> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut spec = Spec::new(1000);
    for tens in 0..100 {
        let from = 10 * tens + 2 + random.next_u32() % 7;
        let length = 1 + random.next_u32() % 60;
        let to = match tens % 2 {
            0 => (from + length).min(999),
            _ => from.saturating_sub(length).max(1),
        };
        spec.jumps.push(Jump::new(from, to));
    }
    Ok(Game::new(spec)?)
}

fn rate(games_per_second: f64) -> String {
    format!("{:.1} M games/s", games_per_second / 1e6)
}
