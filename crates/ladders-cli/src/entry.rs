//! What a player types to report a roll of real dice.

use std::io::{self, BufRead};

use ladders::formatting::joined;
use ladders::text::ToldPick;
use ladders::{Choice, Decision, Language, Match, Message, Offer, message};

use crate::console;

/// The key of each option of a pick. The letters for quit, tip and undo are left out.
pub const PICK_KEYS: &str = "abcdefghijklmnoprsvwxyz";

/// No entry is longer than ten four-digit dice, so the rest of a longer word need not be kept.
const LONGEST_WORD: usize = 64;

#[derive(Debug, PartialEq, Eq)]
pub enum Entry {
    /// A total, or the face of each die.
    Dice(Vec<u32>),
    /// Dice whose question was answered wrongly.
    WrongAnswer(Vec<u32>),
    /// An option of the pick that waits, and whether its question was answered wrongly.
    Pick(Choice, bool),
    Tip,
    Undo,
    Quit,
}

impl Entry {
    /// Reads `7`, `3+4`, `7x`, `u` or `undo`, and `q`, `quit` or, unless it can be rolled, `0`. While a
    /// pick waits, it also reads `b`, `bx` and `t`.
    pub fn parse(word: &str, play: &Match) -> Result<Self, Message> {
        if let Some(Decision::Pick { options }) = play.decision() {
            let word = word.to_lowercase();
            for (key, offer) in PICK_KEYS.chars().zip(options) {
                if let Some(rest @ ("" | "x")) = word.strip_prefix(key) {
                    return Ok(Self::Pick(offer.choice, rest == "x"));
                }
            }
            if word == "t" || word == "tip" {
                return Ok(Self::Tip);
            }
        }
        let is_one_of = |names: [&str; 2]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
        let die = |text: &str| text.trim().parse::<u32>().ok();
        let dice = word.strip_suffix(['x', 'X']).unwrap_or(word);
        match dice.split('+').map(die).collect::<Option<Vec<_>>>() {
            Some(faces) if dice != word => Ok(Self::WrongAnswer(faces)),
            Some(dice) if dice == [0] && play.game().possible_rolls()[0] > 0 => Ok(Self::Quit),
            Some(dice) => Ok(Self::Dice(dice)),
            None if is_one_of(["u", "undo"]) => Ok(Self::Undo),
            None if is_one_of(["q", "quit"]) => Ok(Self::Quit),
            None => Err(message!("track-not-a-roll", entry = word)),
        }
    }
}

/// Says why an entry was not played.
pub fn refuse(why: Message, language: &Language) {
    console::error(language.say(&Message::paragraph([why, message!("play-unmoved")])));
}

/// The pick that waits, on one line with the key of each option.
pub fn ask_pick(pick: &ToldPick) -> String {
    let keyed = |(key, (_, words)): (char, &(Offer, String))| format!("{key}) {words}");
    let options = PICK_KEYS.chars().zip(&pick.options).map(keyed);
    format!("{} {}", pick.question, joined(options, "  "))
}

/// The next word of `input`, as soon as white space ends it. `None` at the end of input.
pub fn next_word(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut word = Vec::new();
    let mut cut_short = false;
    for byte in io::Read::bytes(input) {
        match byte? {
            byte if byte.is_ascii_whitespace() && word.is_empty() => {}
            byte if byte.is_ascii_whitespace() => break,
            byte if word.len() < LONGEST_WORD => word.push(byte),
            _ => cut_short = true,
        }
        if word == "\u{feff}".as_bytes() {
            word.clear();
        }
    }
    let ellipsis = if cut_short { "…" } else { "" };
    Ok((!word.is_empty()).then(|| String::from_utf8_lossy(&word).into_owned() + ellipsis))
}

/// The next line of `input`, trimmed. `None` at the end of input.
pub fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    io::Read::take(&mut *input, LONGEST_WORD as u64).read_until(b'\n', &mut line)?;
    let cut_short = line.len() == LONGEST_WORD && !line.ends_with(b"\n");
    if cut_short {
        input.skip_until(b'\n')?;
        line.extend("…".bytes());
    }
    let text = String::from_utf8_lossy(&line);
    Ok((!line.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
}
