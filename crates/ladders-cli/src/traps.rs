//! Says which squares are traps, and what would cure them.

use ladders::analyze::{self, Finishes};
use ladders::{Game, Match, Overshoot, Spec, text};

/// How many cures are named.
const MOST_CURES: usize = 3;
/// How many snakes are tried one at a time, and how many may be removed together.
const MOST_SNAKES_TRIED: usize = 40;
const MOST_SNAKES_REMOVED: usize = 12;
/// The rolls that the search for a cure may try, over all the changed games.
const MOST_WORK: u64 = 100_000_000;

/// The traps that a piece can reach from the start and what would cure them, as a message for a
/// warning or a refusal. `None` if the game always finishes.
pub fn describe(game: &Game) -> Option<String> {
    describe_at(&Match::new(game, 1).ok()?)
}

/// [`describe`] for pieces that stand where those of `play` do.
pub fn describe_at(play: &Match) -> Option<String> {
    let outlook = analyze::outlook_at(play);
    let problem = text::trap_warning(&outlook)?;
    Some(match &cures(play, &outlook.traps)[..] {
        [] => format!("{problem}. Change the jumps (--remove, --add) or the dice (--dice)"),
        cures => format!(
            "{problem}. To cure that, give {}",
            text::listed_up_to(cures, MOST_CURES, "or")
        ),
    })
}

/// Flags that make every piece finish. Each has been tried.
fn cures(play: &Match, traps: &[u32]) -> Vec<String> {
    let game = play.game();
    let work = u64::from(game.board().squares()) * game.possible_rolls().len() as u64;
    let mut tries = (MOST_WORK / work).max(2);
    let mut works = |changes: &[&Change]| {
        let mut spec = game.to_spec();
        changes.iter().for_each(|change| change.apply(&mut spec));
        tries = tries.checked_sub(1)?;
        let changed = Match::at(&Game::new(spec).ok()?, play.positions()).ok()?;
        let flags: Vec<_> = changes.iter().map(|change| change.flag()).collect();
        (analyze::outlook_at(&changed).finishes == Finishes::Always).then(|| flags.join(" "))
    };

    let rules = [
        Change::Overshoot(Overshoot::Win),
        Change::Overshoot(Overshoot::Bounce),
        Change::EnterOnAny,
    ];
    // The snakes that hold a piece in lead down into the traps. The highest is the likeliest.
    let snakes = game.board().jumps().iter().rev();
    let snakes = snakes.filter(|jump| jump.is_snake() && traps.binary_search(&jump.to).is_ok());
    let snakes: Vec<u32> = snakes.map(|jump| jump.from).collect();
    let removals: Vec<_> = snakes
        .iter()
        .take(MOST_SNAKES_TRIED)
        .map(|&s| Change::Remove(vec![s]))
        .collect();

    let mut cures: Vec<_> = rules.iter().filter_map(|rule| works(&[rule])).collect();
    cures.extend(removals.iter().find_map(|removal| works(&[removal])));
    cures.extend(works(&[&Change::PlainDie]));
    if cures.is_empty() {
        let several = (2..=snakes.len().min(MOST_SNAKES_REMOVED))
            .map(|n| Change::Remove(snakes[..n].to_vec()));
        let mut second = removals
            .into_iter()
            .chain(several)
            .chain([Change::EnterOnAny]);
        cures.extend(
            second.find_map(|other| works(&[&other]).or_else(|| works(&[&rules[0], &other]))),
        );
    }
    cures.truncate(MOST_CURES);
    cures
}

enum Change {
    Overshoot(Overshoot),
    EnterOnAny,
    PlainDie,
    Remove(Vec<u32>),
}

impl Change {
    fn apply(&self, spec: &mut Spec) {
        match self {
            Self::Overshoot(rule) => spec.rules.overshoot = *rule,
            Self::EnterOnAny => spec.rules.enter = None,
            Self::PlainDie => (spec.rules.dice, spec.rules.weights) = Default::default(),
            Self::Remove(squares) => spec.jumps.retain(|jump| !squares.contains(&jump.from)),
        }
    }

    fn flag(&self) -> String {
        match self {
            Self::Overshoot(rule) => format!("--overshoot {rule}"),
            Self::EnterOnAny => "--enter any".to_owned(),
            Self::PlainDie => "--dice d6".to_owned(),
            Self::Remove(squares) => {
                format!("--remove {}", text::joined(squares.iter().rev(), ","))
            }
        }
    }
}
