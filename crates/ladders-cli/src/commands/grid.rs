//! `ladders grid`.

use ladders::{Grid, empty_board, make_board, numbered_board};

use super::TextOrJson;
use crate::console;
use crate::failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  ladders grid --snakes '[[1,20,21,40],[78,64]]' --ladders '[[99,82,79]]'
  ladders grid --numbers";

/// Mark snakes and ladders on a 10 by 10 grid
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Cells to mark S, as a JSON list of lists
    #[arg(long, value_name = "LISTS", value_parser = lists)]
    snakes: Option<Lists>,
    /// Cells to mark L, as a JSON list of lists
    #[arg(long, value_name = "LISTS", value_parser = lists)]
    ladders: Option<Lists>,
    /// Print each cell's number instead
    #[arg(long)]
    numbers: bool,
    /// How to print the grid
    #[arg(long, value_enum, default_value = "text")]
    format: TextOrJson,
}

type Lists = Vec<Vec<i64>>;

fn lists(text: &str) -> Result<Lists, String> {
    serde_json::from_str(text).map_err(|error| {
        format!("give a JSON list of lists of cell numbers, such as [[1,20],[50]] ({error})")
    })
}

impl Args {
    pub fn run(self) -> Outcome {
        let (snakes, ladders) = (self.snakes.as_deref(), self.ladders.as_deref());
        let mut board = empty_board();
        make_board(snakes.unwrap_or(&[]), ladders.unwrap_or(&[]), &mut board)
            .map_err(Failure::bad_input)?;
        if self.numbers {
            self.print(numbered_board())
        } else {
            self.print(board)
        }
    }

    fn print<T: ToString>(&self, grid: Grid<T>) -> Outcome {
        let cells = grid.map(|row| row.map(|cell| cell.to_string()));
        match self.format {
            TextOrJson::Json => console::print_json(&cells),
            TextOrJson::Text => console::print(cells.map(|row| row.join(" ") + "\n").concat()),
        }
    }
}
