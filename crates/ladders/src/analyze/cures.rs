//! Edits after which no piece can be trapped.

use super::shorten::remedies::{enter_on_any, fair_dice, tape};
use super::{Finishes, outlook_at};
use crate::sorting::sort_by_number;
use crate::{Action, Edit, Game, Match, Overshoot};

const MOST_CURES: usize = 3;
/// How many jumps and actions are tried one at a time, and how many may be removed together.
const MOST_TRIED: usize = 40;
const MOST_REMOVED: usize = 12;
/// The rolls that the search may try, over all the changed games.
const MOST_WORK: u64 = 100_000_000;

/// Up to three ways to make every piece of `play` finish, each of which has been tried. There are
/// none if it has no traps.
///
/// ```
/// use ladders::{Edit, Game, Match, Overshoot, Spec, analyze};
///
/// let game = Game::new(Spec::new(100))?.edited(&[Edit::parse("dice", "2d6")?])?;
/// assert_eq!(analyze::cures(&Match::new(&game, 1)?)[0], [Edit::Overshoot(Overshoot::Win)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn cures(play: &Match) -> Vec<Vec<Edit>> {
    let (game, outlook) = (play.game(), outlook_at(play));
    if outlook.finishes == Finishes::Always {
        return Vec::new();
    }
    let work = u64::from(game.board().squares()) * game.possible_rolls().len() as u64;
    let mut tries = (MOST_WORK / work).max(2);
    let mut works = |edits: Vec<Edit>| {
        tries = tries.checked_sub(1)?;
        let changed = Match::at(&game.edited(&edits).ok()?, play.positions()).ok()?;
        (outlook_at(&changed).finishes == Finishes::Always).then_some(edits)
    };
    let [win, bounce] = [Overshoot::Win, Overshoot::Bounce].map(|rule| vec![Edit::Overshoot(rule)]);
    let suspects = suspects(game, &outlook.traps);
    let removals = suspects
        .iter()
        .take(MOST_TRIED)
        .map(|&square| tape(&[square]));

    let mut cures = Vec::from_iter(
        [win.clone(), bounce, enter_on_any(game)]
            .into_iter()
            .filter_map(&mut works),
    );
    cures.extend(removals.clone().find_map(&mut works));
    cures.extend(works(fair_dice(game, 1, 6)));
    cures.extend(
        game.rules()
            .goal
            .and_then(|_| works(vec![Edit::Goal(None)])),
    );
    if cures.is_empty() {
        let first = |count| tape(&Vec::from_iter(suspects[..count].iter().rev().copied()));
        let several = (2..=suspects.len().min(MOST_REMOVED)).map(first);
        let mut others = removals.chain(several).chain([enter_on_any(game)]);
        cures.extend(others.find_map(|other| {
            works(other.clone()).or_else(|| works([win.clone(), other].concat()))
        }));
    }
    cures.truncate(MOST_CURES);
    cures
}

/// The squares whose jump or action may hold a piece in `traps`. The highest is the likeliest, and
/// comes first.
fn suspects(game: &Game, traps: &[u32]) -> Vec<u32> {
    let (board, start) = (game.board(), game.rules().start);
    let jumps = board.jumps().iter();
    let jumps = jumps.filter(|jump| jump.is_snake() || jump.to > game.goal());
    let leads_to = |(&square, &action): (&u32, &Action)| match action {
        Action::Forward(count) => (square, square + count),
        Action::Back(count) if count < square => (square, square - count),
        Action::Back(_) | Action::Start => (square, start),
        _ => (square, square),
    };
    let mut squares: Vec<_> = (jumps.map(|jump| (jump.from, jump.to)))
        .chain(board.actions().iter().map(leads_to))
        .filter_map(|(from, to)| traps.binary_search(&to).is_ok().then_some(from))
        .collect();
    sort_by_number(&mut squares, |&square| -f64::from(square));
    squares
}
