//! Files that are written whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::failure::{Failure, Outcome};

/// A path that is known to be writable. Make it before the long work, and write it after.
#[derive(Debug)]
pub struct OutFile {
    /// As the user wrote it.
    shown: PathBuf,
    /// With links followed, so that saving through a link does not replace the link.
    target: PathBuf,
}

impl OutFile {
    /// Checks `path`, and leaves no trace of having done so.
    pub fn check(path: &Path) -> Outcome<Self> {
        let file = Self {
            shown: path.to_owned(),
            target: fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()),
        };
        let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        let problem = if names_folder || file.target.is_dir() || path.file_name().is_none() {
            "it names a folder; add a file name".to_owned()
        } else if !file.folder().is_dir() {
            let folder = file.folder().display();
            format!("there is no folder {folder}; make it, or choose another path")
        } else if let Err(error) = file.check_access() {
            format!("{}; choose another path", error.kind())
        } else {
            return Ok(file);
        };
        Err(Failure::bad_input(file.cannot_write(problem)))
    }

    /// Replaces the file with `bytes` in one step.
    pub fn write(&self, bytes: &[u8]) -> Outcome {
        self.replace(bytes)
            .map_err(|error| Failure::other(self.cannot_write(error)))
    }

    fn check_access(&self) -> io::Result<()> {
        match fs::metadata(&self.target) {
            Ok(existing) if !existing.is_file() => return Ok(()),
            Ok(_) => drop(fs::OpenOptions::new().append(true).open(&self.target)?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        self.temporary().map(drop)
    }

    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let existing = fs::metadata(&self.target).ok();
        // A device or a pipe, such as /dev/stdout, is written to and never replaced.
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            return fs::write(&self.target, bytes);
        }
        let mut temporary = self.temporary()?;
        temporary.write_all(bytes)?;
        if let Some(existing) = existing {
            temporary
                .as_file()
                .set_permissions(existing.permissions())?;
        }
        temporary.as_file().sync_all()?;
        temporary.persist(&self.target)?;
        Ok(())
    }

    /// A new file beside the target, with the permissions that any new file would get.
    fn temporary(&self) -> io::Result<NamedTempFile> {
        let mut names = tempfile::Builder::new();
        let create = |path: &Path| fs::File::create_new(path);
        names.prefix(".ladders-").make_in(self.folder(), create)
    }

    fn folder(&self) -> &Path {
        let parent = self.target.parent();
        let named = parent.filter(|folder| !folder.as_os_str().is_empty());
        named.unwrap_or(Path::new("."))
    }

    fn cannot_write(&self, problem: impl std::fmt::Display) -> String {
        format!("cannot write {}: {problem}", self.shown.display())
    }
}
