//! Flags that change the board.

use ladders::{Action, Jump, Spec};

use super::whole_number;
use crate::failure::{Failure, Outcome};

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Board")]
pub struct BoardFlags {
    /// The number of squares, 2 to 10000
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    pub squares: Option<u32>,
    /// Squares in a row [default: the square root of their number]
    #[arg(long, value_name = "C", value_parser = whole_number, allow_negative_numbers = true)]
    pub columns: Option<u32>,
    /// Replace all the snakes and ladders, as in 1:38,16:6
    #[arg(long, value_name = "FROM:TO,..", value_parser = jumps)]
    jumps: Vec<Jumps>,
    /// Replace all the actions, as in '5:again,12:miss 1,14:back 3,20:forward 2,29:start'
    #[arg(long, value_name = "SQUARE:ACTION,..", value_parser = actions)]
    actions: Vec<Actions>,
    /// Remove the jumps or actions that start on these squares
    #[arg(long, value_name = "SQUARE,..", value_parser = whole_number, value_delimiter = ',')]
    remove: Vec<u32>,
    /// Add jumps, in place of any jump or action on the same squares
    #[arg(long, value_name = "FROM:TO,..", value_parser = jumps)]
    add: Vec<Jumps>,
}

#[derive(Clone, Debug)]
struct Jumps(Vec<Jump>);

#[derive(Clone, Debug)]
struct Actions(Vec<(u32, Action)>);

impl BoardFlags {
    pub fn apply(&self, spec: &mut Spec) -> Outcome {
        let all =
            |lists: &[Jumps]| -> Vec<Jump> { lists.iter().flat_map(|l| l.0.clone()).collect() };
        spec.squares = self.squares.unwrap_or(spec.squares);
        spec.columns = self.columns.or(spec.columns);
        if !self.jumps.is_empty() {
            spec.jumps = all(&self.jumps);
        }
        if !self.actions.is_empty() {
            spec.actions = self
                .actions
                .iter()
                .flat_map(|list| list.0.clone())
                .collect();
        }
        for &square in &self.remove {
            check_removal(spec, square)?;
        }
        // Added jumps replace the board's, but two that conflict with each other are a fault.
        let added = all(&self.add);
        let replaced = added.iter().map(|jump| &jump.from);
        for square in self.remove.iter().chain(replaced) {
            spec.remove_jump(*square);
            spec.remove_action(*square);
        }
        spec.jumps.extend(added);
        Ok(())
    }
}

fn check_removal(spec: &Spec, square: u32) -> Outcome {
    let has_action = spec.actions.iter().any(|&(on, _)| on == square);
    if has_action || spec.jumps.iter().any(|jump| jump.from == square) {
        return Ok(());
    }
    let fix = match spec.jumps.iter().find(|jump| jump.to == square) {
        Some(jump) => format!("to remove {jump}, give --remove {}", jump.from),
        None => "`ladders show` lists the jumps".to_owned(),
    };
    Err(Failure::bad_input(format!(
        "--remove: no jump starts on square {square}; {fix}"
    )))
}

fn jumps(text: &str) -> Result<Jumps, String> {
    let jump = |item: &str| {
        let ends = item.split_once(':');
        ends.and_then(|(from, to)| {
            Some(Jump::new(whole_number(from).ok()?, whole_number(to).ok()?))
        })
        .ok_or_else(|| format!("`{item}` is not two squares; write FROM:TO, as in 1:38,16:6"))
    };
    items(text).map(jump).collect::<Result<_, _>>().map(Jumps)
}

fn actions(text: &str) -> Result<Actions, String> {
    let action = |item: &str| {
        let parts = item.split_once(':');
        let parts = parts.and_then(|(square, action)| Some((whole_number(square).ok()?, action)));
        let fix = "write SQUARE:ACTION, as in '5:again,12:miss 1'";
        let (square, action) = parts.ok_or_else(|| format!("`{item}` has no square; {fix}"))?;
        Ok((
            square,
            action
                .parse::<Action>()
                .map_err(|error| error.to_string())?,
        ))
    };
    items(text)
        .map(action)
        .collect::<Result<_, _>>()
        .map(Actions)
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').filter(|item| !item.trim().is_empty())
}
