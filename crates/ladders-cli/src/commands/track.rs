//! `ladders track`.

use std::io::{self, IsTerminal};
use std::thread;

use ladders::text::{self, whereabouts};
use ladders::{Choice, Decision, Input, Match, Message, Offer, Policy, RollError, message};
use serde::Serialize;

use super::TextOrJson;
use crate::args::FLAGS;
use crate::args::{GameArgs, LanguageFlag, SeatFlags};
use crate::console;
use crate::entry::{Entry, ask_pick, next_word, refuse};
use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::source::Stdin;

const EXAMPLES: &str = "\
Type each roll as its total, or as single dice such as 3+4. Type u to take the last roll back,
and q or 0 to quit. In a quiz, 4x is a roll of 4 whose question was answered wrongly. In a game
with choices, type the letter of your pick, or t for a tip.

Examples:
  ladders track --players 3
  ladders track --at 10,15                       Resume a game for two
  echo 9 11 12 7 3 5 10 9 | ladders track ccc-2003";

/// Up to this many pairs of a square and a roll, the search for traps is too quick to notice.
const QUICK_SEARCH: usize = 200_000;

/// Follow a game played with real dice
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    seats: SeatFlags,
    /// How to answer each roll
    #[arg(long, value_enum, default_value = "text")]
    format: TextOrJson,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Serialize)]
struct Answer<'a> {
    player: usize,
    roll: u32,
    square: u32,
    positions: &'a [u32],
    won: bool,
}

/// A pick that waits.
#[derive(Serialize)]
struct Ask<'a> {
    player: usize,
    options: &'a [Offer],
}

impl Args {
    pub fn run(self) -> Outcome {
        let stdin = Stdin::Taken("`track` reads the rolls there; save the board to a file");
        let mut play = self
            .seats
            .seat(&self.game.load(stdin)?.with_policy(Policy::Best))?;
        warn_of_traps(&play);
        let mut input = io::stdin().lock();
        let (typed, has_quiz) = (input.is_terminal(), play.game().rules().quiz.is_some());
        if typed {
            console::note("type each roll; u takes one back, and q quits");
            if has_quiz {
                console::note("after a wrong answer, add an x to the roll or the pick, as in 4x");
            }
        }
        let mut refused_any = false;
        self.ask(&play)?;
        while play.winner().is_none()
            && let Some(word) = next_word(&mut input)?
        {
            let rolls = play.history().len();
            let refusal = match Entry::parse(&word, &play) {
                Ok(Entry::Quit) => {
                    self.say(&ladders::text::YOU_QUIT.into())?;
                    break;
                }
                Ok(Entry::Undo) => {
                    self.undo(&mut play)?;
                    self.ask(&play)?;
                    continue;
                }
                Ok(Entry::Tip) => {
                    let pick = play.told_pick(&self.language.lang);
                    pick.into_iter().for_each(|pick| console::note(pick.hint));
                    continue;
                }
                Ok(Entry::Pick(choice, wrong)) => follow(&mut play, Input::Choice(choice), wrong),
                _ if play.decision().is_some() => {
                    Some(message!("play-not-a-pick", entry = word.as_str()))
                }
                Ok(Entry::Dice(dice)) => follow(&mut play, Input::Roll(dice), false),
                Ok(Entry::WrongAnswer(dice)) if has_quiz => {
                    follow(&mut play, Input::Roll(dice), true)
                }
                Ok(Entry::WrongAnswer(_)) => Some(Message::sentence(message!(
                    "track-no-quiz",
                    entry = word.as_str()
                ))),
                Err(why) => Some(Message::sentence(why)),
            };
            match refusal {
                None if play.history().len() == rolls => self.ask(&play)?,
                None => self.answer(&play, typed).and_then(|()| self.ask(&play))?,
                Some(why) => {
                    refuse(why, &self.language.lang);
                    refused_any = true;
                }
            }
        }
        if refused_any && !typed {
            return Err(Failure::Exit(BAD_INPUT));
        }
        Ok(())
    }

    /// Asks for any pick that waits.
    fn ask(&self, play: &Match) -> Outcome {
        let Some(pick) = play.told_pick(&self.language.lang) else {
            return Ok(());
        };
        if self.format == TextOrJson::Json {
            let options = &Vec::from_iter(pick.options.iter().map(|option| option.0));
            return console::print_json(&Ask {
                player: play.seat() + 1,
                options,
            });
        }
        let who = message!("play-ask-pick", name = play.name(play.seat()));
        self.say(&Message::paragraph([who, ask_pick(&pick).into()]))
    }

    /// Says what the last roll did.
    fn answer(&self, play: &Match, typed: bool) -> Outcome {
        let Some(last) = play.history().last() else {
            return Ok(());
        };
        let player = last.seat + 1;
        if self.format == TextOrJson::Json {
            return console::print_json(&Answer {
                player,
                roll: last.roll,
                square: last.square,
                positions: play.positions(),
                won: last.won,
            });
        }
        self.say(&whereabouts(play, last.seat))?;
        for &seat in &last.bumped {
            self.note(&message!("track-bumped", place = whereabouts(play, seat)));
        }
        text::missed_turns(play, last)
            .iter()
            .for_each(|missed| self.note(missed));
        if last.again && typed {
            self.note(&message!("track-again"));
        }
        if last.won {
            self.say(&text::victory(play, last.seat))?;
        }
        Ok(())
    }

    fn undo(&self, play: &mut Match) -> Outcome {
        if !play.can_undo() {
            self.note(&message!("track-nothing-to-undo"));
        }
        let Some(undone) = play.undo() else {
            return Ok(());
        };
        self.note(&message!("track-undone", roll = undone.roll));
        for &seat in &undone.bumped {
            self.note(&message!("track-put-back", place = whereabouts(play, seat)));
        }
        self.say(&whereabouts(play, undone.seat))
    }

    fn note(&self, note: &Message) {
        console::note(self.language.lang.say(note));
    }

    /// Prints a line of the text format. JSON has lines only for rolls and picks.
    fn say(&self, line: &Message) -> Outcome {
        match self.format {
            TextOrJson::Text => console::print(self.language.lang.say(line) + "\n"),
            TextOrJson::Json => Ok(()),
        }
    }
}

/// Plays a roll or a pick, and answers any question that it comes to. It gives any refusal.
fn follow(play: &mut Match, input: Input, wrong: bool) -> Option<Message> {
    // Taking a roll back would take back the pick of its dice too.
    let before = (wrong && play.game().has_choices()).then(|| play.clone());
    let played = match input {
        Input::Roll(dice) => play.enter(&dice).map(drop),
        Input::Choice(choice) => play.decide(choice).map(drop),
    };
    let refusal = |error: RollError| Message::sentence(error.message());
    match (played, play.decision(), before) {
        (Err(error), ..) => Some(refusal(error)),
        (_, Some(Decision::Question { .. }), _) => {
            let verdict = if wrong { Choice::Wrong } else { Choice::Right };
            play.decide(verdict).err().map(refusal)
        }
        (_, _, Some(before)) => {
            *play = before;
            Some(Message::sentence(message!("track-no-question-yet")))
        }
        _ if wrong => play.undo().map(|_| refusal(RollError::NoQuestion)),
        _ => None,
    }
}

/// A long search goes on beside the game, so that no answer waits for it.
fn warn_of_traps(play: &Match) {
    let game = play.game();
    let work = game.board().squares() as usize * game.possible_rolls().len();
    let play = play.clone();
    let search = move || {
        if let Some(message) = FLAGS.traps(&play) {
            // The lock keeps the line whole among the game's own messages.
            let _stderr = io::stderr().lock();
            console::warn(message);
        }
    };
    match work {
        0..=QUICK_SEARCH => search(),
        _ => drop(thread::spawn(search)),
    }
}
