//! One flag for each house rule.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ladders::{Again, Dice, Overshoot, ParseError, Rules, Third, Weights};

use super::whole_number;

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Rules (each overrides the board's own)")]
pub struct RuleFlags {
    /// Where pieces begin; 0 is off the board
    #[arg(long, value_name = "SQUARE", value_parser = whole_number, allow_negative_numbers = true)]
    start: Option<u32>,
    /// What is thrown: d6, 2d6, or a list of faces such as 1,2,5,6
    #[arg(long)]
    dice: Option<Dice>,
    /// Load the die with a weight for each face, as in 1,1,1,1,1,3, or `equal`
    #[arg(long, value_name = "W,..", value_parser = weights, allow_hyphen_values = true)]
    weights: Option<OrDefault<Weights>>,
    /// What a roll past the goal does
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = word::<Overshoot>(Overshoot::WORDS))]
    overshoot: Option<Overshoot>,
    /// A piece that arrives by a jump takes a jump that starts there
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    chain: Option<bool>,
    /// The only rolls that leave the start, as in 1,6, or `any`
    #[arg(long, value_name = "ROLL,..", value_parser = entry_rolls)]
    enter: Option<OrDefault<Vec<u32>>>,
    /// Which roll earns another
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = word::<Again>(Again::WORDS))]
    again: Option<Again>,
    /// What a third such roll in one turn does
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = word::<Third>(Third::WORDS))]
    third: Option<Third>,
    /// Ending a turn on another piece sends it back to the start
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    bump: Option<bool>,
}

/// A flag's value, or `None` if it asks for the default in place of the board's own.
#[derive(Clone, Debug)]
struct OrDefault<T>(Option<T>);

impl RuleFlags {
    pub fn apply(&self, rules: &mut Rules) {
        if let Some(dice) = &self.dice {
            // The board's weights were for the board's dice.
            (rules.dice, rules.weights) = (dice.clone(), None);
        }
        if let Some(OrDefault(weights)) = &self.weights {
            rules.weights.clone_from(weights);
        }
        if let Some(OrDefault(enter)) = &self.enter {
            rules.enter.clone_from(enter);
        }
        rules.start = self.start.unwrap_or(rules.start);
        rules.overshoot = self.overshoot.unwrap_or(rules.overshoot);
        rules.chain = self.chain.unwrap_or(rules.chain);
        rules.again = self.again.unwrap_or(rules.again);
        rules.third = self.third.unwrap_or(rules.third);
        rules.bump = self.bump.unwrap_or(rules.bump);
    }
}

/// Parses a rule by way of its list of words, which help and completions then offer.
fn word<T>(words: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words).try_map(|word| word.parse::<T>())
}

fn weights(text: &str) -> Result<OrDefault<Weights>, ParseError> {
    let weights = (text != "equal").then(|| text.parse());
    weights.transpose().map(OrDefault)
}

fn entry_rolls(text: &str) -> Result<OrDefault<Vec<u32>>, &'static str> {
    let rolls = (text != "any").then(|| text.split(',').map(whole_number).collect());
    let rolls = rolls.transpose().map(OrDefault);
    rolls.map_err(|_: String| "give a list of rolls such as 1,6, or `any`")
}
