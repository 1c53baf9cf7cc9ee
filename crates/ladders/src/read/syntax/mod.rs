//! The nested syntaxes, each parsed into a [`Node`](super::tree::Node).

pub mod json;
pub mod toml;
