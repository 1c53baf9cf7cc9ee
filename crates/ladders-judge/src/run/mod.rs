//! Builds, runs and marks programs on all cores, until they are done or the caller says to stop.

mod build;
mod language;
mod runner;
mod sandbox;
mod sender;
mod submission;
mod unpack;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

use ladders::formatting::quoted;
use rayon::prelude::*;

use self::build::{Build, BuildError};
use self::language::{LANGUAGES, Language, Toolchain, on_path};
use self::runner::{Launch, SUBMISSION};
use self::sandbox::Sandbox;
pub use self::sandbox::can_confine;
pub(crate) use self::sender::Sender;
pub use self::submission::{Found, Submission, find};
use crate::{Exercise, Exit, Marks, Response, Terms, Trial, excerpt};

/// The contest's limit for `track`.
pub(crate) const DEFAULT_MEGABYTES: u32 = 256;
/// So many of a submission's files are tried as its program.
const MOST_PROGRAMS: usize = 6;

/// How programs are run. By default they are confined.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// A shell command to run in place of building. `{}` in it is each submission's path.
    pub command: Option<String>,
    /// The processor time for each case, in place of the exercise's.
    pub seconds: Option<u32>,
    /// The memory for each case: 256 unless there is a `command`.
    pub megabytes: Option<u32>,
    /// The most programs to run at once. 0 is one for each core.
    pub threads: usize,
    /// Whether programs run with all the caller's rights.
    pub unconfined: bool,
    /// What they may read besides their own files and the toolchain.
    pub readable: Vec<PathBuf>,
    /// What they may not read even if it lies among the toolchain's files, such as the answers.
    pub private: Vec<PathBuf>,
}

/// Why there are no marks. None of these is a program's fault.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A path cannot be read.
    #[error("cannot read {}: {}", .0.display(), .1.kind())]
    Unreadable(PathBuf, io::Error),
    /// A download is damaged, too large, or has a path that leads outside it.
    #[error("cannot unpack {}: {}", .0.display(), .1)]
    Zip(PathBuf, io::Error),
    /// A path holds no program.
    #[error("{} has no program in {LANGUAGES}", .0.display())]
    NoProgram(PathBuf),
    /// What is wrong with a compiler or interpreter, and what to install.
    #[error("{0}; install {1}")]
    Tool(String, &'static str),
    /// The shell cannot start [`Options::command`], and says this.
    #[error("{0}")]
    Command(String),
    /// The system failed, or [cannot confine](can_confine) programs.
    #[error("cannot run the programs: {0}")]
    Io(#[from] io::Error),
    /// The watcher stopped the work.
    #[error("the marking was stopped")]
    Stopped,
}

/// What one student handed in, and their exercise. With nothing, the program is [`Options::command`].
pub type Entrant<'a> = (&'a [&'a Submission], &'a Exercise);

/// What came of an [`Entrant`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// The file that was run.
    pub file: Option<String>,
    /// Its marks, or why a person must look at the work.
    pub marks: Result<Marks, String>,
}

struct Marker<'a> {
    options: &'a Options,
    terms: &'a Terms<'a>,
    /// Each with what is wrong with it, once that has been looked into.
    toolchains: BTreeMap<Language, (Toolchain, OnceLock<Option<String>>)>,
    sandbox: Option<Sandbox>,
    done: AtomicUsize,
    watch: &'a (dyn Fn(usize) -> ControlFlow<()> + Sync),
    trouble: OnceLock<Error>,
}

/// The marks of each of `entrants`. `watch` is often told how many are done, and may stop the rest.
pub fn mark_all(
    entrants: &[Entrant<'_>],
    terms: &Terms<'_>,
    options: &Options,
    watch: impl Fn(usize) -> ControlFlow<()> + Sync,
) -> Result<Vec<Verdict>, Error> {
    let submissions = entrants.iter().flat_map(|entrant| entrant.0);
    let mut toolchains = BTreeMap::new();
    for submission in submissions.clone().filter(|_| options.command.is_none()) {
        // A stray script beside a program must not need its tools.
        let programs =
            submission.programs(entrants.iter().all(|entrant| entrant.1.game().is_none()));
        for (index, &(_, language, is_likely)) in programs.iter().enumerate() {
            if (index == 0 || is_likely) && !toolchains.contains_key(&language) {
                toolchains.insert(
                    language,
                    (language.toolchain(&submission.name)?, OnceLock::new()),
                );
            }
        }
    }
    // A command may use any program that it names.
    let named = options
        .command
        .iter()
        .flat_map(|command| command.split([' ', ';', '&', '|', '"', '\'']));
    let named = named.filter_map(on_path).map(|tool| Toolchain {
        tool,
        folders: Vec::new(),
    });
    let named = Vec::from_iter(named);
    let tools = toolchains
        .values()
        .map(|(toolchain, _)| toolchain)
        .chain(&named);
    let private = submissions.map(|one| &one.path).chain(&options.private);
    let marker = Marker {
        options,
        terms,
        sandbox: (!options.unconfined).then(|| Sandbox::new(tools, &options.readable, private)),
        toolchains,
        done: AtomicUsize::new(0),
        watch: &watch,
        trouble: OnceLock::new(),
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads);
    let mark = |entrant: &Entrant<'_>| {
        let marks = (!marker.is_stopped()).then(|| marker.mark(*entrant))?;
        marker.done.fetch_add(1, Ordering::Relaxed);
        marks.map_err(|error| marker.trouble.set(error)).ok()
    };
    let pool = pool.build().map_err(io::Error::other)?;
    let marks: Option<Vec<_>> =
        pool.install(|| entrants.par_iter().with_max_len(1).map(mark).collect());
    marks
        .filter(|_| !marker.is_stopped())
        .ok_or_else(|| marker.trouble.into_inner().unwrap_or(Error::Stopped))
}

impl Marker<'_> {
    fn is_stopped(&self) -> bool {
        (self.watch)(self.done.load(Ordering::Relaxed)).is_break() || self.trouble.get().is_some()
    }

    /// Runs a program whose files are in `folder`.
    fn run(&self, launch: &Launch, trial: &Trial, folder: &Path) -> io::Result<Response> {
        let mut response =
            launch.run(trial, folder, self.sandbox.as_ref(), &|| self.is_stopped())?;
        // Errors should name the student's file, and not our copy.
        let copy = format!("{}{MAIN_SEPARATOR}", folder.display());
        response.stderr = response.stderr.replace(&copy, "");
        Ok(response)
    }

    /// The best of all that an entrant handed in, so that a starter or an older upload costs nothing.
    fn mark(&self, (work, exercise): Entrant<'_>) -> Result<Verdict, Error> {
        if work.is_empty() {
            return Ok(Verdict {
                file: None,
                marks: Ok(self.attempt(None, None, exercise)?),
            });
        }
        let is_grid = matches!(exercise, Exercise::Grid(_));
        let mut best: Option<(Marks, String)> = None;
        for &submission in work.iter().filter(|one| one.obstacle.is_none()) {
            let mut mains = Vec::from_iter(submission.programs(is_grid).into_iter().map(Some));
            if submission.is_link || self.options.command.is_some() {
                mains = vec![None];
            }
            for main in mains.into_iter().take(MOST_PROGRAMS) {
                let is_likely = main.is_none_or(|(_, _, is_likely)| is_likely);
                if best
                    .as_ref()
                    .is_some_and(|(marks, _)| marks.passed() || !is_likely && marks.mark() > 0)
                {
                    break;
                }
                let main = main.map(|(file, ..)| file);
                let marks = self.attempt(Some(submission), main, exercise)?;
                let rank = |marks: &Marks| (marks.mark(), marks.passed());
                if best
                    .as_ref()
                    .is_none_or(|(best, _)| rank(&marks) > rank(best))
                {
                    best = Some((
                        marks,
                        main.map_or(submission.name.clone(), |file| submission.shown(file)),
                    ));
                }
            }
        }
        let unrun = work
            .iter()
            .find_map(|one| one.obstacle.clone().or(one.other_work.clone()));
        let unrun = unrun.filter(|_| best.is_none() || self.options.command.is_none());
        // What could be run may be only the starter.
        Ok(match (best, unrun) {
            (Some((marks, file)), Some(why)) if !marks.passed() => {
                let why = format!(
                    "{why} {} alone would have the mark {}.",
                    quoted(&file),
                    marks.mark()
                );
                Verdict {
                    file: Some(file),
                    marks: Err(why),
                }
            }
            (Some((marks, file)), _) => Verdict {
                file: Some(file),
                marks: Ok(marks),
            },
            (None, why) => Verdict {
                file: None,
                marks: Err(why.unwrap_or("It has no file that can be read.".into())),
            },
        })
    }

    /// Marks the program that starts in the file `main`, or else the command.
    fn attempt(
        &self,
        submission: Option<&Submission>,
        main: Option<&Path>,
        exercise: &Exercise,
    ) -> Result<Marks, Error> {
        let folder = runner::fresh_folder()?;
        let is_grid = matches!(exercise, Exercise::Grid(_));
        let marks = match self.launch(submission, main, is_grid, folder.path()) {
            Ok(launch) => {
                let respond = |trial: &Trial| self.respond(&launch, trial, folder.path());
                exercise.mark(
                    &|trials| trials.par_iter().with_max_len(1).map(respond).collect(),
                    self.terms,
                )
            }
            Err(BuildError::Rejected(reason)) => exercise.mark_unbuilt(reason, self.terms),
            Err(BuildError::Io(error)) => return Err(error.into()),
        };
        if let Some(submission) = submission.filter(|_| marks.score() == 0)
            && let Some(language) = main.and_then(Language::of)
            && let Some((_, fault)) = self.toolchains.get(&language)
            && let Some(fault) = fault.get_or_init(|| self.fault_of_toolchain(language))
            && !self.is_stopped()
        {
            return Err(language.unusable(
                &submission.name,
                format!("fails on an empty program.\n{fault}\nMend it"),
            ));
        }
        Ok(marks)
    }

    fn respond(&self, launch: &Launch, trial: &Trial, folder: &Path) -> Response {
        let seconds = self.options.seconds.unwrap_or(trial.seconds);
        let trial = Trial {
            seconds,
            ..trial.clone()
        };
        let response = (!self.is_stopped()).then(|| self.run(launch, &trial, folder));
        let response =
            response.and_then(|ran| ran.map_err(|error| self.trouble.set(error.into())).ok());
        // Marks are thrown away after a stop, and running out of time ends them soonest.
        let response = response.unwrap_or(Response {
            stdout: String::new(),
            stderr: String::new(),
            exit: Exit::Time(seconds),
        });
        // These are a shell's answers to a command that it may not run, or cannot find.
        if self.options.command.is_some()
            && launch.submission.is_none()
            && matches!(response.exit, Exit::Code(126 | 127))
        {
            _ = self
                .trouble
                .set(Error::Command(response.stderr.trim().to_owned()));
        }
        response
    }

    /// Before a program is given no marks at all, its tools must be seen to work.
    fn fault_of_toolchain(&self, language: Language) -> Option<String> {
        let attempt = || {
            let (source, folder) = (runner::fresh_folder()?, runner::fresh_folder()?);
            let (name, code) = language.empty_program();
            let path = source.path().join(name);
            fs::write(&path, code)?;
            let submission = Submission::at(&path, false).map_err(io::Error::other)?;
            let launch = self.launch(Some(&submission), Some(&path), false, folder.path())?;
            Ok(self.run(&launch, &Trial::new(""), folder.path())?)
        };
        match attempt() {
            Ok(response) => (!response.ended_well()).then(|| excerpt(&response.stderr)),
            Err(BuildError::Rejected(why)) => Some(why),
            Err(BuildError::Io(error)) => Some(error.to_string()),
        }
    }

    fn launch(
        &self,
        submission: Option<&Submission>,
        main: Option<&Path>,
        is_grid: bool,
        folder: &Path,
    ) -> Result<Launch, BuildError> {
        let reject = |why: &str| Err(BuildError::Rejected(why.to_owned()));
        if submission.is_some_and(|one| one.is_link) {
            return reject("It is a link to another file. Hand in the program itself.");
        } else if let Some(command) = &self.options.command {
            let launch = shell_command(command, submission.map(|one| &*one.path))?;
            return Ok(Launch {
                megabytes: self.options.megabytes,
                ..launch
            });
        }
        let language = main
            .and_then(Language::of)
            .filter(|language| self.toolchains.contains_key(language));
        let (Some(submission), Some(main), Some(language)) = (submission, main, language) else {
            return reject(&format!("It has no source file in {LANGUAGES}."));
        };
        if is_grid && language != Language::Python {
            return reject("It is not in Python, and this exercise asks for a Python function.");
        }
        let toolchain = &self.toolchains[&language].0;
        let build = Build {
            language,
            tool: &toolchain.tool,
            folder,
            megabytes: self.options.megabytes.unwrap_or(DEFAULT_MEGABYTES),
            is_grid,
            run: &|launch, trial| self.run(launch, trial, folder),
        };
        let packages = toolchain
            .folders
            .last()
            .map(|folder| ("PYTHONPATH", folder.clone()));
        let programs = submission.programs(is_grid).into_iter();
        let rivals = Vec::from_iter(
            programs
                .filter(|one| one.2 && one.0 != main)
                .map(|one| one.0),
        );
        Ok(Launch {
            variable: packages.filter(|_| self.sandbox.is_some()),
            ..build.of(submission, main, &rivals)?
        })
    }
}

/// `command`, for the submission at `path`. The path reaches the shell as a value, never as code.
fn shell_command(command: &str, path: Option<&Path>) -> io::Result<Launch> {
    let home = match path {
        Some(path) => path.is_dir().then(|| path.to_owned()),
        None => Some(std::env::current_dir()?),
    };
    let placeholder = if cfg!(windows) {
        format!("\"%{SUBMISSION}%\"")
    } else {
        format!("\"${SUBMISSION}\"")
    };
    let command = match path {
        Some(_) if command.contains("{}") => command.replace("{}", &placeholder),
        Some(path) if path.is_file() => format!("{command} {placeholder}"),
        _ => command.to_owned(),
    };
    Ok(Launch {
        home,
        submission: path.map(Path::to_owned),
        ..Launch::shell(&command)
    })
}
