//! Board files, through the public API.

mod actions;
mod encodings;
mod labels;
mod limits;
mod mutations;
mod native;
mod samples;
mod shapes;
mod sheets;
