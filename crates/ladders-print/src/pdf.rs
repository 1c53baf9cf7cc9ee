//! Our own SVG into PDF: flat colours, pictures, and glyphs that keep their text.

use std::collections::HashMap;

use krilla::Document;
use krilla::blend::BlendMode;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use ladders::draw::Picture;
use resvg::tiny_skia::PathSegment;
use resvg::usvg::layout::PositionedGlyph;
use resvg::usvg::{self, FontKey, FontResolver, Group, ImageKind, Node};

use crate::render::{cannot_draw, parse};
use crate::{Error, Fonts};

/// A PDF of pictures that were drawn with these `fonts`.
pub fn pdf(pages: &[Picture], title: &str, fonts: &Fonts) -> Result<Vec<u8>, Error> {
    let mut pdf = Pdf::new(title, fonts);
    pages.iter().try_for_each(|page| pdf.add_page(page))?;
    pdf.finish()
}

pub struct Pdf<'a> {
    document: Document,
    painter: Painter<'a>,
}

impl<'a> Pdf<'a> {
    pub fn new(title: &str, fonts: &'a Fonts) -> Self {
        let mut document = Document::new();
        let metadata = Metadata::new().title(title.to_owned());
        document.set_metadata(metadata.creator("Ladders".to_owned()));
        let painter = Painter {
            fonts,
            embedded: HashMap::new(),
            is_grey: false,
        };
        Self { document, painter }
    }

    pub fn add_page(&mut self, picture: &Picture) -> Result<(), Error> {
        let (width, height) = picture.size();
        let size = Size::from_wh(width as f32, height as f32)
            .ok_or_else(|| cannot_draw("it has no size"))?;
        let tree = parse(picture, self.painter.fonts)?;
        self.painter.is_grey = picture.is_black_and_white();
        let mut page = self.document.start_page_with(PageSettings::new(size));
        let (mut surface, scale) = (page.surface(), size.width() / tree.size().width());
        surface.push_transform(&Transform::from_scale(scale, scale));
        self.painter.group(tree.root(), &mut surface);
        surface.pop();
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, Error> {
        self.document.finish().map_err(cannot_draw)
    }
}

struct Painter<'a> {
    fonts: &'a Fonts,
    embedded: HashMap<FontKey, Option<Font>>,
    is_grey: bool,
}

impl Painter<'_> {
    fn group(&mut self, group: &Group, surface: &mut Surface) {
        let usvg::Transform {
            sx,
            ky,
            kx,
            sy,
            tx,
            ty,
        } = group.transform();
        surface.push_transform(&Transform::from_row(sx, ky, kx, sy, tx, ty));
        for node in group.children() {
            match node {
                Node::Group(inner) => self.group(inner, surface),
                Node::Path(path) => draw_path(path, surface),
                Node::Image(image) => _ = draw_image(image, surface),
                Node::Text(text) => {
                    for span in text.layouted() {
                        surface.set_fill(span.fill.as_ref().map(fill));
                        surface.set_stroke(None);
                        for run in span.positioned_glyphs.chunk_by(|a, b| a.font == b.font) {
                            // On white, this keeps an emoji's brightness and drops its colour.
                            let drops_colour = self.is_grey && self.fonts.is_emoji(run[0].font);
                            if drops_colour {
                                surface.push_blend_mode(BlendMode::Luminosity);
                            }
                            self.glyphs(run, surface);
                            if drops_colour {
                                surface.pop();
                            }
                        }
                    }
                }
            }
        }
        surface.pop();
    }

    fn glyphs(&mut self, run: &[PositionedGlyph], surface: &mut Surface) {
        let load = |key: &FontKey| {
            FontResolver::load(self.fonts, *key)
                .and_then(|file| Font::new(file.data.into(), file.index))
        };
        let Some(font) = self
            .embedded
            .entry(run[0].font)
            .or_insert_with_key(load)
            .clone()
        else {
            return;
        };
        let (size, origin) = (run[0].font_size(), run[0].transform());
        let text = String::from_iter(run.iter().map(|glyph| &*glyph.text));
        // One glyph of a cluster has its text, and the others share that.
        let (mut glyphs, mut cluster, mut next_x) = (Vec::new(), text.len()..text.len(), None);
        for glyph in run.iter().rev() {
            if !glyph.text.is_empty() {
                cluster = cluster.start - glyph.text.len()..cluster.start;
            }
            let at = glyph.transform();
            let advance = (next_x.replace(at.tx).unwrap_or(at.tx) - at.tx) / size;
            let rise = (origin.ty - at.ty) / size;
            glyphs.push(KrillaGlyph::new(
                GlyphId::new(glyph.id.0),
                advance,
                0.0,
                rise,
                0.0,
                cluster.clone(),
                None,
            ));
        }
        glyphs.reverse();
        surface.draw_glyphs(
            Point::from_xy(origin.tx, origin.ty),
            &glyphs,
            font,
            &text,
            size,
            false,
        );
    }
}

fn draw_path(path: &usvg::Path, surface: &mut Surface) {
    let mut outline = PathBuilder::new();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => outline.move_to(to.x, to.y),
            PathSegment::LineTo(to) => outline.line_to(to.x, to.y),
            PathSegment::QuadTo(a, to) => outline.quad_to(a.x, a.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => outline.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => outline.close(),
        }
    }
    surface.set_fill(path.fill().map(fill));
    surface.set_stroke(path.stroke().map(|stroke| Stroke {
        paint: paint(stroke.paint()),
        width: stroke.width().get(),
        opacity: opacity(stroke.opacity()),
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: stroke.dasharray().map(|lengths| StrokeDash {
            array: lengths.to_vec(),
            offset: 0.0,
        }),
        ..Stroke::default()
    }));
    outline
        .finish()
        .filter(|_| path.is_visible())
        .inspect(|outline| surface.draw_path(outline));
}

fn draw_image(image: &usvg::Image, surface: &mut Surface) -> Option<()> {
    let decoded = match image.kind() {
        ImageKind::PNG(bytes) => Image::from_png(bytes.clone().into(), true),
        ImageKind::JPEG(bytes) => Image::from_jpeg(bytes.clone().into(), true),
        _ => return None,
    };
    surface.draw_image(
        decoded.ok()?,
        Size::from_wh(image.size().width(), image.size().height())?,
    );
    Some(())
}

fn fill(fill: &usvg::Fill) -> Fill {
    Fill {
        paint: paint(fill.paint()),
        opacity: opacity(fill.opacity()),
        ..Fill::default()
    }
}

fn paint(paint: &usvg::Paint) -> Paint {
    match paint {
        usvg::Paint::Color(color) => rgb::Color::new(color.red, color.green, color.blue).into(),
        _ => rgb::Color::black().into(),
    }
}

fn opacity(opacity: usvg::Opacity) -> NormalizedF32 {
    NormalizedF32::new(opacity.get()).unwrap_or(NormalizedF32::ONE)
}
