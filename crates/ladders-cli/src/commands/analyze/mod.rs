//! `ladders analyze`.

use crate::failure::{Failure, Outcome};

#[derive(Debug, clap::Args)]
#[command(hide = true)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Outcome {
        Err(Failure::other("`analyze` is not built yet"))
    }
}
