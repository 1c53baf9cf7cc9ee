//! A match told in sentences that make sense read aloud, with no board in sight.

use crate::formatting::{joined, one_line};
use crate::sorting::sort_by_number;
use crate::{Action, Ending, Game, Jump, MAX_PLAYERS, MAX_ROLLS, Match, Message, Motion, Move};

/// A longer chain of jumps is only counted.
const MOST_JUMPS: usize = 3;

/// `Ann rolls 7 (3+4)`: the first words of [`tell_move`], which give nothing away.
pub fn tell_throw(play: &Match, played: &Move) -> Message {
    let roll = match played.dice.len() {
        1 => played.roll.to_string(),
        _ if play.game().rules().choose.die => joined(&played.dice, "+"),
        _ => format!("{} ({})", played.roll, joined(&played.dice, "+")),
    };
    let set = (play.game().sets().len() > 1).then(|| format!(" ({})", super::letter(played.set)));
    let roll = roll + &set.unwrap_or_default();
    message!("move-throw", name = play.name(played.seat), roll)
}

/// All that came of the roll at `index` in the history: the walk, its question, jumps, an action,
/// the square's label, bumps, another roll, a trap that the piece has just fallen into, and the
/// turns that were then missed. The index after the last is the [pending](Match::pending) roll.
///
/// # Panics
///
/// If there is no such roll.
pub fn tell_move(play: &Match, index: usize) -> Message {
    if let Some(pending) = play.pending().filter(|_| index == play.history().len()) {
        let mut clauses = vec![tell_throw(play, pending)];
        if let Some(square) = pending.motion.landed() {
            clauses.extend(picked(play.game(), pending));
            let entry = if pending.step < 0 {
                "move-goes-back"
            } else {
                "move-lands"
            };
            clauses.push(message!(entry, square));
        }
        return sentence(clauses);
    }
    let (game, traps) = (play.game(), play.traps());
    let played = &play.history()[index];
    let mut clauses = vec![tell_throw(play, played)];
    clauses.extend(picked(game, played));
    clauses.push(motion(game, played));
    clauses.extend(answering(game, played));
    clauses.extend(played.declined.then(|| message!("move-declines")));
    match played.jumps.len() {
        0..=MOST_JUMPS => clauses.extend(played.jumps.iter().map(|&taken| jump(game, taken))),
        count => clauses.push(message!("move-chain", count, square = played.square)),
    }
    clauses.extend(played.action.and_then(action));
    let mut told = vec![sentence(clauses)];
    let has_moved = played.motion.landed().is_some() || played.square != played.from;
    if has_moved && played.question != Some(played.square) {
        told.extend(label(game, played.square).map(|words| message!("match-label", words)));
    }
    let furthest = (played.jumps.last()).map_or(played.square, |jump| jump.to);
    if played.from < game.goal() && game.goal() < furthest {
        if played.won {
            told.push(message!("match-passed"));
        } else if played.square == furthest {
            told.push(message!("match-passed-exact"));
        }
    }
    if !played.bumped.is_empty() {
        told.push(message!(
            "match-bumps",
            names = names(play, played.bumped.clone())
        ));
    }
    let earlier = play.history()[..index].iter().rev();
    let first_of_turn = earlier.take_while(|roll| roll.again).last();
    if played.again {
        told.push(message!("match-again"));
    } else if traps.contains(played.square) && !traps.contains(first_of_turn.unwrap_or(played).from)
    {
        told.push(message!("match-trapped", name = play.name(played.seat)));
    }
    told.extend(
        missed_turns(play, played)
            .into_iter()
            .map(|clause| sentence(vec![clause])),
    );
    Message::paragraph(told)
}

fn sentence(clauses: Vec<Message>) -> Message {
    Message::sentence(Message::all_of(clauses, usize::MAX))
}

fn names(play: &Match, seats: impl IntoIterator<Item = usize>) -> Message {
    Message::all_of(seats.into_iter().map(|seat| play.name(seat)), MAX_PLAYERS)
}

/// `Ann misses a turn`, for each player whose turns passed after the roll.
pub fn missed_turns(play: &Match, played: &Move) -> Vec<Message> {
    let mut seats = played.skipped.clone();
    let first = |seat: &usize| {
        played
            .skipped
            .iter()
            .take_while(|&other| other != seat)
            .count()
    };
    sort_by_number(&mut seats, |seat| first(seat) as f64);
    let tell = |same: &[usize]| {
        message!(
            "match-misses",
            name = play.name(same[0]),
            count = same.len()
        )
    };
    seats.chunk_by(usize::eq).map(tell).collect()
}

/// The clause for the number that was picked from several dice.
fn picked(game: &Game, played: &Move) -> Option<Message> {
    let had_choice =
        game.rules().choose.die && played.dice.len() > 1 && played.motion != Motion::Forfeited;
    had_choice.then(|| message!("move-picks", count = played.step.unsigned_abs()))
}

/// The clauses for a question, if one was asked.
fn answering(game: &Game, played: &Move) -> Vec<Message> {
    let question = played.question.and_then(|square| label(game, square));
    match (question, played.motion) {
        (None, _) => Vec::new(),
        (Some(question), Motion::AnsweredWrongly(_)) => vec![
            message!("move-wrong", question),
            message!("move-returns", square = played.square),
        ],
        (Some(question), _) => vec![message!("move-right", question)],
    }
}

/// The clause for an action that is no jump. Another roll gets a sentence of its own.
fn action(action: Action) -> Option<Message> {
    match action {
        Action::Start => Some(message!("move-returns", square = 0)),
        Action::Miss(count) => Some(message!("move-must-miss", count)),
        Action::Forward(_) | Action::Back(_) | Action::Again => None,
    }
}

fn motion(game: &Game, played: &Move) -> Message {
    let (square, last) = (played.square, game.board().squares());
    // A question, and the label of the square where the piece comes to rest, are told later.
    let passing = |passed| match label(game, passed) {
        Some(label) if passed != square && played.question.is_none() => {
            format!("{passed} ({label})")
        }
        _ => passed.to_string(),
    };
    let has_sequel = played.question.is_some()
        || !played.jumps.is_empty()
        || played.action.is_some()
        || played.declined;
    match played.motion {
        Motion::Backward(square) if played.won => message!("move-reaches", square),
        Motion::Backward(_) if !has_sequel => message!("move-moves-back", square),
        Motion::Backward(landed) => message!("move-goes-back", square = passing(landed)),
        Motion::AnsweredWrongly(square) if played.step < 0 => message!("move-goes-back", square),
        Motion::Still => message!("move-still", square),
        Motion::Forward(landed) if has_sequel => message!("move-lands", square = passing(landed)),
        Motion::AnsweredWrongly(square) if square == played.from + played.step.unsigned_abs() => {
            message!("move-lands", square)
        }
        Motion::Forward(square) if played.won => message!("move-reaches", square),
        Motion::Forward(_) => message!("move-moves", square),
        Motion::Bounced(landed) | Motion::AnsweredWrongly(landed) => {
            message!("move-bounces", last, square = passing(landed))
        }
        Motion::Overshot if last == game.goal() => message!("move-past-goal", square),
        Motion::Overshot => message!("move-past-end", square),
        Motion::NotEntered => {
            let rolls = game.rules().enter.iter().flatten().copied();
            message!("move-waits", numbers = Message::any_of(rolls, usize::MAX))
        }
        Motion::Entered(square) => message!("move-enters", square),
        Motion::Forfeited => message!("move-forfeits", square),
    }
}

fn label(game: &Game, square: u32) -> Option<String> {
    let label = game.board().labels().get(&square)?;
    Some(format!("\"{}\"", one_line(label)))
}

fn jump(game: &Game, jump: Jump) -> Message {
    let square = jump.to;
    match game.board().actions().get(&jump.from) {
        Some(&Action::Forward(count)) => message!("move-forward", count, square),
        Some(&Action::Back(count)) => message!("move-back", count, square),
        _ if jump.is_ladder() => message!("move-climbs", square),
        _ => message!("move-slides", square),
    }
}

/// `Ann is on 6 and Bo is on 10.`, and who has turns to miss.
pub fn tell_squares(play: &Match) -> Message {
    let (squares, seats) = (play.positions(), 0..play.players().len());
    let places = if squares.len() > 1 && squares.iter().all(|&square| square == squares[0]) {
        message!(
            "match-all-on",
            names = names(play, seats.clone()),
            square = squares[0]
        )
    } else {
        let one = |seat| {
            message!(
                "match-is-on",
                name = play.name(seat),
                square = squares[seat]
            )
        };
        sentence(seats.clone().map(one).collect())
    };
    let waiting = seats.filter(|&seat| play.turns_to_miss(seat) > 0);
    let waits = waiting.map(|seat| {
        message!(
            "match-must-miss",
            name = play.name(seat),
            count = play.turns_to_miss(seat)
        )
    });
    Message::paragraph([places].into_iter().chain(waits))
}

/// `Ann wins in round 17!`, or why nobody does.
pub fn tell_ending(play: &Match, ending: Ending) -> Message {
    match ending {
        Ending::Won(seat) => message!("match-won", name = play.name(seat), round = play.round()),
        Ending::AllTrapped => message!("match-all-trapped"),
        Ending::TooLong => message!("match-too-long", count = MAX_ROLLS),
    }
}

/// `Ann is now on square 12`. Someone who plays alone is `You`.
pub fn whereabouts(play: &Match, seat: usize) -> Message {
    let (players, square) = (play.players().len(), play.positions()[seat]);
    message!("match-now-on", players, name = play.name(seat), square)
}

/// `Ann Wins!`, or `You Win!` for someone who plays alone.
pub fn victory(play: &Match, seat: usize) -> Message {
    message!(
        "match-victory",
        players = play.players().len(),
        name = play.name(seat)
    )
}
