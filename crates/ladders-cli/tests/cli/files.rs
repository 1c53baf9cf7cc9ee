//! `ladders files`.
