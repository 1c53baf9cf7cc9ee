//! Marks students' programs that share no code with the library, right ones and mutants.

use std::collections::{BTreeMap, BTreeSet};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{Tracking, rolls_in};
use crate::testing::{FARM, game, random_game};
use crate::{Exit, Marks, MistakeKind as Kind, Response, Trial};
use ladders::{Game, Jump, Match, Spec};

/// A first-year solution, with a switch for each thing that can go wrong in one.
#[derive(Clone, Debug)]
struct Student {
    goal: u32,
    start: u32,
    jumps: BTreeMap<u32, u32>,
    overshoot: &'static str,
    faults: BTreeSet<&'static str>,
}

impl Student {
    fn of(game: &Game) -> Self {
        let overshoot = game.rules().overshoot.to_string();
        Self {
            goal: game.board().squares(),
            start: game.rules().start,
            jumps: game
                .board()
                .jumps()
                .iter()
                .map(|j| (j.from, j.to))
                .collect(),
            overshoot: OVERSHOOTS
                .into_iter()
                .find(|&word| word == overshoot)
                .unwrap(),
            faults: BTreeSet::new(),
        }
    }

    fn with(mut self, fault: &'static str) -> Self {
        self.faults.insert(fault);
        self
    }

    /// What it prints for one number, and whether it then stops.
    fn step(&self, square: &mut u32, roll: u32) -> (String, bool) {
        let has = |fault| self.faults.contains(fault);
        let mut text = String::from(if has("prompt") {
            "Enter your roll (0 to quit): "
        } else {
            ""
        });
        let you = if has("small y") { "you" } else { "You" };
        if roll == 0 {
            if !has("no quit line") {
                text += &format!("{you} Quit!\n");
            }
            if has("always wins") {
                text += &format!("{you} Win!\n");
            }
            return (text, true);
        }
        let reach = *square + roll;
        let landed = match self.overshoot {
            _ if reach <= self.goal => Some(reach),
            "stay" => None,
            "win" => Some(self.goal),
            "bounce" => Some(2 * self.goal - reach),
            _ => Some(reach),
        };
        if let Some(landed) = landed {
            *square = *self.jumps.get(&landed).unwrap_or(&landed);
            if has("both ends") && *square != landed {
                text += &format!("{you} are now on square {landed}\n");
            }
        }
        let won = *square == self.goal || *square > self.goal && self.overshoot == "past, winning";
        if !(won && has("no goal line") || landed.is_none() && has("silent")) {
            text += &format!("{you} are now on square {square}\n");
        }
        if won {
            text += &format!("{you} Win!\n");
        }
        (text, won && !has("reads on"))
    }

    fn respond(&self, trial: &Trial) -> Response {
        let (mut square, mut stdout) = (self.start, String::new());
        let stops = trial.input.split_whitespace().any(|roll| {
            let (text, stops) = self.step(&mut square, roll.parse().unwrap());
            stdout += &text;
            stops
        });
        Response {
            stdout,
            stderr: if stops { "" } else { "EOFError" }.to_owned(),
            exit: Exit::Code(i32::from(!stops)),
        }
    }

    fn marks(&self, exercise: &Tracking) -> Marks {
        exercise
            .with_hidden(1)
            .mark(&|trials| trials.iter().map(|trial| self.respond(trial)).collect())
    }

    /// Whether any input tells it from `right`, by trying every number on every square reached.
    fn differs_from(&self, right: &Self, rolls: &[u32]) -> bool {
        let mut pending = vec![(self.start, right.start)];
        let mut seen = BTreeSet::new();
        while let Some(squares) = pending.pop() {
            for &roll in rolls.iter().chain(&[0]) {
                let (mut mine, mut theirs) = squares;
                let answer = right.step(&mut theirs, roll);
                if self.step(&mut mine, roll) != answer {
                    return true;
                } else if !answer.1 && seen.insert((mine, theirs)) {
                    pending.push((mine, theirs));
                }
            }
        }
        false
    }
}

const OVERSHOOTS: [&str; 5] = ["stay", "win", "bounce", "past", "past, winning"];
const OVERSHOOT_WORDS: [&str; 5] = [
    "where it was",
    "won the game",
    "bounced",
    "past",
    "calls that a win",
];
const FAULTS: [(&str, Kind, &str); 8] = [
    ("always wins", Kind::Ending, "after a 0 too"),
    ("both ends", Kind::Jump, "both ends"),
    ("no goal line", Kind::Ending, "no line for square"),
    ("no quit line", Kind::Ending, "without printing `You Quit!`"),
    ("reads on", Kind::Ending, "reading after the win"),
    (
        "silent",
        Kind::Overshoot,
        "nothing when the piece cannot move",
    ),
    ("small y", Kind::Wording, "Capital letters count"),
    ("prompt", Kind::Wording, "`Enter your roll (0 to quit):`"),
];

struct Draws(Xoshiro256PlusPlus);

impl Draws {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn square(&mut self, goal: u32) -> u32 {
        1 + self.below(goal as usize - 1) as u32
    }

    /// A board of 20 to 150 squares, whose jumps may touch.
    fn board(&mut self) -> Game {
        let mut spec = Spec::new(20 + self.below(131) as u32);
        for _ in 0..2 + self.below(12) {
            let [from, to] = [0, 1].map(|extra| self.square(spec.squares + extra));
            spec.set_jump(Jump::new(from, to));
        }
        spec.rules.start = self.below(2) as u32;
        spec.rules.dice = ["d6", "2d6"][self.below(2)].parse().unwrap();
        spec.rules.overshoot = ["stay", "stay", "win", "bounce"][self.below(4)]
            .parse()
            .unwrap();
        Game::new(spec).unwrap()
    }

    /// Makes one mistake, and gives its kind and words that name it. `None` if the draw makes none.
    fn mutate(&mut self, student: &mut Student) -> Option<(Kind, String)> {
        let (&from, &to) = student
            .jumps
            .iter()
            .nth(self.below(student.jumps.len().max(1)))?;
        let [other, end] = [0; 2].map(|_| self.square(student.goal));
        let name = |from, to| {
            format!(
                "{} from {from} to {to}",
                if to > from { "ladder" } else { "snake" }
            )
        };
        let (old, is_free) = (name(from, to), !student.jumps.contains_key(&other));
        let (removed, added, words) = match self.below(10) {
            0 => (Some(from), None, format!("there were no {old}.")),
            1 if is_free && other != end => (
                None,
                Some((other, end)),
                format!("there were a {}.", name(other, end)),
            ),
            2 if !student.jumps.contains_key(&to) && to != student.goal => (
                Some(from),
                Some((to, from)),
                format!("the {old} went the other way"),
            ),
            3 if is_free && other != to => (
                Some(from),
                Some((other, to)),
                format!("the {old} started on {other}."),
            ),
            4 if end != from && end != to => (
                None,
                Some((from, end)),
                format!("the {old} ended on {end}."),
            ),
            5 => {
                let choice = self.below(OVERSHOOTS.len());
                let is_new = std::mem::replace(&mut student.overshoot, OVERSHOOTS[choice])
                    != OVERSHOOTS[choice];
                return is_new.then(|| (Kind::Overshoot, OVERSHOOT_WORDS[choice].to_owned()));
            }
            6 => {
                student.start = 1 - student.start;
                return Some((Kind::Start, format!("started on square {}", student.start)));
            }
            7.. => {
                let (fault, kind, words) = FAULTS[self.below(FAULTS.len())];
                return student
                    .faults
                    .insert(fault)
                    .then(|| (kind, words.to_owned()));
            }
            _ => return None,
        };
        removed.and_then(|from| student.jumps.remove(&from));
        student.jumps.extend(added);
        Some((Kind::Jump, words))
    }
}

/// Marks `count` mutants with so many `mistakes`. Of those that can print something else, it gives
/// the share for which just those mistakes are named.
fn share_named(count: usize, mistakes: usize, board: impl Fn(&mut Draws) -> Game) -> f64 {
    let mut draws = Draws(Xoshiro256PlusPlus::seed_from_u64(mistakes as u64));
    let (mut wrong, mut named, mut unknown) = (0, 0, 0);
    for _ in 0..count {
        let game = board(&mut draws);
        let (exercise, right) = (Tracking::new(&game).unwrap(), Student::of(&game));
        assert!(right.marks(&exercise).passed(), "{game:?}");
        let mut mutant = right.clone();
        let attempts = (0..100).filter_map(|_| draws.mutate(&mut mutant));
        let made: Vec<_> = attempts.take(mistakes).collect();
        let (marks, differs) = (
            mutant.marks(&exercise),
            mutant.differs_from(&right, &game.possible_rolls()),
        );
        assert_eq!(marks.passed(), !differs, "{mutant:?} for {right:?}");
        let Some(failure) = &marks.failure else {
            continue;
        };
        assert_ne!(
            mutant.respond(&Trial::new(&*failure.input)),
            right.respond(&Trial::new(&*failure.input))
        );
        let is_named = |(kind, words): &(Kind, String)| {
            marks
                .mistakes
                .iter()
                .any(|m| m.kind == *kind && m.message.contains(words))
        };
        wrong += 1;
        named += usize::from(marks.mistakes.len() <= mistakes && made.iter().all(is_named));
        unknown += usize::from(
            marks
                .mistakes
                .iter()
                .any(|m| matches!(m.kind, Kind::Unknown | Kind::Crash)),
        );
    }
    println!("of {count} mutants, {wrong} differ: {named} named exactly, {unknown} unexplained");
    assert!(wrong > count * 3 / 4);
    named as f64 / wrong as f64
}

#[test]
fn single_mistakes_are_caught_and_named() {
    assert!(share_named(300, 1, |_| game("ccc-2003")) >= 0.95);
    assert!(share_named(300, 1, Draws::board) >= 0.95);
}

/// One mistake can hide or undo another, so fewer pairs can be named.
#[test]
fn double_mistakes_are_caught_and_mostly_named() {
    assert!(share_named(200, 2, |_| game("ccc-2003")) >= 0.75);
    assert!(share_named(200, 2, Draws::board) >= 0.75);
}

fn contest() -> (Tracking, Student) {
    let game = game("ccc-2003");
    (Tracking::new(&game).unwrap(), Student::of(&game))
}

#[test]
fn the_smallest_failure_is_shown() {
    let (exercise, mut student) = contest();
    student.jumps.insert(23, 5);
    let failure = student.marks(&exercise).failure.unwrap();
    assert_eq!(
        (&*failure.case, rolls_in(&failure.input).len()),
        ("landing on square 23", 3)
    );

    student.jumps.remove(&9);
    let told = "With the rolls 8 0, line 1 should be\n    You are now on square 34\n\
                but it is\n    You are now on square 9";
    assert_eq!(student.marks(&exercise).failure.unwrap().message, told);
}

#[test]
fn a_program_that_prints_only_the_last_square_is_not_kept_waiting() {
    let (exercise, student) = contest();
    let respond = |trial: &Trial| {
        assert!(!trial.typed, "it would never answer");
        let mut response = student.respond(trial);
        let last = response.stdout.rfind("You are now").unwrap_or(0);
        response.stdout.drain(..last);
        response
    };
    let marks = exercise.mark(&|trials| trials.iter().map(respond).collect());
    assert!(marks.mistakes[0].message.contains("only the last square"));
}

#[test]
fn nothing_is_named_that_leaves_output_unexplained() {
    let (exercise, mut student) = contest();
    student.jumps.extend([(23, 5), (30, 70), (44, 2)]);
    assert_eq!(student.marks(&exercise).mistakes[0].kind, Kind::Unknown);

    // The ladder from 9 is missing, but only in one of the games that take it.
    let (_, right) = contest();
    let respond = |trial: &Trial| {
        let mut student = right.clone();
        student
            .jumps
            .retain(|&from, _| from != 9 || trial.input != "8\n0\n");
        student.respond(trial)
    };
    let marks = exercise.mark(&|trials| trials.iter().map(respond).collect());
    assert!(marks.mistakes[0].message.contains("but not"), "{marks:?}");
}

#[test]
fn wrong_words_do_not_hide_the_squares() {
    let (exercise, mut student) = contest();
    student.jumps.insert(40, 46);
    for (right, wrong, told) in [
        ("You are now on square ", "", "It prints `"),
        (
            "You are now on square",
            "Position:",
            "It prints `Position: ",
        ),
        ("square", "sqaure", "sqaure"),
        ("4\n", "4.0\n", "4.0`"),
        ("You Quit!", "Too few to win\nYou Quit!", "`Too few to win`"),
        ("Win!", "win", "`You win`"),
        ("You Quit!", "Goodbye", "`Goodbye`"),
        ("You", "Roll?\nYou", "`Roll?`"),
        ("You", " You", "Spaces count"),
        ("\n", " ", "a line of its own"),
    ] {
        let respond = |trial: &Trial| {
            let mut response = student.clone().with("no goal line").respond(trial);
            response.stdout = response.stdout.replace(right, wrong);
            response
        };
        let marks = exercise.mark(&|trials| trials.iter().map(respond).collect());
        let of_kind = |kind| marks.mistakes.iter().find(|one| one.kind == kind);
        assert!(
            marks.mistakes.len() == 3 && of_kind(Kind::Jump).and(of_kind(Kind::Ending)).is_some()
        );
        assert!(
            of_kind(Kind::Wording).unwrap().message.contains(told),
            "{marks:?}"
        );
    }
}

#[test]
fn a_slip_costs_the_same_wherever_it_is() {
    let (exercise, right) = contest();
    for (&from, &to) in &right.jumps {
        for wrong in [Some(to + 1), Some(to - 2), None] {
            let mut student = right.clone();
            student.jumps.remove(&from);
            student.jumps.extend(wrong.map(|to| (from, to)));
            assert_eq!(
                student.marks(&exercise).parts().map(|part| part.1),
                [40, 33, 20],
                "{student:?}"
            );
        }
    }
    for (fault, ..) in FAULTS {
        let [rules, jumps, form] = right
            .clone()
            .with(fault)
            .marks(&exercise)
            .parts()
            .map(|part| part.1);
        assert!(
            (rules, jumps) == (40, 40) && (10..20).contains(&form),
            "{fault}: {rules} {jumps} {form}"
        );
    }
}

#[test]
fn the_seed_moves_no_mark_and_the_example_shows_the_first_mistake() {
    let mut draws = Draws(Xoshiro256PlusPlus::seed_from_u64(7));
    let (exercise, right) = contest();
    for mistakes in (1..=4).cycle().take(60) {
        let mut mutant = right.clone();
        let made = (0..100)
            .filter_map(|_| draws.mutate(&mut mutant))
            .take(mistakes)
            .count();
        let program = |trials: &[Trial]| trials.iter().map(|trial| mutant.respond(trial)).collect();
        let [one, other] = [1, 2].map(|seed| exercise.with_hidden(seed).mark(&program));
        assert!(one.mark().abs_diff(other.mark()) <= 1, "{mutant:?}");
        assert!(
            usize::from(one.mark()) >= 100 - 17 * made,
            "{mutant:?} {:?}",
            one.parts()
        );
        if let Some(failure) = &one.failure
            && mutant.faults.contains("prompt")
        {
            let shows_prompt = failure.message.contains("Enter your roll");
            assert!(
                one.mistakes[0].kind == Kind::Unknown
                    || shows_prompt == (one.mistakes[0].kind == Kind::Wording),
                "{one:?}"
            );
        }
    }
}

#[test]
fn a_table_of_the_known_cases_earns_next_to_nothing() {
    let (exercise, _) = contest();
    let known = exercise.with_hidden(1).cases;
    let respond = |trial: &Trial| Response {
        stdout: known
            .iter()
            .find(|case| case.input == trial.input)
            .map(|case| case.output.clone())
            .unwrap_or_default(),
        stderr: String::new(),
        exit: Exit::Code(0),
    };
    let marks = exercise
        .with_hidden(2)
        .mark(&|trials| trials.iter().map(respond).collect());
    assert!(!marks.passed() && marks.mark() <= 10, "{marks:?}");
}

/// Under every rule, random games must land on no square that the cases miss.
#[test]
fn cases_land_wherever_a_game_can() {
    let mut suitable = 0;
    for seed in 0..150 {
        let game = random_game(seed, 40);
        let Ok(exercise) = Tracking::new(&game) else {
            continue;
        };
        suitable += 1;
        let landings = |rolls: &mut dyn Iterator<Item = u32>| -> Vec<u32> {
            let mut play = Match::new(&game, 1).unwrap();
            let moves = rolls.map_while(|roll| play.roll(&[roll]).ok().map(|played| played.motion));
            moves.filter_map(|motion| motion.landed()).collect()
        };
        let mut covered = BTreeSet::new();
        for case in &exercise.cases {
            assert!(case.output.ends_with("You Win!\n") || case.input.ends_with("0\n"));
            covered.extend(landings(&mut rolls_in(&case.input).into_iter()));
        }
        let (rolls, mut draws) = (
            game.possible_rolls(),
            Draws(Xoshiro256PlusPlus::seed_from_u64(seed)),
        );
        for _ in 0..50 {
            let landed = landings(&mut (0..40).map(|_| rolls[draws.below(rolls.len())]));
            assert!(
                landed.iter().all(|square| covered.contains(square)),
                "{game:?}"
            );
        }
    }
    assert!(suitable >= 50);
}

#[test]
fn each_action_that_is_ignored_is_named() {
    let right = game(&format!("{FARM} goal=29 overshoot=win enter=1,6 entry=2"));
    let exercise = Tracking::new(&right).unwrap();
    for (square, action) in [(8, "forward 3"), (17, "back 3"), (28, "start")] {
        let mut spec = right.to_spec();
        spec.remove_action(square);
        let played = Game::new(spec).unwrap();
        let respond = |trial: &Trial| Response {
            stdout: super::output_of(&played, &rolls_in(&trial.input)),
            stderr: String::new(),
            exit: Exit::Code(0),
        };
        let marks = exercise.mark(&|trials| trials.iter().map(respond).collect());
        assert_eq!(
            marks.mistakes[0].message,
            format!("It plays as if square {square} did not say `{action}`.")
        );
    }
    assert!(Tracking::new(&game("mini quiz=0.5")).is_err());
}
