//! The `ladders` command, run as users run it.

mod analyze;
mod design;
mod draw;
mod files;
mod grid;
mod play;
mod run;
mod simulate;
mod track;
mod usage;
