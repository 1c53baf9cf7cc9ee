//! What only `play` says. The sentences that the page shares are in [`ladders::text`].

use std::path::Path;

use ladders::analyze::{Chances, Missing};
use ladders::formatting::{inert, joined, percent};
use ladders::text::{tell_dice, tell_ending, tell_squares};
use ladders::{Language, Match, Message, message};

pub fn goal(play: &Match) -> Message {
    message!("play-goal", square = play.game().goal())
}

/// Takes back a roll, and says so. Dice that are taken back are only asked for again.
pub fn undo(play: &mut Match) -> Option<Message> {
    if !play.can_undo() {
        return Some(message!("play-nothing-to-undo"));
    }
    let roll = play.undo()?;
    Some(message!(
        "play-undone",
        roll = roll.roll,
        name = play.name(roll.seat),
        square = roll.from
    ))
}

/// How to type a roll of the dice that are thrown next.
pub fn how_to_type(play: &Match) -> Message {
    let (rules, set) = (play.game().rules(), play.set_to_throw().ok());
    let dice = rules.dice.sets().nth(set.unwrap_or(0)).unwrap_or_default();
    let faces = dice.faces().iter().cycle().skip(2);
    let example = joined(faces.take(dice.count() as usize), "+");
    let how = match (dice.count(), rules.needs_each_die(dice.count())) {
        (1, _) => message!("play-type-roll"),
        (_, true) => message!("play-type-each", example),
        _ => message!("play-type-total", example),
    };
    let picked = set.filter(|_| rules.dice.sets().count() > 1);
    let picked = picked.map(|set| Message::sentence(tell_dice(play.game(), set)));
    Message::paragraph(picked.into_iter().chain([how]))
}

/// A seat's chance. An estimate is too rough for decimals, and is never shown as certain.
pub fn chance(chances: &Chances, seat: usize, decimals: usize) -> Message {
    Message::figure(if chances.estimated {
        format!("~{:.0}%", (100.0 * chances.by_seat[seat]).min(99.0))
    } else {
        percent(chances.by_seat[seat], decimals)
    })
}

pub fn no_chances(why: Missing) -> Message {
    format!("No chances are shown: the chance of winning {why}.").into()
}

/// The last lines: where everyone stands, and the result or the way to go on later.
pub fn farewell(play: &Match, saved: Option<&Path>, language: &Language) -> String {
    let result = match (play.ending(), saved) {
        (Some(ending), _) => tell_ending(play, ending),
        (None, None) => message!("play-unfinished"),
        (None, Some(path)) => {
            let saved = message!("play-saved", path = inert(&path.to_string_lossy()));
            let flag = Language::tags()
                .find(|&tag| tag != "en" && tag == language.tag())
                .map(|tag| format!("--lang {tag}").into());
            Message::paragraph([saved].into_iter().chain(flag))
        }
    };
    format!(
        "{}\n{}\n",
        language.say(&tell_squares(play)),
        language.say(&result)
    )
}
