//! The options of a pick, and hints.

use crate::formatting::{joined, number};
use crate::{Advice, Choice, Dice, Game, Message, Offer};

/// The letter of a game's set of dice, or of an option: `A` for 0.
pub fn letter(index: usize) -> char {
    (b'A' + index as u8) as char
}

/// One set of dice in figures, for any language: `1–6`, `2 × 1–6` or `0, 0, 4, 4`.
pub fn faces(dice: &Dice) -> String {
    const MOST_SHOWN: usize = 12;
    let faces = dice.faces();
    let die = match faces.len() {
        sides @ 2.. if faces.iter().copied().eq(1..=sides as u32) => format!("1–{sides}"),
        ..=MOST_SHOWN => joined(faces, ", "),
        _ => joined(&faces[..MOST_SHOWN], ", ") + ", …",
    };
    match dice.count() {
        1 => die,
        count => format!("{count} × {die}"),
    }
}

/// One of a game's sets of dice, such as `Dice B (1–6)`.
pub fn tell_dice(game: &Game, set: usize) -> Message {
    let dice = game.rules().dice.sets().nth(set).unwrap_or_default();
    let name = message!("kit-set", set = letter(set).to_string());
    Message::paragraph([name, format!("({})", faces(&dice)).into()])
}

/// What a pick among `options` is about, as a question.
pub fn ask_pick(options: &[Offer]) -> Message {
    message!(match options.first().map(|offer| offer.choice) {
        Some(Choice::Dice(_)) => "pick-dice",
        Some(Choice::Step(_)) => "pick-step",
        _ => "pick-ladder",
    })
}

/// Such as `Back 3 to 28`, for a piece that stands on `from`.
pub fn tell_offer(game: &Game, from: u32, offer: Offer) -> Message {
    let square = offer.square.unwrap_or(from);
    match offer.choice {
        Choice::Dice(set) => tell_dice(game, set.into()),
        Choice::Step(step) if square == from => message!("pick-still", count = step.unsigned_abs()),
        Choice::Step(step @ ..0) => message!("pick-back", count = step.unsigned_abs(), square),
        Choice::Step(step) => message!("pick-forward", count = step.unsigned_abs(), square),
        Choice::Climb => message!("pick-climb", square),
        _ => message!("pick-stay", square),
    }
}

/// The pick of a [hint](crate::Match::hint), and the turns that it saves.
pub fn tell_hint(game: &Game, hint: &Advice) -> Message {
    let option = tell_offer(game, hint.situation.square, hint.pick);
    match hint.saves {
        None => message!("pick-hint-safe", option),
        Some(..0.005) => message!("pick-hint-tie", option),
        Some(turns) => message!(
            "pick-hint",
            option,
            turns = Message::figure(number(turns, 2))
        ),
    }
}
