//! Boards and charts as files, which Python writes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use ladders::draw::{self as drawing, ClassSet, Heat, HeatKind, Placement};
use ladders::read::LabelFile;
use ladders_print::{Fonts, Format, Options, Printed};
use pyo3::prelude::*;

use crate::game::{File, Game, input};
use crate::keywords::{language, named};
use crate::{refuse, work};

/// Each file's path and bytes, what to tell of them, and the pictures that were read.
type Files = (Vec<(PathBuf, Vec<u8>)>, Vec<String>, Vec<PathBuf>);

fn files(printed: Printed, path: &Path, mut notes: Vec<String>) -> Files {
    let warnings = printed.warnings.iter().map(ToString::to_string);
    for note in printed.notes.into_iter().chain(warnings) {
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    let files = printed
        .files
        .into_iter()
        .map(|file| (file.path(path), file.bytes));
    (files.collect(), notes, printed.pictures)
}

#[pyfunction]
pub fn check_format(path: PathBuf) -> PyResult<()> {
    Format::of(&path).map(drop).map_err(refuse)
}

#[pyfunction]
pub fn plot(python: Python, chart: &str, path: PathBuf) -> PyResult<Files> {
    let chart = serde_json::from_str(chart).map_err(refuse)?;
    let format = Format::of(&path).map_err(refuse)?;
    let printed = python.detach(|| ladders_print::plot(&chart, format, &Options::default()));
    Ok(files(printed.map_err(refuse)?, &path, Vec::new()))
}

#[derive(FromPyObject)]
enum Words {
    File(File),
    /// The labels and the answers, by square.
    Given(BTreeMap<u32, String>, BTreeMap<u32, String>),
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Request {
    theme: String,
    paper: Option<String>,
    kit: bool,
    lang: String,
    poster: Option<u32>,
    name_line: bool,
    hide_words: bool,
    cards: Option<String>,
    words: Option<Words>,
    /// The seed, if the words are to be shuffled.
    shuffle: Option<i128>,
    copies: u32,
    pictures: Option<PathBuf>,
    note: Option<String>,
    fonts: Vec<PathBuf>,
    heat: Option<String>,
    after: Option<u64>,
}

#[pyfunction]
pub fn draw(
    game: &Game,
    path: PathBuf,
    request: Request,
    progress: &Bound<PyAny>,
) -> PyResult<Files> {
    let (mut game, format) = (game.0.clone(), Format::of(&path).map_err(refuse)?);
    let (mut options, mut notes) = (Options::default(), Vec::new());
    options.draw.theme = named("theme", &request.theme)?;
    options.draw.paper = request
        .paper
        .map(|paper| named("paper", &paper))
        .transpose()?;
    options.draw.kit = request.kit;
    options.draw.note = request.note;
    options.draw.language = language(&request.lang)?;
    options.draw.poster = request.poster;
    options.draw.name_line = request.name_line;
    options.draw.hide_words = request.hide_words;
    options.draw.cards = request
        .cards
        .map(|cards| named("cards", &cards))
        .transpose()?;
    options.pictures = request.pictures;
    let heat = match (request.heat.as_deref(), request.after) {
        (None, None) => None,
        (Some("after"), Some(turns)) => Some(HeatKind::After(turns)),
        (Some("visits"), None) => Some(HeatKind::Visits),
        (Some("turns_left" | "turns-left"), None) => Some(HeatKind::TurnsLeft),
        (Some("reach"), None) => Some(HeatKind::Reach),
        _ => {
            return Err(refuse(
                r#"heat: give "visits", "turns_left" or "reach", or "after" with after=10"#,
            ));
        }
    };
    work::run(progress, move |watch| {
        options.fonts = Fonts::load(&request.fonts).map_err(refuse)?;
        if let Some(words) = request.words {
            let list = words.read(&mut notes)?;
            let seed = request.shuffle.map(|seed| seed as u64);
            let placed = drawing::place_words(
                &game,
                &list,
                seed.map_or(Placement::InOrder, Placement::Shuffled),
            );
            let placed = placed.map_err(refuse)?;
            game = placed.game;
            notes.extend(placed.notes.iter().map(ToString::to_string));
            options.draw.class_set = seed.map(|seed| ClassSet::new(&list, request.copies, seed));
        }
        let heat = heat.map(|kind| Heat::of(&game, kind)).transpose();
        options.draw.heat = heat.map_err(|why| refuse(format!("heat: the figure {why}")))?;
        notes.extend(
            options
                .draw
                .heat
                .iter()
                .flat_map(|heat| heat.notes())
                .map(ToString::to_string),
        );
        let printed = ladders_print::print_with(&game, format, &options, |done| watch.at(done));
        Ok(files(printed.map_err(refuse)?, &path, notes))
    })
}

impl Words {
    fn read(self, notes: &mut Vec<String>) -> PyResult<LabelFile> {
        let mut list = LabelFile::default();
        match self {
            Self::Given(labels, answers) => (list.labels, list.answers) = (labels, answers),
            Self::File(file) => {
                let read = input(&file).and_then(|input| LabelFile::read(&input));
                list = read.map_err(|error| refuse(error.in_file(&file.0)))?;
                notes.extend(list.notes.iter().map(|note| note.in_file(&file.0)));
            }
        }
        Ok(list)
    }
}
