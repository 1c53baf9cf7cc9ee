//! What is said of a whole board or game.

use crate::analyze::{Finishes, Outlook, Race};
use crate::formatting::{MOST_LISTED, duration, grouped, joined, listed};
use crate::{Board, Edit, Game, Jump, Message, Overshoot, Third, Warning};

/// `snake` or `ladder`.
pub fn jump_kind(jump: Jump) -> &'static str {
    if jump.is_snake() { "snake" } else { "ladder" }
}

/// Such as `snake from 16 to 6`.
pub fn jump_name(jump: Jump) -> Message {
    message!(
        "jump-name",
        kind = jump_kind(jump),
        from = jump.from,
        to = jump.to
    )
}

/// `100 squares with 9 ladders and 10 snakes`, and any actions.
pub fn contents(board: &Board) -> Message {
    let features = Message::all_of(features(board), MOST_LISTED);
    message!("board-contents", count = board.squares(), features)
}

/// `9 ladders`, `10 snakes` and, if there are any, `6 actions`.
pub fn features(board: &Board) -> Vec<Message> {
    let snakes = board.jumps().iter().filter(|jump| jump.is_snake()).count();
    let (ladders, actions) = (board.jumps().len() - snakes, board.actions().len());
    let mut all = vec![
        message!("count-ladders", count = ladders),
        message!("count-snakes", count = snakes),
    ];
    all.extend((actions > 0).then(|| message!("count-actions", count = actions)));
    all
}

/// What a game's length is counted in: `turn` for one player, and `round` for more.
pub fn round_unit(players: usize) -> &'static str {
    if players == 1 { "turn" } else { "round" }
}

/// The time within which `players` play so many `rounds`, such as `36 minutes`.
pub fn playing_time(rounds: f64, players: usize, seconds_per_turn: f64) -> Message {
    duration(rounds * players as f64 * seconds_per_turn)
}

/// What to do to `game` to make `edits`, with no capital or full stop: `use two dice`.
pub fn instruction(game: &Game, edits: &[Edit]) -> Message {
    let is_snake = |&square: &u32| game.board().jump_from(square).is_some_and(Jump::is_snake);
    let sets_goal = edits.iter().any(|edit| matches!(edit, Edit::Goal(Some(_))));
    let clause = |edit: &Edit| {
        let all = |squares: &[u32]| Message::all_of(squares.iter().copied(), MOST_LISTED);
        Some(match edit {
            Edit::Remove(heads) if heads.iter().all(is_snake) => message!(
                "edit-tape-snakes",
                count = heads.len(),
                squares = all(heads)
            ),
            Edit::Remove(squares) => message!("edit-tape", squares = all(squares)),
            Edit::Dice(_) if edits.iter().any(|edit| matches!(edit, Edit::Choose(_))) => {
                return None;
            }
            Edit::Choose(_) if edits.iter().any(|edit| matches!(edit, Edit::Dice(_))) => {
                message!("edit-pick")
            }
            Edit::Dice(dice) if dice.to_string() == "2d6" => message!("edit-two-dice"),
            Edit::Dice(dice) if dice.to_string() == "d6" => message!("edit-one-die"),
            Edit::Dice(dice) if let Some(sides) = dice.to_string().strip_prefix('d') => {
                message!("edit-spinner", sides)
            }
            Edit::Goal(goal) => {
                message!("edit-goal", square = goal.unwrap_or(game.board().squares()))
            }
            Edit::Overshoot(Overshoot::Win) if !sets_goal => message!("edit-pass"),
            Edit::Overshoot(Overshoot::Win) | Edit::Weights(None) | Edit::Entry(None) => {
                return None;
            }
            Edit::Overshoot(Overshoot::Bounce) => message!("edit-bounce"),
            Edit::Bump(false) => message!("edit-no-bump"),
            Edit::Enter(None) => message!("edit-any-roll"),
            Edit::Third(Third::Free) => message!("edit-third"),
            Edit::Chain(false) => message!("edit-no-chain"),
            Edit::Quiz(None) => message!("edit-no-quiz"),
            _ => message!("edit-other", rule = edit.to_string()),
        })
    };
    let clauses = edits.iter().filter_map(clause);
    clauses
        .reduce(|first, second| message!("edit-both", first, second))
        .unwrap_or("".into())
}

/// If the figures of `race` are estimates, says so, and how close they are 19 times in 20.
pub fn estimate_caveat(race: &Race) -> Option<String> {
    let games = race.estimated_from?;
    // Two standard errors, to one digit.
    let margin = |sd: f64| {
        let error = sd / (games as f64).sqrt();
        format!("{:.0e}", 2.0 * error).parse().unwrap_or(error)
    };
    // A share has its greatest standard error at a half.
    let chances = margin(50.0);
    let mean = race.rounds.sd.map_or(String::new(), |sd| {
        format!("the mean to within {} rounds and ", margin(sd))
    });
    let games = grouped(games);
    Some(format!(
        "With bump this race has no exact answer, so these are estimates from {games} simulated \
         games. Trust {mean}each chance to within {chances} percentage points."
    ))
}

/// A clause that names the traps. `None` if the game always finishes.
pub fn trap_warning(outlook: &Outlook, goal: u32) -> Option<String> {
    const EFFECT: &str = "a piece that stops there can never finish";
    Some(match (outlook.finishes, &outlook.traps[..]) {
        (Finishes::Always, _) => return None,
        (Finishes::Never, [.., furthest]) if *furthest > goal => {
            format!(
                "no rolls lead to the goal: a piece can pass square {goal}, but never stop on it"
            )
        }
        (Finishes::Never, traps) => format!(
            "no rolls lead to the goal: a piece gets no further than square {}",
            traps.last()?
        ),
        (_, [trap]) => format!("square {trap} is a trap: {EFFECT}"),
        (_, traps) => format!("squares {} are traps: {EFFECT}", first_runs(traps)),
    })
}

/// `3, 7, 91 to 99 and 12 more`, where the count is of squares and not of runs.
fn first_runs(squares: &[u32]) -> String {
    const MOST_RUNS: usize = 6;
    let first = squares.chunk_by(|a, b| a + 1 == *b).take(MOST_RUNS);
    let (named, rest) = squares.split_at(first.map(<[u32]>::len).sum());
    let items = Message::runs(named, 3);
    match rest.len() {
        0 => listed(&items),
        more => format!("{} and {more} more", joined(items, ", ")),
    }
}

/// The game's [warnings](Game::warnings), with one for each word however often a class set has it.
pub fn warnings(game: &Game) -> Vec<String> {
    let mut words = std::collections::BTreeSet::new();
    let is_new = |warning: &&Warning| match warning {
        Warning::LabelLikeAction(square) => words.insert(game.board().labels().get(square)),
        _ => true,
    };
    Vec::from_iter(
        game.warnings()
            .iter()
            .filter(is_new)
            .map(ToString::to_string),
    )
}
