//! Traps, and what would cure them.
