//! A match, played again from its rolls.

use std::cell::RefCell;
use std::error::Error;

use ladders::analyze::{Missing, Odds};
use ladders::{Game, Match, Motion, Move};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Answer, Board};

/// How many of the latest moves the page gets.
const RECENT: usize = 50;

struct Solved {
    game: Game,
    players: usize,
    odds: Result<Odds, Missing>,
}

thread_local! {
    /// Odds can take seconds to make, and then serve a whole match.
    static LAST_SOLVED: RefCell<Option<Solved>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
pub struct Replay {
    board: Board,
    players: usize,
    rolls: Vec<Vec<u32>>,
}

impl Replay {
    fn play(&self) -> Result<Match, Box<dyn Error>> {
        let mut play = Match::new(&self.board.game()?, self.players)?;
        for dice in &self.rolls {
            play.roll(dice)?;
        }
        Ok(play)
    }

    pub fn state(&self) -> Answer {
        let play = self.play()?;
        let recent = play.history().iter().rev().take(RECENT);
        Ok(json!({
            "positions": play.positions(),
            "seat": play.seat(),
            "winner": play.winner(),
            "recent": recent.map(describe).collect::<Value>(),
        }))
    }

    pub fn chances(&self) -> Answer {
        let play = self.play()?;
        let (game, players) = (play.game(), self.players);
        let last = LAST_SOLVED.take();
        let solved = last
            .filter(|last| last.game == *game && last.players == players)
            .unwrap_or_else(|| Solved {
                game: game.clone(),
                players,
                odds: Odds::new(game, players),
            });
        let odds = solved.odds.as_ref().map_err(|missing| *missing);
        let chances = odds.and_then(|odds| odds.chances(&play));
        LAST_SOLVED.set(Some(solved));
        match chances {
            Ok(chances) => Ok(chances.into()),
            Err(missing) => Err(format!("the chance of winning {missing}").into()),
        }
    }
}

fn describe(played: &Move) -> Value {
    let motion = match played.motion {
        Motion::Forward(_) => "forward",
        Motion::Bounced(_) => "bounced",
        Motion::Overshot => "overshot",
        Motion::NotEntered => "notEntered",
        Motion::Forfeited => "forfeited",
        _ => "other",
    };
    let jumps = played.jumps.iter().map(|jump| [jump.from, jump.to]);
    json!({
        "seat": played.seat,
        "dice": played.dice,
        "roll": played.roll,
        "from": played.from,
        "motion": motion,
        "landed": played.motion.landed(),
        "jumps": jumps.collect::<Vec<_>>(),
        "square": played.square,
        "bumped": played.bumped,
        "again": played.again,
        "won": played.won,
    })
}
