//! Chooses the size and style of the squares for the room that there is.

use unicode_width::UnicodeWidthStr;

use super::{TerminalOptions, square_text};
use crate::draw::actions;
use crate::{Game, Jump};

/// The widest that labels can make a square.
const WIDEST: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct CellFormat {
    /// Squares in a row.
    pub columns: u32,
    /// The width of a square, without the column that parts it from the next.
    pub width: usize,
    /// The lines of a square.
    pub height: usize,
    /// Whether there are lines between the squares.
    pub ruled: bool,
    /// Whether a jump's destination is below the square's number, and not beside it.
    pub stacked: bool,
}

impl CellFormat {
    /// The roomiest format that fits. It does not depend on where the pieces are, so the board
    /// keeps still during a game.
    pub fn choose(game: &Game, options: &TerminalOptions, height: Option<usize>) -> Self {
        let board = game.board();
        let digits = |number: u32| number.ilog10() as usize + 1;
        let sign = |jump: &Jump| digits(jump.from) + 1 + digits(jump.to);
        let figure = |square| Some(options.heat.as_ref()?.text(square)?.width());
        let figures = (1..=board.squares()).filter_map(figure);
        let below = figures.fold(digits(board.squares()) + 2, usize::max);
        let symbol = |(square, action)| digits(square) + 1 + actions::symbol(action).width();
        let signs = board
            .jumps()
            .iter()
            .map(sign)
            .chain(actions::shown(game).map(symbol));
        let beside = signs.fold(
            below.max(options.language.say(&message!("board-finish")).width()),
            usize::max,
        );

        let own = board.columns().min(board.squares());
        let plain = Self {
            columns: own,
            width: beside,
            height: 2,
            ruled: false,
            stacked: false,
        };
        let narrow = Self {
            width: below,
            stacked: true,
            ..plain
        };
        let ruled = |format| Self {
            ruled: true,
            ..format
        };
        let mut formats = vec![ruled(plain), ruled(narrow), plain, narrow];
        if options.heat.is_none() {
            formats.insert(0, ruled(plain).with_labels(game, options));
            formats.push(Self { height: 1, ..plain });
        }
        let fits_across = |format: &Self| format.columns <= format.columns_in(options.width);
        if !formats.iter().any(fits_across) {
            for format in &mut formats {
                // Rows of five or ten keep the numbers easy to find.
                let most = format.columns_in(options.width).max(1);
                format.columns = if most >= 5 { most / 5 * 5 } else { most };
            }
        }
        let rows = |format: &Self| board.squares().div_ceil(format.columns);
        let fits_down =
            |format: &Self| height.is_none_or(|height| rows(format) <= format.rows_in(height));
        formats.retain(fits_across);
        // When rows must be left out, two lines a square still leave room for the pieces.
        let scrolled = formats.iter().copied().find(|format| !format.ruled);
        let single = Self {
            columns: 1,
            ..narrow
        };
        formats
            .into_iter()
            .find(fits_down)
            .or(scrolled)
            .unwrap_or(single)
    }

    /// This format, as much wider and taller as the words need and the terminal allows.
    fn with_labels(self, game: &Game, options: &TerminalOptions) -> Self {
        let squares = 1..=game.board().squares();
        let lines = squares
            .clone()
            .flat_map(|square| square_text(game, square, usize::MAX, &options.language));
        let Some(longest) = lines.map(|line| line.width()).max() else {
            return self;
        };
        let room = (options.width.saturating_sub(1) / self.columns as usize).saturating_sub(1);
        let width = longest.min(room).min(WIDEST).max(self.width);
        let lines = squares
            .map(|square| square_text(game, square, width, &options.language).len())
            .max();
        let height = 1
            + lines.unwrap_or(1).min(options.label_lines).max(1)
            + usize::from(!options.pieces.is_empty());
        Self {
            width,
            height,
            ..self
        }
    }

    fn columns_in(self, width: usize) -> u32 {
        (width.saturating_sub(self.ruled.into()) / (self.width + 1)).min(10_000) as u32
    }

    pub fn rows_in(self, height: usize) -> u32 {
        let rule = usize::from(self.ruled);
        (height.saturating_sub(rule) / (self.height + rule)).min(10_000) as u32
    }
}
