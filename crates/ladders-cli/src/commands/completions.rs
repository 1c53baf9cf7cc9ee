//! `ladders completions`.

use clap_complete::Shell;

use crate::console;
use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  ladders completions bash > ~/.local/share/bash-completion/completions/ladders
  ladders completions fish > ~/.config/fish/completions/ladders.fish";

/// Print a script that completes commands and flags in your shell
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell
    shell: Shell,
}

impl Args {
    pub fn run(self, mut command: clap::Command) -> Outcome {
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "ladders", &mut script);
        console::print(String::from_utf8_lossy(&script))
    }
}
