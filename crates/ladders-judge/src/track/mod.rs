//! The exercise `track`: cases that reach every jump and rule, and their diagnosis.

mod credit;
mod diagnosis;
mod graph;
mod model;
mod reading;
mod search;
#[cfg(test)]
mod tests;

use self::graph::{Edge, Feature, Graph, is_win, rolls_of};
pub(crate) use self::reading::without_prompts;
use super::Unsuitable;
use super::cases::Case;
use super::program::numbers;
use ladders::formatting::joined;
use ladders::text::jump_kind;
use ladders::{Again, Cup, Game};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// The contest's own sample, which is kept for any board that it wins on.
const CONTEST_SAMPLE: [u32; 8] = [9, 11, 12, 7, 3, 5, 10, 9];
const RANDOM_GAMES: u64 = 2;
/// A random game that is not over by then takes the shortest way home.
const RANDOM_ROLLS: usize = 60;

/// The last of these ends with a 0.
const FRESH_GAMES: usize = 3;

/// These keep the cases few enough to run, and short enough to read.
const MOST_SQUARES: u32 = 1_000;
const MOST_JUMPS: usize = 100;
pub(crate) const MOST_TOTALS: usize = 40;

/// The exercise `track` on one board.
#[derive(Clone, Debug)]
pub struct Tracking {
    pub(crate) game: Game,
    pub(crate) cases: Vec<Case>,
    graph: Graph,
    /// How many of the last cases come from a seed.
    fresh: usize,
}

impl Tracking {
    /// Makes the cases for `game`.
    pub fn new(game: &Game) -> Result<Self, Unsuitable> {
        Unsuitable::refuse_decisions(game)?;
        check_suitable(game)?;
        let mut exercise = Self {
            game: game.clone(),
            cases: Vec::new(),
            graph: Graph::of(game),
            fresh: 0,
        };
        for (name, rolls) in exercise.inputs() {
            exercise.cases.push(exercise.case(name, &rolls));
        }
        Ok(exercise)
    }

    /// The game as a table: what each roll does in each state. Games begin in state 0.
    pub fn moves(&self) -> &[Vec<Edge>] {
        &self.graph.0
    }

    fn inputs(&self) -> Vec<(String, Vec<u32>)> {
        let graph = &self.graph;
        let shortest = |wanted: &dyn Fn(&Edge) -> bool| graph.extended(&[], wanted);
        let mut games = vec![
            ("the sample".to_owned(), Some(self.sample())),
            ("quitting".to_owned(), Some(Vec::new())),
        ];
        let board = self.game.board();
        let jumps = board.jumps().iter().map(|jump| &jump.from);
        for &square in jumps.chain(board.actions().keys()) {
            let landing = Feature::Landing(square);
            games.push((self.name_of(landing), shortest(&|e| e.feature == landing)));
        }
        let overshoot = shortest(&|edge| edge.feature.is_overshoot());
        games.push((OVERSHOOT.to_owned(), overshoot));
        games.push(("a win".to_owned(), shortest(&is_win)));
        let mut inputs: Vec<_> = games
            .into_iter()
            .filter_map(|(name, game)| Some((name, rolls_of(&game?))))
            .collect();
        let after_win = rolls_after_win(graph);
        inputs.extend(after_win.map(|rolls| ("rolls after the win".to_owned(), rolls)));

        let mut long: Vec<_> = (0..RANDOM_GAMES).map(|n| self.random_game(n)).collect();
        let short = inputs.iter().map(|(_, rolls)| graph.walk(rolls));
        long.extend(graph.covering(short.chain(long.clone())));
        for (number, game) in (1..).zip(long) {
            inputs.push((format!("whole game {number}"), rolls_of(&game)));
        }
        inputs
    }

    /// For each jump or action that a first roll can reach, a game that reaches it by a later one.
    pub(crate) fn later_landings(&self) -> Vec<Case> {
        let first_rolls = &self.graph.0[0];
        let case = |first: &Edge| {
            let is_same = |edge: &Edge| edge.feature == first.feature;
            let away = first_rolls
                .iter()
                .filter(|edge| !is_same(edge) && edge.next != Some(0));
            let games = away.filter_map(|&edge| self.graph.extended(&[edge], is_same));
            let name = format!("{}, by a later roll", self.name_of(first.feature));
            Some(self.case(name, &rolls_of(&games.min_by_key(Vec::len)?)))
        };
        let is_special = |edge: &&Edge| matches!(edge.feature, Feature::Landing(square) if is_special(&self.game, square));
        first_rolls
            .iter()
            .filter(is_special)
            .filter_map(case)
            .collect()
    }

    /// The exercise with all the cases that a program is marked on.
    pub(crate) fn with_hidden(&self, seed: u64) -> Self {
        let mut whole = Self {
            fresh: FRESH_GAMES,
            ..self.clone()
        };
        whole.cases.extend(self.later_landings());
        let mut random = SplitMix64::seed_from_u64(seed);
        for number in 1..=FRESH_GAMES {
            let mut game = self.random_game(random.next_u64());
            if number == FRESH_GAMES {
                game.truncate(game.len() / 2);
            }
            whole
                .cases
                .push(self.case(format!("fresh game {number}"), &rolls_of(&game)));
        }
        whole
    }

    /// A short game with a ladder, a snake, an overshoot and a win, if the board allows.
    fn sample(&self) -> Vec<Edge> {
        let mut game = self.graph.walk(&CONTEST_SAMPLE);
        if game.len() == CONTEST_SAMPLE.len() && game.last().is_some_and(is_win) {
            return game;
        }
        let climb = |edge: &Edge| match edge.feature {
            Feature::Landing(square) => i64::from(edge.square) - i64::from(square),
            _ => 0,
        };
        let sights: [&dyn Fn(&Edge) -> bool; 3] =
            [&|edge| climb(edge) > 0, &|edge| climb(edge) < 0, &|edge| {
                edge.feature.is_overshoot()
            }];
        game.clear();
        for sight in sights {
            if !game.iter().any(sight) {
                let longer = self.graph.extended(&game, |e| sight(e) && !is_win(e));
                game = longer.unwrap_or(game);
            }
        }
        self.graph.finished(game)
    }

    fn random_game(&self, seed: u64) -> Vec<Edge> {
        let mut cup = Cup::new(&self.game, seed);
        let rolls: Vec<u32> = (0..RANDOM_ROLLS)
            .map(|_| cup.throw().iter().sum())
            .collect();
        self.graph.finished(self.graph.walk(&rolls))
    }

    fn case(&self, name: String, rolls: &[u32]) -> Case {
        Case {
            name,
            input: input_of(rolls),
            output: output_of(&self.game, rolls),
        }
    }

    fn name_of(&self, feature: Feature) -> String {
        match feature {
            Feature::Landing(square) => match self.game.board().jump_from(square) {
                Some(jump) => format!("the {} from {square}", jump_kind(jump)),
                None => format!("landing on square {square}"),
            },
            Feature::Overshoot { .. } | Feature::WinningOvershoot { .. } => OVERSHOOT.to_owned(),
            Feature::Roll(roll) | Feature::Entering { roll } => format!("a roll of {roll}"),
            Feature::Forfeit { .. } => "a third roll".to_owned(),
        }
    }

    pub(crate) fn accepts_player_of(&self, other: &Game) -> bool {
        let agrees = |case: &Case| output_of(other, &rolls_in(&case.input)) == case.output;
        self.game.possible_rolls() == other.possible_rolls() && self.cases.iter().all(agrees)
    }
}

const OVERSHOOT: &str = "a roll that is too big";

/// Whether a jump or an action is on `square`.
fn is_special(game: &Game, square: u32) -> bool {
    game.board().jump_from(square).is_some() || game.board().actions().contains_key(&square)
}

fn check_suitable(game: &Game) -> Result<(), Unsuitable> {
    let (board, totals) = (game.board(), game.possible_rolls().len());
    if game.rules().again == Again::Doubles {
        Err(Unsuitable::Doubles)
    } else if game.possible_rolls()[0] == 0 {
        Err(Unsuitable::Zero)
    } else if board.squares() > MOST_SQUARES
        || board.jumps().len() + board.actions().len() > MOST_JUMPS
    {
        Err(Unsuitable::Other(format!(
            "the exercise `track` takes a board of at most {MOST_SQUARES} squares and {MOST_JUMPS} jumps; use a smaller one"
        )))
    } else if totals > MOST_TOTALS {
        Err(Unsuitable::Totals(totals))
    } else {
        Ok(())
    }
}

/// The shortest win, then a roll and a 0 that must not be read.
fn rolls_after_win(graph: &Graph) -> Option<Vec<u32>> {
    let win = rolls_of(&graph.extended(&[], is_win)?);
    Some([&win[..], &[win[0], 0]].concat())
}

fn input_of(rolls: &[u32]) -> String {
    joined(rolls, "\n") + "\n"
}

fn rolls_in(input: &str) -> Vec<u32> {
    numbers(input).into_iter().map(|roll| roll as u32).collect()
}

fn output_of(game: &Game, rolls: &[u32]) -> String {
    let said = model::predict(game, &[], rolls).said.into_iter();
    said.map(|said| said.sentence() + "\n").collect()
}
