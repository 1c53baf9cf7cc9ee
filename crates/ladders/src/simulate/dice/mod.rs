//! The outcomes of rolls, each with exactly its chance: one at a time, or a row at a time.

mod generators;
mod rows;
mod sampler;
mod uniform;
mod weighted;

pub(super) use rows::Rows;
pub(super) use sampler::{Sampler, Stream};
