//! `ladders draw`.

mod heat;
mod words;

use std::io::IsTerminal;
use std::path::PathBuf;

use clap::ValueHint;
use ladders::Game;
use ladders::draw::{self, Cards, Heat, Paper, TerminalOptions, Theme};
use ladders_print::Options;

use self::words::WordArgs;
use crate::args::{GameArgs, LanguageFlag, fonts, paper};
use crate::console;
use crate::failure::{Failure, Outcome};
use crate::picture::{self, PictureFile};

const EXAMPLES: &str = "\
Examples:
  ladders draw                                 The classic board, in the terminal
  ladders draw -o game.pdf --kit               With rules, counters and a die, ready to print
  ladders draw farm.csv --labels words.txt --theme bw --paper letter -o farm.pdf
                                               A word in each square, to colour in
  ladders draw sheet.csv -o sheet.pdf          From the columns Square, Word and Goes to
  ladders draw mini --fill words.txt --pictures animals --copies 20 -o set.pdf
                                               A class set: each page has the words shuffled
  ladders draw --fill quiz.csv --cards --lang es -o quiz.pdf
                                               In Spanish, with the questions on cards
  ladders draw --heat visits -o visits.png     Where do pieces spend their time?";

/// Draw the board, in the terminal or as a picture to print
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("has_kit").multiple(true))]
pub struct Args {
    /// Write a picture: FILE.svg, FILE.png or FILE.pdf
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Bright colours, or black outlines that save ink
    #[arg(long, value_enum, ignore_case = true, default_value_t = ThemeArg::Color)]
    theme: ThemeArg,
    /// Fill a sheet of this size [default: a4 for a PDF or a kit]
    #[arg(long, value_parser = paper(), ignore_case = true, requires = "output")]
    paper: Option<Paper>,
    /// Spread the board over this many sheets, such as 4, to glue together
    #[arg(long, value_name = "SHEETS", requires = "output", value_parser = clap::value_parser!(u32).range(2..=36))]
    poster: Option<u32>,
    /// Add a line for the pupil's name
    #[arg(long, requires = "output")]
    name_line: bool,
    #[command(flatten)]
    language: LanguageFlag,
    /// Put the questions on cards to cut out, and add the kit
    #[arg(long, requires = "output", group = "has_kit")]
    cards: bool,
    /// Print the cards' answers on their backs, and not in the key
    #[arg(long, requires = "cards")]
    answers_on_back: bool,
    /// Add the rules, counters, and a die or spinner to cut out
    #[arg(long, requires = "output", group = "has_kit")]
    kit: bool,
    #[command(flatten)]
    words: WordArgs,
    /// A folder of pictures: a square labelled cow shows cow.png, cow.jpg, cow.webp or cow.svg
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, requires = "output")]
    pictures: Option<PathBuf>,
    /// Show each picture without its word, for the child to say
    #[arg(long, requires = "pictures")]
    hide_words: bool,
    /// A line of your own after the kit's rules, such as "Use the word in a sentence."; repeat it for more
    #[arg(long, value_name = "TEXT", requires = "has_kit")]
    note: Vec<String>,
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
        conflicts_with_all = ["labels", "fill", "pictures", "cards"]
    )]
    heat: Option<heat::Figure>,
    /// Write what to pick on each square, in a game with choices
    #[arg(long, conflicts_with_all = ["labels", "fill", "pictures", "has_kit", "title", "heat"])]
    strategy: bool,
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

impl Args {
    pub fn run(self) -> Outcome {
        let target = PictureFile::check(self.output.as_deref(), "--output")?;
        let mut options = Options::default();
        options.fonts = fonts(&self.font)?;
        let mut spec = self.game.load_unwarned(self.words.stdin())?.to_spec();
        spec.name = self.title.clone().or(spec.name);
        let mut game = Game::new(spec).map_err(Failure::bad_input)?;
        game = game.with_policy(self.game.policy.unwrap_or_default());
        let mut notes = Vec::new();
        self.words.label(&mut game)?;
        options.draw.class_set = self.words.fill(&mut game, &mut notes)?;
        notes.iter().for_each(console::note);
        crate::args::warn_about(&game);
        if self.strategy {
            crate::args::need_choices(&game)?;
            game = draw::strategy(&game, &self.language.lang);
        }
        let heat = self.heat.map(|figure| figure.of(&game, self.after));
        let Some(target) = target else {
            return self.print(&game, heat.transpose()?);
        };

        options.draw.heat = heat.transpose()?;
        options.draw.theme = match self.theme {
            ThemeArg::Color => Theme::Color,
            ThemeArg::Bw => Theme::Ink,
        };
        options.draw.paper = self.paper;
        options.draw.kit = self.kit;
        options.draw.note = Some(self.note.join("\n"));
        options.draw.language = self.language.lang;
        options.draw.poster = self.poster;
        options.draw.name_line = self.name_line;
        options.draw.hide_words = self.hide_words;
        options.draw.cards = self.cards.then_some(if self.answers_on_back {
            Cards::Back
        } else {
            Cards::Key
        });
        options.pictures = self.pictures;
        let printed = ladders_print::print(&game, target.format, &options)?;
        let is_new = |note: &&String| !notes.contains(note);
        printed.notes.iter().filter(is_new).for_each(console::note);
        printed.warnings.iter().for_each(picture::warn);
        target.write(&printed)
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
        if self.strategy {
            options.label_lines = usize::MAX;
        }
        options.language = self.language.lang.clone();
        let board = draw::terminal(game, &options);
        if let Some(key) = game.board().name().filter(|_| self.strategy) {
            console::print(format!("{key}\n"))?;
        }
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
}
