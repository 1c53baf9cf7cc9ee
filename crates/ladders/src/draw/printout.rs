//! All that is printed for a game.

use std::ops::ControlFlow;

use serde::Serialize;

use super::options::MM;
use super::page::{PageLayout, page};
use super::poster::MOST_SHEETS;
use super::typeset::LONGEST_TEXT;
use super::{Error, Options, Paper, Picture, kit};
use crate::{Game, Message};

/// A counter does not fit on a smaller square.
const SMALLEST_SQUARE: f64 = 8.0 * MM;

/// The sheets of a [`printout`], and what to tell the user about them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Printout {
    /// Each copy of the board, followed by any words that did not fit on it. Then the one
    /// [`kit`](super::kit) for them all, and the cards.
    pub sheets: Vec<Sheet>,
    /// Clauses on how the words were dealt and placed, and on how to print.
    pub notes: Vec<Message>,
}

/// One sheet of a [`Printout`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sheet {
    /// What is on it.
    pub picture: Picture,
    /// What tells its file from the first sheet's: `-2` for a second copy, `-kit-1` and so on.
    pub suffix: String,
}

/// Draws the board, or the copies of [`Options::class_set`], and then any [`Options::kit`].
/// It is on A4 if it needs paper and none is given, as when a label would be cut short.
///
/// # Errors
///
/// If the class set cannot be dealt, or a label, the pictures or the poster are past their limit.
///
/// ```
/// use ladders::{BuiltIn, draw, read::Card};
///
/// let cards = ["cow", "hen", "pig"].map(|word| Card { label: word.into(), answer: None });
/// let mut options = draw::Options::default();
/// options.class_set = Some(draw::ClassSet { cards: cards.into(), copies: 5, seed: 1 });
/// options.kit = true;
/// let printout = draw::printout(&BuiltIn::named("mini")?.game(), &options)?;
/// assert_eq!(printout.sheets.len(), 5 + 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn printout(game: &Game, options: &Options) -> Result<Printout, Error> {
    printout_with(game, options, |_| ControlFlow::Continue(()))
}

/// [`printout`], which tells `watch` the share of the boards that are drawn, and stops if it breaks.
pub fn printout_with(
    game: &Game,
    options: &Options,
    mut watch: impl FnMut(f64) -> ControlFlow<()>,
) -> Result<Printout, Error> {
    let (games, notes) = match &options.class_set {
        Some(set) => set.deal(game)?,
        None => (vec![game.clone()], Vec::new()),
    };
    check(&games, options)?;
    let mut options = options.clone();
    options.kit |= options.cards.is_some();
    let is_cut_short = |game| !page(game, &options).shortened_labels().is_empty();
    let has_labels = !games[0].board().labels().is_empty();
    if options.paper.is_none()
        && (options.kit
            || options.name_line
            || options.poster.is_some()
            || has_labels && games.iter().any(is_cut_short))
    {
        options.paper = Some(Paper::default());
    }
    let mut printout = Printout {
        notes,
        ..Printout::default()
    };
    let mut most_listed = 0;
    for (copy, game) in (1..).zip(&games) {
        let name = if copy == 1 {
            String::new()
        } else {
            format!("-{copy}")
        };
        let page = page(game, &options);
        if options.poster.is_some() {
            let tiles = PageLayout::on_paper(game, &options)
                .tiling
                .cut(&page.picture, &options);
            printout.add(&format!("{name}-tile"), tiles);
        } else {
            printout.sheets.push(Sheet {
                picture: page.picture,
                suffix: name.clone(),
            });
        }
        let listed = page.positions.listed;
        most_listed = most_listed.max(listed.len());
        printout.add(
            &format!("{name}-questions"),
            kit::questions(game, listed, &options),
        );
        if watch(f64::from(copy) / games.len() as f64).is_break() {
            return Err(Error::Cancelled);
        }
    }
    // The first file has the name that was asked for.
    printout.sheets[0].suffix.clear();
    let side = PageLayout::on_paper(&games[0], &options).square_side();
    if options.paper.is_some() && side < SMALLEST_SQUARE {
        let size = Message::figure(format!("{:.1}", side / MM));
        printout.notes.push(message!("print-small-squares", size));
    }
    if most_listed > 0 {
        printout
            .notes
            .push(message!("print-questions", count = most_listed));
    }
    if options.kit {
        printout.add("-kit", kit::for_copies(&games, most_listed > 0, &options));
        let first = printout.sheets.len() + 1;
        let (sheets, are_two_sided) = kit::deck(&games[0], &options);
        printout.add("-cards", sheets);
        let last = printout.sheets.len();
        printout
            .notes
            .extend(are_two_sided.then(|| message!("print-two-sided", first, last)));
    }
    if options.upright {
        let turn = |sheet: Sheet| Sheet {
            picture: sheet.picture.upright(&options),
            ..sheet
        };
        printout.sheets = printout.sheets.into_iter().map(turn).collect();
    }
    Ok(printout)
}

fn check(games: &[Game], options: &Options) -> Result<(), Error> {
    if let Some(sheets) = options
        .poster
        .filter(|sheets| !(2..=MOST_SHEETS).contains(sheets))
    {
        return Err(Error::Poster(sheets));
    }
    let (first, boards) = (&games[0], games.iter().map(Game::board));
    let mut texts = boards.flat_map(|board| board.labels().iter().chain(board.answers()));
    if let Some((&square, _)) = texts.find(|(_, text)| text.trim().chars().count() > LONGEST_TEXT) {
        return Err(Error::LabelTooLong(square));
    }
    let mut squares = first.board().labels().keys();
    if options.cards.is_some() && !squares.any(|&square| first.is_question(square)) {
        return Err(Error::NoQuestions);
    }
    options
        .images
        .check_size(games, options.poster.unwrap_or(1))
}

impl Printout {
    fn add(&mut self, name: &str, pictures: Vec<Picture>) {
        let numbered = |(number, picture)| Sheet {
            picture,
            suffix: format!("{name}-{number}"),
        };
        self.sheets.extend((1..).zip(pictures).map(numbered));
    }
}
