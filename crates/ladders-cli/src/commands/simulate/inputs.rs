//! The settings of a simulation that come from flags, the environment and the prompt.

use std::io::{self, BufRead, IsTerminal, Read};
use std::num::NonZeroUsize;

use ladders::formatting::parse_count;
use ladders::simulate::Simd;
use ladders::text::GAMES_PROMPT;

use crate::args::named;
use crate::commands::Format;
use crate::console;
use crate::failure::{Failure, Outcome};
use crate::seed::parse_seed;

const LONGEST_LINE: u64 = 200;

/// Reads a seed, and keeps its sign so that it is reported as it was given.
pub fn seed(text: &str) -> Result<i128, &'static str> {
    let bits = parse_seed(text)?;
    Ok(text.trim().parse().unwrap_or(bits.into()))
}

pub fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    let threads = text.trim().parse();
    threads.map_err(|_| "give 1 or more, or leave it out to use every core")
}

pub fn simd_cap() -> Outcome<Option<Simd>> {
    let value = std::env::var_os("LADDERS_SIMD").unwrap_or_default();
    let name = value.to_string_lossy().to_lowercase();
    let fix = "set it to scalar, avx2, avx512 or neon, or unset it";
    let cap = (!name.is_empty()).then(|| named(&name)).transpose();
    cap.map_err(|_| Failure::bad_input(format!("LADDERS_SIMD is `{name}`; {fix}")))
}

/// Asks until a person gives a count. A script gets one try.
pub fn ask_for_games(format: Format) -> Outcome<u64> {
    loop {
        match format {
            Format::Text => console::print(GAMES_PROMPT)?,
            Format::Json | Format::Csv => console::prompt(GAMES_PROMPT),
        }
        let Some(answer) = next_answer()? else {
            return Err(Failure::bad_input(
                "the input ended before the number of games; give --games, as in --games 1e6",
            ));
        };
        match parse_count(&answer) {
            Ok(games) => return Ok(games),
            Err(fix) => {
                let message = format!("`{answer}` is not a number of games; {fix}");
                if !io::stdin().is_terminal() {
                    return Err(Failure::BadInput(message));
                }
                console::error(message);
            }
        }
    }
}

/// The next line, trimmed. A script's blank lines are passed over, as Java's `Scanner` does.
fn next_answer() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        if (&mut input)
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)?
            == 0
        {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line);
        let answer = line.trim_start_matches('\u{feff}').trim();
        if !answer.is_empty() || input.is_terminal() {
            return Ok(Some(answer.to_owned()));
        }
    }
}
