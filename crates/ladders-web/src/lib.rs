//! The library as the web page calls it: JSON in, JSON out.
//!
//! `web/src/engine/calls.ts` gives the shape of every request and answer.

mod boards;
mod figures;
mod orders;
mod pictures;
mod play;

use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use boards::Board;

/// An answer, or a message for the user.
type Answer = Result<Value, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    BuiltIns {},
    Read {},
    Check { board: Board },
    Describe { board: Board },
    Toml { board: Board },
    Replay(play::Replay),
    Throw { board: Board, seed: u64 },
    Chances(play::Replay),
    Picture(pictures::Drawing),
    Plot(pictures::Chart),
    Sheets(pictures::Sheets),
    Figures { board: Board, players: usize },
    Effects { board: Board },
    Shortest { board: Board },
    Simulate(figures::Run),
    Design(orders::Wish),
}

/// Answers one request. Only `read` looks at `file`.
///
/// # Errors
///
/// The library's own message, if it refuses.
#[wasm_bindgen]
pub fn call(request: &str, file: &[u8]) -> Result<String, String> {
    match answer(request, file) {
        Ok(value) => Ok(value.to_string()),
        Err(error) => Err(error.to_string()),
    }
}

fn answer(request: &str, file: &[u8]) -> Answer {
    match serde_json::from_str(request)? {
        Request::BuiltIns {} => boards::built_ins(),
        Request::Read {} => boards::read(file),
        Request::Check { board } => boards::native(&board.game()?),
        Request::Describe { board } => boards::describe(&board.game()?),
        Request::Toml { board } => Ok(board.game()?.to_toml().into()),
        Request::Replay(replay) => replay.state(),
        Request::Throw { board, seed } => {
            Ok(ladders::Cup::new(&board.game()?, seed).throw().into())
        }
        Request::Chances(replay) => replay.chances(),
        Request::Picture(drawing) => drawing.draw(),
        Request::Plot(chart) => Ok(chart.draw()),
        Request::Sheets(sheets) => sheets.draw(),
        Request::Figures { board, players } => figures::figures(&board.game()?, players),
        Request::Effects { board } => figures::effects(&board.game()?),
        Request::Shortest { board } => Ok(figures::shortest(&board.game()?)),
        Request::Simulate(run) => run.simulate(),
        Request::Design(wish) => wish.design(),
    }
}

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
