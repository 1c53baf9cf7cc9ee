//! The `ladders` command.

mod args;
mod chart;
mod commands;
mod console;
mod entry;
mod failure;
mod out_file;
mod picture;
mod progress;
mod seed;
mod signals;
mod source;
mod traps;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Cli;
use crate::failure::{BAD_INPUT, Failure};

fn main() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(error) => return answer_from_clap(&error),
    };
    let code = outcome.map_or_else(report, |()| ExitCode::SUCCESS);
    signals::die_if_caught();
    code
}

fn report(failure: Failure) -> ExitCode {
    let (message, code) = match failure {
        Failure::Exit(code) => return code.into(),
        Failure::BadInput(message) => (message, BAD_INPUT.into()),
        Failure::Other(message) => (message, ExitCode::FAILURE),
    };
    console::error(message);
    code
}

/// Prints help, the version or a usage error.
fn answer_from_clap(error: &clap::Error) -> ExitCode {
    // Clap quotes a bad argument as it came, escape codes and all.
    let has_controls =
        |arg: std::ffi::OsString| arg.to_string_lossy().contains(ladders::is_control);
    if error.use_stderr() && std::env::args_os().any(has_controls) {
        console::say(error.render());
    } else {
        let _ = error.print();
    }
    ExitCode::from(if error.use_stderr() { BAD_INPUT } else { 0 })
}
