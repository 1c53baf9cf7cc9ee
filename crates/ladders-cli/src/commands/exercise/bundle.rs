//! Writes an exercise's folder. All is checked first, so that a refusal leaves nothing half done.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use ladders::Message;
use ladders::read::BoardFile;
use ladders_judge::{BOARD_FILE, Exercise, Files, Judge, Marking, Simulating, Tracking};

use crate::failure::{Failure, Outcome};
use crate::out_file::{self, OutFile};

/// Writes each folder's files. Unless it may `replace` them, those that are there must be the
/// same: marking depends on the boards that were handed out.
pub fn write(folders: Vec<(PathBuf, Files)>, replace: bool) -> Outcome {
    let (mut files, mut stale) = (Files::new(), Vec::new());
    for (folder, own) in folders {
        stale.extend(stale_cases(&folder, &own));
        files.extend(
            own.into_iter()
                .map(|(path, bytes)| (folder.join(path), bytes)),
        );
    }
    files.retain(|path, new| !holds(path, new));
    let at_risk = files.keys().filter(|path| path.is_file()).chain(&stale);
    at_risk
        .clone()
        .try_for_each(|path| out_file::refuse_input(path))?;
    let at_risk = Vec::from_iter(at_risk.map(|path| path.display()));
    if !replace && !at_risk.is_empty() {
        let at_risk = Message::all_of(at_risk.iter().map(ToString::to_string), 2);
        return Err(Failure::bad_input(format!(
            "this would replace {at_risk}; choose another folder, or give --force"
        )));
    }
    let failed = |verb: &str, path: &Path, error: std::io::Error| {
        let (path, why) = (path.display(), error.kind());
        Failure::bad_input(format!(
            "cannot {verb} {path}: {why}; choose another folder"
        ))
    };
    for folder in files.keys().filter_map(|path| path.parent()) {
        fs::create_dir_all(folder).map_err(|error| failed("make the folder", folder, error))?;
    }
    for path in &stale {
        fs::remove_file(path).map_err(|error| failed("remove", path, error))?;
    }
    files
        .iter()
        .try_for_each(|(path, bytes)| OutFile::check(path)?.write(bytes))
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    fs::read(path).is_ok_and(|old| old == bytes)
}

/// Cases of an earlier run, which would be taken for the `new` ones' fellows. They are told from a
/// teacher's own by making them again from the board that is there.
fn stale_cases(folder: &Path, new: &Files) -> BTreeSet<PathBuf> {
    let is_unchanged = new
        .iter()
        .all(|(path, bytes)| holds(&folder.join(path), bytes));
    if is_unchanged || !folder.join("handout.pdf").is_file() {
        return BTreeSet::new();
    }
    let mut earlier = vec![Exercise::Grid(Marking::default())];
    let board = fs::read(folder.join(BOARD_FILE)).unwrap_or_default();
    if let Ok(game) = BoardFile::parse(&board).and_then(|file| file.game()) {
        // The largest run of `simulate` is its third case.
        let names = fs::read_dir(folder.join("tests"))
            .into_iter()
            .flatten()
            .flatten();
        let games = |name: &str| {
            name.strip_prefix("03-")?
                .split_once("-game")?
                .0
                .parse()
                .ok()
        };
        let games = names
            .filter_map(|entry| games(entry.file_name().to_str()?))
            .min();
        earlier.extend(Tracking::new(&game).map(Exercise::Track));
        earlier.extend(
            games
                .and_then(|games| Simulating::new(&game, games).ok())
                .map(Exercise::Simulate),
        );
    }
    let cases = earlier.iter().flat_map(|one| {
        [None, Some(Judge::Dmoj), Some(Judge::Kattis)].map(|judge| one.case_files(judge))
    });
    let old = cases
        .flatten()
        .filter(|(path, bytes)| !new.contains_key(path) && holds(&folder.join(path), bytes));
    old.map(|(path, _)| folder.join(path)).collect()
}
