//! Dice: how they are written, what they can throw, and a cup to throw them from.

mod cup;
mod notation;
mod probability;
mod throws;
mod weights;

pub use cup::Cup;
pub use notation::Dice;
pub use probability::Probability;
pub use throws::RollError;
pub(crate) use throws::{Roll, Throws};
pub use weights::Weights;
