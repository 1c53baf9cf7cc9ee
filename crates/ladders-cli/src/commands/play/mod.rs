//! `ladders play`.

mod plain;
mod players;
mod saves;
mod screen;
mod words;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use ladders::analyze::{self, Missing, Odds};
use ladders::formatting::{grouped, number};
use ladders::{Ending, MAX_ROLLS, Match, Policy, Transcript};

use self::players::PlayerFlags;
use self::saves::SaveFile;
use self::screen::LONGEST_PACE;
use crate::args::FLAGS;
use crate::args::{GameArgs, LanguageFlag};
use crate::failure::{Failure, INTERRUPTED, Outcome};
use crate::seed::{parse_seed, random_seed};
use crate::source::Stdin;
use crate::{console, signals};

const EXAMPLES: &str = "\
Space or Enter rolls, u takes a roll back, ? shows the rules and q quits. In a quiz, a shows the
answer, y says that you were right and n that you were wrong. In a game with choices, a letter
picks an option and t gives a tip.

Examples:
  ladders play                                   You against a bot
  ladders play --names Ann,Bo --bots 1           Two people and a bot
  ladders play codewars --players 3 --real-dice  Throw your own dice, and type them as 3+4
  ladders play --dice 2d6 --choose die,sum       Move by either die or their sum
  ladders play --resume                           Go on with the game that you last left
  ladders play --bots 4 --pace 0.2               Watch four bots race
  ladders play --bots 2 --seed 1 --plain         A whole game as lines of text";

/// Play a game in the terminal, against friends or bots
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    players: PlayerFlags,
    /// People throw real dice and type the result; bots still roll for themselves
    #[arg(long)]
    real_dice: bool,
    /// The same seed gives the same rolls [default: random, and reported]
    #[arg(long, value_name = "S", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Go on with a saved game, with its own board and players [default: the one last left]
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["board", "squares", "columns", "jumps", "actions", "remove", "add"])]
    #[arg(conflicts_with_all = ["RuleFlags", "SeatFlags"])]
    #[arg(conflicts_with_all = ["names", "bots", "first", "real_dice", "seed", "policy"])]
    resume: Option<Option<PathBuf>>,
    /// The wait before a bot rolls; 0 also stops the animation [default: 0.7, or 0 when plain]
    #[arg(long, value_name = "SECONDS", value_parser = pace, allow_negative_numbers = true)]
    pace: Option<Duration>,
    /// Do not show the chances of winning
    #[arg(long)]
    no_chances: bool,
    /// Line by line with no escape codes, for screen readers and pipes
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let plain = self.plain || !has_screen();
        if plain {
            anstream::ColorChoice::Never.write_global();
        }
        let (mut play, mut file) = match &self.resume {
            Some(path) => SaveFile::resume(path.as_deref())?,
            None => (self.new_match(plain)?, SaveFile::default()),
        };
        let warnings = check(&play)?;
        warnings.iter().for_each(console::warn);
        if self.players.is_one_bot() {
            console::note("the bot plays alone; to play against it, add --players 2");
        }
        let seed = play.transcript().seed;
        let uses_seed = !has_real_dice(&play) || play.players().iter().any(|one| one.is_bot);
        if uses_seed && self.seed.is_none() && self.resume.is_none() {
            console::note(format_args!(
                "the seed is {seed}; --seed {seed} rolls the same again"
            ));
        }
        // Alone on a board without traps, the chance is always 1.
        let is_open = play.players().len() > 1 || !play.traps().is_empty();
        let shows_chances = is_open && !self.no_chances;
        let language = &self.language.lang;
        let outcome = if plain {
            plain::run(
                &mut play,
                &mut file,
                shows_chances,
                self.pace.unwrap_or_default(),
                language,
            )
        } else {
            screen::run(&mut play, shows_chances, self.pace, &warnings, language)
        };

        let saved = file.update(&play);
        let said = console::print(words::farewell(
            &play,
            *saved.as_ref().unwrap_or(&None),
            language,
        ));
        let last_seed = play.transcript().seed;
        if uses_seed && last_seed != seed {
            console::note(format_args!("the seed of the last game was {last_seed}"));
        }
        if let Err(Failure::Exit(INTERRUPTED)) = outcome {
            // This comes last, since a script may end at once and its shell show a prompt.
            signals::interrupt_job();
        }
        saved.and(outcome).and(said)
    }

    fn new_match(&self, is_plain: bool) -> Outcome<Match> {
        let mut players = self.players.players(&self.language.lang)?;
        for player in players.iter_mut().filter(|_| !is_plain) {
            player.name = screen::short_name(&player.name);
        }
        let stdin = if players.iter().all(|player| player.is_bot) {
            Stdin::Free
        } else {
            Stdin::Taken("`play` reads the players' moves there; save the board to a file")
        };
        let mut transcript = Transcript::new(players, self.seed.map_or_else(random_seed, Ok)?);
        transcript.real_dice = self.real_dice;
        transcript.at.clone_from(&self.players.seats.at);
        transcript.first = self.players.first - 1;
        let seated = Match::from_transcript(&self.game.load(stdin)?, transcript);
        seated.map_err(|error| Failure::bad_input(format!("--at: {error}")))
    }
}

fn has_people(play: &Match) -> bool {
    play.players().iter().any(|player| !player.is_bot)
}

/// Whether there are people who type their rolls.
fn has_real_dice(play: &Match) -> bool {
    play.transcript().real_dice && has_people(play)
}

/// A large board needs seconds for this.
fn odds(play: &Match) -> Result<Odds, Missing> {
    Odds::exact_or_estimated(play.game(), play.players().len(), |_| {
        ControlFlow::Continue(())
    })
}

fn has_screen() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Refuses a game that is not worth starting, and gives the warnings for one that is.
fn check(play: &Match) -> Outcome<Vec<String>> {
    let traps = FLAGS.traps(play);
    if play.ending() == Some(Ending::AllTrapped) {
        let why = traps.unwrap_or_default();
        return Err(Failure::bad_input(format!(
            "nobody can win this game: {why}"
        )));
    }
    let mut warnings = Vec::from_iter(traps);
    if play.play_out() == Ending::TooLong {
        let problem = format!(
            "in a trial of this game nobody had won after {} rolls: {}",
            grouped(MAX_ROLLS as u64),
            why_so_long(play)
        );
        // People can leave when they tire of it.
        if !has_people(play) {
            return Err(Failure::bad_input(problem));
        }
        warnings.push(problem);
    }
    Ok(warnings)
}

fn why_so_long(play: &Match) -> String {
    let game = play.game();
    let seats = play.players().len();
    let can_block = game.rules().bump && seats > 1;
    let too_many = |rolls: f64| rolls * seats as f64 > MAX_ROLLS as f64 / 10.0;
    let cause = match analyze::mean_rolls(game) {
        Err(Missing::DoesNotExist) if game.policy() == Some(Policy::Greedy) => {
            return "greedy play can get stuck. Give --policy best".to_owned();
        }
        Ok(rolls) if too_many(rolls) => {
            format!("a piece needs {} rolls on average", number(rolls, 0))
        }
        Err(Missing::BeyondDouble) => "a piece needs over 1e308 rolls on average".to_owned(),
        _ if can_block => {
            return "the pieces keep sending each other back. Give --bump=false, or other --dice"
                .to_owned();
        }
        _ => "the goal is too hard to reach".to_owned(),
    };
    let easier = match game.rules().quiz {
        Some(chance) if chance.get() < 1.0 => "Raise the chance of a right answer (--quiz), take",
        _ => "Take",
    };
    format!("{cause}. {easier} out snakes (--remove), or change the dice (--dice)")
}

fn pace(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|&pace| pace <= LONGEST_PACE)
        .ok_or_else(|| format!("give 0 to {} seconds, such as 0.5", LONGEST_PACE.as_secs()))
}

/// The match that `ladders play` begins with these arguments.
#[cfg(test)]
fn begun(arguments: &str) -> Match {
    #[derive(clap::Parser)]
    struct Command {
        #[command(flatten)]
        args: Args,
    }
    let words = ["play"].into_iter().chain(arguments.split_whitespace());
    let command = <Command as clap::Parser>::parse_from(words);
    command.args.new_match(true).unwrap()
}
