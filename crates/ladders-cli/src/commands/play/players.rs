//! The flags that say who plays.

use ladders::formatting::one_line;
use ladders::{Language, MAX_PLAYERS, Player, message};

use crate::args::{SeatFlags, player_count};
use crate::failure::{Failure, Outcome};

#[derive(clap::Args, Debug)]
pub struct PlayerFlags {
    /// The players' names, in order of play
    #[arg(long, value_name = "NAME,..", value_parser = name, value_delimiter = ',')]
    names: Vec<String>,
    /// How many players are bots; they sit last, and count towards --players
    #[arg(long, value_name = "N", value_parser = bot_count, allow_negative_numbers = true)]
    bots: Option<usize>,
    #[command(flatten)]
    pub seats: SeatFlags,
    /// Which player moves first, counting from 1
    #[arg(long, value_name = "K", default_value = "1", value_parser = player_count, allow_negative_numbers = true)]
    pub first: usize,
}

impl PlayerFlags {
    pub fn players(&self, language: &Language) -> Outcome<Vec<Player>> {
        let (total, bots) = self.count().map_err(Failure::BadInput)?;
        let people = total - bots;
        let mut players = Vec::<Player>::new();
        for seat in 0..total {
            let is_free = |name: &String| players.iter().all(|player| player.name != *name);
            let usual = |number: usize| match number.checked_sub(people) {
                Some(bot) if seat >= people => {
                    language.say(&message!("play-bot", number = bot + 1))
                }
                _ => language.say(&message!("player-name", number = number + 1)),
            };
            let name = self.names.get(seat).cloned();
            let name = name
                .or_else(|| (seat..).map(usual).find(is_free))
                .unwrap_or_default();
            if !is_free(&name) {
                return Err(Failure::bad_input(format!(
                    "--names has `{name}` twice; give each player a different name"
                )));
            }
            players.push(if seat < people {
                Player::person(name)
            } else {
                Player::bot(name)
            });
        }
        Ok(players)
    }

    /// Whether the flags are a bare `--bots 1`, which is easily taken for a game against a bot.
    pub fn is_one_bot(&self) -> bool {
        self.seats.players.is_none() && self.count() == Ok((1, 1))
    }

    /// How many play, and how many of them are bots.
    fn count(&self) -> Result<(usize, usize), String> {
        let (names, bots) = (self.names.len(), self.bots.unwrap_or(0));
        let (total, source) = match (self.seats.players, self.seats.at.len()) {
            (Some(players), _) => (players, "--players"),
            (None, 0) if names + bots == 0 => (2, ""),
            (None, 0) => (names + bots, "--names and --bots"),
            (None, squares) => (squares, "--at"),
        };
        if total > MAX_PLAYERS {
            Err(format!(
                "{source}: a game has 1 to {MAX_PLAYERS} players, not {total}"
            ))
        } else if names > total {
            Err(format!(
                "--names lists {names} players but {source} allows {total}; make them agree"
            ))
        } else if bots > total {
            Err(format!(
                "--bots is {bots} but {source} allows {total} in all, bots included; make them agree"
            ))
        } else if self.first > total {
            Err(format!(
                "--first is {}, but the last player is number {total}",
                self.first
            ))
        } else if source.is_empty() {
            Ok((total, self.bots.unwrap_or(1)))
        } else {
            Ok((total, bots))
        }
    }
}

fn name(text: &str) -> Result<String, &'static str> {
    let name = Some(one_line(text)).filter(|name| !name.is_empty());
    name.ok_or("a name is empty; write them as in Ann,Bo")
}

fn bot_count(text: &str) -> Result<usize, String> {
    match text.trim() {
        "0" => Ok(0),
        _ => player_count(text).map_err(|_| format!("give 0 to {MAX_PLAYERS} bots")),
    }
}

#[cfg(test)]
mod tests {
    use crate::commands::play::{begun, screen::marks};

    #[test]
    fn the_flags_fill_the_seats() {
        for (flags, expected) in [
            ("", "A Player 1, B Bot 1*"),
            ("--bots 0", "A Player 1, B Player 2"),
            ("--bots 2", "A Bot 1*, B Bot 2*"),
            ("--players 2 --bots 1", "A Player 1, B Bot 1*"),
            ("--names Zoe --bots 1", "Z Zoe, A Bot 1*"),
            ("--names Ann,Al,émile,小明", "A Ann, L Al, É émile, B 小明"),
            ("--names Ann,Hal --players 2 --bots 1", "A Ann, H Hal*"),
            (
                "--names Ann --at 1,2,3 --bots 1 --first 3",
                "A Ann, B Player 2, C Bot 1*",
            ),
        ] {
            let play = begun(flags);
            let seats = play
                .players()
                .iter()
                .zip(marks(&play))
                .map(|(player, mark)| {
                    format!(
                        "{mark} {}{}",
                        player.name,
                        if player.is_bot { "*" } else { "" }
                    )
                });
            assert_eq!(seats.collect::<Vec<_>>().join(", "), expected);
        }
    }
}
