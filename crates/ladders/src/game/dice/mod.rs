//! Dice: how they are written, and what they can throw.

mod notation;
mod probability;
mod throws;
mod weights;

pub use notation::Dice;
pub(crate) use notation::MAX_SETS;
pub use probability::Probability;
pub use throws::RollError;
pub(super) use throws::gcd;
pub(crate) use throws::{Roll, Throws};
pub use weights::Weights;
