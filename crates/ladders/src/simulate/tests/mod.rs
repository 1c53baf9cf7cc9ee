mod figures;
mod kernels;
mod refusals;
mod twin;

use super::{Options, Simulation, simulate};
use crate::Game;

fn options(games: u64, players: usize) -> Options {
    Options {
        players,
        ..Options::new(games, 2004)
    }
}

fn run(game: &Game, games: u64, players: usize) -> Simulation {
    simulate(game, &options(games, players)).unwrap()
}
