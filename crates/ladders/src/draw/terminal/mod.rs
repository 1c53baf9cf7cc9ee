//! The board as rows of text. The caller turns each span's role into a colour, or ignores it.

mod cell;
mod format;

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use self::cell::Cells;
use self::format::CellFormat;
use super::{Heat, Theme, actions, typeset};
use crate::formatting::is_direction_mark;
use crate::{Game, Language};

/// How to draw a board in a terminal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TerminalOptions {
    /// The most columns to use; 80 by default. A board whose rows cannot fit is folded into
    /// shorter rows. One square is always shown, which takes up to 12 columns.
    pub width: usize,
    /// The most lines to use. The roomiest form that fits is chosen: `classic` is ruled in 71 by
    /// 32, plain in 60 by 21, and a line a row in 70 by 11. If none fits, only the rows around
    /// `focus` are shown.
    pub height: Option<usize>,
    /// The square to keep in view.
    pub focus: u32,
    /// The pieces, in seat order. Where there is no room for all on a square, `+` stands for the
    /// rest, and a piece is shown before those that follow it.
    pub pieces: Vec<Counter>,
    /// Figures to show in place of the labels, with a legend below.
    pub heat: Option<Heat>,
    /// The most lines that a label can take in its square; 3 by default.
    pub label_lines: usize,
    /// The language of START, FINISH and the actions.
    pub language: Language,
}

impl Default for TerminalOptions {
    fn default() -> Self {
        Self {
            width: 80,
            height: None,
            focus: 0,
            pieces: Vec::new(),
            heat: None,
            label_lines: 3,
            language: Language::default(),
        }
    }
}

/// A player's piece, as a terminal shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counter {
    /// Where it stands; 0 is off the board.
    pub square: u32,
    /// The character that stands for it.
    pub mark: char,
}

impl Counter {
    /// A piece on `square`, shown as `mark`.
    pub const fn new(square: u32, mark: char) -> Self {
        Self { square, mark }
    }
}

/// What a span of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Padding, labels and figures.
    Plain,
    /// The rules between squares, and the arrows that show the way.
    Grid,
    /// The number of a square.
    Number,
    /// Where a ladder leads, as `▲38`.
    Ladder,
    /// Where a snake leads, as `▼6`.
    Snake,
    /// START or FINISH.
    Banner,
    /// The piece at this index of [`TerminalOptions::pieces`].
    Piece(usize),
    /// The sign of an action, as `+3`.
    Action,
}

/// A run of text in one style. It has no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// The characters.
    pub text: String,
    /// What they are.
    pub role: Role,
    /// The square that they are in.
    pub square: Option<u32>,
    /// Red, green and blue of the square in the colour theme or the heat map. Without a heat map
    /// it is always pale.
    pub background: Option<[u8; 3]>,
}

impl Span {
    fn new(text: impl Into<String>, role: Role) -> Self {
        Self {
            text: text.into(),
            role,
            square: None,
            background: None,
        }
    }
}

/// A board as lines of spans, all of one width. It displays as plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TerminalBoard {
    lines: Vec<Vec<Span>>,
    width: usize,
    columns: u32,
}

impl TerminalBoard {
    /// The lines, from the top.
    pub fn lines(&self) -> &[Vec<Span>] {
        &self.lines
    }

    /// How many columns of the terminal each line takes.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The squares in a row. It is less than the board's own if the board had to be folded.
    pub fn columns(&self) -> u32 {
        self.columns
    }
}

impl std::fmt::Display for TerminalBoard {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.lines.iter().try_for_each(|line| {
            let text: String = line.iter().map(|span| span.text.as_str()).collect();
            writeln!(f, "{}", text.trim_end())
        })
    }
}

/// Draws the board as text.
///
/// ```
/// use ladders::draw::{self, Counter, TerminalOptions};
/// use ladders::{Game, Jump, Spec};
///
/// let mut spec = Spec::new(6);
/// spec.jumps = vec![Jump::new(2, 4), Jump::new(5, 1)];
/// let mut options = TerminalOptions::default();
/// options.pieces = vec![Counter::new(3, 'A'), Counter::new(0, 'B')];
/// assert_eq!(
///     draw::terminal(&Game::new(spec)?, &options).to_string(),
///     "\
/// ┌──────┬──────┬──────┐
/// │6     │5   ▼1│4     │
/// │FINISH‹      ‹      │
/// ├──────┼──────┼─  ↑ ─┤
/// │1     │2   ▲4│3     │
/// │      ›      ›A     │
/// └─  ↑ ─┴──────┴──────┘
///  START B
/// "
/// );
/// # Ok::<(), ladders::InvalidGame>(())
/// ```
pub fn terminal(game: &Game, options: &TerminalOptions) -> TerminalBoard {
    let heat = options.heat.as_ref();
    let mut legend = action_legend(game, options);
    // In a low window the squares matter more.
    if options
        .height
        .is_some_and(|height| 4 * legend.len() > height)
    {
        legend.clear();
    }
    legend.extend(heat.map_or(Vec::new(), |heat| heat_legend(heat, options)));
    let has_tab = game.rules().start == 0 || options.pieces.iter().any(|piece| piece.square == 0);
    let below = legend.len() + usize::from(has_tab);
    let height = options.height.map(|height| height.saturating_sub(below));
    let format = CellFormat::choose(game, options, height);
    let cells = Cells {
        game,
        options,
        format,
    };
    let rows = game.board().squares().div_ceil(format.columns);
    let shown = height.map_or(rows, |height| format.rows_in(height).clamp(1, rows));
    let focus = options.focus.saturating_sub(1) / format.columns;
    let lowest = focus.saturating_sub((shown - 1) / 2).min(rows - shown);

    let mut lines = Vec::new();
    for row in (lowest..lowest + shown).rev() {
        lines.extend(format.ruled.then(|| cells.rule(row + 1)));
        lines.extend(cells.row(row));
    }
    lines.extend(format.ruled.then(|| cells.rule(lowest)));
    lines.extend(has_tab.then(|| cells.tab()));
    lines.extend(legend);
    let width = lines.iter().map(|line| width_of(line)).max().unwrap_or(0);
    for line in &mut lines {
        pad(line, width);
    }
    TerminalBoard {
        lines,
        width,
        columns: format.columns,
    }
}

/// The words for each sign on the board, as many to a line as fit.
fn action_legend(game: &Game, options: &TerminalOptions) -> Vec<Vec<Span>> {
    let width = options.width;
    let (mut lines, mut listed) = (Vec::<Vec<Span>>::new(), BTreeSet::new());
    for (_, action) in actions::shown(game) {
        // One example of each kind explains the rest.
        if !listed.insert(actions::symbol(action).chars().next()) {
            continue;
        }
        let sign = Span::new(format!(" {}", actions::symbol(action)), Role::Action);
        let entry = vec![
            sign,
            Span::new(
                format!(" {} ", options.language.say(&actions::words(action))),
                Role::Plain,
            ),
        ];
        match lines.last_mut() {
            Some(line) if width_of(line) + width_of(&entry) <= width => line.extend(entry),
            _ => lines.extend((width_of(&entry) <= width).then_some(entry)),
        }
    }
    lines
}

/// What a square says in lines of `width`: its action's words if none must be split, and its label.
fn square_text(game: &Game, square: u32, width: usize, language: &Language) -> Vec<String> {
    let action =
        actions::shown_on(game, square).map(|action| language.say(&actions::words(action)));
    let action = action.filter(|words| words.split(' ').all(|word| word.width() <= width));
    let texts = action.iter().chain(game.board().labels().get(&square));
    texts.flat_map(|text| wrapped(text, width)).collect()
}

fn heat_legend(heat: &Heat, options: &TerminalOptions) -> Vec<Vec<Span>> {
    let width = options.width;
    let caption = wrapped(&options.language.say(heat.caption()), width).into_iter();
    let mut lines = Vec::from_iter(caption.map(|line| vec![Span::new(line, Role::Plain)]));
    let [least, most] = heat.range();
    let mut scale = vec![Span::new(least + " ", Role::Plain)];
    for color in Heat::scale(Theme::Color.palette()).step_by(3) {
        scale.push(Span {
            background: Some(color.channels()),
            ..Span::new("·", Role::Plain)
        });
    }
    scale.push(Span::new(format!(" {most}"), Role::Plain));
    lines.extend((width_of(&scale) <= width).then_some(scale));
    lines
}

/// Users' text as lines of at most `width` columns.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    // A direction mark would reorder the squares beside it too.
    let text = typeset::cleaned(text).replace(is_direction_mark, "");
    typeset::wrap(&text, width as f64, &columns)
}

fn columns(text: &str) -> f64 {
    text.width() as f64
}

fn width_of(spans: &[Span]) -> usize {
    spans.iter().map(|span| span.text.width()).sum()
}

fn pad(spans: &mut Vec<Span>, width: usize) {
    let missing = width.saturating_sub(width_of(spans));
    spans.extend((missing > 0).then(|| Span::new(" ".repeat(missing), Role::Plain)));
}
