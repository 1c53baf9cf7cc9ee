//! Puts a list of words on a board: in order, or dealt over its squares.

use std::collections::{BTreeMap, BTreeSet};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::Error;
use crate::read::{Card, LabelFile};
use crate::sorting::sort_by_number;
use crate::{Game, Message};

/// Limits on the copies, and on the squares of them all together.
const MOST_COPIES: u32 = 200;
const MOST_SQUARES: u32 = 50_000;
/// How many deals in a row may repeat an earlier copy before no other is taken to exist.
const DEALS_PER_COPY: usize = 100;
const SWAPS_PER_SQUARE: usize = 60;

/// Where [`place_words`] puts the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// Each word and action goes on the square that the list gives it.
    InOrder,
    /// As on the first copy of a [`ClassSet`] with this seed. The list's actions are left out.
    Shuffled(u64),
}

/// A game with new words.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Placed {
    /// The game.
    pub game: Game,
    /// Clauses on what was left out or repeated.
    pub notes: Vec<Message>,
}

/// Puts `list` in place of the words of `game`.
///
/// # Errors
///
/// If the list runs past the board, cannot be dealt, or has actions that do not suit the board.
pub fn place_words(game: &Game, list: &LabelFile, placement: Placement) -> Result<Placed, Error> {
    let Placement::Shuffled(seed) = placement else {
        let game = in_order(game, list)?;
        return Ok(Placed {
            game,
            notes: Vec::new(),
        });
    };
    let (mut games, mut notes) = ClassSet::new(list, 1, seed).deal(game)?;
    if !list.actions.is_empty() {
        notes.push(message!("words-no-actions"));
    }
    let game = games.remove(0);
    Ok(Placed { game, notes })
}

fn in_order(game: &Game, list: &LabelFile) -> Result<Game, Error> {
    let mut spec = game.to_spec();
    let with_actions = list.actions.iter().map(|(square, _)| square);
    let last = list.labels.keys().chain(with_actions).max();
    if let Some(&last) = last.filter(|&&last| last > spec.squares) {
        let squares = spec.squares;
        return Err(Error::ListTooLong { last, squares });
    }
    if !list.labels.is_empty() {
        spec.labels.clone_from(&list.labels);
        spec.answers.clone_from(&list.answers);
    }
    for &(square, _) in &list.actions {
        spec.remove_action(square);
    }
    spec.actions.extend(&list.actions);
    Ok(Game::new(spec)?)
}

/// Copies of a game that differ only in their words. Set it in [`Options`](super::Options).
///
/// The cards are dealt over the squares that can hold a question, each as often as any other to
/// within one, and with no two alike side by side if that can be done. With more cards than
/// squares, each copy takes its own choice of them.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct ClassSet {
    /// The whole list.
    pub cards: Vec<Card>,
    /// How many different boards to make: up to 200, and 50,000 squares in all.
    pub copies: u32,
    /// The same seed deals the same copies.
    pub seed: u64,
}

impl ClassSet {
    /// A set of the words of `list`.
    pub fn new(list: &LabelFile, copies: u32, seed: u64) -> Self {
        Self {
            cards: list.cards(),
            copies,
            seed,
        }
    }

    /// The copies of `game`, of which no two are alike, and clauses on what was left out or repeated.
    ///
    /// # Errors
    ///
    /// If there are no words or no room for them, or that many copies cannot be made.
    pub fn deal(&self, game: &Game) -> Result<(Vec<Game>, Vec<Message>), Error> {
        let most = MOST_COPIES.min(MOST_SQUARES / game.board().squares());
        if !(1..=most).contains(&self.copies) {
            return Err(Error::Copies(most));
        }
        let mut cards = Vec::from_iter(&self.cards);
        cards.retain(|card| !card.label.trim().is_empty());
        let listed = cards.len();
        let mut labels = BTreeSet::new();
        cards.retain(|card| labels.insert(&card.label));
        let slots = Slots::of(game);
        if cards.is_empty() {
            return Err(Error::NoWords);
        } else if slots.squares.is_empty() {
            return Err(Error::NoRoom);
        }

        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut deals = Vec::new();
        while deals.len() < self.copies as usize {
            let mut tries = (0..DEALS_PER_COPY).map(|_| slots.deal(cards.len(), &mut random));
            let fresh = tries.find(|deal| !deals.contains(deal));
            deals.push(fresh.ok_or(Error::TooFewWords(deals.len()))?);
        }

        let mut notes = Vec::new();
        if cards.len() < listed {
            notes.push(message!("words-repeated", count = listed - cards.len()));
        }
        if cards.len() > slots.squares.len() {
            notes.push(message!(
                "words-left-over",
                room = slots.squares.len(),
                count = cards.len()
            ));
        }
        let has_clash = |deal: &Vec<_>| (0..deal.len()).any(|slot| slots.clashes(deal, slot) > 0);
        if deals.iter().any(has_clash) {
            notes.push(message!("words-side-by-side"));
        }
        let copy = |deal: &Vec<usize>| {
            let mut spec = game.to_spec();
            // A question under a snake's head would be on every copy, and in no key.
            let answers = std::mem::take(&mut spec.answers);
            (spec.labels)
                .retain(|square, label| !answers.contains_key(square) && !labels.contains(&*label));
            for (&square, &card) in slots.squares.iter().zip(deal) {
                let Card { label, answer } = cards[card].clone();
                spec.labels.insert(square, label);

                spec.answers.extend(answer.map(|answer| (square, answer)));
            }
            Game::new(spec)
        };
        Ok((deals.iter().map(copy).collect::<Result<_, _>>()?, notes))
    }
}

/// The squares to fill, as a graph to colour.
struct Slots {
    /// The odd squares and then the even, which are the two colours of a chessboard.
    squares: Vec<u32>,
    /// For each, the indices of those that share a side with it.
    neighbours: Vec<Vec<usize>>,
}

impl Slots {
    fn of(game: &Game) -> Self {
        let board = game.board();
        let mut squares = Vec::from_iter(1..=board.squares());
        squares.retain(|&square| game.can_hold_question(square));
        sort_by_number(&mut squares, |square| square % 2 == 0);
        let cells = squares.iter().filter_map(|&square| board.cell(square));
        let slots: BTreeMap<_, _> = cells.zip(0..).collect();
        let mut neighbours = vec![Vec::new(); squares.len()];
        for (&(row, column), &slot) in &slots {
            for cell in [(row + 1, column), (row, column + 1)] {
                if let Some(&other) = slots.get(&cell) {
                    neighbours[slot].push(other);
                    neighbours[other].push(slot);
                }
            }
        }
        Self {
            squares,
            neighbours,
        }
    }

    /// The card of each slot. Dealing each card to a run of slots keeps it to one colour of the
    /// chessboard, and so apart from itself. Random swaps that add no clash then shuffle them.
    fn deal(&self, cards: usize, random: &mut impl Rng) -> Vec<usize> {
        let mut below = |limit: usize| (random.next_u64() % limit as u64) as usize;
        let mut order = Vec::from_iter(0..cards);
        for last in 1..cards {
            order.swap(last, below(last + 1));
        }
        let slots = self.squares.len();
        let used = cards.min(slots);
        let mut deal = Vec::from_iter((0..slots).map(|slot| order[slot * used / slots]));
        for _ in 0..SWAPS_PER_SQUARE * slots {
            let (a, b) = (below(slots), below(slots));
            let before = self.clashes(&deal, a) + self.clashes(&deal, b);
            deal.swap(a, b);
            if self.clashes(&deal, a) + self.clashes(&deal, b) > before {
                deal.swap(a, b);
            }
        }
        deal
    }

    /// How many neighbours of `slot` have its card.
    fn clashes(&self, deal: &[usize], slot: usize) -> usize {
        let alike = |other: &&usize| deal[**other] == deal[slot];
        self.neighbours[slot].iter().filter(alike).count()
    }
}
