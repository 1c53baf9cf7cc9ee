//! The file of `--labels`: a line for each square.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::console;
use crate::failure::{Failure, Outcome};

const LARGEST_FILE: usize = 16 << 20;
const SAVE_AS_TEXT: &str = "save it as plain text, with a line for each square";

pub fn read(path: &Path, squares: u32) -> Outcome<BTreeMap<u32, String>> {
    let refuse = |why: String| Failure::bad_input(format!("--labels: {} {why}", path.display()));
    let bytes = bytes(path)
        .map_err(|error| refuse(format!("cannot be read: {}; check the path", error.kind())))?;
    let text = decode(&bytes).map_err(|what| refuse(format!("is {what}; {SAVE_AS_TEXT}")))?;
    let is_sheet = path
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("csv") || end.eq_ignore_ascii_case("tsv"));
    let mut lines = match is_sheet {
        true => first_column(&text).map_err(|row| {
            refuse(format!(
                "has more than one column in row {row}; keep only the labels, a row for each square"
            ))
        })?,
        false => text.lines().map(|line| line.trim().to_owned()).collect(),
    };
    lines.truncate(
        lines
            .iter()
            .rposition(|line| !line.is_empty())
            .map_or(0, |last| last + 1),
    );
    if lines.is_empty() {
        return Err(refuse(
            "has no words; write a line for each square".to_owned(),
        ));
    }
    if lines.len() > squares as usize {
        let count = lines.len();
        return Err(refuse(format!(
            "has {count} lines, but the board has {squares} squares; an empty line counts as a square, \
             so remove some lines or give --squares {count}"
        )));
    }
    if lines.len() < squares as usize {
        console::note(format!(
            "{} labels squares 1 to {} of {squares}",
            path.display(),
            lines.len()
        ));
    }
    Ok((1..)
        .zip(lines)
        .filter(|(_, line)| !line.is_empty())
        .collect())
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source
        .take(LARGEST_FILE as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text, with plain line ends, or else what the file is.
fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    if bytes.len() > LARGEST_FILE {
        return Err("over 16 MiB");
    }
    if [&b"PK\x03\x04"[..], b"{\\rtf", b"%PDF-"]
        .iter()
        .any(|mark| bytes.starts_with(mark))
    {
        return Err("a formatted document");
    }
    // Without a byte-order mark, UTF-16 shows in the zero half of its spaces and line breaks.
    let zeros = |offset: usize| {
        bytes
            .iter()
            .skip(offset)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let guess: &Encoding = match (zeros(0), zeros(1)) {
        (0, 0) if str::from_utf8(bytes).is_ok() => UTF_8,
        (0, 0) => WINDOWS_1252,
        (even, odd) if even > odd => UTF_16BE,
        _ => UTF_16LE,
    };
    let (text, _, is_malformed) = guess.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err("not text");
    }
    // DOS ends a file with Ctrl-Z, and files that were joined have a mark at each joint.
    let text = text.trim_end_matches('\x1a').replace('\u{feff}', "");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The cells of a spreadsheet's only column, or else the first row that has another.
fn first_column(text: &str) -> Result<Vec<String>, usize> {
    // Excel may name its separator in a line of its own.
    let hint = text
        .split_once('\n')
        .filter(|(first, _)| first.starts_with("sep="));
    let text = hint.map_or(text, |(_, rows)| rows);
    let (mut cells, mut rest) = (Vec::new(), text);
    // A reader of CSV would skip the empty rows, which here stand for squares.
    while !rest.is_empty() {
        let mut is_quoted = false;
        let row_end = rest.find(|character| {
            is_quoted ^= character == '"' && rest.starts_with('"');
            character == '\n' && !is_quoted
        });
        let (row, after) = rest.split_at(row_end.or_else(|| rest.find('\n')).unwrap_or(rest.len()));
        rest = after.strip_prefix('\n').unwrap_or(after);
        let row = row.trim_end_matches([',', ';', '\t', ' ']);
        let inside = row.strip_prefix('"').and_then(|row| row.strip_suffix('"'));
        cells.push(
            match inside.filter(|inside| !inside.replace("\"\"", "").contains('"')) {
                Some(inside) => inside.replace("\"\"", "\"").trim().to_owned(),
                // A spreadsheet quotes only the separator that it uses, so one that is in some rows
                // alone is part of the words.
                None if [',', ';', '\t'].iter().any(|&mark| {
                    row.contains(mark)
                        && text
                            .lines()
                            .all(|line| line.is_empty() || line.contains(mark))
                }) =>
                {
                    return Err(cells.len() + 1);
                }
                None => row.trim().to_owned(),
            },
        );
    }
    Ok(cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "café\n\n“naïve” €5\n";
        let utf16 = |unit: fn(u16) -> [u8; 2], text: &str| {
            text.encode_utf16().flat_map(unit).collect::<Vec<_>>()
        };
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for bytes in [
            marked.clone().into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16(u16::to_le_bytes, &marked),
            utf16(u16::to_be_bytes, &marked),
            utf16(u16::to_le_bytes, text),
            utf16(u16::to_be_bytes, text),
            b"caf\xe9\r\n\r\n\x93na\xefve\x94 \x805\r\n\x1a".to_vec(),
        ] {
            assert_eq!(decode(&bytes).as_deref(), Ok(text), "{bytes:?}");
        }
        assert!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").is_err());
    }

    #[test]
    fn a_sheet_keeps_its_empty_rows_and_loses_its_quotes() {
        let sheet =
            "sep=,\ncow,,\n,,\n\"ready, \"\"go\"\"\",,\n\"two\nlines\"\n\n6\" nail\nyes; no\n";
        let cells = [
            "cow",
            "",
            "ready, \"go\"",
            "two\nlines",
            "",
            "6\" nail",
            "yes; no",
        ];
        assert_eq!(first_column(sheet).unwrap(), cells);
        assert_eq!(first_column("1;cow\n2;pig\n"), Err(1));
    }
}
