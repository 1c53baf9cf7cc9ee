//! `ladders check`.

mod output;

use std::path::PathBuf;

use clap::ValueHint;
use ladders::formatting::listed;
use ladders_judge::class::{self, Place, ROSTER_FILE, Roster, file_name};
use ladders_judge::report::{Marked, Status};
use ladders_judge::run::{self, Error};
use ladders_judge::{BOARD_FILE, Exercise, Terms};
use rayon::prelude::*;

use self::output::OutputFlags;
use crate::args::exercise::{ExerciseFlags, ExerciseName, class_in, no_board};
use crate::failure::{Failure, INTERRUPTED, Outcome};
use crate::progress::Progress;
use crate::seed::{parse_seed, random_seed};
use crate::{console, out_file, source};

const EXAMPLES: &str = "\
The exit code is 0 if every program passes, and 1 if one fails. On Linux a program is confined:
it can read only its own files and its toolchain, and has no network.

Examples:
  ladders check track main.py                  Why does my program fail?
  ladders check track --run 'ruby main.rb'     A program in another language
  ladders check simulate --single project/     One program in several files
  ladders check track submissions.zip --boards set/ --format canvas -o marks.csv --feedback notes/";

/// Test a solution to an exercise, and say what is wrong with it
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Which exercise
    #[arg(value_enum)]
    exercise: ExerciseName,
    /// A source file in Python, Java, C, C++ or JavaScript, or a class: a folder or a zip with
    /// each student's files, or a download from Canvas, Moodle or Google Classroom
    #[arg(value_name = "PATH", required_unless_present = "run", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Take each folder as one program, and not as a class
    #[arg(long)]
    single: bool,
    /// Give each student the board that `ladders exercise --roster` made in this folder
    #[arg(long, value_name = "DIR", conflicts_with = "board", requires = "paths", value_hint = ValueHint::DirPath)]
    boards: Option<PathBuf>,
    /// Match the work to the students in this file [default: those of --boards]
    #[arg(long, value_name = "FILE", requires = "paths", value_hint = ValueHint::FilePath)]
    roster: Option<PathBuf>,
    /// Repeats the fresh cases of a run. Left out, a random one is used and reported
    #[arg(long, value_name = "S", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    output: OutputFlags,
    /// Check any other program by this shell command. With PATHs, {} stands for each of them
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    /// The processor time for each case, in whole seconds [default: 2, and more for simulate]
    #[arg(long, value_name = "SECONDS", value_parser = whole_seconds)]
    time_limit: Option<u32>,
    /// The memory for each case [default: 256, and no limit with --run]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(16..=1_000_000))]
    memory_limit: Option<u32>,
    /// The most programs to run at once [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Let the programs read this file or folder too, such as a library that --run needs
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    allow: Vec<PathBuf>,
    /// Run the programs with all your rights
    #[arg(long, conflicts_with = "allow")]
    no_sandbox: bool,
    #[command(flatten)]
    setting: ExerciseFlags,
}

impl Args {
    pub fn run(self) -> Outcome {
        let run::Found {
            submissions,
            left_out,
            is_class,
            ..
        } = run::find(&self.paths, self.single, self.run.is_some())?;
        if !left_out.is_empty() {
            console::note(format_args!(
                "these hold no program, and are left out: {}",
                listed(&Vec::from_iter(left_out.iter().map(|one| &one.name)))
            ));
        }
        submissions
            .iter()
            .flat_map(|one| &one.inputs)
            .for_each(out_file::note_input);
        let words = self
            .run
            .iter()
            .flat_map(|command| command.split([' ', '\'', '"']));
        words.for_each(out_file::note_input);

        let roster = self.roster()?;
        let mut places = class::places(roster.as_ref(), &submissions, &left_out);
        places.retain(|place| is_class || !place.work.is_empty());
        let boards = self.own_boards(roster.as_ref(), &places)?;
        let shared = self
            .boards
            .is_none()
            .then(|| self.setting.exercise(self.exercise))
            .transpose()?;
        let exercise_of = |place: &Place| {
            let own = || {
                boards
                    .iter()
                    .find(|(label, _)| Some(label) == place.student.as_ref().map(|one| &one.label))
            };
            shared
                .as_ref()
                .or_else(|| Some(&own()?.1))
                .filter(|_| !place.work.is_empty())
        };
        let mut entrants = Vec::from_iter(
            places
                .iter()
                .filter_map(|place| Some((&place.work[..], exercise_of(place)?))),
        );
        entrants.extend(
            shared
                .iter()
                .filter(|_| submissions.is_empty())
                .map(|exercise| (&[][..], exercise)),
        );
        let report = self.output.prepare(roster.as_ref(), &places)?;
        let terms = Terms {
            scheme: self.setting.scheme(
                roster
                    .as_ref()
                    .map(|roster| roster.scheme)
                    .unwrap_or_default(),
            ),
            seed: self.seed.map_or_else(random_seed, Ok)?,
            classmates: &boards,
        };
        let options = self.options(is_class)?;
        // The programs have process groups of their own, so no signal to us reaches them.
        #[cfg(unix)]
        for number in [signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP] {
            crate::signals::catch(number)?;
        }
        let (progress, all) = (Progress::new("Checking"), entrants.len());
        let watch =
            move |done| progress.update(done as f64 / all as f64, || format!("{done} of {all}"));
        let mut verdicts = run::mark_all(&entrants, &terms, &options, watch)?.into_iter();
        let row = |place| {
            let verdict = exercise_of(&place).and_then(|_| verdicts.next());
            Marked::new(place, verdict)
        };
        let mut class = Vec::from_iter(places.into_iter().map(row));
        class.extend(
            self.run
                .iter()
                .zip(verdicts)
                .map(|(command, verdict)| Marked::of_command(command, verdict)),
        );

        let written = report.write(&class, terms.seed);
        if self.seed.is_none() {
            console::note(format_args!(
                "to repeat this run, give --seed {}",
                terms.seed
            ));
        }
        let is_settled = |one: &Marked| {
            one.status == Status::Absent || one.status == Status::Marked && one.passed()
        };
        // A closed pipe, as after `| head`, must not make a pass of a failure.
        match written {
            Ok(()) | Err(Failure::Exit(0)) if !class.iter().all(is_settled) => {
                Err(Failure::Exit(1))
            }
            _ => written,
        }
    }

    fn roster(&self) -> Outcome<Option<Roster>> {
        let given = self
            .roster
            .as_ref()
            .map(|path| source::list(path, "--roster", Roster::read));
        let Some(set) = &self.boards else {
            return given.transpose();
        };
        if self.exercise == ExerciseName::Grid {
            return Err(no_board("--boards"));
        } else if let Err(error) = set.read_dir() {
            let (set, why) = (set.display(), error.kind());
            return Err(Failure::bad_input(format!(
                "--boards: {set} cannot be read: {why}; check the path"
            )));
        }
        out_file::note_input(set.join(ROSTER_FILE));
        let stored = class_in(set)?;
        let Some(mut given) = given.transpose()? else {
            return Ok(Some(stored));
        };
        given.continuing(&stored);
        given.scheme = stored.scheme;
        Ok(Some(given))
    }

    /// The label and the exercise of each student who has a board in `--boards`.
    fn own_boards(
        &self,
        roster: Option<&Roster>,
        places: &[Place],
    ) -> Outcome<Vec<(String, Exercise)>> {
        let Some((set, roster)) = self.boards.as_ref().zip(roster) else {
            return Ok(Vec::new());
        };
        let mut games = Vec::new();
        for student in &roster.students {
            let board = set.join(file_name(&student.label)).join(BOARD_FILE);
            if board.is_file() {
                games.push((student.label.clone(), self.setting.game(&board)?));
            }
        }
        let has_board = |place: &Place| {
            games.iter().any(|(label, _)| {
                place
                    .student
                    .as_ref()
                    .is_some_and(|one| one.label == *label)
            })
        };
        if !places
            .iter()
            .any(|place| has_board(place) && !place.work.is_empty())
        {
            let names = Vec::from_iter(
                places
                    .iter()
                    .flat_map(|place| &place.work)
                    .map(|one| &one.name),
            );
            return Err(Failure::bad_input(format!(
                "--boards: {} has no board for {}; name each file or folder as its student is on the roster",
                set.display(),
                listed(&names)
            )));
        }
        let exercise = |(label, game)| Ok((label, self.setting.exercise_on(self.exercise, &game)?));
        games.into_par_iter().map(exercise).collect()
    }

    fn options(&self, is_class: bool) -> Outcome<run::Options> {
        let mut options = run::Options::default();
        options.unconfined = self.no_sandbox || !run::can_confine();
        if options.unconfined && !self.no_sandbox {
            if is_class {
                return Err(Failure::bad_input(
                    "this system cannot confine programs, so a student's could read and change your files; \
                     mark on Linux 5.13 or later, which WSL 2 and Docker Desktop have, or give \
                     --no-sandbox in a container, or if you trust every program",
                ));
            }
            console::note("this system cannot confine the program, so it runs with your rights");
        }
        if let Some(missing) = self.allow.iter().find(|path| !path.exists()) {
            return Err(Failure::bad_input(format!(
                "--allow: there is no {}; check the path",
                missing.display()
            )));
        }
        options.command.clone_from(&self.run);
        options.seconds = self.time_limit;
        options.megabytes = self.memory_limit;
        options.threads = self.threads.map_or(0, usize::from);
        options.readable.clone_from(&self.allow);
        options.private = self
            .paths
            .iter()
            .chain(&self.boards)
            .chain(&self.roster)
            .chain(self.output.paths())
            .cloned()
            .collect();
        Ok(options)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::bad_input(match error {
            Error::Stopped => return Self::Exit(INTERRUPTED),
            Error::Unreadable(..) => format!("{error}; check the path"),
            Error::Zip(..) => {
                format!("{error}; download it again, or unpack it and give the folder")
            }
            Error::NoProgram(_) => format!("{error}; check the path, or give --run 'COMMAND'"),
            Error::Tool(..) => format!("{error}, or give --run"),
            Error::Command(_) => {
                format!("--run: {error}; check the command, and --allow any folder that it needs")
            }
            _ => return Self::other(error),
        })
    }
}

fn whole_seconds(text: &str) -> Result<u32, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (1..=86_400).contains(seconds));
    seconds.ok_or("give a whole number of seconds, from 1 to 86400")
}
