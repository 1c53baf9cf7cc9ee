//! The students of a class, from a list or from a system's export.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::columns::{self, Columns, Field};
use super::{Assignment, key};
use crate::Scheme;
use ladders::formatting::{is_control, joined, one_line, quoted};
use ladders::read::{Input, ReadError, Remark, Row, Table};

/// The file beside the students' folders that says whose each is. It is not for handing out.
pub const ROSTER_FILE: &str = "roster.json";

const VERSION: u32 = 1;
/// The header is looked for this far down, since a title may come first.
const HEADER_ROWS: usize = 10;
const SUMMARIES: [&str; 4] = ["total", "average", "classaverage", "pointspossible"];
const MOST_STUDENTS: usize = 2_000;
/// In bytes. File systems allow 255, and an ID may be added.
const LONGEST_NAME: usize = 200;

/// One student. Whatever the roster does not give is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Student {
    /// The name, or else an ID.
    pub name: String,
    /// The name, with an ID if another student has it too. It is that of the folder and the board.
    pub label: String,
    /// The school's own ID.
    pub id: String,
    /// Canvas's ID.
    pub canvas_id: String,
    /// The number of the participant in Moodle's grading worksheet.
    pub moodle_id: String,
    /// The name for signing in, or on GitHub.
    pub login: String,
    /// The email address.
    pub email: String,
    /// Canvas's section.
    pub section: String,
}

impl Student {
    /// A student of whom nothing else is known.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            label: name.into(),
            ..Self::default()
        }
    }

    /// The first ID of any kind, or nothing.
    pub fn any_id(&self) -> &str {
        self.ids()
            .into_iter()
            .find(|id| !id.is_empty())
            .unwrap_or_default()
    }

    fn ids(&self) -> [&str; 5] {
        [
            &self.canvas_id,
            &self.id,
            &self.login,
            &self.email,
            &self.moodle_id,
        ]
    }

    /// By the first kind of ID that both have, or else by name.
    fn is(&self, other: &Self) -> bool {
        let mut pairs = self.ids().into_iter().zip(other.ids());
        let shared = pairs.find(|(a, b)| !a.is_empty() && !b.is_empty());
        shared.map_or_else(|| key(&self.name) == key(&other.name), |(a, b)| a == b)
    }

    fn of(row: &Row, columns: &Columns) -> Self {
        let cell = |field| {
            columns
                .get(&field)
                .map_or(String::new(), |&column| one_line(row.cell(column)))
        };
        let names = [Field::Name, Field::Given, Field::Family].map(cell);
        let mut student = Self {
            id: cell(Field::Id),
            canvas_id: cell(Field::CanvasId),
            login: cell(Field::Login),
            email: cell(Field::Email),
            section: cell(Field::Section),
            ..Self::named(&joined(names.iter().filter(|name| !name.is_empty()), " "))
        };
        if let Some(number) = student.id.strip_prefix("Participant ") {
            (student.moodle_id, student.id) = (number.to_owned(), String::new());
        }
        if student.name.is_empty() {
            student.name = student.any_id().to_owned();
            student.label.clone_from(&student.name);
        }
        student
    }
}

/// A class. It serializes as its [`ROSTER_FILE`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Roster {
    version: u32,
    /// In the order of the file.
    pub students: Vec<Student>,
    /// Those of a Canvas gradebook.
    pub assignments: Vec<Assignment>,
    /// The scheme that the handouts state.
    pub scheme: Scheme,
}

impl Roster {
    /// Reads a name on each line, or a sheet, and gives what to tell the user about it.
    ///
    /// # Errors
    ///
    /// If there are no students, it is not clear who they are, or two cannot be told apart.
    pub fn read(input: &Input) -> Result<(Self, Vec<Remark>), ReadError> {
        let is_header = |row: &Row| row.line() <= HEADER_ROWS && columns::under(row).is_some();
        let Table {
            rows,
            header,
            mut notes,
            ..
        } = Table::read(input, is_header)?;
        // In a plain list, a word such as `Nama` further down is somebody's name.
        let stands_out = |&at: &usize| {
            at == 0
                || rows[at].filled().count() > 1
                || rows[at - 1].line() + 1 < rows[at].line()
                || key(rows[at].cell(0)).contains("name")
        };
        let header = header.filter(stands_out);
        let (mut columns, skipped) =
            match header.and_then(|at| Some((columns::under(&rows[at])?, at + 1))) {
                Some(known) => known,
                None => columns::by_content(&rows)
                    .map(|(columns, has_header)| (columns, usize::from(has_header)))?,
            };
        if skipped > 1 || skipped == 1 && header.is_none() {
            notes.push(
                rows[skipped - 1]
                    .remark("this is taken for the header, and the students follow it"),
            );
        }
        if let Some(column) = columns::of_names(&columns, &rows[skipped..]) {
            columns.insert(Field::Name, column);
        }
        let mut roster = Self {
            version: VERSION,
            ..Self::default()
        };
        let is_canvas = columns.contains_key(&Field::CanvasId);
        for row in &rows[skipped..] {
            let student = Student::of(row, &columns);
            let is_test = ["studenttest", "teststudent"].contains(&&*key(&student.name))
                && student.id.is_empty();
            if is_canvas
                && student.canvas_id.is_empty()
                && student.id.is_empty()
                && student.login.is_empty()
            {
                roster
                    .assignments
                    .extend(Assignment::all(&rows[skipped - 1], row));
            } else if is_canvas && is_test {
                notes.push(row.remark("Canvas's test student is left out"));
            } else if SUMMARIES.contains(&&*key(&student.name)) {
                notes.push(row.remark("this row is no student's, and is left out"));
            } else if student.name.is_empty() {
                notes.push(row.remark("this row has no name or ID, and is left out"));
            } else {
                roster.add(student).map_err(|why| row.remark(why))?;
            }
        }
        if roster.students.is_empty() {
            return Err(Remark::new("the file has no names; write one on each line").into());
        }
        roster.label(&[]);
        Ok((roster, notes))
    }

    fn add(&mut self, student: Student) -> Result<(), String> {
        let name = quoted(&student.name);
        if key(&student.name).is_empty()
            || student.name.len() + student.any_id().len() > LONGEST_NAME
        {
            return Err(format!(
                "{name} cannot be a student's name; remove or shorten it"
            ));
        } else if self.students.len() == MOST_STUDENTS {
            return Err(format!(
                "there are over {MOST_STUDENTS} names; split the file"
            ));
        }
        match self.students.iter().find(|other| other.is(&student)) {
            None => self.students.push(student),
            // A student who is in two groups is listed twice.
            Some(other)
                if other.name == student.name
                    && !other.any_id().is_empty()
                    && other.ids() == student.ids() => {}
            Some(other) if key(&other.name) == key(&student.name) => {
                let earlier = quoted(&other.name);
                return Err(format!(
                    "{earlier} and {name} would share a folder; add a column `ID`, or an initial to one"
                ));
            }
            Some(other) => {
                return Err(format!(
                    "{} and {name} have the same ID; correct one",
                    quoted(&other.name)
                ));
            }
        }
        Ok(())
    }

    /// Gives each student a label of their own, or the one that they have among the `earlier` ones.
    fn label(&mut self, earlier: &[Student]) {
        let mut counts = BTreeMap::new();
        for student in &self.students {
            *counts.entry(key(&student.name)).or_insert(0) += 1;
        }
        let mut taken = BTreeSet::from_iter(earlier.iter().map(|student| key(&student.label)));
        let mut unclaimed = earlier.to_vec();
        for student in &mut self.students {
            // A namesake cannot be told to be an earlier student who has no ID.
            let is_alone = counts[&key(&student.name)] == 1;
            if let Some(at) = unclaimed
                .iter()
                .position(|old| old.is(student) && (is_alone || !old.any_id().is_empty()))
            {
                student.label = unclaimed.remove(at).label;
                continue;
            }
            let with_id = format!("{} ({})", student.name, student.any_id());
            let mut claim = |label: &str| taken.insert(key(label));
            student.label = match is_alone && claim(&student.name) {
                true => student.name.clone(),
                false => crate::names::first_free(&with_id, claim),
            };
        }
    }

    /// Gives those students who are in `earlier` the labels that they have there, and so the same
    /// boards. Returns the whole class, with anyone who is only there.
    pub fn continuing(&mut self, earlier: &Self) -> Self {
        self.label(&earlier.students);
        let labels = BTreeSet::from_iter(self.students.iter().map(|student| &student.label));
        let others = earlier
            .students
            .iter()
            .filter(|old| !labels.contains(&old.label));
        let mut whole = self.clone();
        whole.students.extend(others.cloned());
        if whole.assignments.is_empty() {
            whole.assignments.clone_from(&earlier.assignments);
        }
        whole
    }

    /// The class of a set of folders, from its [`ROSTER_FILE`] if it has one. A folder that is not in
    /// that is a student of its name.
    ///
    /// # Errors
    ///
    /// If the file is damaged, or from a later version.
    pub fn of_set(file: Option<&[u8]>, folders: &[String]) -> Result<Self, String> {
        let read = file.map(serde_json::from_slice).transpose();
        let mut roster: Self = read
            .map_err(|error| format!("is damaged ({error}); remove it"))?
            .unwrap_or_default();
        if roster.version > VERSION {
            return Err("is from a newer version of Ladders; update to use it".into());
        }
        let known = BTreeSet::from_iter(roster.students.iter().map(|student| key(&student.label)));
        let others = folders
            .iter()
            .filter(|folder| !known.contains(&key(folder)));
        roster
            .students
            .extend(others.map(|folder| Student::named(folder)));
        Ok(roster)
    }
}

/// `name` as one file or folder that every system allows.
pub fn file_name(name: &str) -> String {
    let is_reserved = |character| is_control(character) || "/\\:*?\"<>|".contains(character);
    name.replace(is_reserved, "_")
        .trim_matches(['.', ' '])
        .to_owned()
}

#[cfg(test)]
mod tests;
