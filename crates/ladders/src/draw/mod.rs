//! Pictures of a game: SVG for screens and paper, and rows of text for a terminal.
//!
//! | For | Call |
//! |---|---|
//! | All that is printed: a board or a class set, with its kit and key | [`printout`] |
//! | A list of words on the squares | [`place_words`] |
//! | The board alone, and where its squares and jumps are | [`board`] |
//! | The board with a title, on paper if you wish | [`page`] |
//! | The rules, counters and a die or spinner to cut out | [`kit`] |
//! | Pages of text, such as an exercise's statement | [`handout`] |
//! | A chart of how long games last | [`plot`] |
//! | The board in a terminal | [`terminal`] |
//!
//! ```
//! use ladders::{BuiltIn, draw};
//!
//! let game = BuiltIn::named("classic")?.game();
//! let mut options = draw::Options::default();
//! options.theme = draw::Theme::Ink;
//! options.paper = Some(draw::Paper::A4);
//! let page = draw::page(&game, &options);
//! assert!(page.svg().contains(">FINISH<"));
//! # Ok::<(), ladders::UnknownBoard>(())
//! ```
//!
//! The same input always gives the same picture. The SVG has no ids, style sheets, scripts or
//! filters, so any number of pictures can stand inline in one web page. Words are real text.
//! The crate `ladders-print` makes PNG and PDF of them.

mod actions;
mod board;
mod canvas;
mod error;
mod geometry;
mod heat;
mod images;
mod kit;
mod options;
mod page;
mod palette;
mod plot;
mod poster;
mod printout;
mod strategy;
mod terminal;
mod typeset;
mod words;

pub use actions::words as action_words;
pub use board::{BoardPicture, Place, board};
pub use canvas::Picture;
pub use error::Error;
pub use heat::{Heat, HeatKind};
pub use images::{Images, match_pictures};
pub use kit::{Handout, Section, handout, kit, rules, rules_alone, rules_in_words};
pub use options::{Cards, Options, Paper, Theme};
pub use page::page;
pub use plot::{Plot, plot};
pub use printout::{Printout, Sheet, printout, printout_with};
pub use strategy::strategy;
pub use terminal::{Counter, Role, Span, TerminalBoard, TerminalOptions, terminal};
pub use typeset::{Typeface, is_only_emoji};
pub use words::{ClassSet, Placed, Placement, place_words};
