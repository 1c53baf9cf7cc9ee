//! What is going on at the screen, and how keys and time change it.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::KeyCode as Key;
use ladders::analyze::{Chances, Missing, Odds};
use ladders::{Choice, Decision, Ending, Language, Match, Message, Move, message};

use super::board::marks;
use super::walk::{self, Frame};
use crate::commands::play::{has_people, has_real_dice, words};
use crate::entry::Entry;

/// Ten dice of four digits.
const LONGEST_ENTRY: usize = 49;
const SLOWEST_STEP: Duration = Duration::from_millis(130);
pub const LONGEST_PACE: Duration = Duration::from_secs(60);
/// The shortest pace short of none at all.
const QUICKEST_PACE: Duration = Duration::from_millis(40);

/// Where the arrow keys lead from what is on the screen, as values for [`Session::scroll`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scrolling {
    pub up: Option<u32>,
    pub down: Option<u32>,
}

pub struct Session {
    pub play: Match,
    pub language: Language,
    /// The letter of each seat's piece.
    pub marks: Vec<char>,
    odds: Option<Odds>,
    /// The chances to show. They change only once a piece has come to rest.
    pub chances: Option<Chances>,
    /// What is left to show of the last roll, which the match has already played.
    frames: VecDeque<Frame>,
    /// The dice typed so far.
    pub entry: String,
    /// Messages that stand below the events until the next roll.
    pub notices: Vec<Message>,
    pub pace: Duration,
    pub paused: bool,
    pub shows_help: bool,
    /// Whether the answer to a question, or the best pick, has been asked for.
    pub shows_answer: bool,
    /// The square to look at in place of the mover's or, in the help, the first line.
    pub scroll: Option<u32>,
    has_quit: bool,
}

impl Session {
    pub fn new(play: Match, pace: Duration, warnings: &[String], language: &Language) -> Self {
        let mut notices = Vec::from_iter(
            warnings
                .iter()
                .map(|text| format!("Warning: {text}.").into()),
        );
        if has_real_dice(&play) {
            notices.push(words::how_to_type(&play));
        }
        Self {
            marks: marks(&play),
            language: language.clone(),
            play,
            odds: None,
            chances: None,
            frames: VecDeque::new(),
            entry: String::new(),
            notices,
            pace,
            paused: false,
            shows_help: false,
            shows_answer: false,
            scroll: None,
            has_quit: false,
        }
    }

    pub fn say(&self, message: Message) -> String {
        self.language.say(&message)
    }

    /// The words of a catalog's entry that has no arguments.
    pub fn words(&self, entry: &'static str) -> String {
        self.say(Message::entry(entry))
    }

    /// The roll that is being animated, and how far it has come.
    pub fn moving(&self) -> Option<(&Move, Frame)> {
        Some((self.play.last_roll()?, *self.frames.front()?))
    }

    /// The seat whose piece is moving, or else the seat to move.
    pub fn seat(&self) -> usize {
        self.moving()
            .map_or(self.play.seat(), |(roll, _)| roll.seat)
    }

    /// Where each piece is seen.
    pub fn positions(&self) -> Vec<u32> {
        let mut squares = self.play.positions().to_vec();
        if let Some((roll, frame)) = self.moving() {
            (roll.bumped.iter()).for_each(|&seat| squares[seat] = roll.square);
            squares[roll.seat] = frame.square;
        } else if let Some(roll) = self.play.pending() {
            squares[roll.seat] = roll.square;
        }
        squares
    }

    /// Whether `seat` has turns to miss, counting any that pass once the moving piece is at rest.
    pub fn is_waiting(&self, seat: usize) -> bool {
        let is_skipped = |(roll, _): (&Move, Frame)| roll.skipped.contains(&seat);
        self.play.turns_to_miss(seat) > 0 || self.moving().is_some_and(is_skipped)
    }

    /// How the game ended, once the last move has been shown.
    pub fn ending(&self) -> Option<Ending> {
        self.play.ending().filter(|_| self.frames.is_empty())
    }

    /// Whether to leave the screen. People may still want to undo, or to play again.
    pub fn is_done(&self) -> bool {
        self.has_quit || (self.ending().is_some() && !has_people(&self.play))
    }

    /// How long until [`Session::tick`] is due. `None` if only a key can change anything.
    pub fn wait(&self) -> Option<Duration> {
        match self.frames.front() {
            _ if self.paused || self.shows_help => None,
            Some(frame) => Some((self.pace / 6).min(SLOWEST_STEP) * frame.steps),
            None => self.is_bots_turn().then_some(self.pace),
        }
    }

    pub fn tick(&mut self) {
        match self.frames.len() {
            0 if self.is_bots_turn() => self.throw(),
            0 | 1 => self.settle(),
            _ => drop(self.frames.pop_front()),
        }
    }

    /// Takes up the odds, once they have been worked out.
    pub fn take_odds(&mut self, odds: Result<Odds, Missing>) {
        match &odds {
            Ok(odds) if odds.is_estimate() => self.notices.push(message!("play-estimates")),
            Ok(_) => {}
            Err(why) => self.notices.push(words::no_chances(*why)),
        }
        self.odds = odds.ok();
        if self.frames.is_empty() {
            self.settle();
        }
    }

    /// Brings the moving piece to rest.
    pub fn settle(&mut self) {
        self.frames.clear();
        let chances = self.odds.as_ref().map(|odds| odds.at(&self.play));
        if let Some(Err(why)) = chances {
            self.take_odds(Err(why));
        }
        self.chances = chances.and_then(Result::ok);
    }

    /// Letters come in lower case.
    pub fn press(&mut self, key: Key, scrolling: Scrolling) {
        let (types, decision) = (has_real_dice(&self.play), self.play.decision());
        let is_asked = matches!(decision, Some(Decision::Question { .. }));
        let entry = Entry::parse(&String::from_iter(key.as_char()), &self.play);
        match key {
            Key::Up | Key::PageUp => self.scroll = scrolling.up.or(self.scroll),
            Key::Down | Key::PageDown => self.scroll = scrolling.down.or(self.scroll),
            _ if !self.shows_help
                && let Ok(Entry::Pick(choice, _)) = entry =>
            {
                self.decide(choice)
            }
            _ if self.shows_help || matches!(key, Key::Char('?' | 'h')) => {
                self.shows_help = !self.shows_help;
                self.scroll = None;
            }
            Key::Char('q') => self.has_quit = true,
            Key::Char('u') => {
                self.notices = Vec::from_iter(words::undo(&mut self.play));
                self.reset_view();
            }
            Key::Char('f') if self.pace <= QUICKEST_PACE => self.pace = Duration::ZERO,
            Key::Char('f') => self.pace /= 2,
            Key::Char('s') => self.pace = (self.pace * 2).clamp(QUICKEST_PACE, LONGEST_PACE),
            Key::Char('n') if self.ending().is_some() => {
                self.play = self
                    .play
                    .rematch(self.play.transcript().seed.wrapping_add(1));
                self.notices.clear();
                self.reset_view();
            }
            Key::Esc => self.reset_view(),
            Key::Backspace => drop(self.entry.pop()),
            _ if self.play.ending().is_some() => self.settle(),
            Key::Char('y') if is_asked => self.decide(Choice::Right),
            Key::Char('n') if is_asked => self.decide(Choice::Wrong),
            _ if decision.is_some() => {
                self.shows_answer |= key == Key::Char(if is_asked { 'a' } else { 't' });
                self.settle();
            }
            Key::Char(' ') | Key::Enter if !has_people(&self.play) => self.paused = !self.paused,
            Key::Char(digit @ '0'..='9') if types => self.type_in(digit),
            Key::Char('+' | ' ' | ',') if !self.entry.is_empty() && !self.entry.ends_with('+') => {
                self.type_in('+')
            }
            Key::Enter if !self.entry.is_empty() => self.enter(),
            Key::Char(' ' | 'r') | Key::Enter if !types || self.is_bots_turn() => self.throw(),
            Key::Char('0'..='9') => self.notices = vec![message!("play-not-real-dice")],
            _ => {}
        }
    }

    fn is_bots_turn(&self) -> bool {
        self.play.ending().is_none() && self.play.mover().is_bot
    }

    fn type_in(&mut self, character: char) {
        if self.entry.len() < LONGEST_ENTRY {
            self.entry.push(character);
        }
    }

    fn enter(&mut self) {
        // Someone who types ahead of the bots means the roll for their own next turn.
        while self.is_bots_turn() && self.play.throw().is_ok() {}
        self.settle();
        let entry = std::mem::take(&mut self.entry);
        let refusal = match Entry::parse(entry.trim_end_matches('+'), &self.play) {
            _ if self.play.ending().is_some() => return,
            Ok(Entry::Dice(dice)) => match self.play.enter(&dice) {
                Ok(_) => return self.animate(),
                Err(error) => error.message(),
            },
            _ => message!("play-not-a-roll", entry = entry.as_str()),
        };
        self.notices = vec![message!("play-refused", why = refusal)];
    }

    fn throw(&mut self) {
        if !self.frames.is_empty() {
            self.settle();
        }
        if self.play.throw().is_ok() {
            self.animate();
        }
    }

    fn decide(&mut self, choice: Choice) {
        let (game, types) = (self.play.game().clone(), has_real_dice(&self.play));
        match self.play.decide(choice) {
            Ok(Some(_)) if matches!(choice, Choice::Step(_)) => self.animate(),
            Ok(Some(roll)) => {
                let frames = walk::after_landing(game.board(), roll);
                self.show(frames);
            }
            Ok(None) if types => {
                self.notices = vec![words::how_to_type(&self.play)];
                self.show(Vec::new());
            }
            Ok(None) => self.throw(),
            Err(_) => {}
        }
    }

    fn animate(&mut self) {
        let play = &self.play;
        let Some(roll) = play.last_roll() else {
            return;
        };
        // A bot that moves first must not sweep away the warnings before they are read.
        if !play.players()[roll.seat].is_bot || roll.round > 2 {
            self.notices.clear();
        }
        self.show(match play.pending() {
            Some(_) => walk::to_landing(roll),
            None => walk::frames(play.game().board(), roll),
        });
    }

    fn show(&mut self, frames: Vec<Frame>) {
        self.frames = frames.into();
        self.scroll = None;
        self.shows_answer = false;
        if self.pace.is_zero() {
            self.settle();
        }
    }

    fn reset_view(&mut self) {
        self.shows_answer = false;
        self.entry.clear();
        self.scroll = None;
        self.settle();
    }
}
