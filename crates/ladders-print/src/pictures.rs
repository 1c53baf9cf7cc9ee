//! A folder of pictures. Each picture is decoded, which shows any damage, and scaled down,
//! since every square of every page holds a copy.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};
use imagesize::ImageType;
use ladders::formatting::{listed, quoted};
use ladders::{Game, draw};
use resvg::tiny_skia::{ColorU8, FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{self, ImageHrefResolver, Tree};
use unicode_normalization::UnicodeNormalization;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::render::make_grey;
use crate::{Error, Fonts, Printed, Warning};

/// Of two pictures with one name, the earlier kind is used.
const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "webp", "svg"];
const MOST_MB: u64 = 25;
const MOST_MEGAPIXELS: usize = 50;
/// A picture is halved until it is no larger. Half of this is 300 dots an inch in a 34 mm square.
const LONGEST_SIDE: u32 = 800;
const JPEG_QUALITY: u8 = 90;
const DAMAGED: &str = "is damaged, or is not a PNG, JPEG, WebP or SVG; save it again or remove it";

/// Gives `options` the pictures in `folder` that are named after the words to be printed.
pub fn load(
    folder: &Path,
    game: &Game,
    fonts: &Fonts,
    options: &mut draw::Options,
    printed: &mut Printed,
) -> Result<(), Error> {
    let unreadable = |error: std::io::Error| Error::UnreadableFolder(folder.into(), error.kind());
    let files = files_in(folder).map_err(unreadable)?;
    let labels: BTreeSet<_> = match &options.class_set {
        Some(set) => set.cards.iter().map(|card| &card.label).collect(),
        None => game.board().labels().values().collect(),
    };
    let (mut faults, mut without) = (Vec::new(), Vec::new());
    // macOS writes an accent in a file's name as a character of its own.
    let decomposed = |text: &str| String::from_iter(text.nfd());
    let stem = |path: &PathBuf| decomposed(&path.file_stem().unwrap_or_default().to_string_lossy());
    let words = Vec::from_iter(labels.iter().map(|label| decomposed(label)));
    let found = draw::match_pictures(&words, &Vec::from_iter(files.iter().map(stem)));
    for (&label, index) in labels.iter().zip(found) {
        let Some(path) = index.map(|index| &files[index]) else {
            without.push(quoted(label));
            continue;
        };
        printed.pictures.push(path.clone());
        match data_url(path, fonts, options.theme) {
            Ok(url) => options.images.insert(label, url)?,
            Err(why) => faults.push(format!("{} {why}", path.display())),
        }
    }
    if !faults.is_empty() {
        return Err(Error::BadPictures(faults));
    } else if without.len() == labels.len() {
        printed.warnings.push(Warning::NoPictures(folder.into()));
    } else if !without.is_empty() {
        let note = format!(
            "{} has no picture of {}",
            folder.display(),
            listed(&without)
        );
        printed.notes.push(note);
    }
    Ok(())
}

fn files_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let extension = path.extension().unwrap_or_default();
        let rank = EXTENSIONS
            .iter()
            .position(|end| extension.eq_ignore_ascii_case(end));
        files.extend(rank.filter(|_| path.is_file()).map(|rank| (rank, path)));
    }
    files.sort();
    Ok(files.into_iter().map(|(_, path)| path).collect())
}

fn data_url(path: &Path, fonts: &Fonts, theme: draw::Theme) -> Result<String, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take((MOST_MB << 20) + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot be read: {}", error.kind()))?;
    if bytes.len() as u64 > MOST_MB << 20 || has_too_many_pixels(&bytes) {
        return Err(too_large());
    }
    // By the content, since a download's extension is often wrong.
    let pixmap = match imagesize::image_type(&bytes) {
        Ok(ImageType::Png) => Pixmap::decode_png(&bytes).ok(),
        Ok(ImageType::Webp) => decode_webp(&bytes),
        Ok(ImageType::Jpeg) => decode_jpeg(&bytes),
        _ => parse_svg(&bytes, fonts)?.and_then(|tree| render_svg(&tree)),
    };
    let mut pixmap = pixmap
        .and_then(|whole| upright(scaled_down(whole)?, &bytes))
        .ok_or(DAMAGED)?;
    if theme == draw::Theme::Ink {
        make_grey(&mut pixmap);
    }
    let (kind, encoded) = encode(&pixmap).ok_or(DAMAGED)?;
    Ok(format!(
        "data:image/{kind};base64,{}",
        BASE64_STANDARD.encode(encoded)
    ))
}

fn decode_jpeg(bytes: &[u8]) -> Option<Pixmap> {
    // Unless it is strict, the decoder fills the missing part of a cut file with grey.
    let options = DecoderOptions::default().set_strict_mode(true);
    let options = options.jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    let (data, info) = (decoder.decode().ok()?, decoder.info()?);
    let size = IntSize::from_wh(info.width.into(), info.height.into())?;
    Pixmap::from_vec(data, size)
}

fn decode_webp(bytes: &[u8]) -> Option<Pixmap> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).ok()?;
    let mut data = vec![0; decoder.output_buffer_size()?];
    decoder.read_image(&mut data).ok()?;
    let (width, height) = decoder.dimensions();
    let mut pixmap = Pixmap::new(width, height)?;
    let colours = data.chunks(3 + usize::from(decoder.has_alpha()));
    for (pixel, colour) in pixmap.pixels_mut().iter_mut().zip(colours) {
        let alpha = colour.get(3).copied().unwrap_or(u8::MAX);
        *pixel = ColorU8::from_rgba(colour[0], colour[1], colour[2], alpha).premultiply();
    }
    Some(pixmap)
}

/// A phone stores its pixels as the sensor lay, and says in the `file`'s Exif which way is up.
fn upright(pixmap: Pixmap, file: &[u8]) -> Option<Pixmap> {
    let exif = exif::Reader::new().read_from_container(&mut Cursor::new(file));
    let orientation = exif.ok().and_then(|exif| {
        let field = exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?;
        field.value.get_uint(0)
    });
    let [sx, ky, kx, sy] = match orientation {
        Some(2) => [-1.0, 0.0, 0.0, 1.0],
        Some(3) => [-1.0, 0.0, 0.0, -1.0],
        Some(4) => [1.0, 0.0, 0.0, -1.0],
        Some(5) => [0.0, 1.0, 1.0, 0.0],
        Some(6) => [0.0, 1.0, -1.0, 0.0],
        Some(7) => [0.0, -1.0, -1.0, 0.0],
        Some(8) => [0.0, -1.0, 1.0, 0.0],
        _ => return Some(pixmap),
    };
    transformed(&pixmap, Transform::from_row(sx, ky, kx, sy, 0.0, 0.0))
}

fn has_too_many_pixels(bytes: &[u8]) -> bool {
    imagesize::blob_size(bytes)
        .is_ok_and(|size| size.width.saturating_mul(size.height) > MOST_MEGAPIXELS * 1_000_000)
}

fn too_large() -> String {
    format!("is too large; scale it down to at most {MOST_MB} MB and {MOST_MEGAPIXELS} megapixels")
}

/// The pictures inside an SVG have the same limit as any other.
fn parse_svg(bytes: &[u8], fonts: &Fonts) -> Result<Option<Tree>, String> {
    let is_too_large = AtomicBool::new(false);
    let usual = ImageHrefResolver::default_data_resolver();
    let mut resolvers = fonts.resolvers();
    resolvers.image_href.resolve_data = Box::new(|kind, data, options, resolvers| {
        is_too_large.fetch_or(has_too_many_pixels(&data), Ordering::Relaxed);
        usual(kind, data, options, resolvers)
    });
    // Read as nested, it cannot bring other files of this computer into the picture.
    let tree = Tree::from_data_nested(bytes, &usvg::Options::default(), &resolvers).ok();
    if is_too_large.load(Ordering::Relaxed) {
        Err(too_large())
    } else {
        Ok(tree)
    }
}

fn render_svg(tree: &Tree) -> Option<Pixmap> {
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = LONGEST_SIDE as f32 / width.max(height);
    let mut pixmap = Pixmap::new(
        (width * scale).ceil() as u32,
        (height * scale).ceil() as u32,
    )?;
    resvg::render(
        tree,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    Some(pixmap)
}

/// Halving with bilinear filtering averages every pixel, where one large step would skip most.
fn scaled_down(mut pixmap: Pixmap) -> Option<Pixmap> {
    while pixmap.width().max(pixmap.height()) > LONGEST_SIDE {
        let [x, y] =
            [pixmap.width(), pixmap.height()].map(|side| side.div_ceil(2) as f32 / side as f32);
        pixmap = transformed(&pixmap, Transform::from_scale(x, y))?;
    }
    Some(pixmap)
}

fn transformed(source: &Pixmap, transform: Transform) -> Option<Pixmap> {
    let whole = IntSize::from_wh(source.width(), source.height())?.to_int_rect(0, 0);
    let area = whole.to_rect().transform(transform)?;
    let mut pixmap = Pixmap::new(area.width().round() as u32, area.height().round() as u32)?;
    let paint = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..PixmapPaint::default()
    };
    let transform = transform.post_translate(-area.x(), -area.y());
    pixmap.draw_pixmap(0, 0, source.as_ref(), &paint, transform, None);
    Some(pixmap)
}

/// PNG, unless the picture is opaque and JPEG is smaller, as it is for a photograph.
fn encode(pixmap: &Pixmap) -> Option<(&'static str, Vec<u8>)> {
    let (png, mut jpeg) = (pixmap.encode_png().ok()?, Vec::new());
    if pixmap.pixels().iter().all(|pixel| pixel.is_opaque()) {
        let (width, height) = (pixmap.width() as u16, pixmap.height() as u16);
        let encoder = jpeg_encoder::Encoder::new(&mut jpeg, JPEG_QUALITY);
        encoder
            .encode(pixmap.data(), width, height, jpeg_encoder::ColorType::Rgba)
            .ok()?;
        if jpeg.len() < png.len() {
            return Some(("jpeg", jpeg));
        }
    }
    Some(("png", png))
}
