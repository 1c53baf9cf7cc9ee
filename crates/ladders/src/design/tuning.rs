//! Every constant of the search that was found by trial. Changing one changes which board a seed
//! gives, and never whether a board that is returned meets its order.

/// The size of a new board, and its numbers of jumps.
pub mod size {
    use std::ops::RangeInclusive;

    pub const USUAL_SQUARES: u32 = 100;
    /// The usual size is kept for an order of this many times its natural length.
    pub const USUAL_STRETCH: RangeInclusive<f64> = 0.7..=2.2;
    /// Any other size is chosen to bring the order this near to its natural length.
    pub const EASY_STRETCH: RangeInclusive<f64> = 0.8..=1.7;
    /// Sizes that fill their rows, as squares and columns.
    pub const SMALLER: [(u32, u32); 6] = [(64, 8), (49, 7), (36, 6), (30, 6), (25, 5), (20, 5)];
    pub const LARGER_SIDES: [u32; 9] = [12, 15, 20, 25, 30, 40, 50, 70, 100];
    /// Pieces that interact are slow to analyze, so they get no larger board unasked.
    pub const MOST_IF_INTERACTING: u32 = 225;
    /// How much longer a usual mix of jumps makes a game, and ladders alone.
    pub const WITH_JUMPS: f64 = 1.15;
    pub const WITH_LADDERS: f64 = 0.4;
    /// The turns that an exact finish adds, for each square of the largest roll.
    pub const EXACT_FINISH: f64 = 0.7;
    /// The least squares a turn that a piece is taken to gain.
    pub const LEAST_SPEED: f64 = 0.25;
    /// The share of one player's turns that the luckiest of many saves, on the usual size.
    pub const LUCK: f64 = 0.65;
    /// The share by which the search aims under a limit.
    pub const UNDER_LIMIT: f64 = 0.01;
    /// The `p90` of a usual game over its mean.
    pub const USUAL_P90: f64 = 1.6;
    /// The snakes, and likewise the ladders, of a tiny board and of the usual one.
    pub const FEWEST_PAIRS: f64 = 0.8;
    pub const USUAL_PAIRS: f64 = 8.2;
    /// The share more snakes, and fewer ladders, for each unit of bias.
    pub const PER_BIAS: f64 = 0.4;
    /// From this bias on a board may have no ladders, which is dull.
    pub const NO_LADDERS_BIAS: f64 = 3.0;
    /// The share of a board's capacity that is filled unasked.
    pub const FULLEST: f64 = 0.6;
}

/// What the layout cost charges for. Distances are in squares or, where it says so, in units of
/// the spacing: the side of the area that each jump has to itself.
pub mod layout {
    /// A broken rule for whole boards, which outweighs any matter of taste.
    pub const FAULT: f64 = 8.0;
    /// The faults that having no snake to fear counts as. On a large board one is hard to regain.
    pub const NO_FEARED_SNAKE: i32 = 10;
    /// The spacing is at least this, and at most this plus a share of the board's side.
    pub const LEAST_SPACING: f64 = 1.5;
    pub const SPACING_CAP: (f64, f64) = (0.8, 0.2);
    /// The spacings that a new jump spans at most, and the rows if the order is `free`.
    pub const REACH: f64 = 2.4;
    pub const FREE_REACH: u32 = 16;
    /// A jump of more spacings than this costs, for each time that length again.
    pub const LONGEST: f64 = 2.9;
    pub const TOO_LONG: f64 = 12.0;
    /// A jump to the square above or below: a ladder, then a snake, which needs room to curl.
    pub const STUB: [f64; 2] = [2.0, 4.0];
    pub const DIAGONAL_STUB_SNAKE: f64 = 1.2;
    /// A jump that is upright or flatter than a diagonal, and one that is far flatter.
    pub const POOR_SLANT: f64 = 0.4;
    pub const FLAT: f64 = 1.8;
    /// A jump along the edge, or of fewer squares than `SHORTEST_USEFUL`. One that decides a game is two.
    pub const FLAW: f64 = 1.5;
    pub const SHORTEST_USEFUL: u32 = 4;
    /// An end nearer than this to another jump looks as if it belonged to it.
    pub const CLEARANCE: f64 = 1.2;
    pub const CROWDING: f64 = 8.0;
    /// Two of a kind look bunched from further apart.
    pub const BUNCHING_GAP: f64 = 1.6;
    pub const BUNCHING: f64 = 0.4;
    /// A crossing, and what is added if it is at a narrow angle, and if the two are of a kind.
    pub const CROSSING: f64 = 0.8;
    pub const GLANCING: f64 = 4.0;
    pub const CROSSING_ALIKE: f64 = 2.5;
    /// Two of a kind that start on neighbouring squares, which are hard to pass.
    pub const WALL: f64 = 1.0;
    /// The noise in a jump's cost is up to this over the squares, and at most `MOST_NOISE`.
    pub const NOISE: f64 = 60.0;
    pub const MOST_NOISE: f64 = 2.0;
    /// The points along a jump that are counted in the zone that they cover.
    pub const COVER_POINTS: [f64; 4] = [0.0, 0.34, 0.66, 1.0];
    /// The side in spacings, and the weight, of the zones for those points and for middles.
    pub const COVER_ZONES: (f64, f64) = (1.05, 0.16);
    pub const MIDDLE_ZONES: (f64, f64) = (1.7, 0.55);
    /// The fair shares, and the weight, of short, middling and long jumps.
    pub const LENGTHS: ([f64; 3], f64) = ([0.38, 0.40, 0.22], 1.0);
    /// The spacings at which middling and long jumps begin.
    pub const LENGTH_BOUNDS: [f64; 2] = [1.25, 1.9];
    /// Likewise of those that lean left, stand upright and lean right.
    pub const SLANTS: ([f64; 3], f64) = ([0.44, 0.12, 0.44], 0.25);
    /// Among more jumps of a kind than this, those two weights fade.
    pub const MANY: f64 = 8.0;
}

/// The model, and how far it is trusted.
pub mod length {
    /// A square with less chance than this of being left is a dead end.
    pub const STUCK: f64 = 0.02;
    /// The rolls of a turn that are followed to weigh the states within it.
    pub const ROLLS_FOLLOWED: usize = 3;
    /// A square is too near the goal if it wins with at most this share of the best chance.
    pub const TOO_NEAR: f64 = 0.51;
    /// The share of a change's effect by which a model that is not exact may misjudge it.
    pub const DOUBT: f64 = 0.15;
    /// A board whose mean is this many times the target is not worth measuring.
    pub const ABSURD: f64 = 1e4;
    /// The standard deviations by which `p90` is taken to pass the mean, until it is measured.
    pub const P90_DEVIATIONS: f64 = 1.3;
    /// The least share of the mean by which it is taken to.
    pub const LEAST_TAIL: f64 = 0.01;
    /// A miss of this share is a near one, for a new board and for a repair, which has less choice.
    pub const NEAR_MISS: f64 = 0.02;
    pub const NEAR_REPAIR: f64 = 0.1;
}

/// Races that are simulated.
pub mod estimates {
    /// The finest tolerance, as a share of the mean, if there is no exact answer.
    pub const FINEST_TOLERANCE: f64 = 0.005;
    /// On more squares than this, the exact answer for pieces that interact is kept for likely fits.
    pub const QUICK_SQUARES: u32 = 120;
    /// About how many games a first estimate plays, and the most rolls of any.
    pub const ROUGH_GAMES: f64 = 20_000.0;
    pub const MOST_ROLLS: f64 = 3e8;
    /// An estimate is taken never to be wrong by this many standard errors. The last estimate of a
    /// board plays enough games for these to be the tolerance.
    pub const SURE_ERRORS: f64 = 4.0;
}

/// Attempts at a new board, and the schedule of each.
pub mod annealing {
    pub const STAGES: u32 = 16;
    /// The stages after which the model is calibrated. If that is cheap, so are those between.
    pub const CALIBRATED: [u32; 2] = [5, 11];
    pub const CHEAP_CALIBRATION: u64 = 6_000_000;
    pub const FIRST_TEMPERATURE: f64 = 2.8;
    /// What each stage multiplies the temperature by, and the penalty weight.
    pub const COOLING: f64 = 0.83;
    pub const TIGHTENING: f64 = 1.17;
    /// The first penalty weight is the penalty scale times the jumps, or times this if it is more.
    pub const LEAST_WEIGHT: u32 = 6;
    /// The moves of a schedule for each square and jump, up to a fixed number and more for each jump.
    pub const MOVES: u32 = 80;
    pub const MOST_MOVES: (u32, u32) = (120_000, 200);
    pub const FREE_MOVES: (u32, u32) = (3000, 100);
    /// The share by which the mean may be off with no penalty. The descent does the rest.
    pub const LEEWAY: f64 = 0.004;
    /// The penalty for too much spread, beside that for a wrong mean.
    pub const SPREAD_WEIGHT: f64 = 0.6;
    /// Accepted moves are solved together: one for this much work in a solution, up to a few a jump.
    pub const WORK_PER_ACCEPTED: u64 = 18_000;
    pub const UNSOLVED_PER_JUMP: usize = 4;
    /// The odds that a move goes anywhere, as far as a jump's reach, or a short way.
    pub const DISTANCE_ODDS: [u32; 3] = [1, 5, 10];
    /// A short way is one square and the reach over this.
    pub const SHORT_WAY: u32 = 6;
    /// The odds that it moves the end, the start or both, or lays the jump afresh.
    pub const MOVE_ODDS: [u32; 4] = [3, 3, 2, 2];
    /// The tries at laying a jump where it is wanted, and for each square, at laying it anywhere.
    pub const CHOSEN_TRIES: u32 = 200;
    pub const TRIES_PER_SQUARE: u32 = 20;
    /// After this many, its ends may be a square further apart.
    pub const TRIES_PER_REACH: u32 = 50;
    /// After each of these attempts the counts vary by one more at random.
    pub const JITTER_AFTER: [u32; 2] = [1, 20];
    /// An annealed board goes on to the descent if it is within this share of the order.
    pub const PROMISING: f64 = 0.08;
    /// Past this share, the next attempt has other counts and a larger penalty scale.
    pub const OFF_COURSE: f64 = 0.01;
    /// What the penalty scale is then multiplied by, and after a board with faults. It stays within bounds.
    pub const PENALTY_RISE: f64 = 2.5;
    pub const PENALTY_FALL: f64 = 0.5;
    pub const PENALTY_SCALE_BOUNDS: (f64, f64) = (0.5, 1000.0);
    /// How strongly a miss corrects the bias, and how far that can go.
    pub const BIAS_GAIN: f64 = 4.0;
    pub const MOST_BIAS: f64 = 4.0;
    /// A `free` board has no balance to keep, and begins with this many times the bias.
    pub const FREE_BIAS: f64 = 3.0;
    /// With this many squares too near the goal, as with three dice, snakes on them are tried,
    /// and on up to a few more.
    pub const MANY_TOO_NEAR: u32 = 6;
    pub const EXTRA_HEADS: u32 = 4;
    /// The effort after annealing doubles with each of this many attempts.
    pub const DOUBLINGS: u32 = 3;
}

/// The last small moves.
pub mod descent {
    pub const ROUNDS: u32 = 40;
    /// What the layout cost may rise by: at once, and for each unit of the round's logarithm.
    pub const CONCESSION: (f64, f64) = (0.8, 0.4);
    /// Between rounds there are this many random moves, at this many times the last temperature.
    pub const SHAKE_MOVES: u32 = 300;
    pub const SHAKE_HEAT: f64 = 2.0;
    pub const JUMPS_ESTIMATED: usize = 24;
    /// The other starts tried for each, and how far off. A model that is not exact misjudges a
    /// far move more than a near one with the same effect.
    pub const FREE_STARTS: u32 = 24;
    pub const EXACT_STARTS: (u32, u32) = (5, 2);
    pub const INEXACT_STARTS: (u32, u32) = (2, 1);
    /// The candidates that are kept, compared by layout cost if they should fit, and measured.
    pub const SHORTLIST: usize = 2000;
    pub const COMPARED: usize = 40;
    pub const MEASURED: usize = 8;
    /// The share of the tolerance within which such a model's candidate should fit.
    pub const SAFE_SHARE: f64 = 0.6;
}

/// Meeting in the middle.
pub mod halves {
    /// It is used for a tolerance below this share of the mean.
    pub const TIGHT: f64 = 2e-6;
    /// The shares of a `free` board left bare, in the order tried. The widest gives most digits.
    pub const GAPS: [f64; 6] = [0.46, 0.46, 0.46, 0.33, 0.2, 0.0];
    pub const ATTEMPTS_PER_GAP: u32 = 8;
    /// A gap of more rolls than this adds no digit that a double can hold.
    pub const WIDEST_GAP: u32 = 20;
    /// The variants of a half are this many times the root of the mean over the tolerance.
    pub const VARIANTS: f64 = 0.42;
    /// The most take 32 MB.
    pub const VARIANT_BOUNDS: (f64, f64) = (500.0, 2e6);
    /// The share of the mean that a variant may add or take. It narrows when memory is short.
    pub const BANDS: (f64, f64) = (0.02, 0.1);
    /// The jumps of a half that are moved, and the starts tried for one at a time.
    pub const MOVED: usize = 6;
    pub const STARTS: usize = 40;
    /// What a variant's layout cost may exceed the draft's by.
    pub const CONCESSION: f64 = 4.0;
    /// The variants to expect from moving one jump, and those drawn to choose the next base from.
    pub const VARIANTS_PER_BASE: usize = 20;
    pub const DRAWN: usize = 4;
    /// The pairs solved: at least this many, and one for every few variants.
    pub const LEAST_PAIRS: usize = 200;
    pub const VARIANTS_PER_PAIR: usize = 8;
    /// With no gap there are more: this many times the mean over the tolerance, up to a limit.
    pub const UNGAPPED_PAIRS: (f64, f64) = (3e-4, 1e5);
}

/// Repairs.
pub mod repair {
    /// On more squares than this, a greedy step estimates only some starts and some jumps.
    pub const MOST_IN_FULL: u32 = 400;
    pub const SAMPLED_STARTS: usize = 48;
    pub const SAMPLED_JUMPS: usize = 24;
    pub const SAMPLED_REMOVALS: usize = 384;
    /// The most squares on which advice is tried out, and the budget of each trial.
    pub const MOST_TRIED: u32 = 1_000;
    pub const TRIAL_BUDGET: u64 = 200_000_000;
    /// The boards that it solves afresh: this over the squares, up to a limit.
    pub const SOLVED_AFRESH: (usize, usize) = (200_000, 1000);
    /// The candidates that it keeps, draws from when it explores, compares and measures.
    pub const SHORTLIST: usize = 1000;
    pub const EXPLORED: usize = 100;
    pub const COMPARED: usize = 40;
    pub const MEASURED: usize = 8;
    /// It measures no more after one that misses by this many tolerances, as foreseen to a share.
    pub const FAR_OFF: f64 = 8.0;
    pub const WELL_FORESEEN: f64 = 0.2;
    /// Changes are revised once each, up to this many times, doubling with the first few passes.
    pub const REVISIONS: usize = 6;
    pub const DOUBLINGS: u32 = 4;
    /// With a repair in hand, the search ends after this many passes or this much work.
    pub const PASSES: u32 = 5;
    pub const PATIENCE: u64 = 3_000_000_000;
    /// The share of the budget left that trying every set of changes may take.
    pub const EXHAUSTIVE_SHARE: f64 = 0.6;
    /// The sweeps that bounds take for each round ordered, and the share of boards that pass them.
    pub const SWEEPS_PER_ROUND: f64 = 2.0;
    pub const UNBOUNDED_SHARE: f64 = 0.05;
    /// The trouble of a removal and of an addition, in layout cost, beside that of a move.
    pub const REMOVING: f64 = -100.0;
    pub const ADDING: f64 = 1.0;
}

/// What things cost in the unit of a [`Budget`](crate::budget::Budget).
pub mod work {
    /// One step of [`Order::budget`](crate::design::Order::budget).
    pub const STEP: u64 = 3;
    /// For each of the model's moves: factorising, and one more solution.
    pub const FACTORISE: u64 = 30;
    pub const SOLVE: u64 = 12;
    /// And following a piece through one more roll.
    pub const SWEEP: u64 = 8;
    /// Drawing a random change, checking that one is allowed, and estimating it.
    pub const PROPOSE: u64 = 240;
    pub const CHECK: u64 = 40;
    pub const ESTIMATE: u64 = 60;
    /// The layout cost after a change, and setting that cost up for each square.
    pub const SCORE: u64 = 2400;
    pub const SET_UP: u64 = 200;
    /// For each of the model's moves, making a game to measure.
    pub const COMPILE: u64 = 300;
    /// The most that may go into a `p90` that is only reported.
    pub const REPORTED_P90: u64 = 1_200_000_000;
}
