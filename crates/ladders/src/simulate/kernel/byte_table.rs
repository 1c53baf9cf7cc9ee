//! The automaton squeezed into tables of up to 255 bytes, which vector shuffles can look up.
//!
//! A piece is a byte, and a roll makes it `entries[piece + distance]`. This is row displacement
//! (Tarjan and Yao, 1979): where a move depends only on the sum of square and roll, the rows of
//! neighbouring squares overlap in all but one entry.
//!
//! The rest of a transition is a *control*, `controls[class + phase + outcome]`. The *phase* tells
//! apart the states of one square within a turn, and the *class* tells apart the entries that need
//! other controls than most. No rule is known here: the tables are fitted to the transitions, and
//! a game that they cannot express is left to the other kernel.

use crate::game::automaton::{Automaton, State, Transition};
use crate::simulate::lanes::Shuffle;
use crate::simulate::serial::Lineup;

/// The entry for a piece that stays where it is. No piece has this byte.
pub(super) const UNMOVED: u8 = 0;
/// A piece that has won. Adding a distance saturates, and no table has an entry at this index.
pub(super) const FINISHED: u8 = u8::MAX;

/// Controls that end the turn: at the entry, where the roll began, where the turn began, or on the
/// start. A control below them rolls again from the entry, and is the next phase.
pub(super) const END: u8 = 0x80;
pub(super) const STAY: u8 = 0x81;
pub(super) const RETURN: u8 = 0x82;
pub(super) const RESTART: u8 = 0x83;
/// The most controls, so that every phase is below [`END`].
const MAX_CONTROLS: usize = END as usize;

pub(in crate::simulate) struct ByteTable {
    /// Each state's byte and phase.
    pub(super) pieces: Vec<(u8, u8)>,
    pub(super) start: u8,
    pub(super) players: usize,
    /// Whether a turn's end sends the pieces with the same byte to the start.
    pub(super) bumps: bool,
    /// Each outcome's roll, less the least. `None` if that is the outcome itself.
    pub(super) distances: Option<Shuffle>,
    pub(super) entries: Shuffle,
    /// `None` if every control is [`END`].
    pub(super) controls: Option<Shuffle>,
    /// The class of each entry. `None` if there is only one.
    pub(super) classes: Option<Shuffle>,
    /// Whether any control overrides the entry.
    pub(super) sends_back: bool,
}

impl ByteTable {
    /// `None` if the race does not fit. A piece must displace only those in its own state.
    pub fn new(race: &Lineup) -> Option<Self> {
        let tables = [false, true].map(|start_apart| Self::fit(race, start_apart));
        let lookups = |table: &Self| table.controls.iter().chain(&table.classes).count();
        tables.into_iter().flatten().min_by_key(lookups)
    }

    fn fit(race: &Lineup, start_apart: bool) -> Option<Self> {
        let layout = Layout::new(race.automaton, start_apart)?;
        let entries = layout.entries();
        let (classes, controls) = layout.controls(&entries)?;
        let optional = |bytes: &[u8], is_needed: bool| is_needed.then(|| Shuffle::new(bytes));
        let has_gaps = (0..)
            .zip(&layout.distances)
            .any(|(outcome, &distance)| distance != outcome);
        Some(Self {
            start: layout.byte(race.automaton.start()),
            players: race.pieces.len(),
            bumps: race.pieces_interact,
            distances: optional(&layout.distances, has_gaps),
            entries: Shuffle::new(&entries),
            controls: optional(&controls, controls.iter().any(|&control| control != END)),
            classes: optional(&classes, classes.iter().any(|&class| class > 0)),
            sends_back: controls.iter().any(|&control| control > END),
            pieces: layout.pieces,
        })
    }
}

/// Where each state's row lies among the entries.
struct Layout<'a> {
    automaton: Automaton<'a>,
    distances: Vec<u8>,
    pieces: Vec<(u8, u8)>,
    entries: usize,
}

impl<'a> Layout<'a> {
    /// A row lies at its square. That of a piece that waits is unlike its neighbours', and lies
    /// behind all the others, as may that of the start.
    fn new(automaton: Automaton<'a>, start_apart: bool) -> Option<Self> {
        let distance =
            |outcome| u8::try_from(automaton.roll(outcome).sum - automaton.roll(0).sum).ok();
        let distances: Vec<u8> = automaton.outcomes().map(distance).collect::<Option<_>>()?;
        let span = usize::from(*distances.last()?) + 1;
        let behind = automaton.square(automaton.states().last()?) as usize + 1 + span;
        let mut entries = behind + if start_apart { span } else { 0 };
        let mut pieces = Vec::new();
        for state in automaton.states() {
            let square = automaton.square(state);
            let byte = if automaton.wait(state) > 0 {
                entries += span;
                entries - span
            } else if start_apart && square == automaton.square(automaton.start()) {
                behind
            } else {
                square as usize + 1
            };
            let on_square = (0..=state)
                .rev()
                .take_while(|&other| automaton.square(other) == square);
            let rank = on_square
                .filter(|&other| !automaton.begins_turn(other))
                .count();
            let phase = if automaton.begins_turn(state) {
                0
            } else {
                rank * distances.len()
            };
            if entries > usize::from(FINISHED) || phase + distances.len() > MAX_CONTROLS {
                return None;
            }
            pieces.push((byte as u8, phase as u8));
        }
        Some(Self {
            automaton,
            distances,
            pieces,
            entries,
        })
    }

    fn byte(&self, state: State) -> u8 {
        self.pieces[state].0
    }

    fn index(&self, state: State, outcome: usize) -> usize {
        usize::from(self.byte(state) + self.distances[outcome])
    }

    fn between_turns(&self) -> impl Iterator<Item = State> {
        self.automaton
            .states()
            .filter(|&state| self.automaton.begins_turn(state))
    }

    /// The byte that `transition` leads to, unless that depends on where the turn began.
    fn end(&self, transition: Transition) -> Option<u8> {
        let won = (transition == Transition::Won).then_some(FINISHED);
        transition.state().map(|next| self.byte(next)).or(won)
    }

    /// For each index, where a first roll leads, if it moves the piece.
    fn entries(&self) -> Vec<u8> {
        let mut entries = vec![UNMOVED; self.entries];
        for state in self.between_turns() {
            for (outcome, transition) in self.automaton.row(state).enumerate() {
                if let Some(end) = self.end(transition).filter(|&end| end != self.byte(state)) {
                    entries[self.index(state, outcome)] = end;
                }
            }
        }
        entries
    }

    /// Whether `control` and `entry` together make the transition of `state` on `outcome`.
    fn explains(&self, control: u8, entry: u8, state: State, outcome: usize) -> bool {
        let transition = self.automaton.next(state, outcome);
        let end = match control {
            STAY => Some(self.byte(state)),
            RETURN => None,
            RESTART => Some(self.byte(self.automaton.start())),
            _ if entry == UNMOVED => Some(self.byte(state)),
            _ => Some(entry),
        };
        end == self.end(transition)
            && match transition {
                Transition::Again(next) => control == self.pieces[next].1,
                Transition::Over(_) | Transition::Undone => control >= END,
                Transition::Won => true,
            }
    }

    /// The class of each index, and the controls of each class.
    ///
    /// Several controls may explain a transition, so each key holds the set that is still possible.
    /// An index joins the first class with which it leaves no key without one.
    fn controls(&self, entries: &[u8]) -> Option<(Vec<u8>, Vec<u8>)> {
        let outcomes = self.distances.len();
        let keys = usize::from(self.pieces.iter().map(|&(_, phase)| phase).max()?) + outcomes;
        let phases = (0..keys as u8).step_by(outcomes);
        let choices: Vec<u8> = [END, STAY, RETURN, RESTART]
            .into_iter()
            .chain(phases)
            .take(64)
            .collect();
        let mut needs = vec![vec![u64::MAX; keys]; entries.len()];
        for (state, &(_, phase)) in self.pieces.iter().enumerate() {
            for outcome in 0..outcomes {
                let index = self.index(state, outcome);
                let bit =
                    |&control| u64::from(self.explains(control, entries[index], state, outcome));
                let possible = choices
                    .iter()
                    .rev()
                    .fold(0, |set, control| set << 1 | bit(control));
                needs[index][usize::from(phase) + outcome] &= possible;
            }
        }
        let mut sets = vec![u64::MAX; MAX_CONTROLS];
        let (mut classes, mut used) = (Vec::new(), 0);
        for need in needs {
            let suits = |class: &[u64]| class.iter().zip(&need).all(|(set, need)| set & need != 0);
            let class = sets.chunks_exact(keys).position(suits)? * keys;
            sets[class..]
                .iter_mut()
                .zip(need)
                .for_each(|(set, need)| *set &= need);
            classes.push(class as u8);
            used = used.max(class + keys);
        }
        let first_choice = |set: &u64| choices[set.trailing_zeros() as usize];
        Some((classes, sets[..used].iter().map(first_choice).collect()))
    }
}
