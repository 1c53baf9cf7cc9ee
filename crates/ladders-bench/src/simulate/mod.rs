//! The simulator against the plain loop, and against the exercise in Java.

mod plain;

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::process::Command;

use ladders::simulate::{Method, Options, Rng, Simd, Simulation, simulate};
use ladders::{Again, BuiltIn, Game, Jump, Overshoot, Spec, Third};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

use self::plain::{ACTIONS, BUMP, PlainLoop, SIX_ROLLS_AGAIN, TEXTBOOK, below, d6};
use crate::harness::{self, Outcome, Target, best_seconds, report, skip};

const ROUNDS: usize = 15;
const JAVA_GAMES: u64 = 5_000_000;
/// The weights of a loaded die, in thousandths.
const WEIGHTS: [usize; 6] = [167, 166, 167, 167, 166, 167];

pub fn run() -> Outcome {
    let classic = BuiltIn::named("classic")?.game();
    let plain = PlainLoop::time::<1, TEXTBOOK>(&classic, d6)?;
    each_kernel(
        "classic",
        &classic,
        1,
        &plain,
        [Some(1.5), Some(14.0), Some(40.0)],
    )?;
    house_rules(&classic)?;
    other_boards()?;
    cost_of_a_roll(&classic)?;
    counting(&classic, &plain)?;

    let one = Run::time(&classic, 100_000_000, |_| {})?;
    let two = Run::time(&classic, 100_000_000, |options| {
        options.threads = NonZeroUsize::new(2)
    })?;
    if one.result != two.result {
        return Err("two threads gave another result than one".into());
    }
    two.report("two threads / one", one.speed, Target::AtLeast(1.8));
    against_java(&classic, &two)?;
    other_rules(&classic, plain.speed)?;
    peak_memory("playing 1e9 games", "--games 1e9 --method play", 50.0)?;
    peak_memory("counting 1e15 games", "--games 1e15", 20.0)
}

/// Sets the portable kernel and each vector kernel beside a plain loop for the same game.
fn each_kernel(
    what: &str,
    game: &Game,
    players: usize,
    plain: &PlainLoop,
    targets: [Option<f64>; 3],
) -> Outcome {
    println!("  {what}: the plain loop plays {}", rate(plain.speed));
    let kernels = [
        ("portable", Simd::Scalar),
        ("AVX2", Simd::Avx2),
        ("AVX-512", Simd::Avx512),
        ("NEON", Simd::Neon),
    ];
    for ((name, simd), target) in kernels.into_iter().zip(targets.into_iter().chain([None])) {
        let what = format!("  {name}, one thread / plain loop");
        let run = Run::time(game, (plain.speed / 4.0) as u64, |options| {
            (options.players, options.simd) = (players, Some(simd));
        })?;
        plain.agrees_with(&run.result)?;
        if run.result.simd() == simd {
            run.report(
                &what,
                plain.speed,
                target.map_or(Target::None, Target::AtLeast),
            );
        } else {
            skip(&what, "this processor lacks it");
        }
    }
    Ok(())
}

fn house_rules(classic: &Game) -> Outcome {
    let again = edited(classic, |spec| spec.rules.again = Again::Highest)?;
    let plain = PlainLoop::time::<1, SIX_ROLLS_AGAIN>(&again, d6)?;
    each_kernel(
        "a six rolls again",
        &again,
        1,
        &plain,
        [None, Some(4.0), None],
    )?;

    let family = edited(&again, |spec| spec.rules.bump = true)?;
    let plain = PlainLoop::time::<4, { SIX_ROLLS_AGAIN + BUMP }>(&family, d6)?;
    each_kernel(
        "the same with four players and bump",
        &family,
        4,
        &plain,
        [1.0, 5.0, 8.0].map(Some),
    )?;

    let loaded = loaded(classic)?;
    let faces: Vec<usize> = (1..)
        .zip(WEIGHTS)
        .flat_map(|(face, weight)| vec![face; weight])
        .collect();
    let plain = PlainLoop::time::<1, TEXTBOOK>(&loaded, |random| faces[below(random, 1000)])?;
    each_kernel(
        "a die loaded to three decimals",
        &loaded,
        1,
        &plain,
        [Some(1.0); 3],
    )
}

fn other_boards() -> Outcome {
    let farm = farm()?;
    let plain = PlainLoop::time::<1, ACTIONS>(&farm, d6)?;
    each_kernel(
        "Farm, with actions",
        &farm,
        1,
        &plain,
        [None, Some(3.0), None],
    )?;

    let two_dice = BuiltIn::named("ccc-2003")?.game();
    let plain = PlainLoop::time::<1, TEXTBOOK>(&two_dice, |random| d6(random) + d6(random))?;
    each_kernel("two dice (ccc-2003)", &two_dice, 1, &plain, [None; 3])?;

    for (squares, target) in [(1_000, 2.0), (10_000, 1.0)] {
        let large = large_board(squares)?;
        let plain = PlainLoop::time::<1, TEXTBOOK>(&large, d6)?;
        let run = Run::time(&large, (plain.speed / 10.0) as u64, |_| {})?;
        plain.agrees_with(&run.result)?;
        let what = format!("{squares} squares / plain loop on them");
        run.report(&what, plain.speed, Target::AtLeast(target));
    }
    Ok(())
}

/// What a wider table and a loaded die add to a roll, with the widest kernel.
fn cost_of_a_roll(classic: &Game) -> Outcome {
    let rolls_per_second = |game: &Game| -> Outcome<f64> {
        let run = Run::time(game, 2_000_000, |_| {})?;
        Ok(run.speed * run.result.mean())
    };
    let narrow = rolls_per_second(&large_board(120)?)?;
    for squares in [144, 225] {
        let ratio = narrow / rolls_per_second(&large_board(squares)?)?;
        let what = format!("time of a roll on {squares} squares / on 120");
        report(&what, ratio, "x", Target::AtMost(2.5), "");
    }
    let ratio = rolls_per_second(classic)? / rolls_per_second(&loaded(classic)?)?;
    let what = "time of a roll of the loaded die / of a fair one";
    report(what, ratio, "x", Target::AtMost(4.0), "");
    Ok(())
}

/// Counting is another method, not faster play, so it is set beside the time that play would take.
fn counting(classic: &Game, plain: &PlainLoop) -> Outcome {
    let run = Run::time(classic, 1_000_000_000, |options| {
        options.method = Method::Count
    })?;
    plain.agrees_with(&run.result)?;
    let ladders = harness::ladders()?;
    let whole_command = |games: &str| -> Outcome<f64> {
        let mut command = Command::new(&ladders);
        command.args([
            "simulate", "--method", "count", "--seed", "1", "--games", games,
        ]);
        harness::output(&mut command)?;
        Ok(best_seconds(ROUNDS, || drop(command.output())))
    };
    let (billion, most) = (whole_command("1e9")?, whole_command("1e15")?);
    let time = |seconds: f64| format!("{:.1} ms", seconds * 1e3);
    let what = "counting 1e9 games, whole command / plain loop";
    report(
        what,
        1e9 / plain.speed / billion,
        "x",
        Target::AtLeast(2000.0),
        &time(billion),
    );
    let what = "time of counting 1e15 games / 1e9";
    report(what, most / billion, "x", Target::AtMost(4.0), &time(most));
    Ok(())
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

/// Rules that have no plain loop here are set beside its games of `classic`.
fn other_rules(classic: &Game, plain_speed: f64) -> Outcome {
    let overshoot = |rule| edited(classic, |spec| spec.rules.overshoot = rule);
    let undo = edited(classic, |spec| {
        (spec.rules.again, spec.rules.third) = (Again::Highest, Third::Undo)
    })?;
    for (what, game, players) in [
        ("bounce", overshoot(Overshoot::Bounce)?, 1),
        ("win", overshoot(Overshoot::Win)?, 1),
        ("four players", classic.clone(), 4),
        (
            "extra rolls (rosetta)",
            BuiltIn::named("rosetta")?.game(),
            1,
        ),
        ("a third six undoes", undo, 1),
        (
            "two players with bump",
            edited(classic, |spec| spec.rules.bump = true)?,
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

/// The peak memory of a run, which Linux reports while the process lives.
fn peak_memory(what: &str, flags: &str, most_mb: f64) -> Outcome {
    let what = format!("peak memory of {what}");
    let mut job = Command::new(harness::ladders()?)
        .args(["simulate", "--seed", "1"])
        .args(flags.split(' '))
        .stdout(std::process::Stdio::null())
        .spawn()?;
    let mut peak_kb = None;
    while job.try_wait()?.is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", job.id()));
        let status = status.unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let kb = line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok());
        peak_kb = kb.or(peak_kb);
        std::thread::sleep(std::time::Duration::from_micros(200));
    }
    match peak_kb {
        _ if !job.wait()?.success() => return Err(format!("simulate {flags} failed").into()),
        Some(kb) => report(&what, kb / 1000.0, " MB", Target::AtMost(most_mb), ""),
        None => skip(&what, "it needs Linux's /proc"),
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
        options.method = ladders::simulate::Method::Play;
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

fn edited(game: &Game, edit: impl FnOnce(&mut Spec)) -> Outcome<Game> {
    let mut spec = game.to_spec();
    edit(&mut spec);
    Ok(Game::new(spec)?)
}

fn loaded(game: &Game) -> Outcome<Game> {
    let weights = WEIGHTS.map(|weight| format!("0.{weight}"));
    let weights = weights.join(",").parse()?;
    edited(game, |spec| spec.rules.weights = Some(weights))
}

/// A classroom board with every kind of action.
fn farm() -> Outcome<Game> {
    let mut spec = Spec::new(30);
    spec.jumps = vec![Jump::new(3, 15), Jump::new(19, 26), Jump::new(21, 9)];
    for (square, action) in [
        (5, "again"),
        (8, "forward 3"),
        (12, "miss 1"),
        (17, "back 3"),
        (23, "miss 2"),
        (28, "start"),
    ] {
        spec.actions.push((square, action.parse()?));
    }
    Ok(Game::new(spec)?)
}

/// A jump of up to 60 squares, up or down, from every tenth square or so.
fn large_board(squares: u32) -> Outcome<Game> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut spec = Spec::new(squares);
    for tens in 0..squares / 10 {
        let from = 10 * tens + 2 + random.next_u32() % 7;
        let length = 1 + random.next_u32() % 60;
        let to = match tens % 2 {
            0 => (from + length).min(squares - 1),
            _ => from.saturating_sub(length).max(1),
        };
        spec.jumps.push(Jump::new(from, to));
    }
    Ok(Game::new(spec)?)
}

fn rate(games_per_second: f64) -> String {
    format!("{:.2} M games/s", games_per_second / 1e6)
}
