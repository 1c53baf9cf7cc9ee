//! Where every pick leads from every state, and which picks cost least.

use super::menu::{DecisionPoint, Menu};
use crate::game::automaton::{Automaton, State, Transition};
use crate::game::turn::{self, Pick};

/// Costs that differ by less than this share are a tie. The solver's errors are smaller.
const TIE: f64 = 1e-13;

/// A packed [`Transition`], and an index of [`Costs`].
pub(super) type End = u32;
/// The end of a pick that is not allowed. No game with choices undoes a turn, so this one is free.
const BARRED: End = Transition::Undone.packed();

/// The ends of one pick from one state. The last two are [`BARRED`] unless the rules have them.
#[derive(Clone, Copy, Debug)]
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

    /// The end of the pick as it is played.
    #[inline(always)]
    pub fn played(self, wrong: bool, declines: bool) -> End {
        let (right, other) = self.by_answer(declines);
        other.filter(|_| wrong).unwrap_or(right)
    }

    /// The least cost, and whether that is by declining a ladder.
    #[inline]
    pub fn cost(self, costs: &Costs, wrong: f64) -> (f64, bool) {
        let usual = costs.of(self.usual);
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
}

#[inline]
pub(super) fn is_less(cost: f64, other: f64) -> bool {
    cost + TIE * cost.abs() < other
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
        let ends = states.map(|cost| [cost + turn, cost, f64::INFINITY, won + turn]);
        let ends = Vec::from_iter(ends).into_flattened();
        Self { ends, turn }
    }

    #[inline]
    pub fn of(&self, end: End) -> f64 {
        self.ends[end as usize]
    }

    #[inline]
    pub fn at(&self, state: State) -> f64 {
        self.of(Transition::Again(state).packed())
    }

    #[inline]
    pub fn set(&mut self, state: State, cost: f64) {
        self.ends[Transition::Over(state).packed() as usize] = cost + self.turn;
        self.ends[Transition::Again(state).packed() as usize] = cost;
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
        let slots = menu.slot(DecisionPoint::Ladder(menu.picks.len()));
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
        let barred = Ends {
            usual: BARRED,
            declined: BARRED,
            wrong: BARRED,
        };
        let mut all = vec![barred; automaton.states().len() * menu.picks.len()];
        for (state, row) in all.chunks_exact_mut(menu.picks.len()).enumerate() {
            let piece = automaton.piece(state);
            let end = |pick| automaton.transition(turn::step(game, piece, pick)).packed();
            for (ends, &pick) in row.iter_mut().zip(&menu.picks) {
                if !turn::allows(game, piece.square, pick) {
                    continue;
                }
                let usual = turn::step(game, piece, pick);
                ends.usual = automaton.transition(usual).packed();
                let Some(landing) = usual.motion.landed().map(|square| game.landing(square)) else {
                    continue;
                };
                if landing.may_decline {
                    ends.declined = end(Pick {
                        declines: true,
                        ..pick
                    });
                }
                if landing.asks {
                    ends.wrong = end(Pick {
                        wrong: true,
                        ..pick
                    });
                }
            }
        }
        let picks = menu.picks.len();
        Self { picks, ends: all }
    }

    pub fn states(&self) -> usize {
        self.ends.len() / self.picks
    }

    #[inline]
    pub fn from(&self, state: State) -> &[Ends] {
        &self.ends[state * self.picks..][..self.picks]
    }

    /// The picks that cost least on average in every state.
    pub fn cheapest(&self, search: &mut Search, costs: &Costs) -> Picks {
        let mut picks = Picks::new(search.menu, self.states());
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
    pick_costs: Vec<f64>,
    set_costs: Vec<f64>,
    /// Whether a pick can have any end but its usual one.
    has_other_ends: bool,
}

impl<'a> Search<'a> {
    pub fn new(menu: &'a Menu, wrong: f64) -> Self {
        Self {
            menu,
            wrong,
            has_other_ends: wrong > 0.0 || menu.may_decline,
            row: Picks::new(menu, 1).numbers,
            pick_costs: vec![0.0; menu.picks.len()],
            set_costs: vec![0.0; menu.sets.len()],
        }
    }

    /// The least mean cost of a roll from the state that has these `ends`.
    pub fn least(&mut self, ends: &[Ends], costs: &Costs) -> f64 {
        // Two dice and their sum are the usual options, and so short a loop is best unrolled.
        match self.menu.width {
            3 => self.search::<false>(ends, costs, 3),
            width => self.search::<false>(ends, costs, width),
        }
    }

    /// [`Self::least`], with the picks that give it. It takes twice as long.
    pub fn cheapest(&mut self, ends: &[Ends], costs: &Costs) -> f64 {
        match self.menu.width {
            3 => self.search::<true>(ends, costs, 3),
            width => self.search::<true>(ends, costs, width),
        }
    }

    /// What option `number` costs at `point`, in the state that was last searched.
    pub fn cost_of(&self, point: DecisionPoint, number: u8, ends: &[Ends], costs: &Costs) -> f64 {
        match (point, usize::from(number)) {
            (DecisionPoint::Dice, set) => self.set_costs[set],
            (DecisionPoint::Step(throw), option) => {
                self.pick_costs[self.menu.throws[throw].picks[option]]
            }
            (DecisionPoint::Ladder(pick), option) => {
                costs.of(ends[pick].played(false, option == 1))
            }
        }
    }

    #[inline(always)]
    fn search<const PICKS: bool>(&mut self, ends: &[Ends], costs: &Costs, width: usize) -> f64 {
        let menu = self.menu;
        let (row, ladders) = self.row.split_at_mut(menu.slot(DecisionPoint::Ladder(0)));
        let picks = ends.iter().zip(&mut self.pick_costs);
        if self.has_other_ends {
            for ((ends, cost), slot) in picks.zip(ladders) {
                let (least, declines) = ends.cost(costs, self.wrong);
                (*cost, *slot) = (least, declines.into());
            }
        } else {
            picks.for_each(|(ends, cost)| *cost = costs.of(ends.usual));
        }
        let pick_costs = &self.pick_costs[..];
        for (set, mean) in menu.sets.iter().zip(&mut self.set_costs) {
            let slots = &mut row[menu.slot(DecisionPoint::Step(set.start))..];
            // Two sums, so that an addition need not wait for the last.
            let mut sums = [0.0; 2];
            let options = menu.options[set.start * width..].chunks_exact(width);
            for ((throw, slot), options) in menu.throws[set.clone()].iter().zip(slots).zip(options)
            {
                let (number, cost) =
                    first_least::<PICKS>(options.iter().map(|&pick| pick_costs[pick as usize]));
                if PICKS {
                    *slot = number;
                }
                sums = [sums[1], sums[0] + throw.chance * cost];
            }
            *mean = sums[0] + sums[1];
        }
        let cost;
        (row[0], cost) = first_least::<PICKS>(self.set_costs.iter().copied());
        cost
    }
}

/// The number and cost of the first option that is least or, if `TIES` count, ties with it.
#[inline(always)]
fn first_least<const TIES: bool>(costs: impl Iterator<Item = f64> + Clone) -> (u8, f64) {
    // Unlike `f64::min`, this is one instruction.
    let least = costs
        .clone()
        .reduce(|a, b| if b < a { b } else { a })
        .expect("there is an option");
    if !TIES {
        return (0, least);
    }
    let mut all = (0..).zip(costs);
    all.find(|&(_, cost)| !is_less(least, cost))
        .unwrap_or((0, least))
}
