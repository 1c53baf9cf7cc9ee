//! What can go wrong.

use std::io::ErrorKind;
use std::path::PathBuf;

use ladders::draw;

/// Why nothing was printed. Each message names the cause and the fix.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The path has no extension of a [`Format`](crate::Format).
    #[error("cannot tell what kind of picture {0} is; end its name in .svg, .png or .pdf")]
    UnknownFormat(PathBuf),
    /// A font's file cannot be read.
    #[error("cannot read {0}: {1}; give the path of a .ttf, .otf or .ttc file")]
    UnreadableFont(PathBuf, ErrorKind),
    /// A font's file holds no font.
    #[error("{0} is not a font that can be used; give a .ttf, .otf or .ttc file")]
    NotAFont(PathBuf),
    /// The folder of pictures cannot be read.
    #[error("cannot read {0}: {1}; give a folder")]
    UnreadableFolder(PathBuf, ErrorKind),
    /// Pictures that are damaged or too large, a line for each.
    #[error("{}", .0.join("\n"))]
    BadPictures(Vec<String>),
    /// No font has these characters, which the named fonts would have.
    #[error("no font on this computer has {0}; install {1}")]
    NoGlyphs(String, &'static str),
    /// The sheets cannot be laid out.
    #[error(transparent)]
    Layout(#[from] draw::Error),
    /// The PNG or PDF cannot be made, through no fault of the input.
    #[error("cannot draw the picture: {0}")]
    Render(String),
}

/// Something that is not printed as it was asked for. It displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    /// A list of the characters that no font has. An SVG holds no fonts, so it is still made.
    #[error("no font on this computer has {0}, so the picture relies on its viewer's fonts")]
    NoGlyphs(String),
    /// No picture in this folder is used.
    #[error("no picture in {0} is named after a square's label, as cow.png is for `cow`")]
    NoPictures(PathBuf),
}
