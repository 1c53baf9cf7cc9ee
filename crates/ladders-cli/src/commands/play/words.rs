//! The game told in sentences. They make sense read aloud, with no board in sight.

use ladders::{Again, Game, Jump, Motion, Move};

use super::players::one_line;
use super::table::{Ending, MOST_ROLLS, Table};
use crate::numbers::{grouped, listed};

pub const NOTHING_TO_UNDO: &str = "There is no roll to take back.";

/// A longer chain of jumps is only counted.
const MOST_JUMPS: usize = 3;

/// The first words of [`roll`], which give nothing away.
pub fn throw(table: &Table, roll: &Move) -> String {
    let name = &table.players()[roll.seat].name;
    match roll.dice.len() {
        1 => format!("{name} rolls {}", roll.roll),
        _ => format!("{name} rolls {} ({})", roll.roll, joined(&roll.dice, "+")),
    }
}

/// All that came of the roll at `index` in the history.
pub fn roll(table: &Table, index: usize) -> String {
    let (game, history) = (table.play().game(), table.play().history());
    let (roll, name) = (&history[index], |seat: usize| &table.players()[seat].name);
    let mut clauses = vec![throw(table, roll), motion(game, roll)];
    match roll.jumps.len() {
        0..=MOST_JUMPS => clauses.extend(roll.jumps.iter().map(jump)),
        count => clauses.push(format!("takes a chain of {count} jumps to {}", roll.square)),
    }
    let mut told = listed(&clauses, "and") + ".";
    if let Some(label) = game
        .board()
        .labels()
        .get(&roll.square)
        .filter(|_| roll.square != roll.from)
    {
        told += &format!(" It says \"{}\".", one_line(label));
    }
    if !roll.bumped.is_empty() {
        let names: Vec<_> = roll.bumped.iter().map(|&seat| name(seat).clone()).collect();
        told += &format!(" That bumps {} back to the start.", listed(&names, "and"));
    }
    if roll.again {
        told += " Another roll!";
    } else if table.is_trap(roll.square) {
        let turn = history[..index]
            .iter()
            .rev()
            .take_while(|earlier| earlier.again);
        if !table.is_trap(turn.last().unwrap_or(roll).from) {
            told += &format!(
                " {} is trapped: no rolls lead from there to the goal.",
                name(roll.seat)
            );
        }
    }
    told
}

fn motion(game: &Game, roll: &Move) -> String {
    let (here, goal) = (place(roll.square), game.board().squares());
    match roll.motion {
        Motion::Forward(square) if !roll.jumps.is_empty() => format!("lands on {square}"),
        Motion::Forward(square) if roll.won => format!("reaches {square}"),
        Motion::Bounced(square) => format!("bounces off {goal} back to {square}"),
        Motion::Overshot => format!("stays on {here}, as that would pass the goal"),
        Motion::NotEntered => {
            let rolls = game.rules().enter.as_deref().unwrap_or_default();
            format!("waits on the start for a roll of {}", joined(rolls, " or "))
        }
        Motion::Forfeited => format!("is sent back to {here} for a third lucky roll in a row"),
        _ => format!("moves to {here}"),
    }
}

fn jump(jump: &Jump) -> String {
    match jump.is_ladder() {
        true => format!("climbs a ladder to {}", jump.to),
        false => format!("slides down a snake to {}", jump.to),
    }
}

pub fn undone(table: &Table, roll: &Move) -> String {
    let name = &table.players()[roll.seat].name;
    format!(
        "Took back the roll of {}. {name} is on {} again.",
        roll.roll,
        place(roll.from)
    )
}

/// How to type a roll of this game's dice.
pub fn how_to_type(game: &Game) -> String {
    let dice = &game.rules().dice;
    let faces = dice
        .faces()
        .iter()
        .cycle()
        .skip(2)
        .take(dice.count() as usize);
    let example = joined(&faces.copied().collect::<Vec<_>>(), "+");
    match (dice.count(), game.rules().again) {
        (1, _) => "Type each roll and press Enter.".to_owned(),
        (_, Again::Doubles) => format!("Type each die, as in {example}, and press Enter."),
        _ => format!("Type the total, or each die as in {example}, and press Enter."),
    }
}

/// Where everyone stands.
pub fn squares(table: &Table) -> String {
    let squares = table.play().positions();
    let names = table.players().iter().map(|player| player.name.clone());
    if squares.len() > 1 && squares.iter().all(|&square| square == squares[0]) {
        return format!(
            "{} are on {}.",
            listed(&names.collect::<Vec<_>>(), "and"),
            place(squares[0])
        );
    }
    let each = names
        .zip(squares)
        .map(|(name, &square)| format!("{name} is on {}", place(square)));
    listed(&each.collect::<Vec<_>>(), "and") + "."
}

pub fn ending(table: &Table, ending: Ending) -> String {
    match ending {
        Ending::Won(seat) => format!(
            "{} wins in round {}!",
            table.players()[seat].name,
            table.rounds()
        ),
        Ending::AllTrapped => "Nobody can win: every piece is trapped.".to_owned(),
        Ending::TooLong => format!(
            "Nobody has won in {} rolls, so the game is given up.",
            grouped(MOST_ROLLS as u64)
        ),
    }
}

/// The last lines: where everyone stands, and the result or the way to go on later.
pub fn farewell(table: &Table) -> String {
    let result = match table.ending() {
        Some(how) => ending(table, how),
        None => format!(
            "The game is unfinished. To go on from here, add {}",
            resume_flags(table)
        ),
    };
    format!("{}\n{result}\n", squares(table))
}

fn resume_flags(table: &Table) -> String {
    let players = table.players();
    let mut squares = table.play().positions().to_vec();
    squares.rotate_right(players[0].listed);
    let mut flags = format!(
        "--at {} --first {}",
        joined(&squares, ","),
        table.mover().listed + 1
    );
    // With --at there is no longer a bot by default.
    match players.iter().filter(|player| player.is_bot).count() {
        0 => {}
        bots => flags += &format!(" --bots {bots}"),
    }
    flags
}

pub fn place(square: u32) -> String {
    match square {
        0 => "the start".to_owned(),
        _ => square.to_string(),
    }
}

fn joined(numbers: &[u32], between: &str) -> String {
    numbers
        .iter()
        .map(u32::to_string)
        .collect::<Vec<_>>()
        .join(between)
}
