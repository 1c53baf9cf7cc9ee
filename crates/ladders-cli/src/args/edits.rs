//! The flags that change a board and its rules: one for each [`Edit`], of the same name.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ladders::formatting::joined;
use ladders::text::Spelling;
use ladders::{Edit, Overshoot, ParseError, Third};

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Board")]
pub struct EditFlags {
    /// The number of squares, 2 to 10000
    #[arg(long, value_name = "N", value_parser = super::whole_number, allow_negative_numbers = true)]
    pub squares: Option<u32>,
    /// Squares in a row [default: the square root of their number]
    #[arg(long, value_name = "C", value_parser = edit("columns"), allow_negative_numbers = true)]
    columns: Option<Edit>,
    /// Replace all the snakes and ladders, as in 1:38,16:6
    #[arg(long, value_name = "FROM:TO,..", value_parser = edit("jumps"))]
    jumps: Vec<Edit>,
    /// Replace all the actions, as in '5:again,12:miss 1,14:back 3,20:forward 2,29:start'
    #[arg(long, value_name = "SQUARE:ACTION,..", value_parser = edit("actions"))]
    actions: Vec<Edit>,
    /// Remove the jumps or actions that start on these squares
    #[arg(long, value_name = "SQUARE,..", value_parser = edit("remove"))]
    remove: Vec<Edit>,
    /// Add jumps, in place of any jump or action on the same squares
    #[arg(long, value_name = "FROM:TO,..", value_parser = edit("add"))]
    add: Vec<Edit>,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Rules (each overrides the board's own)")]
struct RuleFlags {
    /// Where pieces begin; 0 is off the board
    #[arg(long, value_name = "SQUARE", value_parser = edit("start"), allow_negative_numbers = true)]
    start: Option<Edit>,
    /// The square that wins, or `last`; with --overshoot win, passing it wins too
    #[arg(long, value_name = "SQUARE", value_parser = edit("goal"), allow_negative_numbers = true)]
    goal: Option<Edit>,
    /// What is thrown: d6, 2d6, a list of faces such as 1,2,5,6, or a choice such as 'd3 or d6'
    #[arg(long, value_parser = edit("dice"))]
    dice: Option<Edit>,
    /// Load the die with a weight for each face, as in 1,1,1,1,1,3, or `equal`
    #[arg(long, value_name = "W,..", value_parser = edit("weights"), allow_hyphen_values = true)]
    weights: Option<Edit>,
    /// What a roll past the goal does
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of("overshoot", Overshoot::WORDS))]
    overshoot: Option<Edit>,
    /// A piece that arrives by a jump takes a jump that starts there
    #[arg(long, value_name = "BOOL", value_parser = edit("chain"), num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    chain: Option<Edit>,
    /// The only rolls that leave the start, as in 1,6, or `any`
    #[arg(long, value_name = "ROLL,..", value_parser = edit("enter"))]
    enter: Option<Edit>,
    /// The square that such a roll puts a piece on, or `none` to move by the roll
    #[arg(long, value_name = "SQUARE", value_parser = edit("entry"), allow_negative_numbers = true)]
    entry: Option<Edit>,
    /// Which roll earns another: never, highest, doubles, or a list such as 1,6
    #[arg(long, value_name = "RULE", value_parser = edit("again"))]
    again: Option<Edit>,
    /// What a third such roll in one turn does
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of("third", Third::WORDS))]
    third: Option<Edit>,
    /// Ending a turn on another piece sends it back to the start
    #[arg(long, value_name = "BOOL", value_parser = edit("bump"), num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    bump: Option<Edit>,
    /// Labels are questions, answered rightly with this chance, such as 0.8; or `off`
    #[arg(long, value_name = "CHANCE", value_parser = edit("quiz"), allow_negative_numbers = true)]
    quiz: Option<Edit>,
    /// What a player picks after a roll: any of die, sum, direction and ladder, or `none`
    #[arg(long, value_name = "WORD,..", value_parser = edit("choose"))]
    choose: Option<Edit>,
}

impl EditFlags {
    pub fn edits(&self) -> Vec<Edit> {
        let rules = &self.rules;
        let singles = [
            &self.squares.map(Edit::Squares),
            &self.columns,
            &rules.start,
            &rules.goal,
            &rules.dice,
            &rules.weights,
            &rules.overshoot,
            &rules.chain,
            &rules.enter,
            &rules.entry,
            &rules.again,
            &rules.third,
            &rules.bump,
            &rules.quiz,
            &rules.choose,
        ];
        let lists = [&self.jumps, &self.actions, &self.remove, &self.add];
        let lists = lists.into_iter().filter_map(|lists| concatenated(lists));
        lists
            .chain(singles.into_iter().flatten().cloned())
            .collect()
    }
}

/// Settings as flags.
pub const FLAGS: Spelling = Spelling {
    setting: |name, value| match value {
        "" => format!("--{name}"),
        "true" | "false" => format!("--{name}={value}"),
        _ if value.contains(" or ") => format!("--{name} '{value}'"),
        _ => format!("--{name} {value}"),
    },
    separator: " ",
};

/// A flag that takes a list may be given again, to add to it.
fn concatenated(lists: &[Edit]) -> Option<Edit> {
    let (name, _) = lists.first()?.parts();
    let values = joined(lists.iter().map(|list| list.parts().1), ",");
    Some(Edit::parse(name, &values).expect("each part was parsed"))
}

fn edit(name: &'static str) -> impl Fn(&str) -> Result<Edit, ParseError> + Clone {
    move |value| Edit::parse(name, value)
}

/// Parses a rule by way of its list of words, which help and completions then offer.
fn one_of(name: &'static str, words: &'static [&str]) -> impl TypedValueParser<Value = Edit> {
    PossibleValuesParser::new(words).try_map(move |word| Edit::parse(name, &word))
}
