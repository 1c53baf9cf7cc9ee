//! SVG into PNG.

use ladders::draw::Picture;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

use crate::{Error, Fonts};

const PRINT_DPI: f64 = 300.0;
/// A screen picture is drawn this much larger than its SVG, to stay sharp on dense displays.
const SCREEN_SCALE: f64 = 2.0;
/// These keep the largest boards within what memory and picture viewers can take.
const MOST_PIXELS: f64 = 25e6;
const LONGEST_SIDE: f64 = 32_000.0;

pub fn parse(picture: &Picture, fonts: &Fonts) -> Result<Tree, Error> {
    fonts.set(picture.svg()).map_err(cannot_draw)
}

/// Gives each pixel its luma, by Rec. 601.
pub fn make_grey(pixmap: &mut Pixmap) {
    for [red, green, blue, _] in pixmap.data_mut().as_chunks_mut().0 {
        let luma = 77 * u16::from(*red) + 150 * u16::from(*green) + 29 * u16::from(*blue);
        [*red, *green, *blue] = [(luma >> 8) as u8; 3];
    }
}

pub fn cannot_draw(why: impl std::fmt::Display) -> Error {
    Error::Render(why.to_string())
}

/// A PNG of a picture that has a white sheet behind it, and was drawn with these `fonts`.
pub fn png(picture: &Picture, fonts: &Fonts) -> Result<Vec<u8>, Error> {
    let tree = parse(picture, fonts)?;
    let (width, height) = picture.size();
    let wanted = if picture.on_paper() {
        PRINT_DPI / 72.0
    } else {
        SCREEN_SCALE
    };
    let scale = wanted
        .min((MOST_PIXELS / (width * height)).sqrt())
        .min(LONGEST_SIDE / width.max(height));
    let [across, down] = [width, height].map(|side| (side * scale).round().max(1.0) as u32);
    let mut pixels = Pixmap::new(across, down).ok_or_else(|| cannot_draw("it is too large"))?;
    let fit = Transform::from_scale(
        across as f32 / tree.size().width(),
        down as f32 / tree.size().height(),
    );
    resvg::render(&tree, fit, &mut pixels.as_mut());

    if picture.is_black_and_white() {
        make_grey(&mut pixels);
    }

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, across, down);
    encoder.set_color(png::ColorType::Rgb);
    if picture.on_paper() {
        // So that it prints at the size of the paper.
        let per_metre = (PRINT_DPI / 0.0254).round() as u32;
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit: png::Unit::Meter,
        }));
    }
    // Every picture that is saved has a white sheet behind it.
    let (rgba, _) = pixels.data().as_chunks::<4>();
    let opaque = Vec::from_iter(rgba.iter().flat_map(|&[rgb @ .., _]| rgb));
    let mut writer = encoder.write_header().map_err(cannot_draw)?;
    writer.write_image_data(&opaque).map_err(cannot_draw)?;
    writer.finish().map_err(cannot_draw)?;
    Ok(bytes)
}
