//! Dice: how they are written, what they can throw, and a cup to throw them from.

mod cup;
mod notation;
mod throws;
mod weights;

pub use cup::Cup;
pub use notation::Dice;
pub use throws::RollError;
pub(crate) use throws::{Roll, Throws};
pub use weights::Weights;
