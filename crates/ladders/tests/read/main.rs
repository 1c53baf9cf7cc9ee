//! Board files, through the public API.

mod labels;
mod limits;
mod mutations;
mod native;
mod samples;
mod shapes;
