//! A page that is spread over several sheets.

use kurbo::{Point, Rect, Size};

use super::canvas::{Background, Canvas, fill, lettering, stroke};
use super::palette::WHITE;
use super::{Options, Paper, Picture};

pub const MOST_SHEETS: u32 = 36;

/// Sheets in rows, whose printed parts meet once their margins are cut or covered.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tiling {
    pub sheet: Size,
    columns: u32,
    rows: u32,
}

impl Tiling {
    /// Every way to lay out at most the sheets that `options` ask for. A row of seven would be mostly
    /// blank.
    pub fn all(options: &Options) -> impl Iterator<Item = Self> {
        let count = options.poster.unwrap_or(1).clamp(1, MOST_SHEETS);
        let upright = options.paper.unwrap_or_default().size();
        let sheets = [upright, Size::new(upright.height, upright.width)];
        let grids = (1..=count)
            .flat_map(move |columns| (1..=count / columns).map(move |rows| (columns, rows)));
        grids.flat_map(move |(columns, rows)| {
            sheets.map(|sheet| Self {
                sheet,
                columns,
                rows,
            })
        })
    }

    pub fn count(self) -> u32 {
        self.columns * self.rows
    }

    fn printed(self) -> Rect {
        self.sheet.to_rect().inset(-Paper::MARGIN)
    }

    /// The size of the sheets when they are joined.
    pub fn whole(self) -> Size {
        let more = |count: u32| f64::from(count - 1);
        self.sheet
            + Size::new(
                more(self.columns) * self.printed().width(),
                more(self.rows) * self.printed().height(),
            )
    }

    /// The sheets of a `page` of the [whole](Self::whole) size, row by row.
    pub fn cut(self, page: &Picture, options: &Options) -> Vec<Picture> {
        let cells =
            (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (row, column)));
        cells
            .map(|(row, column)| self.tile(page, row, column, options))
            .collect()
    }

    fn tile(self, page: &Picture, row: u32, column: u32, options: &Options) -> Picture {
        /// The picture runs this far under the next sheet, so that a crooked cut leaves no gap.
        const OVERLAP: f64 = 6.0;
        let (printed, Size { width, height }) = (self.printed(), self.sheet);
        let Rect { x0, y0, x1, y1 } = printed;
        let mut canvas = Canvas::new(options);
        let corner = Point::new(
            -f64::from(column) * printed.width(),
            -f64::from(row) * printed.height(),
        );
        canvas.place(Canvas::of(page), corner, 1.0);
        // A viewer rounds the sheet up to whole pixels.
        let beyond = self.sheet.to_rect().inset(OVERLAP);
        canvas
            .shape(fill(WHITE))
            .rect(Rect { y1: y0, ..beyond })
            .rect(Rect { x1: x0, ..beyond })
            .rect(Rect {
                x0: x1 + OVERLAP,
                ..beyond
            })
            .rect(Rect {
                y0: y1 + OVERLAP,
                ..beyond
            });
        let quiet = options.theme.palette().quiet;
        let cuts = canvas.shape(stroke(quiet, 0.6).dashed(4.0));
        if row > 0 {
            cuts.line(&[Point::new(0.0, y0), Point::new(width, y0)]);
        }
        if column > 0 {
            cuts.line(&[Point::new(x0, 0.0), Point::new(x0, height)]);
        }
        let words = options.say(message!(
            "poster-tile",
            row = row + 1,
            rows = self.rows,
            column = column + 1,
            columns = self.columns
        ));
        let lines = options
            .metrics()
            .wrap(&words, printed.width(), Paper::SMALLEST_WORDS);
        for (index, line) in (0..).zip(lines) {
            let at = Point::new(width / 2.0, y1 + 13.0 + 9.0 * f64::from(index));
            canvas.text(&line, at, lettering(Paper::SMALLEST_WORDS, quiet));
        }
        canvas.finish(Background::Paper, self.sheet, &page.description, options)
    }
}
