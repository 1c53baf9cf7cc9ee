//! Damaged files. `LADDERS_MUTATIONS=5000000 cargo test --test read mutations` runs for longer.

use ladders::read::BoardFile;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::samples::{
    ONE_BOARD, REFUSED, VERSION_1_JSON, VERSION_1_TOML, VERSION_2_TOML, files, open,
};

const PIECES: &[&str] = &[
    "\n",
    "\n  ",
    " ",
    "\t",
    ",",
    ";",
    ":",
    ": ",
    "=",
    "-",
    "- ",
    "#",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\\",
    ".",
    "0",
    "7",
    "4294967295",
    "é",
    "→",
    "\u{1b}",
    "\u{feff}",
    "&a ",
    "*a",
    "|",
    "/*",
    "snakes",
    "From",
    "sep=",
    "x",
    "e+",
];

#[test]
fn damage_never_panics_and_what_is_read_can_be_saved() {
    let rounds = std::env::var("LADDERS_MUTATIONS").map_or(5_000, |n| n.parse().unwrap());
    let texts = files(ONE_BOARD).chain(files(REFUSED)).map(|(_, text)| text);
    let seeds: Vec<&str> = texts
        .chain([VERSION_1_TOML, VERSION_1_JSON, VERSION_2_TOML])
        .collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(rounds);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut opened = 0;
    for _ in 0..rounds {
        let mut bytes = seeds[below(seeds.len())].as_bytes().to_vec();
        for _ in 0..=below(4) {
            let start = below(bytes.len() + 1);
            let end = bytes.len().min(start + [0, 0, 1, 8][below(4)]);
            let other = seeds[below(seeds.len())].as_bytes();
            let piece = match below(8) {
                0 => &other[below(other.len() + 1)..],
                1 => &[below(256) as u8][..],
                2 | 3 => &[],
                _ => PIECES[below(PIECES.len())].as_bytes(),
            };
            bytes.splice(start..end, piece.iter().copied());
        }
        let shown = String::from_utf8_lossy(&bytes);
        match std::panic::catch_unwind(|| open(&bytes)).unwrap_or_else(|_| panic!("{shown:?}")) {
            Ok(game) => {
                opened += 1;
                assert_eq!(open(game.to_toml()), Ok(game), "{shown:?}");
            }
            Err(error) => {
                let obeyed = |c: char| c.is_control() && c != '\n';
                assert!(!error.to_string().contains(obeyed), "{shown:?}");
            }
        }
    }
    assert!(opened > rounds / 50, "only {opened} files opened");
}

/// One slip may change a number, but a jump that goes missing must not go unremarked.
#[test]
fn one_slip_never_loses_a_jump_in_silence() {
    let mut silent = Vec::new();
    for (_, text) in files(ONE_BOARD) {
        let remarks = |file: &BoardFile| file.notes().len() + file.warnings().len();
        let before = remarks(&BoardFile::parse(text.as_bytes()).unwrap());
        // A comment hides what follows on its line, as it should.
        let has_comment = text.contains(['#', '/']);
        for (at, character) in text
            .char_indices()
            .filter(|&(_, c)| c != '\n' || !has_comment)
        {
            let (head, tail) = (&text[..at], &text[at + character.len_utf8()..]);
            for slip in ["", "\"", ",", "\n"] {
                let damaged = [head, slip, tail].concat();
                if let Ok(file) = BoardFile::parse(damaged.as_bytes())
                    && file.spec().jumps.len() < 4
                    && remarks(&file) <= before
                {
                    silent.push(damaged);
                }
            }
        }
    }
    assert!(silent.is_empty(), "{silent:#?}");
}
