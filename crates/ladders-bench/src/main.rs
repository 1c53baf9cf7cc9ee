//! Runs each benchmark beside its baseline and prints the ratios.
//!
//! Arguments choose suites by name; with none, all run.

mod analyze;
mod check;
mod design;
mod draw;
mod harness;
mod simulate;

use std::process::ExitCode;

type Suite = fn() -> harness::Outcome;

const SUITES: [(&str, Suite); 5] = [
    ("simulate", simulate::run),
    ("analyze", analyze::run),
    ("design", design::run),
    ("draw", draw::run),
    ("check", check::run),
];

fn main() -> ExitCode {
    let names = SUITES.map(|(name, _)| name);
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!(
            "error: no suite is called `{unknown}`; choose from {}",
            names.join(", ")
        );
        return ExitCode::from(2);
    }
    for (name, suite) in SUITES {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            if let Err(error) = suite() {
                eprintln!("error: {error}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
