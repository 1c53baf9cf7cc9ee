//! `ladders show`.

use crate::failure::{Failure, Outcome};

#[derive(Debug, clap::Args)]
#[command(hide = true)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Outcome {
        Err(Failure::other("`show` is not built yet"))
    }
}
