//! The languages that students write in, and the tools that run them.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::failure::{Failure, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Python,
    Java,
    C,
    Cpp,
    JavaScript,
}

pub const LANGUAGES: &str = "Python, Java, C, C++ or JavaScript";

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        match &*file.extension()?.to_str()?.to_ascii_lowercase() {
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// The compiler or interpreter. `needed_by` is a program in this language.
    pub fn tool(self, needed_by: &str) -> Outcome<PathBuf> {
        let (name, package) = match self {
            Self::Python if cfg!(windows) => ("python", "Python 3"),
            Self::Python => ("python3", "Python 3"),
            Self::Java => ("javac", "a Java Development Kit"),
            Self::C => ("gcc", "a C compiler"),
            Self::Cpp => ("g++", "a C++ compiler"),
            Self::JavaScript => ("node", "Node.js"),
        };
        let file = format!("{name}{}", env::consts::EXE_SUFFIX);
        let path = env::var_os("PATH").unwrap_or_default();
        let mut places = env::split_paths(&path).map(|folder| folder.join(&file));
        let found = places.find(|place| place.is_file());
        let found = found.and_then(|tool| match self {
            Self::Python => interpreter_behind(&tool),
            _ => std::path::absolute(tool).ok(),
        });
        found.ok_or_else(|| {
            Failure::bad_input(format!(
                "{needed_by} needs `{name}`, which is not installed; install {package}, or give --run"
            ))
        })
    }
}

/// `python3` is often a version manager's script, which takes longer than a student's whole program.
fn interpreter_behind(python: &Path) -> Option<PathBuf> {
    let script = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    let output = Command::new(python)
        .args(["-I", "-c", script])
        .output()
        .ok()?;
    let path = PathBuf::from(String::from_utf8(output.stdout).ok()?);
    path.is_file().then_some(path)
}
