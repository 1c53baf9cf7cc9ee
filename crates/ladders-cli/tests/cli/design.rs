//! `ladders design`.
