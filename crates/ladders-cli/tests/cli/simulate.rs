//! `ladders simulate`.
