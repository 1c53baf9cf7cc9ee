//! The analyze suite.

pub fn run() -> crate::harness::Outcome {
    Ok(())
}
