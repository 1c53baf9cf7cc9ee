//! The simulate suite.

pub fn run() -> crate::harness::Outcome {
    Ok(())
}
