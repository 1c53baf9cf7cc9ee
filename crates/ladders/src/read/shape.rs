//! Decides from the content which reader a file is for.

use super::draft::Draft;
use super::remark::Reading;
use super::tree::Stop;
use super::{document, syntax};

pub fn read(text: &str) -> Reading<Draft> {
    let parse = match text.trim_start().starts_with('{') {
        true => syntax::json::parse,
        false => syntax::toml::parse,
    };
    document::read(&parse(text).map_err(|(Stop::Syntax(flaw) | Stop::Final(flaw))| flaw)?)
}
