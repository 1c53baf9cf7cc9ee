//! `ladders draw`.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::files::Folder;
use crate::run::{ladders, piped};

#[test]
fn classic_fits_80_columns_and_a_pipe_gets_no_colour() {
    let text = ladders("draw").text();
    assert!(text.lines().all(|line| line.chars().count() <= 80));
    assert!(text.contains("│87 ▼24│") && text.contains("│80▲100│") && !text.contains('\x1b'));
}

#[test]
fn a_wide_board_is_folded_with_a_note() {
    let run = ladders("draw empty --squares 400");
    assert!(run.stderr.contains("rows of 10"), "{run:?}");
    assert!(run.text().contains("│400 "));
    assert_eq!(ladders("draw empty --squares 400 --width 150").stderr, "");
}

#[test]
fn the_extension_picks_the_kind_and_the_bytes_never_vary() {
    let folder = Folder::with_bytes(&[]);
    for (name, signature) in [
        ("a.svg", &b"<svg "[..]),
        ("a.PNG", b"\x89PNG"),
        ("a.pdf", b"%PDF-"),
    ] {
        let [first, second] = [(); 2].map(|()| {
            assert_eq!(
                folder
                    .run(&format!("draw empty --squares 6 --jumps 2:4,5:1 -o {name}"))
                    .text(),
                ""
            );
            folder.read(name)
        });
        assert!(first.starts_with(signature) && first == second, "{name}");
    }
}

#[test]
fn a_kit_is_more_pages_of_a_pdf_or_more_files() {
    let folder = Folder::with_bytes(&[]);
    folder.run("draw --kit --paper letter -o game.pdf").text();
    let pdf = folder.text("game.pdf");
    assert!(
        pdf.contains("/Count 3")
            && pdf.contains("/MediaBox[0 0 612 792]")
            && pdf.contains("/ToUnicode")
    );
    let run = folder.run("draw --kit --bump -o game.svg");
    assert!(run.stderr.contains("game-kit-2.svg"), "{run:?}");
    assert!(folder.text("game-kit-1.svg").contains("other counters"));
    assert!(folder.text("game-kit-2.svg").contains(">glue<"));
}

#[test]
fn labels_stay_text() {
    let words = b"caf\xe9\r\n\r\n<script>\r\n\x1b[2Jx\r\n\r\n";
    let folder = Folder::with_bytes(&[("words.txt", words)]);
    folder
        .run("draw empty --squares 4 --labels words.txt -o a.svg")
        .text();
    let svg = folder.text("a.svg");
    assert!(svg.contains(">café<") && svg.contains(">&lt;script&gt;<") && !svg.contains('\x1b'));
    let text = piped(words, "draw empty --squares 4 --labels -").text();
    assert!(text.contains("café") && text.contains("<script>") && !text.contains('\x1b'));
}

#[test]
fn one_sheet_becomes_a_board_of_words() {
    let sheet = b"Square;Word;Goes to\r\n1;cow;3\r\n2;hen;\r\n3;pig;\r\n4;;\r\n";
    let folder = Folder::with_bytes(&[("farm.csv", sheet)]);
    let run = folder.run("draw farm.csv -o a.svg");
    assert!(run.stderr.contains("4 squares are assumed"), "{run:?}");
    let svg = folder.text("a.svg");
    assert!(svg.contains(">cow<") && svg.contains(">pig<") && !svg.contains(">5<"));
}

#[test]
fn direction_marks_reach_a_picture_but_not_the_terminal() {
    let marks = ['\u{61c}', '\u{200e}', '\u{200f}'];
    let words = String::from_iter(marks) + "5+3";
    let folder = Folder::with_bytes(&[("words.txt", words.as_bytes())]);
    let draw = "draw empty --squares 2 --labels words.txt";
    let run = folder.run(&format!("{draw} -o a.svg"));
    assert!(!run.stderr.contains("font"), "{run:?}");
    assert!(folder.text("a.svg").contains(&words));
    let text = folder.run(draw).text();
    assert!(text.contains("5+3") && !text.contains(marks));
    folder
        .run(&format!("draw {words}"))
        .refused(&[r"\u{61c}\u{200e}\u{200f}5+3"]);
}

#[test]
fn a_given_font_comes_before_the_built_in_one() {
    let folder = Folder::with_bytes(&[
        ("words.txt", "𝐀\n\u{10fffd}".as_bytes()),
        ("serif.ttf", dejavu::serif::bold()),
    ]);
    let draw = "draw empty --squares 2 --labels words.txt -o a.svg";
    let run = folder.run(&format!("{draw} --font serif.ttf"));
    assert!(
        run.stderr.contains("U+10FFFD") && !run.stderr.contains('𝐀'),
        "{run:?}"
    );
    assert!(
        folder
            .text("a.svg")
            .contains("font-family=\"'DejaVu Serif', 'DejaVu Sans'")
    );
}

#[test]
fn heat_maps_show_the_exact_figures() {
    // With a coin and an exact finish, square 2 needs two turns, and square 1 needs 1 + 2/2.
    let turns = ladders("draw empty --squares 3 --columns 3 --dice d2 --heat turns-left").text();
    assert!(turns.contains("│  2.00›  2.00›  0.00│"), "{turns}");
    let visits = ladders("draw empty --squares 3 --columns 3 --dice d2 --heat visits").text();
    assert!(visits.contains("│  0.50›  1.50›FINISH│"), "{visits}");
    let trapped = ladders("draw empty --dice 2d6 --heat turns-left");
    assert!(trapped.stderr.contains("may never finish") && trapped.text().contains('∞'));
}

#[test]
fn a_refused_run_leaves_the_file_as_it_was() {
    let folder = Folder::with_bytes(&[
        ("a.svg", b"mine"),
        ("three.txt", b"a\nb\nc"),
        ("blank.txt", b"\n \n"),
        ("words.docx", b"PK\x03\x04"),
    ]);
    fs::create_dir(folder.path("a-kit-2.svg")).unwrap();
    for (flags, phrases) in [
        ("--labels none.txt", ["--labels", "none.txt"]),
        ("--labels blank.txt", ["--labels", "empty"]),
        ("--labels words.docx", ["--labels", "plain text"]),
        (
            "empty --squares 2 --labels three.txt",
            ["3 squares", "--squares 3"],
        ),
        ("- --labels -", ["standard input", "--labels"]),
        ("--font three.txt", ["--font", "not a font"]),
        ("--font none.ttf", ["--font", "none.ttf"]),
        ("--paper a5", ["--paper", "letter"]),
        ("--kit", ["a-kit-2.svg", "folder"]),
    ] {
        folder
            .run(&format!("draw {flags} -o a.svg"))
            .refused(&phrases);
        assert_eq!(folder.text("a.svg"), "mine");
    }
    folder
        .run("draw -o a.jpg")
        .refused(&["a.jpg", ".svg, .png or .pdf"]);
    folder.run("draw --kit").refused(&["--output"]);
}

/// Like the real ones, it has wide blank digits and spaces. Its emoji, 😀 and 🐄, are boxes.
const EMOJI_FONT: &[u8] = include_bytes!("fonts/emoji.ttf");

#[test]
fn an_emoji_font_sets_only_emoji_and_no_font_sets_the_numbers() {
    let folder = Folder::with_bytes(&[
        ("emoji.ttf", EMOJI_FONT),
        ("serif.ttf", dejavu::serif::bold()),
        ("sums.txt", "7 × 8\n12 hens".as_bytes()),
        ("cows.txt", "3 🐄\na 😀‍🐄 and 🐄🐄".as_bytes()),
    ]);
    let draw = |flags: &str, name: &str| {
        folder
            .run(&format!("draw empty --squares 2 {flags} -o {name}"))
            .text();
        folder.read(name)
    };
    assert!(
        draw("--labels sums.txt", "a.png") == draw("--labels sums.txt --font emoji.ttf", "a.png")
    );
    let has =
        |flags: &str, font: &str| String::from_utf8_lossy(&draw(flags, "a.pdf")).contains(font);
    assert!(has("--labels cows.txt --font emoji.ttf", "TestEmoji"));
    assert!(has("--font serif.ttf", "DejaVuSerif") && has("--font serif.ttf", "DejaVuSans-Bold"));
}

#[test]
fn a_class_set_is_a_page_for_each_copy_and_one_kit() {
    let words = b"2 + 2\tfour\n\ncow\nhen\npig\n";
    let folder = Folder::with_bytes(&[("words.txt", words), ("one.txt", b"cow")]);
    let set = |seed: u32| {
        folder.run(&format!("draw mini --fill words.txt --copies 3 --seed {seed} --kit --note Whisper -o set.svg")).text();
        ["set", "set-2", "set-3", "set-kit-1", "set-kit-3"]
            .map(|name| folder.text(&format!("{name}.svg")))
    };
    let [first, second, third, rules, key] = set(1);
    assert!(first != second && second != third && first != third);
    assert!(first == set(1)[0] && first != set(2)[0]);
    assert!(first.contains(">2 + 2<") && !first.contains("four"));
    assert!(rules.contains(">Whisper<") && key.contains(">four<"));

    let run = folder.run("draw mini --fill words.txt --copies 4 -o set.pdf");
    assert!(run.stderr.contains("--seed") && folder.text("set.pdf").contains("/Count 4"));
    for (flags, phrase) in [
        ("--fill one.txt --copies 2", "only 1 different page"),
        ("--fill words.txt --copies 0", "1 to 200"),
        ("--fill none.txt", "--fill"),
        ("--copies 2", "--fill"),
    ] {
        folder
            .run(&format!("draw mini {flags} -o no.pdf"))
            .refused(&[phrase]);
    }
}

/// A JPEG of noise, 24 pixels wide and 16 high, whose Exif says to turn it a quarter.
fn sideways_jpeg() -> Vec<u8> {
    let exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let pixels = Vec::from_iter((0..24 * 16 * 3_u32).map(|index| (index * index % 251) as u8));
    let mut bytes = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 100);
    encoder.add_app_segment(1, exif).unwrap();
    encoder
        .encode(&pixels, 24, 16, jpeg_encoder::ColorType::Rgb)
        .unwrap();
    bytes
}

fn blank_png(width: u32, height: u32) -> Vec<u8> {
    let pixmap = tiny_skia::Pixmap::new(width, height).unwrap();
    pixmap.encode_png().unwrap()
}

#[test]
fn pictures_are_found_in_any_case_turned_upright_and_scaled_down() {
    let sun = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><circle r="1"/></svg>"#;
    let folder = Folder::with_bytes(&[
        ("words.txt", "cow\nCafé\nsun\nhen".as_bytes()),
        ("COW.JPG", &sideways_jpeg()),
        ("cafe\u{301}.png", &blank_png(1000, 10)),
        ("sun.svg", sun),
        ("unused.png", b"damaged"),
    ]);
    let run = folder.run("draw empty --squares 4 --labels words.txt --pictures . -o a.svg");
    assert!(run.stderr.contains("no picture of `hen`"), "{run:?}");
    let svg = folder.text("a.svg");
    let size = |rest: &str| {
        let bytes = BASE64_STANDARD
            .decode(rest.split('"').next().unwrap())
            .unwrap();
        let size = imagesize::blob_size(&bytes).unwrap();
        (size.width, size.height)
    };
    let sizes = Vec::from_iter(svg.split(";base64,").skip(1).map(size));
    assert_eq!(sizes, [(16, 24), (500, 5), (800, 400)]);
    assert!(svg.contains(">cow<"));
}

#[test]
fn every_bad_picture_is_named_and_nothing_is_written() {
    let (jpeg, png) = (sideways_jpeg(), blank_png(40, 40));
    let mut huge = png.clone();
    huge[16..24].copy_from_slice(&[0, 0, 64, 0, 0, 0, 64, 0]);
    let folder = Folder::with_bytes(&[
        ("words.txt", b"a\nb\nc\nd"),
        ("a.jpg", &jpeg[..jpeg.len() * 2 / 3]),
        ("b.png", &png[..png.len() / 2]),
        ("c.svg", b"<svg"),
        ("d.png", &huge),
    ]);
    let faults = [
        "a.jpg is damaged",
        "b.png is damaged",
        "c.svg is damaged",
        "d.png is too large",
    ];
    folder
        .run("draw mini --fill words.txt --pictures . -o set.pdf")
        .refused(&faults);
    folder
        .run("draw mini --pictures none -o set.pdf")
        .refused(&["--pictures", "none"]);
    assert!(!folder.path("set.pdf").exists());
}

#[test]
fn a_picture_inside_an_svg_has_the_limit_on_pixels() {
    let huge = std::fs::read("tests/samples/huge-inside.svg").unwrap();
    let folder = Folder::with_bytes(&[("cow.svg", &huge), ("words.txt", b"cow")]);
    folder
        .run("draw --labels words.txt --pictures . -o board.png")
        .refused(&["megapixels"]);
}

#[test]
fn a_language_is_a_tag_or_a_corrected_catalog() {
    let folder = Folder::with(&[("es.ftl", "board-finish = LLEGADA")]);
    assert!(
        folder
            .run("draw mini --lang es_MX")
            .text()
            .contains("SALIDA")
    );
    assert!(
        folder
            .run("draw mini --lang es.ftl")
            .text()
            .contains("LLEGADA")
    );
    folder.run("draw --lang xx").refused(&["de, en, es"]);
    let told = folder
        .run("play mini --bots 2 --seed 1 --plain --lang de")
        .text();
    assert!(
        told.contains("würfelt") && !told.contains("rolls"),
        "{told}"
    );
}

#[test]
fn a_character_that_no_font_has_is_never_printed() {
    // No font has this one, which Unicode has not given out.
    let folder = Folder::with(&[("words.txt", "cow\n\u{5ffff}")]);
    folder
        .run("draw mini --labels words.txt -o a.pdf")
        .refused(&["U+5FFFF", "install", "--font"]);
    assert!(!folder.path("a.pdf").exists());
}

#[test]
fn cards_bring_their_rules_and_every_note() {
    let folder = Folder::with(&[("quiz.txt", "Pregunta\tRespuesta\n6 x 7\t42\n2 + 2\t4")]);
    folder
        .run("draw mini --fill quiz.txt --cards --note Uno --note Dos --paper f4 -o a.svg")
        .text();
    let [rules, cards] =
        ["a-kit-1.svg", "a-cards-1.svg"].map(|name| fs::read_to_string(folder.path(name)).unwrap());
    assert!(
        rules.contains("Shuffle the cards") && rules.contains(">Uno<") && rules.contains(">Dos<")
    );
    assert!(cards.contains(">6 x 7<") && cards.contains("0 0 609.4 935.4"));
    folder
        .run("draw mini --cards -o b.pdf")
        .refused(&["--fill"]);
}

/// The PNG in the first square of `svg` that has one.
fn embedded(svg: &str) -> (u32, u32, Vec<u8>) {
    let data = svg
        .split_once("image/png;base64,")
        .unwrap()
        .1
        .split_once('"')
        .unwrap()
        .0;
    let mut reader = png::Decoder::new(std::io::Cursor::new(BASE64_STANDARD.decode(data).unwrap()))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    (frame.width, frame.height, pixels)
}

#[test]
fn a_picture_is_found_loosely_turned_upright_and_made_grey() {
    let red = [200, 0, 0, 255].repeat(2);
    // Exif that says to turn a quarter to the right.
    let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0".to_vec();
    let (mut as_png, mut as_webp) = (Vec::new(), Vec::new());
    let mut encoder = png::Encoder::new(&mut as_png, 2, 1);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().unwrap();
    writer.write_chunk(png::chunk::eXIf, &exif).unwrap();
    writer.write_image_data(&red).unwrap();
    drop(writer);
    let mut encoder = image_webp::WebPEncoder::new(&mut as_webp);
    encoder.set_exif_metadata(exif);
    encoder
        .encode(&red, 2, 1, image_webp::ColorType::Rgba8)
        .unwrap();
    for (name, bytes) in [("Pina_colada.png", as_png), ("piña-colada.webp", as_webp)] {
        let folder = Folder::with_bytes(&[(name, &bytes), ("words.txt", "piña colada".as_bytes())]);
        for (theme, pixel) in [("color", [200, 0, 0, 255]), ("bw", [60, 60, 60, 255])] {
            folder
                .run(&format!(
                    "draw mini --labels words.txt --pictures . --theme {theme} -o a.svg"
                ))
                .text();
            let svg = fs::read_to_string(folder.path("a.svg")).unwrap();
            assert_eq!(embedded(&svg), (1, 2, pixel.repeat(2)), "{name}");
            fs::remove_file(folder.path("a.svg")).unwrap();
        }
    }
}
