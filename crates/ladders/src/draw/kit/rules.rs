//! A game's rules in words that a child can follow.

use super::randomizer::Randomizer;
use crate::game::dice::Roll;
use crate::game::turn::earns_another;
use crate::text::{listed_up_to, runs};
use crate::{Again, Game, Overshoot, Third};

/// The rules of `game` in plain English, a rule to an entry, in the order that players need them.
///
/// ```
/// let game = ladders::BuiltIn::named("codewars")?.game();
/// let rules = ladders::draw::rules_in_words(&game);
/// assert!(rules.iter().any(|rule| rule.contains("same number")));
/// # Ok::<(), ladders::UnknownBoard>(())
/// ```
pub fn rules_in_words(game: &Game) -> Vec<String> {
    let (rules, board) = (game.rules(), game.board());
    let (goal, jumps) = (board.squares(), board.jumps());
    let mut said = vec![start(game), moving(game)];
    if let Some(enter) = &rules.enter {
        let mut rolls = enter.clone();
        rolls.retain(|&roll| game.throws().can_total(roll));
        said.push(format!(
            "Whenever your counter is on START, you need {} to leave. Then move that many squares. \
             With any other number, stay where you are.",
            any_of(&rolls)
        ));
    }
    if jumps.iter().any(|jump| jump.is_ladder()) {
        said.push("If you land at the foot of a ladder, climb to its top. The sign ▲ shows where it leads.".to_owned());
    }
    if jumps.iter().any(|jump| jump.is_snake()) {
        said.push("If you land on a snake's head, slide down to its tail. The sign ▼ shows where it leads.".to_owned());
    }
    if jumps.iter().any(|jump| board.jump_from(jump.to).is_some()) {
        let then = if rules.chain {
            "take that one too"
        } else {
            "stay there. Take only one in each move"
        };
        said.push(format!(
            "If a snake or ladder brings you to the start of another, {then}."
        ));
    }
    said.extend(extra_goes(game));
    said.push(if rules.bump {
        "If your turn ends on the same square as other counters, they go back to START.".to_owned()
    } else {
        "Any number of counters may share a square.".to_owned()
    });
    said.push(match rules.overshoot {
        Overshoot::Stay => format!("You must land exactly on square {goal}. If your number is too big, do not move."),
        Overshoot::Win => format!("You do not need an exact number to finish: reaching or passing square {goal} is enough."),
        Overshoot::Bounce => format!(
            "You must land exactly on square {goal}. If your number is too big, go to {goal} and count \
             the rest backwards.{}",
            if jumps.is_empty() { "" } else { " Snakes and ladders work as usual where you land." }
        ),
    });
    said.push(format!(
        "The first player to reach FINISH, square {goal}, wins!"
    ));
    said
}

fn start(game: &Game) -> String {
    match game.rules().start {
        0 => "Each player puts a counter on START, just outside square 1. Choose who goes first, then take turns.".to_owned(),
        start => {
            let idle = game.board().jump_from(start).map(|jump| {
                let kind = if jump.is_ladder() { "ladder" } else { "snake" };
                format!(" The {kind} there does not move a counter that is put on START.")
            });
            format!(
                "Each player puts a counter on START, square {start}.{} Choose who goes first, then take turns.",
                idle.unwrap_or_default()
            )
        }
    }
}

fn moving(game: &Game) -> String {
    let throws = game.throws();
    if throws.faces().len() == 1 {
        let squares = throws.largest();
        return format!(
            "On your turn, your number is always {squares}. Move forward that many squares, following the arrows."
        );
    }
    let get = match (Randomizer::of(game), throws.count()) {
        (Randomizer::Cube(_), 1) => "roll the die".to_owned(),
        (Randomizer::Cube(_), 2) => "roll both dice and add them up".to_owned(),
        (Randomizer::Cube(_), count) => {
            format!("roll {count} dice (or one die {count} times) and add them up")
        }
        (Randomizer::Digits(_), 1) => {
            "get a number in the way that the spinner's sheet explains".to_owned()
        }
        (Randomizer::Digits(_), count) => format!(
            "get {count} numbers in the way that the spinner's sheet explains, and add them up"
        ),
        (_, 1) => "spin the spinner".to_owned(),
        (_, 2) => "spin the spinner twice and add up the numbers".to_owned(),
        (_, count) => format!("spin the spinner {count} times and add up the numbers"),
    };
    format!("On your turn, {get}. Move forward that many squares, following the arrows.")
}

fn extra_goes(game: &Game) -> Option<String> {
    let (rules, throws) = (game.rules(), game.throws());
    let best = Roll {
        sum: throws.largest(),
        doubles: true,
        wrong: false,
    };
    // A loaded die may never show its highest face.
    if !earns_another(rules, throws, best) {
        return None;
    }
    let lucky = match (rules.again, throws.count()) {
        (Again::Doubles, 2) => "the same number twice (a double)".to_owned(),
        (Again::Doubles, count) => format!("the same number all {count} times"),
        (_, 1) => any_of(&[best.sum]),
        _ => format!("a total of {}", best.sum),
    };
    let third = match rules.third {
        Third::Free => "There is no limit to these extra goes.",
        Third::Stop => {
            "If that happens three times in one turn, make the third move as usual, and then your turn is over."
        }
        Third::Undo => {
            "If that happens three times in one turn, do not make the third move. Go back to where you began the turn, and your turn is over."
        }
        Third::Restart => {
            "If that happens three times in one turn, do not make the third move. Go back to START, and your turn is over."
        }
    };
    Some(format!(
        "If you get {lucky}, make your move and then have another go, even if you could not move. {third}"
    ))
}

/// `a 6`, `an 8` or `a 1, 3 or 6`.
fn any_of(numbers: &[u32]) -> String {
    let list = listed_up_to(&runs(numbers, 4), 12, "or");
    let vowel = list.starts_with('8') || matches!(numbers.first(), Some(11 | 18));
    format!("{} {list}", if vowel { "an" } else { "a" })
}
