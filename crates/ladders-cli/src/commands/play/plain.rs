//! The game line by line, with no escape codes.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use ladders::analyze::Odds;
use ladders::formatting::{joined, one_line};
use ladders::text::{tell_move, tell_squares};
use ladders::{Choice, Decision, Ending, Language, Match, Message, draw, message};

use super::saves::SaveFile;
use super::{has_people, has_real_dice, odds, words};
use crate::console;
use crate::entry::{Entry, ask_pick, next_line, next_word, refuse};
use crate::failure::{BAD_INPUT, Failure, Outcome};

pub fn run(
    play: &mut Match,
    file: &mut SaveFile,
    shows_chances: bool,
    pace: Duration,
    language: &Language,
) -> Outcome {
    let mut game = Plain {
        language,
        play,
        file,
        odds: None,
        refused_any: false,
    };
    game.play(shows_chances, pace)?;
    let is_script_wrong = game.refused_any && !io::stdin().is_terminal();
    if is_script_wrong || play.ending() == Some(Ending::TooLong) {
        return Err(Failure::Exit(BAD_INPUT));
    }
    Ok(())
}

struct Plain<'a> {
    language: &'a Language,
    play: &'a mut Match,
    file: &'a mut SaveFile,
    odds: Option<Odds>,
    refused_any: bool,
}

impl Plain<'_> {
    fn play(&mut self, shows_chances: bool, pace: Duration) -> Outcome {
        self.say([words::goal(self.play), tell_squares(self.play)])?;
        if self.play.pending().is_some() {
            self.say_roll()?;
        } else if has_people(self.play) {
            self.say([self.how_to_go_on(), message!("play-commands")])?;
        }
        match shows_chances.then(|| odds(self.play)).transpose() {
            Ok(odds) => self.odds = odds,
            Err(why) => self.say([words::no_chances(why)])?,
        }
        let (mut round, mut chances_told_at) = (0, None);
        while self.play.ending().is_none() {
            let is_bot = self.play.mover().is_bot;
            let begins_round_of_bots = round < self.play.round() && !has_people(self.play);
            round = self.play.round();
            // A pick of the dice changes no chances.
            let rolls = Some(self.play.history().len());
            if self.play.pending().is_none()
                && (!is_bot || begins_round_of_bots)
                && chances_told_at != rolls
            {
                chances_told_at = rolls;
                self.say_chances()?;
            }
            if is_bot {
                thread::sleep(pace);
                self.play.throw().map_err(Failure::other)?;
                self.say_roll()?;
                continue;
            }
            if let Some(pick) = self.play.told_pick(self.language) {
                self.say([ask_pick(&pick).into()])?;
            }
            if !self.ask()? {
                break;
            }
        }
        Ok(())
    }

    /// Reads until the match has changed. `false` if the person has left instead.
    fn ask(&mut self) -> Outcome<bool> {
        let steps = self.play.transcript().rolls.len();
        while self.play.transcript().rolls.len() == steps {
            let Some(entry) = self.read()? else {
                return Ok(false);
            };
            let word = entry.to_lowercase();
            match (
                Entry::parse(&word, self.play),
                word.as_str(),
                self.play.decision(),
            ) {
                (Ok(Entry::Pick(choice, false)), ..) => {
                    let is_dice = self.play.decide(choice).map_err(Failure::other)?.is_none();
                    if is_dice && has_real_dice(self.play) {
                        self.say([self.how_to_go_on()])?;
                        continue;
                    } else if is_dice {
                        self.play.throw().map_err(Failure::other)?;
                    }
                    self.say_roll()?;
                }
                (Ok(Entry::Tip), ..) => {
                    let pick = self.play.told_pick(self.language);
                    self.say(pick.map(|pick| pick.hint.into()))?;
                }
                // A number may be meant as the answer, so 0 does not quit then.
                (_, "q" | "quit", _) | (Ok(Entry::Quit), _, None) => return Ok(false),
                (Ok(Entry::Undo), ..) => {
                    if let Some(undone) = words::undo(self.play) {
                        self.say([undone])?;
                    }
                }
                (_, "s" | "squares", _) => self.say([tell_squares(self.play)])?,
                (_, "?" | "h" | "help" | "rules", _) => {
                    draw::rules(self.play.game())
                        .into_iter()
                        .try_for_each(|rule| self.say([rule]))?;
                    self.say([self.how_to_go_on(), message!("play-commands")])?;
                }
                (_, "a" | "answer", Some(Decision::Question { answer, .. })) => match answer {
                    Some(answer) => {
                        self.say([message!("play-answer", words = one_line(&answer))])?
                    }
                    None => self.say([message!("play-no-answer")])?,
                },
                (_, "", Some(_)) => self.say([self.how_to_go_on()])?,
                _ => match self.enter(&entry) {
                    Ok(()) => self.say_roll()?,
                    Err(why) => {
                        refuse(why, self.language);
                        self.refused_any = true;
                    }
                },
            }
        }
        Ok(true)
    }

    fn read(&mut self) -> io::Result<Option<String>> {
        let mut input = io::stdin().lock();
        if input.is_terminal() {
            // Ctrl-C may come at any prompt. A failure is reported when the game is left.
            _ = self.file.update(self.play);
            let seat = self.play.seat();
            let (name, square) = (self.play.name(seat), self.play.positions()[seat]);
            let prompt = match self.play.decision() {
                Some(Decision::Pick { .. }) => message!("play-ask-pick", name),
                Some(_) => message!("play-ask-verdict", name),
                None => message!("play-ask-roll", name, square),
            };
            console::prompt(self.language.say(&prompt) + " ");
        }
        let entry = if has_real_dice(self.play) {
            next_word(&mut input)?
        } else {
            next_line(&mut input)?
        };
        if input.is_terminal() && entry.is_none() {
            console::say("");
        }
        Ok(entry)
    }

    /// Plays a roll or a verdict.
    fn enter(&mut self, entry: &str) -> Result<(), Message> {
        let (is_asked, types) = (self.play.pending().is_some(), has_real_dice(self.play));
        let reject = |why| {
            Err(Message::paragraph([
                message!(why, entry),
                self.how_to_go_on(),
            ]))
        };
        let played = match (
            Entry::parse(entry, self.play),
            entry.to_lowercase().as_str(),
        ) {
            _ if matches!(self.play.decision(), Some(Decision::Pick { .. })) => {
                return reject("play-not-a-pick");
            }
            (_, "y" | "yes" | "right") if is_asked => self.play.decide(Choice::Right).map(drop),
            (_, "n" | "no" | "wrong") if is_asked => self.play.decide(Choice::Wrong).map(drop),
            _ if is_asked => return reject("play-not-a-verdict"),
            (_, "" | "r" | "roll") if !types => self.play.throw().map(drop),
            (Ok(Entry::Dice(dice)), _) if types => self.play.enter(&dice).map(drop),
            (Ok(Entry::Dice(_)), _) => return Err(message!("play-not-real-dice")),
            _ => return reject("play-not-a-command"),
        };
        played.map_err(|error| Message::sentence(error.message()))
    }

    fn how_to_go_on(&self) -> Message {
        let judge = message!("play-how-to-judge");
        match self.play.decision() {
            Some(Decision::Question { answer: None, .. }) => judge,
            Some(Decision::Pick { .. }) => message!("play-how-to-pick"),
            Some(_) => Message::paragraph([judge, message!("play-how-to-see")]),
            None if has_real_dice(self.play) => words::how_to_type(self.play),
            None => message!("play-how-to-roll"),
        }
    }

    /// Tells the last roll, and asks any question that it has landed on.
    fn say_roll(&self) -> Outcome {
        let played = self.play.history().len();
        let Some(Decision::Question { question, .. }) = self.play.decision() else {
            let is_done = self.play.pending().is_none();
            return self.say([tell_move(self.play, played - usize::from(is_done))]);
        };
        self.say([
            tell_move(self.play, played),
            message!("play-question", words = one_line(&question)),
        ])?;
        self.say([self.how_to_go_on()])
    }

    fn say_chances(&mut self) -> Outcome {
        let chances = match self.odds.as_ref().map(|odds| odds.at(self.play)) {
            None => return Ok(()),
            Some(Ok(chances)) => chances,
            Some(Err(why)) => {
                self.odds = None;
                return self.say([words::no_chances(why)]);
            }
        };
        let of =
            |seat| Message::paragraph([self.play.name(seat), words::chance(&chances, seat, 1)]);
        let each = (0..self.play.players().len()).map(|seat| self.language.say(&of(seat)));
        let entry = if chances.estimated {
            "play-estimated-chances"
        } else {
            "play-chances"
        };
        self.say([message!(entry, chances = joined(each, ", "))])
    }

    /// Prints `sentences` on one line.
    fn say(&self, sentences: impl IntoIterator<Item = Message>) -> Outcome {
        console::print(self.language.say(&Message::paragraph(sentences)) + "\n")
    }
}
