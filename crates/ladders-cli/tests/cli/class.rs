//! A real class: from a gradebook's export and a download, to marks and a file for import.

use std::fs::{self, File};
use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::check::{UNHURRIED, class, has, programs, solution};
use crate::files::Folder;

const CHECK: &str = "check track --seed 1 --time-limit 60";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The line that gives a student's own jumps, and a right program that begins with it.
fn own(folder: &Folder, label: &str) -> (String, String) {
    fs::copy(
        folder.path(&format!("set/{label}/board.toml")),
        folder.path("own.toml"),
    )
    .unwrap();
    let board = folder.run("show own.toml --format json").json();
    let jumps = format!("jumps = dict({} + {})\n", board["ladders"], board["snakes"]);
    (
        jumps.clone(),
        jumps + solution("track.py").split_once('\n').unwrap().1,
    )
}

fn rows(marked: &[Value]) -> Value {
    marked
        .iter()
        .map(|one| json!([one["name"], one["status"], one["mark"], one["file"]]))
        .collect()
}

#[test]
fn from_canvas_and_back() {
    if !has("python3") {
        return;
    }
    let gradebook = "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (501),Final Score\n\
        \x20   Points Possible,,,,,10.00,(read only)\n\
        \"Lee, Ann\",101,s1,alee,A,,\n\"Lee, Ann\",102,s2,alee2,B,,\n\"Diaz, Cy\",103,s3,cy,A,,\n\
        \"Guo, Gil\",104,s4,gil,A,,\n\"Ho, Hal\",105,s5,hal,A,,\n\"Student, Test\",999,,abc,A,,\n";
    let folder = Folder::with(&[("grades.csv", gradebook)]);
    folder
        .run("exercise track -o set --roster grades.csv --scheme 30,30,40")
        .text();
    let ((jumps, first), (_, second)) = (
        own(&folder, "Lee, Ann (101)"),
        own(&folder, "Lee, Ann (102)"),
    );
    let prompting = own(&folder, "Diaz, Cy")
        .1
        .replace("input()", "input('Roll: ')");
    let download = zip(&[
        (
            "leeann_101_1_main.py",
            first
                .replace(&jumps, "from board import jumps\n")
                .as_bytes(),
        ),
        ("leeann_101_2_board-1.py", jumps.as_bytes()),
        (
            "leeann_LATE_102_3_lab.zip",
            &zip(&[
                ("lab/main.py", b"# TODO"),
                ("lab/game.py", second.as_bytes()),
            ]),
        ),
        ("diazcy_103_4_main.py.txt", prompting.as_bytes()),
        ("guogil_104_5_main.ipynb", b"{}"),
        ("hohal_777_6_main.py", first.as_bytes()),
    ]);
    fs::write(folder.path("all.zip"), download).unwrap();
    let marked = programs(
        folder.run(&format!(
            "{CHECK} all.zip --boards set --format json --feedback notes"
        )),
        1,
    );
    assert_eq!(
        rows(&marked),
        json!([
            ["Lee, Ann (101)", "marked", 100, "main.py"],
            ["Lee, Ann (102)", "marked", 100, "lab/lab/game.py"],
            ["Diaz, Cy", "marked", 90, "main.py.txt"],
            ["Guo, Gil", "review", null, null],
            ["Ho, Hal", "absent", null, null],
            ["hohal_777", "unmatched", null, null],
        ])
    );
    assert_eq!(marked[1]["late"], true);
    assert!(folder.text("notes/Diaz, Cy.txt").contains("form 30 of 40"));

    let run = folder.run(&format!(
        "{CHECK} all.zip --boards set --format canvas --assignment lab1"
    ));
    assert_eq!(
        run.stdout,
        "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (501)\nPoints Possible,,,,,10\n\
         \"Lee, Ann\",101,s1,alee,A,10\n\"Lee, Ann\",102,s2,alee2,B,10\n\"Diaz, Cy\",103,s3,cy,A,9\n"
    );
    assert_eq!(
        run.stderr.matches("is left out of the file").count(),
        3,
        "{run:?}"
    );
    folder
        .run(&format!("{CHECK} all.zip --boards set -o all.zip"))
        .refused(&["being read"]);
}

#[test]
fn from_moodle_and_back() {
    if !has("python3") {
        return;
    }
    let export = "First name,Last name,ID number,Email address\nAnn,Lee,1,a@u\nAnn,Lee,2,a2@u\nBo,Chen,3,b@u\nCy,Diaz,,c@u\n";
    let folder = Folder::with(&[("people.csv", export)]);
    folder
        .run("exercise track -o set --roster people.csv")
        .text();
    let [bo, cy] = ["Bo Chen", "Cy Diaz"].map(|label| own(&folder, label).1);
    let download = zip(&[
        ("Ann Lee_1_assignsubmission_file_/main.py", bo.as_bytes()),
        (
            "Chen Bo_2_assignsubmission_file_/lab.zip",
            &zip(&[("a.py", bo.as_bytes()), ("__MACOSX/._a.py", b"")]),
        ),
        (
            "Chen Bo_2_assignsubmission_onlinetext_/onlinetext.html",
            b"hi",
        ),
        ("Cy Diaz_3_assignsubmission_file_/snakes.py", cy.as_bytes()),
        ("Cy Diaz_3_assignsubmission_file_/snakes (1).py", b"input()"),
    ]);
    fs::write(folder.path("all.zip"), download).unwrap();
    let run = folder.run(&format!(
        "{CHECK} all.zip --boards set --format moodle --points 20"
    ));
    assert_eq!(
        run.stdout,
        "Email address,Full name,Snakes and Ladders\nb@u,Bo Chen,20\nc@u,Cy Diaz,20\n"
    );
    assert!(
        run.code == Some(1) && run.stderr.contains("fits Ann Lee (1) and Ann Lee (2)"),
        "{run:?}"
    );
}

#[test]
fn repositories_and_classrooms_files_find_their_students() {
    if !has("python3") {
        return;
    }
    let right = || solution("track.py");
    let folder = class(&[
        ("lab1-ann-l/src/snakes.py", right()),
        ("lab1-ann-l/tests/test_snakes.py", "input()".to_owned()),
        ("main - Bo Ortiz.py", right()),
        ("stranger.py", right()),
    ]);
    let roster = "identifier,github_username,name\nalee,ann-l,\nbo,l,\"Ortiz, Bo\"\n";
    fs::write(folder.path("roster.csv"), roster).unwrap();
    let marked = programs(
        folder.run(&format!("{CHECK} class --roster roster.csv --format json")),
        1,
    );
    assert_eq!(
        rows(&marked),
        json!([
            ["lab1-ann-l", "marked", 100, "src/snakes.py"],
            ["Ortiz, Bo", "marked", 100, "main.py"],
            ["stranger.py", "unmatched", 100, "stranger.py"],
        ])
    );
    assert_eq!(marked[0]["student"], "alee");
    folder
        .run(&format!("{CHECK} class --format moodle"))
        .refused(&["--roster"]);
}

#[test]
fn a_zip_is_held_to_its_folder_and_its_size() {
    let folder = class(&[("ann.py", String::new())]);
    fs::write(folder.path("out.zip"), zip(&[("../ann.py", b"")])).unwrap();
    folder
        .run("check track out.zip")
        .refused(&["leads outside"]);
    fs::write(folder.path("cut.zip"), &zip(&[("ann.py", b"")])[..40]).unwrap();
    folder
        .run("check track cut.zip")
        .refused(&["cannot unpack"]);
    if has("python3") {
        let mut large = ZipWriter::new(File::create(folder.path("class/bo.zip")).unwrap());
        for number in 0..=2_000 {
            large
                .start_file(
                    format!("{number}.py"),
                    SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
                )
                .unwrap();
        }
        large.finish().unwrap();
        let marked = programs(folder.run(&format!("{CHECK} class --format json")), 1);
        assert!(
            marked[0]["status"] == "marked"
                && marked[1]["note"].as_str().unwrap().contains("2000 files")
        );
    }
}

#[test]
fn marks_and_explanations_follow_what_is_right() {
    if !has("python3") {
        return;
    }
    let with = |right, wrong| solution("track.py").replace(right, wrong);
    let unless = |condition| {
        with("jumps.get", "(lambda a, b: b if IF else jumps.get(a, b))").replace("IF", condition)
    };
    let wrong = [
        (with("input()", "input('Roll: ')"), 95, "`Roll:`"),
        (
            solution("track.py") + "input('Press Enter to exit')",
            90,
            "waits for more input",
        ),
        (
            with("print(\"You Quit!\")\n        break", "continue"),
            96,
            "does not stop on 0",
        ),
        (
            unless("square == 1"),
            96,
            "on a later roll, but not on the first",
        ),
        (
            unless("square > 1 and a == 9"),
            97,
            "on the first roll, but not on a later one",
        ),
        (
            with("    print(\"You are now on square\", square)\n", "").replace(
                "    print(\"You",
                "    print('You are now on square', square); print(\"You",
            ),
            80,
            "only the last square",
        ),
        (unless("True"), 60, "had no snakes and ladders"),
        ("print('You Quit!')".to_owned(), 0, ""),
    ];
    let names = Vec::from_iter((0..wrong.len()).map(|number| format!("{number}.py")));
    let folder = class(&Vec::from_iter(
        names
            .iter()
            .zip(&wrong)
            .map(|(name, one)| (&**name, one.0.clone())),
    ));
    let marked = programs(
        folder.run(&format!("check track class {UNHURRIED} --format json")),
        1,
    );
    for (one, (_, mark, words)) in marked.iter().zip(wrong) {
        assert!(
            one["mark"] == mark
                && one["mistakes"][0]["message"]
                    .as_str()
                    .unwrap()
                    .contains(words),
            "{one}"
        );
    }
    assert!(
        folder
            .run(&format!("{CHECK} class/0.py --allow-prompts"))
            .text()
            .contains("100 of 100")
    );
    assert!(
        folder
            .run(&format!("{CHECK} class/6.py --scheme 10,90,0"))
            .stdout
            .contains("10 of 100")
    );
}

#[test]
fn doubt_goes_to_a_person_and_merges_nobody() {
    if !has("python3") {
        return;
    }
    let (right, starter) = (|| solution("track.py"), || "input()".to_owned());
    let folder = class(&[
        ("snakes_ann_lee.py", starter()),
        ("Bo Lee - Snakes Lab.py", starter()),
        ("Cy Diaz - Snakes Lab.py", starter()),
        ("di_eng.txt", right()),
        ("ed fo/main.py", starter()),
        ("ed fo/latest.py", right()),
        ("fay/main.py", right().replace("9: 34, ", "")),
        ("fay/work.ipynb", String::new()),
    ]);
    let roster =
        "Name,Email\nAnn Lee,ann@u\nBo Lee,lee@u\nCy Diaz,c@u\nDi Eng,d@u\nEd Fo,e@u\nFay,f@u\n";
    fs::write(folder.path("roster.csv"), roster).unwrap();
    let line = format!("{CHECK} class --roster roster.csv --format json --feedback notes");
    assert_eq!(
        rows(&programs(folder.run(&line), 1)),
        json!([
            ["Ann Lee", "review", null, null],
            [
                "Bo Lee - Snakes Lab.py",
                "marked",
                0,
                "Bo Lee - Snakes Lab.py"
            ],
            [
                "Cy Diaz - Snakes Lab.py",
                "marked",
                0,
                "Cy Diaz - Snakes Lab.py"
            ],
            ["Di Eng", "review", null, null],
            ["ed fo", "marked", 100, "latest.py"],
            ["fay", "review", null, "main.py"],
            ["snakes_ann_lee.py", "unmatched", 0, "snakes_ann_lee.py"],
        ])
    );
    folder.run(&line).refused(&["--force"]);
}

#[test]
fn a_set_keeps_its_scheme_and_opens_with_no_roster_file() {
    let folder = Folder::with(&[("names.txt", "Ann"), ("late.txt", "Bo")]);
    folder
        .run("exercise track -o set --roster names.txt")
        .text();
    folder
        .run("exercise track -o set --roster late.txt --scheme 10,10,80")
        .refused(&["another scheme"]);
    if has("python3") {
        // Version 0.1 wrote none.
        fs::remove_file(folder.path("set/roster.json")).unwrap();
        fs::write(folder.path("ann.py"), own(&folder, "Ann").1).unwrap();
        folder.run(&format!("{CHECK} ann.py --boards set")).text();
    }
}

#[test]
fn a_download_of_one_student_is_a_class_in_any_letter_case() {
    if !has("python3") {
        return;
    }
    let folder = Folder::with(&[("roster.csv", "Name\nAnn\nBo\n")]);
    let download = zip(&[("Ann.py", solution("track.py").as_bytes())]);
    fs::write(folder.path("LAB.ZIP"), download).unwrap();
    let marked = programs(
        folder.run(&format!(
            "{CHECK} LAB.ZIP --roster roster.csv --format json"
        )),
        0,
    );
    assert_eq!(rows(&marked)[1], json!(["Bo", "absent", null, null]));
}
