//! Marks as text, JSON, CSV, JUnit XML and Gradescope's results.

use std::collections::BTreeSet;

use crate::class::{Place, Student, file_name};
use crate::run::Verdict;
use crate::{CaseMark, Counterexample, Marks, Mistake};
use ladders::formatting::{counted, joined, one_line};
use quick_xml::se::Serializer;
use serde::Serialize;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

/// The line of an error that gives its cause has one of these.
const CAUSES: [&str; 4] = [
    "rror",
    "xception",
    "undefined reference",
    "multiple definition",
];

/// One row of the marks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marked {
    /// The name of the file or folder, or else of the student.
    pub name: String,
    /// Whose it is, if that is known.
    pub student: Option<Student>,
    /// What became of it.
    pub status: Status,
    /// The file that was run.
    pub file: Option<String>,
    /// Whether the download says that it came late.
    pub is_late: bool,
    /// There are none if nothing was run.
    pub marks: Option<Marks>,
    /// What a person should know of it.
    pub note: Option<String>,
}

/// What became of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It has its mark.
    Marked,
    /// The student handed nothing in.
    Absent,
    /// A person must look at it.
    Review,
    /// It is not known whose it is.
    Unmatched,
}

impl Marked {
    /// The row for `place`, with what came of running its work, if that was run.
    pub fn new(place: Place<'_>, verdict: Option<Verdict>) -> Self {
        let (file, marks) = verdict.map(|one| (one.file, one.marks)).unzip();
        let unrun = marks.clone().and_then(Result::err);
        let status = match &place {
            Place {
                student: None,
                doubt: Some(_),
                ..
            } => Status::Unmatched,
            Place {
                doubt: None, work, ..
            } if work.is_empty() && marks.is_none() => Status::Absent,
            _ if matches!(marks, Some(Ok(_))) => Status::Marked,
            _ => Status::Review,
        };
        let student = place.student.iter().map(|student| &student.label);
        let is_plain = |name: &&String| {
            place
                .work
                .iter()
                .any(|one| one.name == **name && one.is_named_by_student())
        };
        let names = place.work.iter().map(|one| &one.name);
        let absent = (status == Status::Absent).then(|| "Nothing was handed in.".to_owned());
        let boardless = (!place.work.is_empty() && marks.is_none() && status == Status::Review)
            .then(|| "The student has no board.".to_owned());
        let notes = Vec::from_iter(
            [place.doubt.clone(), unrun, absent, boardless]
                .into_iter()
                .flatten(),
        );
        Self {
            name: names
                .clone()
                .filter(is_plain)
                .chain(student)
                .chain(names)
                .next()
                .cloned()
                .unwrap_or_default(),
            is_late: place.work.iter().any(|one| one.is_late),
            student: place.student,
            status,
            file: file.flatten(),
            marks: marks.and_then(Result::ok),
            note: (!notes.is_empty()).then(|| notes.join(" ")),
        }
    }

    /// The row for a command that was run with no submission.
    pub fn of_command(command: &str, verdict: Verdict) -> Self {
        let nobody = Place {
            student: None,
            work: Vec::new(),
            doubt: None,
        };
        Self {
            name: command.to_owned(),
            ..Self::new(nobody, Some(verdict))
        }
    }

    /// The student and the mark, if both are known.
    pub fn grade(&self) -> Option<(&Student, u8)> {
        self.student
            .as_ref()
            .zip(self.marks.as_ref().map(Marks::mark))
    }

    /// Whether it passes every case.
    pub fn passed(&self) -> bool {
        self.marks.as_ref().is_some_and(Marks::passed)
    }

    fn cases(&self) -> &[CaseMark] {
        self.marks.as_ref().map_or(&[], |marks| &marks.cases)
    }

    fn mistakes(&self) -> &[Mistake] {
        self.marks.as_ref().map_or(&[], |marks| &marks.mistakes)
    }

    /// The name, with the file if that is another.
    fn title(&self) -> String {
        let file = self
            .file
            .iter()
            .filter(|file| **file != self.name)
            .map(|file| &**file);
        match joined(file.chain(self.is_late.then_some("late")), ", ") {
            more if more.is_empty() => one_line(&self.name),
            more => one_line(&format!("{} ({more})", self.name)),
        }
    }

    /// All that the student is told.
    pub fn account(&self) -> String {
        let Some(marks) = &self.marks else {
            return format!(
                "{}: no mark yet.\n\n{}\n",
                self.title(),
                self.note.as_deref().unwrap_or_default()
            );
        };
        let cases = match (marks.score(), marks.cases.len()) {
            (score, all) if score == all => format!("all {all} cases pass"),
            (1, all) => format!("1 of {all} cases passes"),
            (score, all) => format!("{score} of {all} cases pass"),
        };
        let parts = marks
            .parts()
            .map(|(name, earned, most)| format!("{name} {earned} of {most}"));
        let parts = if marks.passed() {
            String::new()
        } else {
            format!(": {}", parts.join(", "))
        };
        let account = format!(
            "{}: {cases}.\nThe mark is {} of 100{parts}.\n\n{}",
            self.title(),
            marks.mark(),
            marks.explanation()
        );
        account.trim_end().to_owned() + "\n"
    }

    /// The note and the mistakes on one line. Of a quoted error, only the line that names it is kept.
    fn gist(&self) -> String {
        let gist = |mistake: &Mistake| {
            let (quoted, own): (Vec<_>, Vec<_>) = mistake
                .message
                .lines()
                .partition(|line| line.starts_with(' '));
            let names_error = |line: &&&str| CAUSES.iter().any(|word| line.contains(word));
            let cause = quoted.iter().find(names_error).or(quoted.last());
            joined(own.iter().chain(cause).map(|line| line.trim()), " ")
        };
        // Spaces are left as they are, since they may be the mistake.
        joined(
            self.note
                .iter()
                .map(|note| one_line(note))
                .chain(self.mistakes().iter().map(gist)),
            " ",
        )
        .replace('\t', " ")
    }

    fn kinds(&self) -> String {
        joined(
            self.mistakes()
                .iter()
                .map(|mistake| cell(json!(mistake.kind))),
            " ",
        )
    }

    /// Each case, and the explanation if it is failed. That is about the smallest failure.
    fn remarks(&self) -> impl Iterator<Item = (&CaseMark, Option<String>)> {
        self.marks.iter().flat_map(|marks| {
            marks.cases.iter().map(move |case| {
                let preface = match &marks.failure {
                    Some(smallest) if smallest.case != case.name => {
                        "It fails another case too. Mend that first.\n\n"
                    }
                    _ => "",
                };
                (
                    case,
                    (!case.passed).then(|| preface.to_owned() + &marks.explanation()),
                )
            })
        })
    }
}

/// A line for each row.
pub fn table(class: &[Marked]) -> String {
    let row = |one: &Marked| {
        let (mark, score) =
            one.marks
                .as_ref()
                .map_or((cell(json!(one.status)), String::new()), |marks| {
                    (
                        marks.mark().to_string(),
                        format!("{}/{}", marks.score(), marks.cases.len()),
                    )
                });
        [one.title(), mark, score, one.gist()]
    };
    let heading = ["Program", "Mark", "Cases", "Mistakes"].map(str::to_owned);
    let rows: Vec<_> = [heading].into_iter().chain(class.iter().map(row)).collect();
    let [names, marks, scores] = [0, 1, 2].map(|column| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    });
    let line = |[name, mark, score, gist]: &[String; 4]| {
        let padding = " ".repeat(names - name.width());
        format!("{name}{padding}  {mark:>marks$}  {score:>scores$}  {gist}")
            .trim_end()
            .to_owned()
    };
    let passed = class.iter().filter(|one| one.passed()).count();
    let all = counted(
        class.iter().filter(|one| one.marks.is_some()).count() as f64,
        "program",
    );
    let verb = if passed == 1 { "passes" } else { "pass" };
    format!(
        "{}\n\n{passed} of {all} {verb}.\n",
        joined(rows.iter().map(line), "\n")
    )
}

/// The name and the text of a file for each student who handed something in.
pub fn feedback(class: &[Marked], seed: u64) -> Vec<(String, String)> {
    let mut taken = BTreeSet::new();
    let file = |one: &Marked| {
        let name = file_name(
            one.student
                .as_ref()
                .map_or(&one.name, |student| &student.label),
        );
        let free = crate::names::first_free(&name, |name| taken.insert(name.to_lowercase()));
        let seed = one.marks.as_ref().map_or(String::new(), |_| {
            format!("\nThe fresh cases came from --seed {seed}.\n")
        });
        (free + ".txt", one.account() + &seed)
    };
    class
        .iter()
        .filter(|one| one.status != Status::Absent)
        .map(file)
        .collect()
}

#[derive(Serialize)]
struct ProgramJson<'a> {
    name: &'a str,
    passed: bool,
    score: Option<usize>,
    max_score: Option<usize>,
    mark: Option<u8>,
    parts: Option<Value>,
    status: Status,
    student: Option<&'a str>,
    id: Option<&'a str>,
    file: Option<&'a str>,
    late: bool,
    note: Option<&'a str>,
    failure: Option<&'a Counterexample>,
    mistakes: &'a [Mistake],
    cases: &'a [CaseMark],
}

impl<'a> ProgramJson<'a> {
    fn of(one: &'a Marked) -> Self {
        let (marks, student) = (one.marks.as_ref(), one.student.as_ref());
        Self {
            name: &one.name,
            passed: one.passed(),
            score: marks.map(Marks::score),
            max_score: marks.map(|marks| marks.cases.len()),
            mark: marks.map(Marks::mark),
            parts: marks.map(|marks| {
                Value::from_iter(marks.parts().map(|(name, earned, _)| (name, earned)))
            }),
            status: one.status,
            student: student.map(|student| &*student.name),
            id: student.map(Student::any_id).filter(|id| !id.is_empty()),
            file: one.file.as_deref(),
            late: one.is_late,
            note: one.note.as_deref(),
            failure: marks.and_then(|marks| marks.failure.as_ref()),
            mistakes: one.mistakes(),
            cases: one.cases(),
        }
    }
}

/// The JSON of `ladders check`.
pub fn json(class: &[Marked], seed: u64) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a> {
        programs: Vec<ProgramJson<'a>>,
        seed: u64,
    }
    Json {
        programs: class.iter().map(ProgramJson::of).collect(),
        seed,
    }
}

/// A row for each program.
pub fn csv(class: &[Marked]) -> String {
    const COLUMNS: &str =
        "name passed score max_score kinds mistakes mark status student id file late";
    let row = |one: &Marked| {
        let mut fields = json!(ProgramJson::of(one));
        (fields["kinds"], fields["mistakes"]) = (one.kinds().into(), one.gist().into());
        COLUMNS
            .split(' ')
            .map(|column| cell(fields[column].take()))
            .collect()
    };
    sheet(
        [COLUMNS.split(' ').map(str::to_owned).collect()]
            .into_iter()
            .chain(class.iter().map(row)),
    )
}

fn cell(value: Value) -> String {
    match value {
        Value::String(text) => text,
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

/// `rows` as CSV. A spreadsheet would take a name such as `=A1` for a formula, so that gets a quote.
pub(crate) fn sheet(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let as_text = |cell: &String| {
        let quote = if cell.trim_start().starts_with(['=', '+', '-', '@']) {
            "'"
        } else {
            ""
        };
        format!("{quote}{}", ladders::formatting::inert(cell))
    };
    let mut sheet = csv::Writer::from_writer(Vec::new());
    for row in rows {
        sheet
            .write_record(row.iter().map(as_text))
            .expect("memory takes any row");
    }
    String::from_utf8_lossy(&sheet.into_inner().expect("memory takes any row")).into_owned()
}

/// JUnit's XML: a suite for each program, with its mark as a property, and a test for each case.
pub fn junit(class: &[Marked]) -> String {
    let counted = |class: &[Marked], mut element: Value| {
        let cases = class.iter().flat_map(Marked::cases);
        element["@tests"] = json!(cases.clone().count());
        element["@failures"] = json!(cases.filter(|case| !case.passed).count());
        element["@errors"] = json!(0);
        element
    };
    let suite = |one: &Marked| {
        let name = one_line(&one.name);
        let tests = one.remarks().map(|(case, remark)| {
            let failure = remark
                .map(|text| json!({ "@type": one.kinds(), "@message": one.gist(), "$text": text }));
            json!({ "@classname": name, "@name": case.name, "failure": Vec::from_iter(failure) })
        });
        let mark = one
            .marks
            .iter()
            .map(|marks| json!({ "@name": "mark", "@value": marks.mark() }));
        let properties =
            Vec::from_iter(mark.chain([json!({ "@name": "status", "@value": one.status })]));
        let suite = json!({ "@name": name, "properties": { "property": properties }, "testcase": Vec::from_iter(tests) });
        counted(std::slice::from_ref(one), suite)
    };
    let root = counted(
        class,
        json!({ "testsuite": Vec::from_iter(class.iter().map(suite)) }),
    );
    let mut xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".to_owned();
    let mut writer = Serializer::with_root(&mut xml, Some("testsuites")).expect("it is a name");
    writer.indent(' ', 2);
    root.serialize(writer).expect("every key is a name");
    // XML has no way to write these two, and other controls are spelt out already.
    xml.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}") + "\n"
}

/// Gradescope marks one submission at a time. Given more, each test's name says whose it is.
pub fn gradescope(class: &[Marked]) -> Value {
    let mut tests = Vec::new();
    for one in class {
        let owner = if class.len() > 1 {
            format!("{}: ", one_line(&one.name))
        } else {
            String::new()
        };
        tests.extend(one.marks.iter().flat_map(Marks::parts).map(|(name, earned, most)| {
            json!({ "name": format!("{owner}the {name}"), "score": earned, "max_score": most, "visibility": "visible" })
        }));
        tests.extend(one.remarks().map(|(case, remark)| {
            json!({
                "name": format!("{owner}{}", case.name),
                "status": if case.passed { "passed" } else { "failed" },
                "output": remark.unwrap_or_default(),
                "visibility": "visible",
            })
        }));
    }
    json!({
        "score": class.iter().flat_map(|one| &one.marks).map(|marks| u32::from(marks.mark())).sum::<u32>(),
        "output": joined(class.iter().map(Marked::account), "\n"),
        // Left to itself, Gradescope takes this output for HTML.
        "output_format": "text",
        "tests": tests,
    })
}
