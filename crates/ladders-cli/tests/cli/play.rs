//! `ladders play`.
