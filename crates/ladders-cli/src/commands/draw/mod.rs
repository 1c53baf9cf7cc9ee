//! `ladders draw`.

use std::path::PathBuf;

use ladders::draw::{self, Options, Paper, TerminalOptions, Theme};

use crate::args::GameArgs;
use crate::console;
use crate::failure::Outcome;
use crate::out_file::OutFile;
use crate::picture::{self, Fonts, Kind};
use crate::source::Stdin;

/// Draw the board, in the terminal or as a picture to print
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Write a picture: FILE.svg, FILE.png or FILE.pdf
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let game = self.game.load(Stdin::Free)?;
        let Some(path) = &self.output else {
            let board = draw::terminal(&game, &TerminalOptions::default());
            let lines = board
                .lines()
                .iter()
                .map(|line| picture::terminal::styled(line) + "\n");
            return console::print(lines.collect::<String>());
        };
        let (kind, file, fonts) = (
            Kind::of(path, "--output")?,
            OutFile::check(path)?,
            Fonts::load(&[])?,
        );
        let mut options = Options::default();
        options.theme = Theme::Color;
        options.paper = (kind == Kind::Pdf).then_some(Paper::A4);
        options.typeface = Some(fonts.typeface());
        let page = draw::page(&game, &options).picture().clone();
        file.write(&kind.encode(&[page], "Snakes and Ladders", &fonts)?)
    }
}
