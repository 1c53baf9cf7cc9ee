//! The draw suite.

pub fn run() -> crate::harness::Outcome {
    Ok(())
}
