//! `ladders boards`.

use ladders::BuiltIn;
use serde::Serialize;

use super::TextOrJson;
use crate::console;
use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  ladders boards
  ladders show rosetta     One board's jumps and rules";

/// List the built-in boards, with their sources
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How to print the list
    #[arg(long, value_enum, default_value = "text")]
    format: TextOrJson,
}

#[derive(Serialize)]
struct Row {
    name: &'static str,
    squares: u32,
    ladders: usize,
    snakes: usize,
    source: &'static str,
}

impl Args {
    pub fn run(self) -> Outcome {
        let rows: Vec<Row> = BuiltIn::all().iter().map(Row::of).collect();
        if self.format == TextOrJson::Json {
            return console::print_json(&rows);
        }
        let mut table = String::from("Name      Squares  Ladders  Snakes  Source\n");
        for row in rows {
            table += &format!(
                "{:<8}  {:>7}  {:>7}  {:>6}  {}\n",
                row.name, row.squares, row.ladders, row.snakes, row.source
            );
        }
        console::print(table)
    }
}

impl Row {
    fn of(board: &BuiltIn) -> Self {
        let spec = board.spec();
        let ladders = spec.jumps.iter().filter(|jump| jump.is_ladder()).count();
        Self {
            name: board.name(),
            squares: spec.squares,
            ladders,
            snakes: spec.jumps.len() - ladders,
            source: board.source(),
        }
    }
}
