//! Board files, through the public API.

mod limits;
mod mutations;
mod native;
mod samples;
mod shapes;
