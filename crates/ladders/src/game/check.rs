//! Whether the rules make sense, together and for the size of the board.

use super::dice::Throws;
use super::landing::Landing;
use super::{Again, Fault, Overshoot, Rules, Third, Warning, turn};

/// `rules` in the one form that equal rules share.
pub(super) fn normalized(mut rules: Rules, squares: u32) -> Rules {
    let again = match &mut rules.again {
        Again::On(sums) => Some(sums),
        _ => None,
    };
    for sums in rules.enter.iter_mut().chain(again) {
        sums.sort_unstable();
        sums.dedup();
    }
    rules.goal = rules.goal.filter(|&goal| goal != squares);
    rules
}

/// Checks the squares that the rules name.
pub(super) fn squares(rules: &Rules, squares: u32, faults: &mut Vec<Fault>) {
    let (start, goal) = (rules.start, rules.goal.unwrap_or(squares));
    if rules.goal.is_some() && (goal <= start || goal > squares) {
        faults.push(Fault::Goal {
            goal,
            start,
            squares,
        });
    } else if start > 0 && start >= goal {
        faults.push(Fault::Start { start, squares });
    }
    match rules.entry {
        Some(_) if rules.enter.is_none() => faults.push(Fault::EntryWithoutEnter),
        Some(entry) if entry <= start || entry >= goal => {
            faults.push(Fault::Entry { entry, start, goal })
        }
        _ => {}
    }
}

/// Checks the rules against what the dice can give.
pub(super) fn rolls(
    rules: &Rules,
    sets: &[Throws],
    squares: u32,
    faults: &mut Vec<Fault>,
    warnings: &mut Vec<Warning>,
) {
    let largest = sets.iter().map(Throws::largest).max().unwrap_or(0);
    if rules.overshoot == Overshoot::Bounce && largest > squares {
        faults.push(Fault::BounceTooFar { largest, squares });
    }
    let can_total = |sum| sets.iter().any(|set| set.can_total(sum));
    let can_step = |step| sets.iter().any(|set| turn::can_step(rules, set, step));
    let mut check_list =
        |sums: &[u32], can: &dyn Fn(u32) -> bool, if_none, if_some: fn(u32) -> Warning| {
            let impossible = sums.iter().copied().filter(|&sum| !can(sum));
            if impossible.clone().count() == sums.len() {
                faults.push(if_none);
            } else {
                warnings.extend(impossible.map(if_some));
            }
        };
    if let Some(enter) = &rules.enter {
        check_list(enter, &can_step, Fault::NoEntry, Warning::ImpossibleEntry);
    }
    if let Again::On(sums) = &rules.again {
        check_list(
            sums,
            &can_total,
            Fault::NoRollAgain,
            Warning::ImpossibleAgain,
        );
    }
    let always_earns = |set: &Throws| {
        let doubles = set.faces().len() == 1 && set.count() > 1;
        let roll = |sum| super::Roll {
            sum,
            doubles,
            wrong: false,
        };
        set.sums()
            .all(|sum| turn::earns_another(rules, set, roll(sum)))
    };
    let has_one_die = !rules.dice.has_several();
    if rules.again == Again::Doubles && has_one_die {
        faults.push(Fault::DoublesWithOneDie);
    } else if let Some((dice, _)) = rules.dice.sets().zip(sets).find(|set| always_earns(set.1)) {
        faults.push(match sets.len() {
            1 => Fault::EndlessTurn(rules.again.clone()),
            _ => Fault::EndlessSet(dice, rules.again.clone()),
        });
    }
    let choose = rules.choose;
    let clashes = [
        (choose.die && has_one_die, Fault::PickFromOneDie),
        (choose.sum && !choose.die, Fault::SumWithoutDie),
        (
            rules.weights.is_some() && sets.len() > 1,
            Fault::WeightsWithSets,
        ),
        (
            rules.third == Third::Undo && rules.has_choices(),
            Fault::UndoWithChoices,
        ),
    ];
    faults.extend(
        clashes
            .into_iter()
            .filter_map(|(is_so, fault)| is_so.then_some(fault)),
    );
}

/// Checks that the solver will take the chain of any policy, before one is known. Its front has
/// only the states within a roll of the square in hand, and the ends of the jumps that pass it.
pub(super) fn solvable(
    landings: &[Landing],
    largest: usize,
    phases: &[usize],
) -> Result<(), Fault> {
    const MOST_WORK: u64 = 1_000_000_000;
    /// The solver keeps two fronts' widths of factors for each state.
    const LEAST_WIDTH: u64 = 200;
    let mut changes = vec![0_i64; landings.len() + largest + 1];
    for (square, landing) in landings.iter().enumerate() {
        let end = landing.rests_on as usize;
        changes[square.min(end).saturating_sub(largest)] += i64::from(square != end);
        changes[square.max(end) + largest + 1] -= i64::from(square != end);
    }
    let passing = changes.iter().scan(0, |sum, change| {
        *sum += change;
        Some(*sum as usize)
    });
    let squares = passing.max().unwrap_or(0) + 2 * largest + 3;
    let states: usize = phases.iter().sum();
    let width = states.min(squares * phases.iter().max().unwrap_or(&1)) as u64;
    let work = states as u64 * width * width.max(LEAST_WIDTH);
    (work <= MOST_WORK)
        .then_some(())
        .ok_or(Fault::TooManyOptions)
}
