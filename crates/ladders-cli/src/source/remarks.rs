//! The reader's remarks, with the name of their file.

use ladders::read::{ReadError, Remark};

pub fn faults(name: &str, error: &ReadError) -> String {
    match error.faults() {
        [fault] => format!("{name}{} {fault:#}", separator(fault)),
        _ => format!("{name} has these faults:\n{error}"),
    }
}

pub fn in_file(name: &str, remark: &Remark) -> String {
    format!("{name}{} {remark}", separator(remark))
}

fn separator(remark: &Remark) -> char {
    if remark.line().is_some() { ',' } else { ':' }
}
