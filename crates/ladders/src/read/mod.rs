//! Opening whatever people save, and saving in the native format.
//!
//! An [`Input`] is the content of a file or a paste: text in any encoding, or a workbook's sheet.
//!
//! | To read it as | Use |
//! |---|---|
//! | A board: TOML, JSON, YAML, a sheet, pairs of squares, or a program's map | [`BoardFile`] |
//! | Words or questions for the squares | [`LabelFile`] |
//! | Rows of cells, such as a roster | [`Table`] |
//!
//! A file is understood or it is refused, with the line at fault, and whatever it holds that is
//! not used is named in a [`Remark`]. A [`Game`](crate::Game), a [`Spec`](crate::Spec) and its
//! [`Rules`](crate::Rules) serialize in the native format.
//!
//! ```
//! use ladders::read::BoardFile;
//!
//! let file = BoardFile::parse(br#"{"size": 30, "ladders": [[3, 22]], "chutes": {"27": 1}}"#)?;
//! let game = file.game()?;
//! assert_eq!(game.board().jumps().len(), 2);
//! assert_eq!(BoardFile::parse(game.to_toml().as_bytes())?.game()?, game);
//! # Ok::<(), ladders::read::ReadError>(())
//! ```

mod actions;
mod board_file;
mod builder;
mod foreign;
mod input;
mod labels;
mod lines;
mod native;
mod nested;
mod number;
mod pairs;
mod program;
mod remark;

mod settings;
mod sheet;
mod source;
mod syntax;
mod table;
mod vocabulary;
#[cfg(feature = "workbooks")]
mod workbook;

pub use board_file::BoardFile;
pub use input::{Input, MAX_BYTES};
pub use labels::{Card, LabelFile};
pub use remark::{ReadError, Remark};

pub use source::{Opened, Source};
pub use table::{Row, Table};
