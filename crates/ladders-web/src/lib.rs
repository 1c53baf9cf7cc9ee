//! The library as the web page calls it.
//!
//! wasm-bindgen and tsify write the TypeScript type of each function and value here. A function's
//! error is a message for the user.

mod boards;
mod design;
mod faults;
mod figures;
mod labels;
mod language;
mod pictures;
mod play;
mod shorten;
mod words;

use std::ops::ControlFlow;

use tsify::Ts;
use wasm_bindgen::prelude::*;

type Answer<T> = Result<Ts<T>, JsError>;

#[wasm_bindgen(raw_module = "../src/engine/progress.ts")]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(fraction: f64);
}

/// Tells the page how far a long call has come. The page cancels one by ending its worker.
fn progress(fraction: f64) -> ControlFlow<()> {
    report_progress(fraction);
    ControlFlow::Continue(())
}

/// [`progress`], for the calls that report a stage.
fn watch(done: ladders::analyze::Progress) -> ControlFlow<()> {
    progress(done.fraction)
}
