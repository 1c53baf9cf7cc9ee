//! Finds each student's work in files, folders and downloads.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use tempfile::TempDir;

use super::Error;
use super::language::{LANGUAGES, Language};
use super::runner::fresh_folder;
use super::sender::{Sender, Upload, version};
use super::unpack::{self, Room, files_in, has_ending, is_disguised, is_zip};
use ladders::Message;
use ladders::formatting::quoted;

const HEADERS: &str = "h hpp hh";
/// Programs and archives that a person could open, and we cannot.
const OTHER_WORK: &str = "ipynb rb go rs kt cs vb r m jl php ts swift scala hs pl lua dart sb3 jar rar 7z gz tgz tar zip";
const MOST_FILES: usize = 100;

/// One student's file or folder, or all that they sent in a download.
#[derive(Debug)]
pub struct Submission {
    /// What it is called in the marks.
    pub name: String,
    /// Whether the download says that it came late.
    pub is_late: bool,
    /// The files that it was read from.
    pub inputs: Vec<PathBuf>,
    pub(crate) sender: Sender,
    /// Absolute.
    pub(super) path: PathBuf,
    /// Its source files and headers.
    pub(super) files: Vec<PathBuf>,
    /// A link could lead to a classmate's work or to the answers, so none is followed.
    pub(super) is_link: bool,
    /// Why it cannot be run at all, or why a part of it cannot, through no fault of the student's.
    pub(super) obstacle: Option<String>,
    pub(super) other_work: Option<String>,
    renamed: Vec<(PathBuf, PathBuf)>,
    /// The folder of ours that `path` is in.
    copy: Option<Arc<TempDir>>,
}

fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned()
}

impl Submission {
    pub(super) fn at(path: &Path, follows_link: bool) -> Result<Self, Error> {
        let absolute =
            std::path::absolute(path).map_err(|error| Error::Unreadable(path.into(), error))?;
        let all = Vec::from_iter(files_in(&absolute, follows_link));
        let is_source = |file: &&PathBuf| has_ending(file, HEADERS) || Language::of(file).is_some();
        let files = Vec::from_iter(all.iter().filter(is_source).cloned());
        let others = all
            .iter()
            .filter(|file| files.is_empty() || has_ending(file, OTHER_WORK));
        let others = Vec::from_iter(others.map(|file| quoted(&name_of(file))));
        let own = if absolute.is_dir() {
            absolute.clone()
        } else {
            absolute.with_extension("")
        };
        Ok(Self {
            name: name_of(&absolute),
            is_late: false,
            sender: Sender::Unknown([name_of(&own), own.parent().map(name_of).unwrap_or_default()]),
            is_link: !follows_link && path.is_symlink(),
            obstacle: (files.len() > MOST_FILES)
                .then(|| format!("It has over {MOST_FILES} source files.")),
            other_work: (!others.is_empty()).then(|| {
                format!(
                    "It has {}, and only {LANGUAGES} is run.",
                    Message::all_of(others, 3)
                )
            }),
            files,
            inputs: all,
            path: absolute,
            renamed: Vec::new(),
            copy: None,
        })
    }

    /// The file or folder at `path`, unpacked if it needs that.
    fn open(path: &Path, follows_link: bool) -> Result<Self, Error> {
        let plain = Self::at(path, follows_link)?;
        if !plain
            .inputs
            .iter()
            .any(|file| is_zip(file) || is_disguised(file))
        {
            return Ok(plain);
        }
        let (source, is_folder) = (fs::canonicalize(&plain.path)?, plain.path.is_dir());
        let copy = Self::gathered(&[(
            source,
            if is_folder {
                String::new()
            } else {
                plain.name.clone()
            },
        )])?;
        // What is beside a zip that cannot be unpacked can still be run.
        Ok(match copy.obstacle {
            Some(_) if !plain.files.is_empty() => plain,
            _ => Self {
                name: plain.name,
                sender: plain.sender,
                ..copy
            },
        })
    }

    /// Copies of `parts`, each under its name, in one folder.
    fn gathered(parts: &[(PathBuf, String)]) -> Result<Self, Error> {
        let (folder, mut room) = (fresh_folder()?, Room::STUDENT);
        let mut obstacle = None;
        for (source, name) in parts {
            let name = crate::class::file_name(name);
            if let Err(error) = room.gather(source, &folder.path().join(name)) {
                obstacle = Some(format!(
                    "{} cannot be unpacked: {error}.",
                    quoted(&name_of(source))
                ));
            }
        }
        let renamed = unpack::restore_names(folder.path())?;
        let root = match &Vec::from_iter(files_in(folder.path(), false))[..] {
            [only] => only.clone(),
            _ => folder.path().to_owned(),
        };
        let copy = Self::at(&root, false)?;
        Ok(Self {
            inputs: parts
                .iter()
                .flat_map(|(source, _)| files_in(source, false))
                .collect(),
            obstacle: obstacle
                .clone()
                .filter(|_| copy.files.is_empty())
                .or(copy.obstacle),
            other_work: obstacle.or(copy.other_work),
            renamed,
            copy: Some(Arc::new(folder)),
            ..copy
        })
    }

    /// The source files, the likeliest to be the program first, each with whether it looks like one.
    pub(super) fn programs(&self, is_grid: bool) -> Vec<(&Path, Language, bool)> {
        let stem = |file: &Path| {
            file.file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase()
        };
        let sources = self
            .files
            .iter()
            .filter_map(|file| Some((&**file, Language::of(file)?)));
        let mut programs = Vec::from_iter(sources.map(|(file, language)| {
            let is_test = stem(file).starts_with("test")
                || stem(file).ends_with("_test")
                || file.with_extension("").to_string_lossy().ends_with("Test");
            (
                file,
                language,
                !is_test && language.looks_like_program(file, is_grid),
            )
        }));
        programs.sort_by_cached_key(|&(file, _, is_likely)| {
            let stem = stem(file);
            let (first, number) = version(&stem);
            (!is_likely, first != "main", std::cmp::Reverse(number))
        });
        programs
    }

    pub(crate) fn is_named_by_student(&self) -> bool {
        matches!(self.sender, Sender::Unknown(_))
    }

    /// What the student called `file`.
    pub(super) fn shown(&self, file: &Path) -> String {
        let old = self
            .renamed
            .iter()
            .find(|(new, _)| new == file)
            .map_or(file, |(_, old)| old);
        let inner = old
            .strip_prefix(&self.path)
            .ok()
            .filter(|inner| *inner != "");
        inner.map_or_else(
            || name_of(old),
            |inner| inner.to_string_lossy().replace('\\', "/"),
        )
    }
}

/// What [`find`] found.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Found {
    /// The work to mark.
    pub submissions: Vec<Submission>,
    /// The files that seem to be nobody's work.
    pub left_out: Vec<Submission>,
    /// Whether it is a class's work, even if only one student sent any.
    pub is_class: bool,
}

/// The submissions in `paths`. A folder or a zip is a class, unless each path `is_single`. With
/// `any_language`, a file need not be a program that we know.
pub fn find(paths: &[PathBuf], is_single: bool, any_language: bool) -> Result<Found, Error> {
    let holds_program = |one: &Submission| any_language || one.is_link || !one.files.is_empty();
    let mut found = Found::default();
    for path in paths {
        let about = path.metadata();
        let is_folder = about
            .map_err(|error| Error::Unreadable(path.clone(), error))?
            .is_dir();
        // Several paths are most likely a shell's list of a class.
        let is_class = !is_single && (is_folder || is_zip(path) && paths.len() == 1);
        let before = found.submissions.len();
        if is_class {
            found
                .left_out
                .extend(add_class(path, any_language, &mut found.submissions)?);
        } else {
            found
                .submissions
                .push(Submission::open(path, paths.len() == 1)?);
        }
        let may_be_flagged =
            !is_class && (is_folder || has_ending(path, OTHER_WORK) && paths.len() > 1);
        if !may_be_flagged && !found.submissions[before..].iter().any(holds_program) {
            return Err(Error::NoProgram(path.clone()));
        }
        found.is_class |= is_class || paths.len() > 1;
    }
    tell_apart(&mut found.submissions);
    Ok(found)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let all = folder.read_dir()?.map(|entry| Ok(entry?.path()));
    let mut all = all.collect::<io::Result<Vec<_>>>()?;
    all.retain(|path| !unpack::is_clutter(&name_of(path)));
    all.sort();
    Ok(all)
}

/// Adds the submissions in a folder or a zip, and returns what else is there.
fn add_class(
    path: &Path,
    any_language: bool,
    found: &mut Vec<Submission>,
) -> Result<Vec<Submission>, Error> {
    let unreadable = |error| Error::Unreadable(path.to_owned(), error);
    let upload =
        |path: &Path| Upload::named(&name_of(path), path.is_dir()).filter(|_| !path.is_symlink());
    let (mut all, mut unzipped) = (Vec::new(), None);
    if path.is_dir() {
        all = entries(path).map_err(unreadable)?;
    } else {
        let (folder, mut room) = (fresh_folder()?, Room::DOWNLOAD);
        room.unzip(path, folder.path())
            .map_err(|error| Error::Zip(path.to_owned(), error))?;
        all.extend(entries(folder.path())?);
        if let [only] = &all[..]
            && only.is_dir()
            && upload(only).is_none()
        {
            all = entries(only)?;
        }
        unzipped = Some(Arc::new(folder));
    }
    let mut uploads = Vec::from_iter(all.iter().map(|path| upload(path)));
    Upload::drop_lookalikes(&mut uploads);

    let (mut groups, mut left_out) = (Vec::<(Upload, Vec<_>)>::new(), Vec::new());
    for (entry, upload) in all.into_iter().zip(uploads) {
        if let Some(upload) = upload {
            let part = (entry, upload.file.clone());
            match groups
                .iter_mut()
                .find(|(first, _)| first.sender == upload.sender)
            {
                Some((first, parts)) => {
                    first.is_late |= upload.is_late;
                    parts.push(part);
                }
                None => groups.push((upload, vec![part])),
            }
            continue;
        }
        let mut one = Submission::open(&entry, false)?;
        one.copy = one.copy.or(unzipped.clone());
        one.inputs.push(path.to_owned());
        if any_language
            || one.is_link
            || !one.files.is_empty()
            || entry.is_dir()
            || has_ending(&entry, OTHER_WORK)
        {
            found.push(one);
        } else {
            left_out.push(one);
        }
    }
    for (
        Upload {
            sender, is_late, ..
        },
        parts,
    ) in groups
    {
        let mut one = Submission::gathered(&parts)?;
        one.inputs.push(path.to_owned());
        found.push(Submission {
            name: sender.title(),
            sender,
            is_late,
            ..one
        });
    }
    Ok(left_out)
}

/// Where names repeat, as `main.py` does, puts its folder before each.
fn tell_apart(submissions: &mut [Submission]) {
    if BTreeSet::from_iter(submissions.iter().map(|one| &one.name)).len() < submissions.len() {
        for one in submissions {
            if let Sender::Unknown([_, folder]) = &one.sender {
                one.name = format!("{folder}/{}", one.name);
            }
        }
    }
}
