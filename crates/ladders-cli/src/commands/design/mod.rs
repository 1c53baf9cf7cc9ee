//! `ladders design`.

mod flags;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use ladders::design::{self, Allowance, Blank, Design, DesignError, Length};
use ladders::text::OrderText;
use ladders::{Game, Jump};

use crate::args::{EditFlags, FLAGS, GameArgs, SaveFlags};
use crate::console;
use crate::failure::{Failure, INTERRUPTED, Outcome};
use crate::progress::Progress;
use crate::source::Stdin;
use flags::{CountFlags, OrderFlags, RepairFlags};

const EXAMPLES: &str = "\
Examples:
  ladders design --minutes 10 --players 3 | ladders draw - -o game.pdf
  ladders design --squares 30 --snake-count 3 --ladder-count 3 --mean 12 -o small.toml
  ladders design --mean 25 --max-p90 38 --overshoot win
                                     Few games drag on
  ladders design --like classic --players 3 --max-minutes 15 --remove-only
                                     Which snakes to tape over
  ladders design --jump-count 10 --free --mean 66.978705 --tolerance 0.0000005
                                     IBM's Ponder This of February 2020";

/// The time kept back from the limit for starting, the last step of the search, and printing.
const RESERVE: Duration = Duration::from_millis(500);

/// Make a board whose games take as long as you ask, or repair one with the fewest changes
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("squares", |arg| arg.help("The number of squares, 2 to 10000 [default: 100, or a size that suits the length]")))]
#[command(mut_arg("jumps", |arg| arg.requires("like")))]
#[command(mut_arg("add", |arg| arg.requires("like")))]
#[command(mut_arg("remove", |arg| arg.requires("like")))]
pub struct Args {
    #[command(flatten)]
    save: SaveFlags,
    /// The board's title
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    #[command(flatten)]
    order: OrderFlags,
    #[command(flatten)]
    counts: CountFlags,
    #[command(flatten)]
    repair: RepairFlags,
    #[command(flatten)]
    edits: EditFlags,
}

enum Job {
    New(Box<Blank>),
    Repair(Game, Allowance),
}

impl Args {
    pub fn run(self) -> Outcome {
        self.repair
            .like
            .iter()
            .for_each(crate::out_file::note_input);
        let save = self.save.saver()?;
        let (order, limit) = (self.order.order()?, self.order.time_limit());
        let seconds_per_turn = self.order.seconds_per_turn;
        let job = self.job()?;
        let words = OrderText {
            order: &order,
            seconds_per_turn,
            is_repair: matches!(job, Job::Repair(..)),
            spelling: FLAGS,
        };
        let design = search(&job, &words, limit)?;
        let game = design.game();
        // Those of a board to repair were given when it was read.
        if !words.is_repair {
            game.warnings().iter().for_each(console::warn);
        }
        save(game)?;
        console::say(words.summary(&design));
        let mut removed = design
            .changes()
            .iter()
            .filter_map(|change| change.removed());
        let tapes_a_ladder = matches!(&job, Job::Repair(_, allowed) if allowed.remove_only)
            && removed.any(Jump::is_ladder);
        if tapes_a_ladder && !order.at_most && matches!(order.length, Length::Minutes { .. }) {
            console::note("--minutes is a target; if a shorter game will do, give --max-minutes");
        }
        Ok(())
    }

    fn job(self) -> Outcome<Job> {
        let Some((board, allowance)) = self.repair.wanted() else {
            let mut blank = self.counts.blank();
            blank.name = self.name;
            blank
                .edit(&self.edits.edits())
                .map_err(Failure::bad_input)?;
            return Ok(Job::New(Box::new(blank)));
        };
        let args = GameArgs {
            policy: None,
            board,
            edits: self.edits,
        };
        let mut spec = args.load(Stdin::Free)?.to_spec();
        spec.name = self.name.or(spec.name);
        Ok(Job::Repair(
            Game::new(spec).map_err(Failure::bad_input)?,
            allowance,
        ))
    }
}

fn search(job: &Job, words: &OrderText, limit: Duration) -> Outcome<Design> {
    let (began, progress) = (Instant::now(), Progress::new("Designing"));
    let limit = limit - RESERVE.min(limit / 10);
    let watch = |now: design::Progress| {
        let share_of_time = began.elapsed().as_secs_f64() / limit.as_secs_f64();
        let nearest = || {
            now.nearest
                .map_or_else(String::new, |mean| words.so_far(mean))
        };
        progress.update(now.fraction.max(share_of_time), nearest)?;
        if share_of_time >= 1.0 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let result = match job {
        Job::New(blank) => design::board_with(blank, words.order, watch),
        Job::Repair(game, allowance) => design::repair_with(game, allowance, words.order, watch),
    };
    let interrupted = progress.interrupted();
    drop(progress);
    match result {
        result if interrupted => {
            console::say(words.interruption(&result));
            Err(Failure::Exit(INTERRUPTED))
        }
        Ok(design) => Ok(design),
        Err(error @ DesignError::Missed(_)) => Err(Failure::Other(words.refusal(&error))),
        Err(error) => Err(Failure::BadInput(words.refusal(&error))),
    }
}
