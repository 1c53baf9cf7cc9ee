//! The design suite.

pub fn run() -> crate::harness::Outcome {
    Ok(())
}
