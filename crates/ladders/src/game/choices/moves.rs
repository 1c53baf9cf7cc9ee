//! Where every pick leads from every state, and which picks cost least.

use super::menu::{Fork, Menu};
use crate::game::automaton::{Automaton, State, Transition};
use crate::game::turn::{self, Pick};

/// Costs that differ by less than this share are a tie. The solver's errors are smaller.
const TIE: f64 = 1e-13;

/// An index of [`Costs`]: the end of a pick that is not allowed, a win, and then for each state the
/// end of a turn and another roll.
pub(super) type End = u32;
const BARRED: End = 0;
const WON: End = 1;

/// The ends of one pick from one state. The last two are [`BARRED`] unless the rules have them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ends {
    usual: End,
    declined: End,
    wrong: End,
}

impl Ends {
    /// The end after a right answer, and that after a wrong one if anything is asked.
    #[inline(always)]
    pub fn by_answer(self, declines: bool) -> (End, Option<End>) {
        let right = if declines { self.declined } else { self.usual };
        (right, (self.wrong != BARRED).then_some(self.wrong))
    }

    #[inline(always)]
    pub fn transition(self, wrong: bool, declines: bool) -> Transition {
        let (right, other) = self.by_answer(declines);
        match state_of(other.filter(|_| wrong).unwrap_or(right)) {
            Some((next, true)) => Transition::Over(next),
            Some((next, false)) => Transition::Again(next),
            None => Transition::Won,
        }
    }

    /// The least cost, and whether that is by declining a ladder.
    #[inline]
    pub fn cost(self, costs: &Costs, wrong: f64) -> (f64, bool) {
        let usual = costs.of(self.usual);
        if self.declined | self.wrong == BARRED {
            return (usual, false);
        }
        let declined = costs.of(self.declined);
        let declines = is_less(declined, usual);
        let right = if declines { declined } else { usual };
        if self.wrong == BARRED || wrong == 0.0 {
            return (right, declines);
        }
        (
            (1.0 - wrong) * right + wrong * costs.of(self.wrong),
            declines,
        )
    }

    /// The cost of climbing, and of declining.
    pub fn ladder_costs(self, costs: &Costs) -> [f64; 2] {
        [costs.of(self.usual), costs.of(self.declined)]
    }
}

/// The state that `end` is in, and whether the turn ends there.
#[inline]
pub(super) fn state_of(end: End) -> Option<(State, bool)> {
    (end > WON).then(|| (end as usize / 2 - 1, end.is_multiple_of(2)))
}

#[inline]
pub(super) fn is_less(cost: f64, other: f64) -> bool {
    bar_of(cost) < other
}

#[inline(always)]
fn bar_of(cost: f64) -> f64 {
    cost + TIE * cost.abs()
}

/// What it costs to come to each [`End`].
#[derive(Clone, Debug)]
pub(super) struct Costs {
    ends: Vec<f64>,
    /// What the end of a turn adds.
    pub turn: f64,
}

impl Costs {
    pub fn new(states: impl Iterator<Item = f64>, won: f64, turn: f64) -> Self {
        let mut ends = vec![f64::INFINITY, won + turn];
        ends.extend(states.flat_map(|cost| [cost + turn, cost]));
        Self { ends, turn }
    }

    #[inline]
    pub fn of(&self, end: End) -> f64 {
        self.ends[end as usize]
    }

    #[inline]
    pub fn at(&self, state: State) -> f64 {
        self.ends[2 * state + 3]
    }

    #[inline]
    pub fn set(&mut self, state: State, cost: f64) {
        self.ends[2 * state + 2..][..2].copy_from_slice(&[cost + self.turn, cost]);
    }
}

/// For each state, the number of the option that is picked in each [slot](Menu::slot).
#[derive(Clone, Debug)]
pub(crate) struct Picks {
    slots: usize,
    numbers: Vec<u8>,
}

impl Picks {
    /// The first option everywhere.
    pub(super) fn new(menu: &Menu, states: usize) -> Self {
        let slots = menu.slot(Fork::Ladder(menu.picks.len()));
        let numbers = vec![0; slots * states];
        Self { slots, numbers }
    }

    #[inline]
    pub(super) fn row(&self, state: State) -> &[u8] {
        &self.numbers[state * self.slots..][..self.slots]
    }

    #[inline]
    pub(super) fn row_mut(&mut self, state: State) -> &mut [u8] {
        &mut self.numbers[state * self.slots..][..self.slots]
    }
}

/// The [`Ends`] of each of the menu's picks, from each state.
#[derive(Debug)]
pub(super) struct Moves {
    picks: usize,
    ends: Vec<Ends>,
}

impl Moves {
    pub fn new(automaton: Automaton, menu: &Menu) -> Self {
        let game = automaton.game();
        let end = |step| match automaton.transition(step) {
            Transition::Over(state) => 2 * state as End + 2,
            Transition::Again(state) => 2 * state as End + 3,
            Transition::Won => WON,
            Transition::Undone => unreachable!("a game with choices undoes no turn"),
        };
        let mut ends = Vec::with_capacity(automaton.states().len() * menu.picks.len());
        for piece in automaton.states().map(|state| automaton.piece(state)) {
            ends.extend(menu.picks.iter().map(|&pick| {
                if !turn::allows(game, piece.square, pick) {
                    return Ends::default();
                }
                let usual = turn::step(game, piece, pick);
                let landing = usual.motion.landed().map(|square| game.landing(square));
                let other = |wrong, declines| {
                    end(turn::step(
                        game,
                        piece,
                        Pick {
                            wrong,
                            declines,
                            ..pick
                        },
                    ))
                };
                let may_decline = landing.filter(|landing| landing.may_decline);
                let asks = landing.filter(|landing| landing.asks);
                Ends {
                    usual: end(usual),
                    declined: may_decline.map_or(BARRED, |_| other(false, true)),
                    wrong: asks.map_or(BARRED, |_| other(true, false)),
                }
            }));
        }
        let picks = menu.picks.len();
        Self { picks, ends }
    }

    pub fn states(&self) -> usize {
        self.ends.len() / self.picks
    }

    #[inline]
    pub fn from(&self, state: State) -> &[Ends] {
        &self.ends[state * self.picks..][..self.picks]
    }

    /// The picks that cost least on average, in every state.
    pub fn cheapest(&self, menu: &Menu, costs: &Costs, wrong: f64) -> Picks {
        let (mut picks, mut search) = (Picks::new(menu, self.states()), Search::new(menu, wrong));
        for state in 0..self.states() {
            search.cheapest(self.from(state), costs);
            picks.row_mut(state).copy_from_slice(&search.row);
        }
        picks
    }
}

/// Finds the cheapest picks from one state at a time. Ties go to the earlier option.
pub(super) struct Search<'a> {
    menu: &'a Menu,
    /// The chance of a wrong answer.
    pub wrong: f64,
    /// What the last search found: the picks, and the cost of each of the menu's picks and sets.
    pub row: Vec<u8>,
    pub pick_costs: Vec<f64>,
    pub set_costs: Vec<f64>,
    /// What an earlier option must cost more than, to lose to each of the menu's picks.
    bars: Vec<f64>,
}

impl<'a> Search<'a> {
    pub fn new(menu: &'a Menu, wrong: f64) -> Self {
        Self {
            menu,
            wrong,
            row: Picks::new(menu, 1).numbers,
            pick_costs: vec![0.0; menu.picks.len()],
            set_costs: vec![0.0; menu.sets.len()],
            bars: vec![0.0; menu.picks.len()],
        }
    }

    /// The least mean cost of a roll from the state that has these `ends`.
    pub fn cheapest(&mut self, ends: &[Ends], costs: &Costs) -> f64 {
        let menu = self.menu;
        let (row, ladders) = self.row.split_at_mut(menu.slot(Fork::Ladder(0)));
        for ((ends, cost), slot) in ends.iter().zip(&mut self.pick_costs).zip(ladders) {
            let (least, declines) = ends.cost(costs, self.wrong);
            (*cost, *slot) = (least, declines.into());
        }
        for (bar, &cost) in self.bars.iter_mut().zip(&self.pick_costs) {
            *bar = bar_of(cost);
        }
        let (pick_costs, bars) = (&self.pick_costs[..], &self.bars[..self.pick_costs.len()]);
        for (set, mean) in menu.sets.iter().zip(&mut self.set_costs) {
            let slots = &mut row[menu.slot(Fork::Step(set.start))..];
            let throws = menu.throws[set.clone()].iter().zip(slots);
            *mean = throws.fold(0.0, |sum, (throw, slot)| {
                let mut best = throw.picks[0];
                *slot = 0;
                for (number, &pick) in (1..).zip(&throw.picks[1..]) {
                    let is_better = bars[pick] < pick_costs[best];
                    (*slot, best) =
                        std::hint::select_unpredictable(is_better, (number, pick), (*slot, best));
                }
                sum + throw.chance * pick_costs[best]
            });
        }
        let sets = (0..).zip(self.set_costs.iter().copied());
        let best = sets.reduce(|best, next| if is_less(next.1, best.1) { next } else { best });
        let cost;
        (row[0], cost) = best.expect("there are dice");
        cost
    }
}
