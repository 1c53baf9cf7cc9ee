//! A checked game.

use std::collections::BTreeMap;

use ladders::read::{BoardFile, Input, ReadError, Source};
use ladders::{BuiltIn, EditError, Situation, draw, text};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyDict;

use crate::keywords::{self, KEYWORDS};
use crate::{json, refuse};

/// A file's name, and what it holds.
pub type File = (String, PyBackedBytes);
type BySquare = BTreeMap<u32, String>;

pub fn input((name, bytes): &File) -> Result<Input, ReadError> {
    Ok(Input::from_bytes(bytes, sys_locale::get_locale().as_deref())?.with_file_name(name))
}

#[pyclass(frozen, eq, module = "ladders._native")]
#[derive(PartialEq)]
pub struct Game(pub ladders::Game);

#[derive(FromPyObject)]
enum Board {
    Name(String),
    File(File),
}

#[pymethods]
impl Game {
    /// The game, and what to tell of the reading of it.
    #[staticmethod]
    fn open(board: Board, edits: &Bound<PyDict>) -> PyResult<(Self, Vec<String>)> {
        let edits = keywords::edits(edits)?;
        let source = match board {
            Board::Name(name) => Source::BuiltIn(BuiltIn::named(&name).map_err(refuse)?),
            Board::File(file) => {
                let read = input(&file).and_then(BoardFile::read);
                let read = read.map_err(|error| refuse(error.in_file(&file.0)))?;
                Source::File(file.0, Box::new(read))
            }
        };
        let opened = source.open(&edits, KEYWORDS);
        Ok((
            Self(opened.game.map_err(refuse)?),
            [opened.warnings, opened.notes].concat(),
        ))
    }

    /// What [`Self::to_json`] wrote, however large.
    #[staticmethod]
    fn from_json(json: &str) -> PyResult<Self> {
        serde_json::from_str(json).map(Self).map_err(refuse)
    }

    fn edited(&self, edits: &Bound<PyDict>) -> PyResult<Self> {
        self.0
            .edited(&keywords::edits(edits)?)
            .map(Self)
            .map_err(explain)
    }

    /// The game under the policy of this name, or under a function from a situation to an index.
    fn with_policy(&self, policy: &Bound<PyAny>) -> PyResult<Self> {
        if let Ok(name) = policy.extract::<&str>() {
            return Ok(Self(self.0.with_policy(keywords::named("policy", name)?)));
        }
        let pick = |situation: &Situation| {
            let index: usize = policy.call1((json(situation)?,))?.extract()?;
            let offer = situation
                .options
                .get(index)
                .ok_or_else(|| refuse("policy: there is no such option"));
            offer.map(|offer| offer.choice)
        };
        self.0.with_picks(pick).map(Self)
    }

    fn situations(&self) -> PyResult<Vec<String>> {
        self.0.situations().iter().map(json).collect()
    }

    fn with_strategy(&self, lang: &str) -> PyResult<Self> {
        if !self.0.has_choices() {
            return Err(refuse(
                r#"strategy: this game has no choices; add some, such as dice="2d6", choose="die,sum""#,
            ));
        }
        Ok(Self(draw::strategy(&self.0, &keywords::language(lang)?)))
    }

    fn with_words(
        &self,
        name: Option<String>,
        labels: BySquare,
        answers: BySquare,
    ) -> PyResult<Self> {
        let mut spec = self.0.to_spec();
        (spec.name, spec.labels, spec.answers) = (name, labels, answers);
        ladders::Game::new(spec)
            .map(Self)
            .map_err(|invalid| explain(invalid.into()))
    }

    /// The board, under the names of the keywords that would make it.
    fn parts<'py>(&self, python: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (board, parts) = (self.0.board(), PyDict::new(python));
        let jumps = board.jumps().iter().map(|jump| (jump.from, jump.to));
        let actions = board
            .actions()
            .iter()
            .map(|(&on, action)| (on, action.to_string()));
        parts.set_item("name", board.name())?;
        parts.set_item("squares", board.squares())?;
        parts.set_item("columns", board.columns())?;
        parts.set_item("goal", self.0.goal())?;
        parts.set_item("jumps", BTreeMap::from_iter(jumps))?;
        parts.set_item("actions", BTreeMap::from_iter(actions))?;
        parts.set_item("labels", board.labels())?;
        parts.set_item("answers", board.answers())?;
        let rules = self.0.rules().edits();
        parts.set_item(
            "rules",
            BTreeMap::from_iter(rules.iter().map(ladders::Edit::parts)),
        )?;
        Ok(parts)
    }

    fn warnings(&self) -> Vec<String> {
        text::warnings(&self.0)
    }

    fn description(&self) -> String {
        let (contents, rules) = (text::contents(self.0.board()), self.0.rules().edits());
        let between = if rules.is_empty() { "" } else { "; " };
        format!("{contents}{between}{}", KEYWORDS.edits(&rules))
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn to_toml(&self) -> String {
        self.0.to_toml()
    }

    fn to_svg(&self, python: Python) -> String {
        python.detach(|| {
            draw::page(&self.0, &draw::Options::default())
                .svg()
                .to_owned()
        })
    }

    fn to_text(&self) -> String {
        draw::terminal(&self.0, &draw::TerminalOptions::default()).to_string()
    }
}

pub fn explain(error: EditError) -> PyErr {
    refuse(KEYWORDS.refused_edit(&error))
}
