//! From bytes to text with plain line ends.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::MAX_BYTES;
use super::remark::{Diagnostic, ReadError};

/// Many times what the largest board needs. Counting these is much quicker than parsing them.
const MAX_LINES: usize = 200_000;
const MAX_TOKENS: usize = 2_000_000;

/// The detector takes a top-level domain as its hint. This one favours Windows-1252.
const WESTERN: &[u8] = b"fr";

/// The first bytes of files that people mistake for text, and what such a file is.
const SIGNATURES: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "a workbook, a document or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "an Office workbook or document"),
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"{\\rtf", "rich text"),
    (b"<?xml", "XML"),
    (b"<svg", "a picture"),
    (b"\x1f\x8b", "compressed"),
];

/// Gives the text of some bytes unless they are damaged, the name of their encoding, and whether
/// that is a guess. A program that names only [`utf8`] is spared 130 kB of tables.
pub type Decoder = fn(&[u8]) -> (Option<Cow<str>>, &'static str, bool);

pub fn utf8(bytes: &[u8]) -> (Option<Cow<'_, str>>, &'static str, bool) {
    (str::from_utf8(bytes).ok().map(Cow::from), "UTF-8", false)
}

pub fn any(bytes: &[u8]) -> (Option<Cow<'_, str>>, &'static str, bool) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and its answer for valid UTF-8 is the same as for no bytes.
    if str::from_utf8(bytes).is_err() {
        detector.feed(bytes, true);
    }
    let guess = detector.guess(Some(WESTERN), Utf8Detection::Allow);
    // A byte-order mark overrides the guess.
    let (text, encoding, is_damaged) = guess.decode(bytes);
    let is_guess = encoding != UTF_8 && Encoding::for_bom(bytes).is_none();
    ((!is_damaged).then_some(text), encoding.name(), is_guess)
}

/// The text of a file, and a note if its encoding is a guess. `content` is what it should hold.
pub fn text(
    bytes: &[u8],
    decode: Decoder,
    content: &str,
) -> Result<(String, Option<Diagnostic>), ReadError> {
    let refuse = |what: &str, fix: &str| {
        let fault = Diagnostic::general(format!("the file is {what}; {fix}"));
        Err(ReadError::new("", [fault]))
    };
    let too_much = |what: &str| refuse(what, "no board needs so much, so check its name");
    let resave = format!("give plain text, in UTF-8 and with {content}");
    if bytes.len() > MAX_BYTES {
        return too_much("over 16 MiB");
    }
    if let Some((_, kind)) = SIGNATURES.iter().find(|kind| bytes.starts_with(kind.0)) {
        let for_workbook = "save the sheet as CSV, paste its cells, or give plain text";
        let is_workbook = kind.contains("workbook");
        return refuse(kind, if is_workbook { for_workbook } else { &resave });
    }

    let (text, name, is_guess) = decode(bytes);
    let Some(text) = text.filter(|text| !text.contains('\0')) else {
        return refuse(&format!("not text in {name}"), &resave);
    };
    let note = is_guess.then(|| {
        Diagnostic::general(format!(
            "the file is not UTF-8, so it is read as {name}; \
             if any letters look wrong, save it as UTF-8"
        ))
    });

    let text = with_plain_line_ends(&text);
    if text.trim().is_empty() {
        refuse("empty", &format!("write {content}"))
    } else if text.lines().nth(MAX_LINES).is_some() {
        too_much(&format!("over {MAX_LINES} lines long"))
    } else if tokens(&text) > MAX_TOKENS {
        too_much(&format!("over {MAX_TOKENS} words and signs long"))
    } else {
        Ok((text, note))
    }
}

fn with_plain_line_ends(text: &str) -> String {
    // DOS ends a file with Ctrl-Z, and files that were joined have a mark at each joint.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // A spreadsheet may save a million empty rows under the last that is filled.
    let filled = text.trim_end_matches(['\n', '\t', ' ', ',', ';']).len();
    let rest_of_row = text[filled..].split_inclusive('\n').next();
    text[..filled + rest_of_row.map_or(0, str::len)].replace("\n\u{feff}", "\n")
}

/// About how many words, numbers and signs a parser would find in `text`.
fn tokens(text: &str) -> usize {
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
    let same_token = |a: &u8, b: &u8| in_word(a) && in_word(b) || [*a, *b] == *b"  ";
    text.as_bytes().chunk_by(same_token).count()
}
