//! `ladders draw`.
