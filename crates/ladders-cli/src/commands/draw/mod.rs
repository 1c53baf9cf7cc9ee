//! `ladders draw`.

mod files;
mod fill;
mod heat;

use std::collections::BTreeSet;
use std::io::IsTerminal;
use std::path::PathBuf;

use clap::ValueHint;
use ladders::Game;
use ladders::draw::{self, ClassSet, Heat, Options, Paper, TerminalOptions, Theme};

use self::files::PictureFiles;
use self::fill::FillArgs;
use crate::args::GameArgs;
use crate::console;
use crate::failure::{Failure, Outcome};
use crate::picture::{self, Fonts, PictureKind};
use crate::source::Stdin;

const EXAMPLES: &str = "\
Examples:
  ladders draw                                 The classic board, in the terminal
  ladders draw -o game.pdf --kit               With rules, counters and a die, ready to print
  ladders draw farm.csv --labels words.txt --theme bw --paper letter -o farm.pdf
                                               A word in each square, to colour in
  ladders draw sheet.csv -o sheet.pdf          From the columns Square, Word and Goes to
  ladders draw mini --fill words.txt --pictures animals --copies 20 -o set.pdf
                                               A class set: each page has the words shuffled
  ladders draw --heat visits -o visits.png     Where do pieces spend their time?";

/// Draw the board, in the terminal or as a picture to print
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write a picture: FILE.svg, FILE.png or FILE.pdf
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Bright colours, or black outlines that save ink
    #[arg(long, value_enum, ignore_case = true, default_value_t = ThemeArg::Color)]
    theme: ThemeArg,
    /// Fill a sheet of this size [default: a4 for a PDF or a kit]
    #[arg(long, value_enum, ignore_case = true, requires = "output")]
    paper: Option<PaperArg>,
    /// Add the rules, counters, and a die or spinner to cut out
    #[arg(long, requires = "output")]
    kit: bool,
    /// Words for the squares, a line each or under Square and Word, in place of the board's
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    labels: Option<PathBuf>,
    #[command(flatten)]
    fill: FillArgs,
    /// A folder of pictures: a square labelled cow shows cow.png, cow.jpg or cow.svg
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, requires = "output")]
    pictures: Option<PathBuf>,
    /// A line of your own after the kit's rules, such as "Use the word in a sentence."
    #[arg(long, value_name = "TEXT", requires = "kit")]
    note: Option<String>,
    /// The heading of the picture [default: the board's name]
    #[arg(long, value_name = "TEXT", requires = "output")]
    title: Option<String>,
    /// A .ttf, .otf or .ttc font for the words; repeat it for more scripts
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "output")]
    font: Vec<PathBuf>,
    /// Shade the squares by an exact figure
    #[arg(
        long,
        value_enum,
        value_name = "FIGURE",
        ignore_case = true,
        conflicts_with_all = ["labels", "fill", "pictures"]
    )]
    heat: Option<heat::Figure>,
    /// The number of turns for --heat after
    #[arg(long, value_name = "TURNS", requires = "heat", value_parser = crate::args::whole_number, allow_negative_numbers = true)]
    after: Option<u32>,
    /// The columns of the terminal to use [default: all of them, or 80 in a pipe]
    #[arg(long, value_name = "N", conflicts_with = "output", value_parser = clap::value_parser!(u16).range(12..))]
    width: Option<u16>,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum ThemeArg {
    #[value(alias = "colour")]
    Color,
    #[value(aliases = ["ink", "mono", "black-and-white"])]
    Bw,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum PaperArg {
    A4,
    Letter,
    A3,
}

impl From<PaperArg> for Paper {
    fn from(paper: PaperArg) -> Self {
        match paper {
            PaperArg::A4 => Self::A4,
            PaperArg::Letter => Self::Letter,
            PaperArg::A3 => Self::A3,
        }
    }
}

impl Args {
    pub fn run(self) -> Outcome {
        let target = self
            .output
            .as_deref()
            .map(PictureFiles::check)
            .transpose()?;
        let fonts = Fonts::load(&self.font)?;
        let game = self.game()?;
        let heat = self
            .heat
            .map(|figure| figure.of(&game, self.after))
            .transpose()?;
        let set = self.fill.deal(&game)?;
        let game = set.as_ref().map_or(&game, |set| &set.games[0]);
        crate::args::warn_about(game);
        match target {
            Some(target) => self.save(game, set.as_ref(), heat, &fonts, &target),
            None => self.print(game, heat),
        }
    }

    /// The game, with the labels and title of the flags.
    fn game(&self) -> Outcome<Game> {
        let stdin = match &self.labels {
            Some(path) if path == "-" => {
                Stdin::Taken("--labels - reads it; save one of the two as a file")
            }
            _ if self.fill.is_piped() => {
                Stdin::Taken("--fill - reads it; save one of the two as a file")
            }
            _ => Stdin::Free,
        };
        let mut spec = self.game.load_unwarned(stdin)?.to_spec();
        if let Some(path) = &self.labels {
            crate::source::labels::apply(path, &mut spec)?;
        }
        spec.name = self.title.clone().or(spec.name);
        Game::new(spec).map_err(Failure::bad_input)
    }

    fn print(&self, game: &Game, heat: Option<Heat>) -> Outcome {
        let window = std::io::stdout()
            .is_terminal()
            .then(crossterm::terminal::size)
            .and_then(Result::ok);
        let mut options = TerminalOptions::default();
        let width = self.width.or(window
            .map(|(columns, _)| columns)
            .filter(|&columns| columns > 0));
        options.width = width.map_or(options.width, usize::from);
        options.heat = heat;
        let board = draw::terminal(game, &options);
        let own = game.board().columns().min(game.board().squares());
        if board.columns() < own {
            console::note(format!(
                "rows of {own} squares do not fit in {} columns, so they are shown as rows of {}; \
                 give --width or -o FILE.svg for the true shape",
                options.width,
                board.columns()
            ));
        }
        match self.theme {
            ThemeArg::Bw => console::print(board),
            ThemeArg::Color => {
                let line =
                    |line: &Vec<_>| picture::terminal::styled(line).trim_end().to_owned() + "\n";
                console::print(board.lines().iter().map(line).collect::<String>())
            }
        }
    }

    fn save(
        &self,
        game: &Game,
        set: Option<&ClassSet>,
        heat: Option<Heat>,
        fonts: &Fonts,
        target: &PictureFiles,
    ) -> Outcome {
        let mut options = Options::default();
        options.theme = match self.theme {
            ThemeArg::Color => Theme::Color,
            ThemeArg::Bw => Theme::Ink,
        };
        options.paper = match self.paper {
            Some(paper) => Some(paper.into()),
            None => (self.kit || target.kind == PictureKind::Pdf).then_some(Paper::A4),
        };
        options.typeface = Some(fonts.typeface());
        options.heat = heat;
        options.note.clone_from(&self.note);

        let games = set.map_or(std::slice::from_ref(game), |set| &set.games);
        let (boards, name) = (games.iter().map(Game::board), game.board().name());
        let labels = boards.clone().flat_map(|board| board.labels().values());
        let labels: BTreeSet<_> = labels
            .map(String::as_str)
            .filter(|_| self.heat.is_none())
            .collect();
        if let Some(folder) = &self.pictures {
            options.images = picture::images::load(folder, &labels, fonts)?;
            options
                .images
                .check_size(boards.clone())
                .map_err(Failure::bad_input)?;
        }
        let answers = boards.flat_map(|board| board.answers().values());
        let in_kit = answers.chain(&self.note).filter(|_| self.kit);
        let texts = labels
            .into_iter()
            .chain(name)
            .chain(in_kit.map(String::as_str));
        if let Some(missing) = fonts.missing(texts) {
            let effect = match target.kind {
                PictureKind::Svg => "the picture relies on its viewer's fonts",
                PictureKind::Png | PictureKind::Pdf => "the picture shows empty boxes there",
            };
            console::warn(format!(
                "the font has no {missing}, so {effect}; give --font with a font for that script"
            ));
        }
        let (mut pages, mut cut_labels) = (Vec::new(), None);
        for game in games {
            let page = draw::page(game, &options);
            cut_labels = cut_labels.or(page.cut_labels_warning());
            if let Some(note) = page.small_squares_note().filter(|_| pages.is_empty()) {
                console::note(note + "; for a poster, write an SVG, which prints at any size");
            }
            pages.push(page.picture().clone());
        }
        if let Some(warning) = cut_labels {
            console::warn(warning);
        }
        if self.kit {
            pages.extend(set.map_or_else(|| draw::kit(game, &options), |set| set.kit(&options)));
        }
        target.write(
            &pages,
            games.len(),
            name.unwrap_or("Snakes and Ladders"),
            fonts,
        )
    }
}
