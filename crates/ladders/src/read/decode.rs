//! From bytes to text with plain line ends.
//!
//! The two legacy encodings take a few lines here. A general decoder would bring the tables of
//! every East Asian encoding into the web page.

use super::MAX_BYTES;
use super::remark::{Flaw, Reading};

/// What Windows-1252 has at 0x80 to 0x9F. Elsewhere it agrees with Unicode.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

const SAVE_AS_CSV: &str = "save the sheet as CSV, with the columns From and To";
const SAVE_AS_TEXT: &str = "give plain text, with a pair of squares such as `16 6` on each line";

/// How the files begin that people mistake for board files: the bytes, the kind and the fix.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"PK\x03\x04", "a workbook or a zip archive", SAVE_AS_CSV),
    (b"\xd0\xcf\x11\xe0", "an Office workbook", SAVE_AS_CSV),
    (b"%PDF-", "a PDF", SAVE_AS_TEXT),
    (b"\x89PNG", "a picture", SAVE_AS_TEXT),
    (b"\xff\xd8\xff", "a picture", SAVE_AS_TEXT),
    (b"{\\rtf", "rich text", SAVE_AS_TEXT),
    (b"<?xml", "XML", SAVE_AS_TEXT),
    (b"<svg", "a picture", SAVE_AS_TEXT),
    (b"\x1f\x8b", "compressed", "unpack it first"),
];

pub fn text(bytes: &[u8]) -> Reading<String> {
    let refuse = |what: &str, fix: &str| Err(Flaw::general(format!("the file is {what}; {fix}")));
    if bytes.len() > MAX_BYTES {
        return refuse("over 16 MiB", "no board needs so much, so check its name");
    }
    if let Some((_, kind, fix)) = SIGNATURES.iter().find(|(s, ..)| bytes.starts_with(s)) {
        return refuse(kind, fix);
    }
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => Some(eight_bit(rest)),
        _ => Some(eight_bit(bytes)),
    };
    let Some(text) = text.filter(|text| !text.contains('\0')) else {
        return refuse("not text", SAVE_AS_TEXT);
    };
    // DOS ends a file with Ctrl-Z, and files that were joined have a mark at each joint.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = unfenced(&text).unwrap_or(&text);
    if text.trim().is_empty() {
        return refuse("empty", SAVE_AS_TEXT);
    }
    Ok(text.replace("\n\u{feff}", "\n"))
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

/// What is between the fences of a Markdown code block. The lines keep their numbers.
fn unfenced(text: &str) -> Option<&str> {
    let inner = text.strip_prefix("```")?.trim_end().strip_suffix("```")?;
    Some(&inner[inner.find('\n')?..])
}
