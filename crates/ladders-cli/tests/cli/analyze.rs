//! `ladders analyze`.
