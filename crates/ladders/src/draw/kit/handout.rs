//! Pages of headings, paragraphs and small tables.

use super::sheet::{KitSheet, LINE};
use crate::draw::canvas::{Align, lettering};
use crate::draw::{Options, Picture};

/// The margin beside a table, and the gap between its columns, in font sizes.
const COLUMN_GAP: f64 = 1.6;
/// The height of a section's heading and the space after the section, in font sizes.
const SECTION_FRAME: f64 = 3.8;
/// Text is this much smaller than on the kit's sheets, which are for children.
const TEXT_SCALE: f64 = 0.86;

/// A text for students.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handout {
    /// It heads each page.
    pub title: String,
    /// In order.
    pub sections: Vec<Section>,
}

/// A heading, paragraphs, and then perhaps a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    /// A few words.
    pub heading: String,
    /// Plain text.
    pub paragraphs: Vec<String>,
    /// The names of the table's columns, if they have names.
    pub header: Vec<String>,
    /// The table's cells.
    pub rows: Vec<Vec<String>>,
}

/// Sets `text` on as many sheets as it needs. `reader` is the name to put under the title.
pub fn handout(text: &Handout, reader: Option<&str>, options: &Options) -> Vec<Picture> {
    let mut pages = Pages {
        finished: Vec::new(),
        sheet: blank(&text.title, options),
        title: &text.title,
    };
    if let Some(name) = reader {
        pages.sheet.subtitle(name);
    }
    text.sections.iter().for_each(|section| pages.add(section));
    pages.finished.push(pages.sheet.finish());
    pages.finished
}

fn blank<'a>(title: &'a str, options: &'a Options) -> KitSheet<'a> {
    let mut sheet = KitSheet::new(title, options);
    sheet.font_size *= TEXT_SCALE;
    sheet
}

struct Pages<'a> {
    finished: Vec<Picture>,
    sheet: KitSheet<'a>,
    title: &'a str,
}

impl Pages<'_> {
    /// Turns the page unless it has room for `height` font sizes.
    fn reserve(&mut self, height: f64) {
        if self.sheet.room.height() < height * self.sheet.font_size {
            let next = blank(self.title, self.sheet.options);
            let full = std::mem::replace(&mut self.sheet, next);
            self.finished.push(full.finish());
        }
    }

    fn add(&mut self, section: &Section) {
        /// A longer table may be split between pages.
        const ROWS_KEPT_TOGETHER: usize = 24;
        let (metrics, size) = (self.sheet.options.metrics(), self.sheet.font_size);
        let width = self.sheet.room.width();
        let wrapped = |text: &String| metrics.wrap(text, width, size).len() + 1;
        let lines: usize = section.paragraphs.iter().map(wrapped).sum();
        let rows = section.rows.len().min(ROWS_KEPT_TOGETHER);
        self.reserve(SECTION_FRAME + LINE * (lines + rows) as f64);

        self.sheet.heading(&section.heading);
        for paragraph in &section.paragraphs {
            self.sheet.paragraph(paragraph, 0.0, size);
            self.sheet.take(size * LINE / 3.0);
        }
        let widths = (0..section.rows.first().map_or(0, Vec::len)).map(|column| {
            let cells = section.rows.iter().map(|row| metrics.width(&row[column]));
            let name = section
                .header
                .get(column)
                .map(|name| metrics.bold().width(name));
            cells.chain(name).fold(0.0, f64::max)
        });
        // Columns with no names are those of a grid, and are evenly spaced.
        let mut widths: Vec<_> = widths.collect();
        if section.header.is_empty() {
            let widest = widths.iter().copied().fold(0.0, f64::max);
            widths.fill(widest);
        } else if !section.rows.is_empty() {
            self.row(&section.header, &widths, true);
        }
        for row in &section.rows {
            self.row(row, &widths, false);
        }
    }

    fn row(&mut self, cells: &[String], widths: &[f64], is_bold: bool) {
        self.reserve(LINE);
        let size = self.sheet.font_size;
        let style = lettering(size, self.sheet.options.theme.palette().ink).aligned(Align::Left);
        let style = if is_bold { style.bold() } else { style };
        let mut at = self.sheet.take(LINE * size).origin() + (0.0, LINE * size / 2.0);
        for (cell, width) in cells.iter().zip(widths) {
            at.x += COLUMN_GAP * size;
            self.sheet.canvas.text(cell, at, style);
            at.x += width * size;
        }
    }
}
