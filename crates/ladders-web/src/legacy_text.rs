//! Old encodings. Their tables are large, so the page fetches this module only when it needs them.

use wasm_bindgen::prelude::*;

/// The text of a board file, and then a note if its encoding is a guess.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<Vec<String>, JsError> {
    let (text, note) = ladders::read::decoded(bytes)?;
    Ok([text].into_iter().chain(note).collect())
}
