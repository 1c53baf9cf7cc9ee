//! What `design` says on standard error.

use ladders::design::{Advice, Design, DesignError, Length, Miss, Order, Setting};

/// What was made, and how its games go.
pub fn summary(design: &Design, order: &Order, is_repair: bool) -> String {
    let made = match is_repair {
        true => changes(design),
        false => format!("Made {}.", contents(design)),
    };
    format!("{made}\n{}\nSeed: {}", figures(design, order), order.seed)
}

pub fn miss(miss: &Miss, order: &Order) -> String {
    let mut text = match miss.is_impossible() {
        true => format!("no board that is allowed takes {}", target(order)),
        false => format!(
            "found no board that takes {} (seed {})",
            target(order),
            order.seed
        ),
    };
    text += &format!("\n{}\nWhat would help:", nearest(miss.nearest(), order));
    for advice in miss.advice() {
        text += &format!("\n  {}", with_flag(advice, order));
    }
    text
}

pub fn interruption(result: &Result<Design, DesignError>, order: &Order) -> String {
    let best = match result {
        Ok(design) => Some(design),
        Err(DesignError::Missed(miss)) => miss.nearest(),
        Err(_) => None,
    };
    format!("Stopped (seed {}).\n{}", order.seed, nearest(best, order))
}

/// For the progress bar. `mean` is in the order's unit.
pub fn so_far(mean: f64, order: &Order) -> String {
    format!("(nearest {mean:.*})", decimals(order))
}

pub fn with_flag(advice: &Advice, order: &Order) -> String {
    let flag = match advice.setting() {
        Setting::Length if matches!(order.length, Length::Minutes { .. }) => "--minutes",
        Setting::Length => "--mean",
        Setting::SecondsPerTurn => "--seconds-per-turn",
        Setting::Players => "--players",
        Setting::Tolerance => "--tolerance",
        Setting::MaxP90 => "--max-p90",
        Setting::Free => "--free",
        Setting::Budget => "--time-limit",
        Setting::Squares => "--squares",
        Setting::Columns => "--columns",
        Setting::Counts => "--snake-count, --ladder-count, --jump-count",
        Setting::Changes => "--changes",
        Setting::RemoveOnly => "--remove-only",
        Setting::Overshoot => "--overshoot win",
        Setting::Bump => "--bump",
        _ => return advice.to_string(),
    };
    format!("{flag}: {advice}")
}

fn nearest(design: Option<&Design>, order: &Order) -> String {
    let Some(design) = design else {
        return "No board was found that keeps the rules and always finishes.".into();
    };
    let what = match design.changes() {
        [] => format!("The nearest had {}.", contents(design)),
        _ => format!("The nearest was to{}", listed_changes(design)),
    };
    format!("{what}\n{}", figures(design, order))
}

fn contents(design: &Design) -> String {
    let board = design.game().board();
    let snakes = board.jumps().iter().filter(|jump| jump.is_snake()).count();
    let ladders = counted(board.jumps().len() - snakes, "ladder");
    format!(
        "{} squares with {ladders} and {}",
        board.squares(),
        counted(snakes, "snake")
    )
}

fn changes(design: &Design) -> String {
    let (made, needed) = (design.changes().len(), design.changes_needed());
    let standing = match made {
        0 => return "No change is needed.".into(),
        _ if made == needed => "the fewest possible".into(),
        _ => format!("the fewest found (it is proved only that it takes {needed} or more)"),
    };
    format!(
        "{}, {standing}:{}",
        counted(made, "change"),
        listed_changes(design)
    )
}

fn listed_changes(design: &Design) -> String {
    design
        .changes()
        .iter()
        .map(|change| format!("\n  {change}"))
        .collect()
}

fn figures(design: &Design, order: &Order) -> String {
    let (rounds, word) = (design.mean_rounds(), round_word(order));
    let players = counted(order.players, "player");
    let mut text = format!(
        "A game for {players} takes {rounds:.*} {word} on average",
        decimals(order)
    );
    if let Length::Minutes {
        seconds_per_turn, ..
    } = order.length
    {
        let minutes = design.mean_turns() * seconds_per_turn / 60.0;
        text += &format!(": {minutes:.1} minutes at {seconds_per_turn} s a turn");
    }
    text += ".";
    if let Some(p90) = design.p90() {
        text += &format!("\nNine games in ten end within {p90} {word}.");
    }
    text
}

fn target(order: &Order) -> String {
    let word = round_word(order);
    let mut text = match order.length {
        Length::Minutes { minutes, .. } => format!("{minutes} minutes"),
        Length::Rounds(rounds) => format!("{rounds} ± {} {word}", order.tolerance),
        _ => "as long as asked".into(),
    };
    if let Some(p90) = order.max_p90 {
        text += &format!(", with nine games in ten within {p90} {word}");
    }
    text
}

/// Enough decimals to see that a mean is within the tolerance.
fn decimals(order: &Order) -> usize {
    (1.0 - order.tolerance.log10().floor()).clamp(2.0, 15.0) as usize
}

fn round_word(order: &Order) -> &'static str {
    if order.players == 1 {
        "turns"
    } else {
        "rounds"
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
