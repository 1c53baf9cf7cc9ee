//! A match with its players and dice: all that the screen and plain text have in common.

use ladders::analyze::Traps;
use ladders::{Cup, Match, Move, RollError};

use super::players::Player;

/// A game is given up after this many rolls: about three days at the usual pace.
pub const MOST_ROLLS: usize = 250_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(usize),
    AllTrapped,
    TooLong,
}

#[derive(Clone, Debug)]
pub struct Table {
    play: Match,
    players: Vec<Player>,
    seed: u64,
    cup: Cup,
    /// Throws of the cup that were taken back, the next one last. They come again, so that undo
    /// cannot change anyone's luck.
    taken_back: Vec<Vec<u32>>,
    real_dice: bool,
    traps: Traps,
    /// For how many rolls every piece has been in a trap.
    trapped_for: usize,
    deadlocked: bool,
}

impl Table {
    pub fn new(play: Match, players: Vec<Player>, seed: u64, real_dice: bool) -> Self {
        let mut table = Self {
            cup: Cup::new(play.game(), seed),
            traps: Traps::of(&play),
            play,
            players,
            seed,
            taken_back: Vec::new(),
            real_dice,
            trapped_for: 0,
            deadlocked: false,
        };
        table.look_for_deadlock();
        table
    }

    pub fn play(&self) -> &Match {
        &self.play
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn rename(&mut self, rename: impl Fn(&str) -> String) {
        for player in &mut self.players {
            player.name = rename(&player.name);
        }
    }

    pub fn mover(&self) -> &Player {
        &self.players[self.play.seat()]
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn has_people(&self) -> bool {
        self.players.iter().any(|player| !player.is_bot)
    }

    /// Whether the people type their rolls.
    pub fn has_real_dice(&self) -> bool {
        self.real_dice && self.has_people()
    }

    pub fn uses_cup(&self) -> bool {
        !self.real_dice || self.players.iter().any(|player| player.is_bot)
    }

    pub fn traps(&self) -> &Traps {
        &self.traps
    }

    pub fn names(&self) -> Vec<String> {
        Vec::from_iter(self.players.iter().map(|player| player.name.clone()))
    }

    /// Whether the mover has earned the roll that comes next.
    pub fn is_mid_turn(&self) -> bool {
        self.play.history().last().is_some_and(|last| last.again)
    }

    /// The number of the round in which the last roll was made, or 0 before any.
    pub fn rounds(&self) -> usize {
        let history = self.play.history();
        let earlier = &history[..history.len().saturating_sub(1)];
        let turns = earlier.iter().filter(|roll| !roll.again).count();
        usize::from(!history.is_empty()) + turns / self.players.len()
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.play.winner() {
            Some(seat) => Some(Ending::Won(seat)),
            None if self.deadlocked => Some(Ending::AllTrapped),
            None => (self.play.history().len() >= MOST_ROLLS).then_some(Ending::TooLong),
        }
    }

    /// How the game ends if the cup makes every roll. Nobody has a choice to make, so without
    /// real dice this is how it will end.
    pub fn play_out(&self) -> Ending {
        let mut trial = self.clone();
        loop {
            match trial.ending() {
                Some(ending) => return ending,
                None => trial.throw(),
            }
        }
    }

    /// Rolls for the mover. The game must not be over.
    pub fn throw(&mut self) {
        let dice = self.taken_back.pop().unwrap_or_else(|| self.cup.throw());
        self.enter(&dice).expect("the cup holds this game's dice");
    }

    /// Plays a roll of real dice for the mover.
    pub fn enter(&mut self, dice: &[u32]) -> Result<(), RollError> {
        self.play.roll(dice)?;
        self.look_for_deadlock();
        Ok(())
    }

    /// Takes back the last roll that a person made, and the bots' rolls since.
    pub fn undo(&mut self) -> Option<Move> {
        let by_person = |roll: &Move| !self.players[roll.seat].is_bot;
        let kept = self.play.history().iter().rposition(by_person)?;
        let mut earliest = None;
        while self.play.history().len() > kept {
            earliest = self.take_back();
        }
        earliest
    }

    /// Sets the pieces up again, with the next seed.
    pub fn start_again(&mut self) {
        while self.take_back().is_some() {}
        self.seed = self.seed.wrapping_add(1);
        self.cup = Cup::new(self.play.game(), self.seed);
        self.taken_back.clear();
    }

    fn take_back(&mut self) -> Option<Move> {
        let roll = self.play.undo()?;
        if self.players[roll.seat].is_bot || !self.real_dice {
            self.taken_back.push(roll.dice.clone());
        }
        (self.trapped_for, self.deadlocked) = (0, false);
        Some(roll)
    }

    fn look_for_deadlock(&mut self) {
        if self.traps.holds_all(&self.play) {
            self.trapped_for += 1;
            // The search is costly on a large board, so it is made ever more rarely.
            self.deadlocked =
                self.trapped_for.is_power_of_two() && self.traps.nobody_can_win(&self.play);
        } else if !self.is_mid_turn() {
            self.trapped_for = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::play::table;

    #[test]
    fn no_amount_of_undoing_changes_a_seeded_game() {
        for seed in 0..20 {
            let mut straight = table(&format!(
                "codewars --players 4 --bots 2 --bump --seed {seed}"
            ));
            let mut wavering = straight.clone();
            while straight.ending().is_none() {
                straight.throw();
            }
            for step in 1.. {
                wavering.throw();
                if wavering.ending().is_some() {
                    break;
                }
                for _ in 0..if step % 23 == 0 { 2 } else { 0 } {
                    assert!(wavering.undo().is_some() && !wavering.mover().is_bot);
                }
            }
            assert_eq!(wavering.play, straight.play);
        }
    }

    #[test]
    fn correcting_real_dice_leaves_the_bots_their_rolls() {
        let mut table = table("empty --dice d20 --players 3 --bots 2 --real-dice --seed 5");
        let mut bots_after = |roll| {
            table.enter(&[roll]).unwrap();
            table.throw();
            table.throw();
            let squares = table.play.positions()[1..].to_vec();
            assert_eq!(table.undo().unwrap().roll, roll);
            assert_eq!(table.play.positions(), [0; 3]);
            squares
        };
        assert_eq!(bots_after(3), bots_after(17));
    }

    #[test]
    fn trapped_pieces_end_the_game_unless_a_bump_can_free_one() {
        let ending = |flags| table(&format!("empty --dice 3d6 {flags}")).ending();
        assert_eq!(ending("--at 99,90"), None);
        assert_eq!(ending("--at 99,99"), Some(Ending::AllTrapped));
        assert_eq!(ending("--at 99,99 --bump"), None);
        assert_eq!(ending("--at 99,98 --bump"), Some(Ending::AllTrapped));
    }
}
