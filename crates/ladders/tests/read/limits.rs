//! Files that are too large, too deep or not text.

use ladders::read::MAX_BYTES;

use crate::samples::{open, refusal};

#[test]
fn size_is_limited() {
    assert!(refusal(vec![b' '; MAX_BYTES + 1]).contains("16 MiB"));
    assert!(refusal("16 6\n".repeat(100_001)).contains("100000 jumps"));
    assert!(refusal("From,To\n".repeat(200_001)).contains("200000 lines"));
    assert!(refusal("a,".repeat(1_000_001)).contains("2000000 words"));
    assert!(refusal("From,To\n16,6\n".repeat(501)).contains("500 headers"));
}

#[test]
fn the_empty_rows_of_a_whole_sheet_do_not_count() {
    let game = open("From,To\r\n16,6\r\n".to_owned() + &",\r\n".repeat(1 << 20)).unwrap();
    assert_eq!(game.board().jumps().len(), 1);
}

#[test]
fn depth_is_limited_in_every_syntax() {
    let nested =
        |open: &str, close: &str, depth| format!("{}1{}", open.repeat(depth), close.repeat(depth));
    for depth in [65, 10_000] {
        for text in [
            nested("[", "]", depth),
            nested("{\"a\":", "}", depth),
            nested("(", ")", depth),
            nested("- ", "", depth),
            format!("a = {}", nested("[", "]", depth)),
            format!("{}b = 1", "a.".repeat(depth)),
        ] {
            assert!(refusal(&text).contains("over 64 deep"), "{text:.20}");
        }
    }
    assert!(open(format!("{{\"size\": 9, \"a\": {}}}", nested("[", "]", 63))).is_ok());
}

#[test]
fn aliases_are_followed_but_cannot_multiply_without_end() {
    let game = open("name: &word cow\nlabels:\n  4: *word").unwrap();
    assert_eq!(game.board().labels()[&4], "cow");

    let mut many = String::from("a0: &a0 [1, 2]\n");
    for level in 1..30 {
        let below = format!("*a{}, ", level - 1).repeat(9);
        many += &format!("a{level}: &a{level} [{below}]\n");
    }
    let long = format!(
        "a: &a {}\nb: [{}]",
        "x".repeat(100_000),
        "*a, ".repeat(10_000)
    );
    for text in [many, long] {
        assert!(refusal(text).contains("over 500000 values"));
    }
    assert!(refusal("name: loop\nsnakes: &a [*a]").contains("its own anchor"));
}

#[test]
fn other_kinds_of_file_are_named() {
    assert!(refusal(b"PK\x03\x04\x14\0").contains("save the sheet as CSV"));
    assert!(refusal(b"\xd0\xcf\x11\xe0\xa1\xb1").contains("workbook"));
    assert!(refusal(b"16 6\n\0\0\0").contains("not text"));
    assert!(refusal(b"\xff\xfe1\0 \x006\0\n").contains("not text"));
    assert!(refusal(b"\xef\xbb\xbf \n").contains("empty"));
}

#[test]
fn messages_are_short_and_inert() {
    let long_line = format!(
        "{{\"name\": \"{}\", \"snakes\": [[16, 600]]}}",
        "é".repeat(9_000)
    );
    let message = refusal(long_line);
    assert!(
        message.contains("[[16, 600]]") && message.len() < 300,
        "{message}"
    );

    let message = refusal("1 38\n16 \x1b[2J\u{202e} 6");
    assert!(message.contains(r"16 \u{1b}[2J\u{202e} 6"), "{message}");

    let many: String = (0..500).map(|i| format!("{} 6\n", 200 + i)).collect();
    assert!(refusal(many).ends_with("and 400 more"));
}
