//! Timing, outside programs, and the rows of the report.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// The fastest of `rounds` calls of `work`, in seconds. Other load only ever adds time.
pub fn best_seconds(rounds: usize, mut work: impl FnMut()) -> f64 {
    let mut once = |_| {
        let began = Instant::now();
        work();
        began.elapsed().as_secs_f64()
    };
    (0..rounds).map(&mut once).fold(f64::INFINITY, f64::min)
}

/// What a figure should be.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

/// Prints a figure, whether it meets its target, and the measurements behind it.
pub fn report(what: &str, figure: f64, unit: &str, target: Target, detail: &str) {
    let verdict = |met: bool| if met { "met" } else { "MISSED" };
    let target = match target {
        Target::AtLeast(bound) => format!("at least {bound}: {}", verdict(figure >= bound)),
        Target::AtMost(bound) => format!("at most {bound}: {}", verdict(figure <= bound)),
        Target::None => String::new(),
    };
    println!("  {what:<52} {figure:>8.2}{unit:<3} {target:<22} {detail}");
}

/// Prints that a figure could not be measured on this machine.
pub fn skip(what: &str, why: impl std::fmt::Display) {
    println!("  {what:<52} not measured: {why}");
}

/// A program under `baselines/`.
pub fn baseline(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("baselines")
        .join(file)
}

/// The `ladders` binary, freshly built beside this one.
pub fn ladders() -> Outcome<PathBuf> {
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--release", "--package", "ladders-cli"]);
    output(build.current_dir(env!("CARGO_MANIFEST_DIR")))?;
    let name = format!("ladders{}", std::env::consts::EXE_SUFFIX);
    Ok(std::env::current_exe()?.with_file_name(name))
}

/// The standard output of a command that must succeed.
pub fn output(command: &mut Command) -> Outcome<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let done = command
        .output()
        .map_err(|error| format!("cannot run {program}: {error}"))?;
    if !done.status.success() {
        let message = String::from_utf8_lossy(&done.stderr);
        return Err(format!("{program} failed: {}", message.trim()).into());
    }
    Ok(String::from_utf8(done.stdout)?)
}
