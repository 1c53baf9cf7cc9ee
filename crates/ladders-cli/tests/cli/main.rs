//! The `ladders` command, run as users run it.

mod analyze;
mod check;
mod choices;
mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod design;
mod draw;
mod exercise;
mod files;
mod grid;
mod inputs;
#[cfg(unix)]
mod manual;
mod play;
mod run;
mod saving;
#[cfg(target_os = "linux")]
mod signals;
mod simulate;
mod track;
mod usage;
