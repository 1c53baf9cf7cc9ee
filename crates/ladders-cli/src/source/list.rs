//! Files that list something, a line or a sheet's row for each.

use std::path::Path;

use ladders::read::{ReadError, Remark};

use super::{bytes, remarks, workbook};
use crate::console;
use crate::failure::{Failure, Outcome};

/// Reads the file of `flag`. `parse` is given its text, and whether that is a sheet.
pub fn read<T>(
    path: &Path,
    flag: &str,
    parse: impl FnOnce(&[u8], bool) -> Result<(T, Vec<Remark>), ReadError>,
) -> Outcome<T> {
    let refuse = |why: String| Failure::bad_input(format!("{flag}: {why}"));
    let name = bytes::name_of(path);
    let bytes = bytes::read(path).map_err(|error| {
        refuse(format!(
            "{name} cannot be read: {}; check the path",
            error.kind()
        ))
    })?;
    let sheet = workbook::first_sheet(&name, &bytes)?;
    let extension = path.extension().map(|end| end.to_ascii_lowercase());
    let is_sheet = sheet.is_some() || extension.is_some_and(|end| end == "csv" || end == "tsv");
    let read = parse(&sheet.unwrap_or(bytes), is_sheet);
    let (items, notes) = read.map_err(|error| refuse(remarks::faults(&name, &error)))?;
    for note in notes {
        console::note(remarks::in_file(&name, &note));
    }
    Ok(items)
}
