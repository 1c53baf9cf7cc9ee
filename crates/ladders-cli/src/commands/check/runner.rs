//! Runs someone else's program once: in a fresh folder, within limits, and leaving nothing behind.
//!
//! Its streams are files and not pipes, so neither a flood of output nor a child that outlives it
//! can block us.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use ladders::exercise::{Exit, Response, Trial};
use process_wrap::std::{ChildWrapper, CommandWrap};

/// The most that is taken on standard output, and read of standard error.
const OUTPUT_BYTES: u64 = 1 << 20;
/// Standard error may hold a student's debugging, which a judge ignores.
const ERROR_BYTES: u64 = 16 << 20;
/// The limit is on processor time, so that a busy machine fails nobody. A program that only waits
/// is stopped by the clock, after this many times as long.
const PATIENCE: u32 = 3;
const POLL: Duration = Duration::from_millis(2);

/// The variable through which a shell command gets its submission's path.
pub const SUBMISSION: &str = "LADDERS_SUBMISSION";

/// How to start a program.
#[derive(Debug, Default)]
pub struct Launch {
    pub arguments: Vec<OsString>,
    pub megabytes: Option<u32>,
    /// A folder whose files it expects to find where it runs.
    pub home: Option<PathBuf>,
    /// A path for the variable [`SUBMISSION`].
    pub submission: Option<PathBuf>,
}

impl Launch {
    pub fn new(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self {
            arguments: arguments.into_iter().map(Into::into).collect(),
            ..Self::default()
        }
    }

    pub fn shell(command: &str) -> Self {
        Self::new(system::SHELL.into_iter().chain([command]))
    }

    /// Runs `trial`. Once `is_stopped`, it ends at once and the response means nothing.
    pub fn run(&self, trial: &Trial, is_stopped: &dyn Fn() -> bool) -> io::Result<Response> {
        let folder = tempfile::Builder::new().prefix("ladders-").tempdir()?;
        let [input, output, errors, work] =
            ["input", "output", "errors", "work"].map(|name| folder.path().join(name));
        fs::create_dir(&work)?;
        fs::write(&input, &trial.input)?;
        let stdin = if trial.typed {
            Stdio::piped()
        } else {
            File::open(&input)?.into()
        };
        let (stdout, stderr) = (File::create(&output)?, File::create(&errors)?);

        let mut command = system::command(self, trial.seconds, &work)?;
        command
            .stdin(stdin)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?)
            .envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, &work)))
            .envs(self.submission.iter().map(|path| (SUBMISSION, path)))
            .env("PYTHONDONTWRITEBYTECODE", "1");
        let mut group = Group(
            CommandWrap::from(command)
                .wrap(system::grouping())
                .spawn()?,
        );
        let mut lines_typed = 0;
        let deadline = Instant::now() + PATIENCE * Duration::from_secs(trial.seconds.into());
        let exit = loop {
            let status = group.0.try_wait()?;
            if stdout.metadata()?.len() > OUTPUT_BYTES {
                break Exit::Output(OUTPUT_BYTES);
            } else if stderr.metadata()?.len() > ERROR_BYTES {
                break Exit::Output(ERROR_BYTES);
            } else if let Some(status) = status {
                break system::exit(status, trial.seconds);
            } else if Instant::now() > deadline || is_stopped() {
                break Exit::Time(trial.seconds);
            }
            type_on(group.0.stdin(), &trial.input, &mut lines_typed, &output);
            sleep(POLL);
        };
        drop(group);
        Ok(Response {
            stdout: beginning(&output),
            stderr: beginning(&errors),
            exit,
        })
    }
}

/// A program and all that it has started, which end when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // It fails if they have all ended already.
        let _ = self.0.kill();
    }
}

/// Sends the next of `lines` if each one that was `sent` has been answered in `output`. An answer
/// has a number in it, which a prompt seldom does.
fn type_on(keyboard: &mut Option<impl Write>, lines: &str, sent: &mut usize, output: &Path) {
    let is_answer = |line: &&str| line.ends_with('\n') && line.contains(char::is_numeric);
    if let Some(pipe) = keyboard
        && beginning(output)
            .split_inclusive('\n')
            .filter(is_answer)
            .count()
            >= *sent
    {
        let line = lines.split_inclusive('\n').nth(*sent);
        *sent += 1;
        if line.is_none_or(|line| pipe.write_all(line.as_bytes()).is_err()) {
            *keyboard = None;
        }
    }
}

/// The start of a stream's file. A program that has removed that file has printed nothing.
fn beginning(path: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(OUTPUT_BYTES).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::ExitStatusExt;

    use process_wrap::std::ProcessGroup;
    use signal_hook::consts::SIGXCPU;

    use super::{Command, Exit, ExitStatus, Launch, Path, fs, io};

    /// The largest file that a program may write, in the shell's blocks of 512 or 1,024 bytes.
    const FILE_BLOCKS: u32 = 1 << 17;
    /// A shell reports a signal as this plus its number.
    const SIGNALLED: i32 = 128;

    pub const SHELL: [&str; 2] = ["/bin/sh", "-c"];

    pub fn grouping() -> ProcessGroup {
        ProcessGroup::leader()
    }

    /// The shell sets the limits, which would otherwise take `unsafe`. One that the system does
    /// not have is left out.
    pub fn command(launch: &Launch, seconds: u32, work: &Path) -> io::Result<Command> {
        let home = launch.home.as_ref().map(fs::read_dir).transpose()?;
        for entry in home.into_iter().flatten() {
            let entry = entry?;
            std::os::unix::fs::symlink(entry.path(), work.join(entry.file_name()))?;
        }
        let mut limits = format!("ulimit -c 0; ulimit -f {FILE_BLOCKS}; ulimit -S -t {seconds};");
        if let Some(megabytes) = launch.megabytes {
            limits += &format!(" ulimit -d {};", u64::from(megabytes) * 1024);
        }
        let script = format!("{{ {limits} }} 2>/dev/null; exec \"$@\"");
        let mut command = Command::new(SHELL[0]);
        command.args(["-c", &script, "sh"]).args(&launch.arguments);
        command.current_dir(work);
        Ok(command)
    }

    pub fn exit(status: ExitStatus, seconds: u32) -> Exit {
        match (status.code(), status.signal()) {
            (Some(code), _) if code != SIGNALLED + SIGXCPU => Exit::Code(code),
            (_, Some(signal)) if signal != SIGXCPU => {
                Exit::Signal(signal_hook::low_level::signal_name(signal).unwrap_or("unknown"))
            }
            _ => Exit::Time(seconds),
        }
    }
}

#[cfg(windows)]
mod system {
    use std::os::windows::process::CommandExt;

    use process_wrap::std::JobObject;

    use super::{Command, Exit, ExitStatus, Launch, Path, io};

    pub const SHELL: [&str; 2] = ["cmd", "/C"];

    pub fn grouping() -> JobObject {
        JobObject
    }

    /// Only the clock limits a run here. Links need a privilege, so a program with a home runs in it.
    pub fn command(launch: &Launch, _seconds: u32, work: &Path) -> io::Result<Command> {
        let mut command = Command::new(&launch.arguments[0]);
        if launch.arguments[0] == SHELL[0] {
            // `cmd` does not undo the usual quoting of arguments.
            command
                .args(["/S", SHELL[1]])
                .raw_arg(format!("\"{}\"", launch.arguments[2].display()));
        } else {
            command.args(&launch.arguments[1..]);
        }
        command.current_dir(launch.home.as_deref().unwrap_or(work));
        Ok(command)
    }

    pub fn exit(status: ExitStatus, _seconds: u32) -> Exit {
        status.code().map_or(Exit::Signal("unknown"), Exit::Code)
    }
}
