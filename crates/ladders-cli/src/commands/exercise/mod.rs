//! `ladders exercise`.

mod bundle;

use std::path::PathBuf;

use clap::ValueHint;
use ladders::draw::Paper;
use ladders::formatting::{counted, quoted};
use ladders_judge::class::{ROSTER_FILE, Roster, file_name};
use ladders_judge::{Exercise, Files, Judge, Scheme, own_board};
use ladders_print::Fonts;
use rayon::prelude::*;

use crate::args::exercise::{ExerciseFlags, ExerciseName, class_in, no_board};
use crate::args::{fonts, one_of, paper};
use crate::failure::{Failure, INTERRUPTED, Outcome};
use crate::out_file::{self, OutFile};
use crate::progress::Progress;
use crate::seed::parse_seed;
use crate::{console, source};

const EXAMPLES: &str = "\
Examples:
  ladders exercise track -o lab                          A handout, the board and tests
  ladders exercise track -o lab --roster names.txt --seed 2027
                                                         The same, with a board for each student
  ladders exercise track -o snakes --package kattis      A problem for an online judge";

/// Write an exercise's handout and tests, for one board or for each student
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Which exercise
    #[arg(value_enum)]
    exercise: ExerciseName,
    /// The folder to write
    #[arg(long, short, value_name = "DIR", value_hint = ValueHint::DirPath)]
    output: PathBuf,
    /// Give a board of their own to each student in this file: a name on each line, or a sheet such as a gradebook
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    roster: Option<PathBuf>,
    /// With a name, this decides the student's board
    #[arg(long, value_name = "S", default_value = "0", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: u64,
    /// Make the folder a problem package for this judge (track only)
    #[arg(long, value_parser = one_of::<Judge>(["dmoj", "kattis"]), value_name = "JUDGE", conflicts_with = "roster")]
    package: Option<Judge>,
    /// The size of the handout
    #[arg(long, value_parser = paper(), ignore_case = true, default_value = "a4")]
    paper: Paper,
    /// A .ttf, .otf or .ttc font for students' names; repeat it for more scripts
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    font: Vec<PathBuf>,
    /// Replace files that differ from the new ones
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    setting: ExerciseFlags,
}

impl Args {
    pub fn run(self) -> Outcome {
        if self.package.is_some() && self.exercise != ExerciseName::Track {
            let message = "--package is only for `track`, since a judge needs a whole program with one right output; \
                           mark this exercise with `ladders check`";
            return Err(Failure::bad_input(message));
        }
        let (exercise, mut fonts) = (self.setting.exercise(self.exercise)?, fonts(&self.font)?);
        let own_words = exercise
            .game()
            .map(ladders::Game::to_toml)
            .unwrap_or_default();
        fonts.extend_for([&*own_words]);
        let made = if let Some(path) = &self.roster {
            let (mut roster, earlier) = (
                source::list(path, "--roster", Roster::read)?,
                class_in(&self.output)?,
            );
            let mut whole = roster.continuing(&earlier);
            whole.scheme = self.setting.scheme(earlier.scheme);
            if whole.scheme != earlier.scheme && !earlier.students.is_empty() && !self.force {
                return Err(Failure::bad_input(
                    "the handouts in this folder state another scheme; leave out --scheme and --allow-prompts, or give --force to change it for everyone",
                ));
            }
            let labels = Vec::from_iter(roster.students.into_iter().map(|student| student.label));
            fonts.extend_for(labels.iter().map(String::as_str));
            fonts.check(labels.iter().map(String::as_str))?;
            let file = self.output.join(ROSTER_FILE);
            out_file::refuse_input(&file)?;
            bundle::write(
                self.class(&exercise, &labels, whole.scheme, &fonts)?,
                self.force,
            )?;
            OutFile::check(&file)?.write(console::json_line(&whole)?.as_bytes())?;
            format!(
                "a handout, a board and tests for {}",
                counted(labels.len() as f64, "student")
            )
        } else {
            let scheme = self.setting.scheme(Scheme::default());
            let files = exercise.files(None, self.package, scheme, self.paper, &fonts)?;
            bundle::write(vec![(self.output.clone(), files)], self.force)?;
            let cases = self
                .package
                .map_or(exercise.cases().len(), |_| exercise.judged_cases().len());
            format!("a handout and {}", counted(cases as f64, "case"))
        };
        console::say(format_args!("Wrote {made} in {}.", self.output.display()));
        let folder = std::path::absolute(&self.output)?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let is_plain = name
            .chars()
            .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
        if self.package == Some(Judge::Kattis) && !is_plain {
            console::warn(
                "Kattis needs the folder's name to have only a to z and 0 to 9; rename it",
            );
        }
        Ok(())
    }

    fn class(
        &self,
        model: &Exercise,
        names: &[String],
        scheme: Scheme,
        fonts: &Fonts,
    ) -> Outcome<Vec<(PathBuf, Files)>> {
        let model = model.game().ok_or_else(|| no_board("--roster"))?;

        let (progress, done) = (
            Progress::new("Writing"),
            std::sync::atomic::AtomicUsize::new(0),
        );
        let prepare = |name: &String| {
            if progress.interrupted() {
                return Err(Failure::Exit(INTERRUPTED));
            }
            let game = own_board(model, name, self.seed)?;
            let exercise = self.setting.exercise_on(self.exercise, &game)?;
            let files = exercise.files(Some(name), None, scheme, self.paper, fonts)?;
            let done = done.fetch_add(1, std::sync::atomic::Ordering::Relaxed) + 1;
            _ = progress.update(done as f64 / names.len() as f64, || {
                format!("{done} of {}", names.len())
            });
            Ok((exercise, (self.output.join(file_name(name)), files)))
        };
        let (exercises, folders): (Vec<_>, Vec<_>) =
            names.par_iter().map(prepare).collect::<Outcome<_>>()?;

        let alike = (0..names.len()).into_par_iter().find_map_first(|second| {
            let accepts = |first: &usize| exercises[*first].accepts_solution_to(&exercises[second]);
            Some([(0..second).find(accepts)?, second].map(|index| quoted(&names[index])))
        });
        drop(progress);
        if let Some([first, second]) = alike {
            console::warn(format_args!(
                "one program could pass on the boards of both {first} and {second}; try another --seed, or a larger board"
            ));
        }
        Ok(folders)
    }
}
