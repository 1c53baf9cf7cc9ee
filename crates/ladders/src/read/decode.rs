//! From bytes to text with plain line ends.
//!
//! The two legacy encodings take a few lines here. A general decoder would bring the tables of
//! every East Asian encoding into the web page.

use super::MAX_BYTES;
use super::remark::{Flaw, Reading};

/// What Windows-1252 has at 0x80 to 0x9F. Elsewhere it agrees with Unicode.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Many times what the largest board needs. Counting these is much quicker than parsing them.
const MAX_LINES: usize = 200_000;
const MAX_TOKENS: usize = 2_000_000;

/// What to save instead of a file that is refused.
pub struct Advice {
    pub for_workbook: &'static str,
    pub for_other: &'static str,
}

/// How the files begin that people mistake for text: the bytes and the kind.
const WORKBOOKS: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "a workbook, a document or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "an Office workbook or document"),
];
const OTHER_FILES: &[(&[u8], &str)] = &[
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"{\\rtf", "rich text"),
    (b"<?xml", "XML"),
    (b"<svg", "a picture"),
    (b"\x1f\x8b", "compressed"),
];

pub fn text(bytes: &[u8], advice: &Advice) -> Reading<String> {
    let refuse = |what: &str, fix: &str| Err(Flaw::general(format!("the file is {what}; {fix}")));
    let too_much = |what: &str| refuse(what, "no board needs so much, so check its name");
    if bytes.len() > MAX_BYTES {
        return too_much("over 16 MiB");
    }
    for (kinds, fix) in [
        (WORKBOOKS, advice.for_workbook),
        (OTHER_FILES, advice.for_other),
    ] {
        if let Some((_, kind)) = kinds.iter().find(|(start, _)| bytes.starts_with(start)) {
            return refuse(kind, fix);
        }
    }
    let Some(text) = decoded(bytes).filter(|text| !text.contains('\0')) else {
        return refuse("not text", advice.for_other);
    };
    // DOS ends a file with Ctrl-Z, and files that were joined have a mark at each joint.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    // A spreadsheet may save a million empty rows under the last that is filled.
    let last = text
        .trim_end_matches(['\n', '\r', '\t', ' ', ',', ';'])
        .len();
    let text = &text[..text[last..]
        .find(['\n', '\r'])
        .map_or(text.len(), |end| last + end + 1)];
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if text.trim().is_empty() {
        refuse("empty", advice.for_other)
    } else if text.lines().nth(MAX_LINES).is_some() {
        too_much(&format!("over {MAX_LINES} lines long"))
    } else if tokens(&text) > MAX_TOKENS {
        too_much(&format!("over {MAX_TOKENS} words and signs long"))
    } else {
        Ok(text.replace("\n\u{feff}", "\n"))
    }
}

/// About how many words, numbers and signs a parser would find in `text`.
fn tokens(text: &str) -> usize {
    let runs = text.as_bytes().chunk_by(|a, b| {
        let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
        in_word(a) && in_word(b) || [*a, *b] == *b"  "
    });
    runs.count()
}

fn decoded(bytes: &[u8]) -> Option<String> {
    // Without a byte-order mark, UTF-16 shows in the zero half of its digits and line breaks.
    let zeros = |half| {
        bytes
            .iter()
            .skip(half)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => Some(eight_bit(rest)),
        _ if !bytes.contains(&0) => Some(eight_bit(bytes)),
        _ if zeros(0) > zeros(1) => utf16(bytes, u16::from_be_bytes),
        _ => utf16(bytes, u16::from_le_bytes),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (units, []) = bytes.as_chunks() else {
        return None;
    };
    let characters = char::decode_utf16(units.iter().copied().map(unit));
    characters.map(Result::ok).collect()
}

/// UTF-8 if all of it is, and otherwise Windows-1252.
fn eight_bit(bytes: &[u8]) -> String {
    let legacy = |&byte: &u8| {
        let index = usize::from(byte.wrapping_sub(0x80));
        let special = (index < 32).then(|| WINDOWS_1252.chars().nth(index));
        special.flatten().unwrap_or(byte.into())
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(legacy).collect(), str::to_owned)
}
