//! The automaton in the two forms that groups of games are played from.

mod bytes;
mod states;

pub(super) use bytes::ByteTable;
pub(super) use states::StateTable;
