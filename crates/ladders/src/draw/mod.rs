//! Pictures of a game: SVG for screens and paper, and rows of text for a terminal.
//!
//! | For | Call |
//! |---|---|
//! | The board alone, and where its squares and jumps are | [`board`] |
//! | The board with a title, on paper if you wish | [`page`] |
//! | The rules, counters and a die or spinner to cut out | [`kit`] |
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

mod actions;
mod board;
mod canvas;
mod class_set;
mod geometry;
mod heat;
mod images;
mod kit;
mod options;
mod page;
mod palette;
mod plot;
mod terminal;
mod typeset;

#[doc(hidden)]
pub use actions::words as action_words;
pub use board::{BoardPicture, Place, board};
pub use canvas::Picture;
#[doc(hidden)]
pub use class_set::{Card, ClassSet};
pub use heat::Heat;
#[doc(hidden)]
pub use images::Images;
pub(crate) use kit::rules_alone;
#[doc(hidden)]
pub use kit::{Handout, Section, handout};
pub use kit::{kit, rules_in_words};
pub use options::{Options, Paper, Theme};
pub use page::page;
pub use plot::{Plot, plot};
pub use terminal::{Piece, Role, Span, TerminalBoard, TerminalOptions, terminal};
pub use typeset::Typeface;
#[doc(hidden)]
pub use typeset::is_only_emoji;
