//! The language of the screen, in which every call answers.

use std::cell::RefCell;

use ladders::{Language, Message};
use serde::Deserialize;
use serde_json::{Map, Value};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

thread_local! {
    static SPOKEN: RefCell<Language> = RefCell::default();
}

/// English is built in, and needs no text.
#[derive(Deserialize, Tsify)]
pub struct Catalog {
    tag: String,
    text: String,
}

impl Catalog {
    pub fn language(&self) -> Result<Language, JsError> {
        Ok(Language::from_catalog(&self.tag, &self.text)?)
    }
}

#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(catalog: &Ts<Catalog>) -> Result<(), JsError> {
    SPOKEN.set(catalog.to_rust()?.language()?);
    Ok(())
}

pub fn spoken() -> Language {
    SPOKEN.with_borrow(Language::clone)
}

pub fn say(message: Message) -> String {
    spoken().say(&message)
}

pub fn refusal(message: Message) -> JsError {
    JsError::new(&say(message))
}

/// The entry `id`, with the arguments in a JSON object.
#[wasm_bindgen(js_name = say)]
pub fn say_entry(id: String, arguments: &str) -> Result<String, JsError> {
    let arguments: Map<String, Value> = serde_json::from_str(arguments)?;
    let with = |message: Message, (name, value): (String, Value)| match value.as_f64() {
        Some(count) => message.with(name, count),
        None => message.with(name, value.as_str().unwrap_or_default()),
    };
    Ok(say(arguments.into_iter().fold(Message::entry(id), with)))
}
