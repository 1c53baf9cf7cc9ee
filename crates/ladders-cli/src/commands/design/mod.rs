//! `ladders design`.

use crate::failure::{Failure, Outcome};

#[derive(Debug, clap::Args)]
#[command(hide = true)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Outcome {
        Err(Failure::other("`design` is not built yet"))
    }
}
