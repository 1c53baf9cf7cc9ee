//! Flags that change the board.

use ladders::{Jump, Spec};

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
    /// Remove the jumps that start on these squares
    #[arg(long, value_name = "SQUARE,..", value_parser = whole_number, value_delimiter = ',')]
    remove: Vec<u32>,
    /// Add jumps, in place of any from the same squares
    #[arg(long, value_name = "FROM:TO,..", value_parser = jumps)]
    add: Vec<Jumps>,
}

#[derive(Clone, Debug)]
struct Jumps(Vec<Jump>);

impl BoardFlags {
    pub fn apply(&self, spec: &mut Spec) -> Outcome {
        let all =
            |lists: &[Jumps]| -> Vec<Jump> { lists.iter().flat_map(|l| l.0.clone()).collect() };
        spec.squares = self.squares.unwrap_or(spec.squares);
        spec.columns = self.columns.or(spec.columns);
        if !self.jumps.is_empty() {
            spec.jumps = all(&self.jumps);
        }
        for &square in &self.remove {
            check_removal(spec, square)?;
        }
        // Added jumps replace the board's, but two that conflict with each other are a fault.
        let added = all(&self.add);
        let replaced = added.iter().map(|jump| &jump.from);
        for square in self.remove.iter().chain(replaced) {
            spec.remove_jump(*square);
        }
        spec.jumps.extend(added);
        Ok(())
    }
}

fn check_removal(spec: &Spec, square: u32) -> Outcome {
    if spec.jumps.iter().any(|jump| jump.from == square) {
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
    let items = text.split(',').filter(|item| !item.trim().is_empty());
    items.map(jump).collect::<Result<_, _>>().map(Jumps)
}
