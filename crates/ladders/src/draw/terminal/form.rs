//! Chooses the size and style of the squares for the room that there is.

use unicode_width::UnicodeWidthStr;

use super::{TerminalOptions, columns};
use crate::Game;
use crate::draw::text;

/// The widest that labels can make a square.
const WIDEST: usize = 16;
/// The most lines that labels can add to a square.
const LABEL_LINES: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Form {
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

impl Form {
    /// The roomiest form that fits. It does not depend on where the pieces are, so the board
    /// keeps still during a game.
    pub fn choose(game: &Game, options: &TerminalOptions, height: Option<usize>) -> Self {
        let board = game.board();
        let digits = |number: u32| number.ilog10() as usize + 1;
        let signs = board
            .jumps()
            .iter()
            .map(|jump| digits(jump.from) + 1 + digits(jump.to));
        let figures = options
            .heat
            .iter()
            .flat_map(|heat| (1..=board.squares()).filter_map(|square| heat.text(square)));
        let figure = figures.map(|figure| figure.width()).max().unwrap_or(0);
        let beside = signs
            .max()
            .unwrap_or(0)
            .max(digits(board.squares()) + 2)
            .max("FINISH".len())
            .max(figure);
        let below = (digits(board.squares()) + 2).max(figure);

        let own = board.columns().min(board.squares());
        let plain = Self {
            columns: own,
            width: beside,
            height: 2,
            ruled: false,
            stacked: false,
        };
        let ruled = Self {
            ruled: true,
            ..plain
        };
        let narrow = Self {
            width: below,
            stacked: true,
            ..plain
        };
        let mut forms = vec![
            ruled,
            Self {
                ruled: true,
                ..narrow
            },
            plain,
            narrow,
        ];
        if options.heat.is_none() {
            forms.insert(0, ruled.with_labels(game, options));
            forms.push(Self { height: 1, ..plain });
        }
        let fits_across = |form: &Self| form.columns <= form.columns_in(options.width);
        if !forms.iter().any(fits_across) {
            for form in &mut forms {
                // Rows of five or ten keep the numbers easy to find.
                let most = form.columns_in(options.width).max(1);
                form.columns = if most >= 5 { most / 5 * 5 } else { most };
            }
        }
        let rows = |form: &Self| board.squares().div_ceil(form.columns);
        let fits_down =
            |form: &Self| height.is_none_or(|height| rows(form) <= form.rows_in(height));
        let mut across = forms.iter().copied().filter(fits_across);
        // When rows must be left out, two lines a square still leave room for the pieces.
        let windowed = || {
            forms
                .iter()
                .copied()
                .filter(fits_across)
                .find(|form| !form.ruled)
        };
        across.find(fits_down).or_else(windowed).unwrap_or(Self {
            columns: 1,
            ..narrow
        })
    }

    /// This form, as much wider and taller as the labels need and the terminal allows.
    fn with_labels(self, game: &Game, options: &TerminalOptions) -> Self {
        let labels = || {
            game.board()
                .labels()
                .values()
                .map(|label| text::cleaned_for_terminal(label))
        };
        let Some(longest) = labels().map(|label| label.width()).max() else {
            return self;
        };
        let room = (options.width.saturating_sub(1) / self.columns as usize).saturating_sub(1);
        let width = longest.min(room).min(WIDEST).max(self.width);
        let lines = labels()
            .map(|label| text::wrap(&label, width as f64, &columns).len())
            .max();
        let height =
            1 + lines.unwrap_or(1).clamp(1, LABEL_LINES) + usize::from(!options.pieces.is_empty());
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
