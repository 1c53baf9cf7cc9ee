//! Boards, charts and printed sheets as SVG.

use std::collections::BTreeMap;

use ladders::draw::{self, Cards, ClassSet, Heat, HeatKind, Paper, Plot, Theme};
use ladders::{formatting, message};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boards::{Board, game_of};
use crate::faults::why_missing;
use crate::figures::Distribution;
use crate::language::{Catalog, refusal, say, spoken};
use crate::{Answer, progress, watch};

#[tsify::declare]
type Point = (f64, f64);

#[derive(Serialize, Tsify)]
pub struct Picture(
    #[tsify(type = "{ svg: string; width: number; height: number; black_and_white: boolean }")]
    draw::Picture,
);

#[derive(Serialize, Tsify)]
pub struct DrawnBoard {
    #[serde(flatten)]
    picture: Picture,
    /// The side of a square.
    side: f64,
    /// The centre of each square, from 0.
    places: Vec<Point>,
    /// Points along each jump, by the square that it starts on. As `x,y x,y` they leave a worker
    /// far sooner than as lists.
    paths: BTreeMap<u32, String>,
    /// Clauses to show beside a heat map.
    notes: Vec<&'static str>,
}

#[derive(Deserialize, Tsify)]
pub struct Shading(
    #[tsify(type = r#""visits" | "turnsLeft" | "reach" | { after: number }"#)] HeatKind,
);

fn options() -> draw::Options {
    let mut options = draw::Options::default();
    options.language = spoken();
    options
}

#[wasm_bindgen(js_name = drawBoard)]
pub fn draw_board(board: &Ts<Board>, shading: Option<Ts<Shading>>) -> Answer<DrawnBoard> {
    let game = game_of(board)?;
    let mut options = options();
    if let Some(shading) = shading {
        let refuse = |why| JsError::new(&format!("the heat map {}", why_missing(why)));
        options.heat = Some(Heat::of_with(&game, shading.to_rust()?.0, watch).map_err(refuse)?);
    }
    let drawn = draw::board(&game, &options);
    let places = (0..).map_while(|square| drawn.square(square));
    let paths = game.board().jumps().iter().map(|jump| {
        let points = drawn.jump_path(jump.from).into_iter().flatten();
        let points = points.map(|(x, y)| format!("{},{}", x as i64, y as i64));
        (jump.from, formatting::joined(points, " "))
    });
    let drawn = DrawnBoard {
        picture: Picture(drawn.picture().clone()),
        side: drawn.square(1).map_or(0.0, |place| place.size),
        places: places.map(|place| (place.x, place.y)).collect(),
        paths: paths.collect(),
        notes: options.heat.map_or(Vec::new(), |heat| heat.notes().into()),
    };
    Ok(drawn.into_ts()?)
}

/// The board with the best picks as its labels, and their key as its name.
#[wasm_bindgen]
pub fn strategy(board: &Ts<Board>) -> Answer<Board> {
    Ok(Board(draw::strategy(&game_of(board)?, &spoken())).into_ts()?)
}

#[derive(Deserialize, Tsify)]
pub struct LengthChart {
    unit: String,
    bars: Distribution,
    curve: Distribution,
    marks: Vec<(String, f64)>,
    width: f64,
}

#[wasm_bindgen(js_name = drawChart)]
pub fn draw_chart(chart: &Ts<LengthChart>) -> Answer<Picture> {
    let chart = chart.to_rust()?;
    let mut plot = Plot::default();
    plot.bars = chart.bars;
    plot.curve = chart.curve;
    plot.x_label = chart.unit;
    plot.marks = chart.marks;
    plot.width = chart.width;
    plot.transparent = true;
    plot.bars_label = say(message!("page-chart-simulated"));
    plot.curve_label = say(message!("page-chart-exact"));
    Ok(Picture(draw::plot(&plot, &options())).into_ts()?)
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PrintOptions {
    catalog: Catalog,
    #[tsify(optional)]
    poster: Option<u32>,
    name_line: bool,
    hide_words: bool,
    upright: bool,
    #[tsify(optional, type = r#""key" | "back""#)]
    cards: Option<Cards>,
    #[tsify(type = "string")]
    paper: Paper,
    #[tsify(type = r#""color" | "bw""#)]
    theme: Theme,
    kit: bool,
    /// The teacher's lines, after the rules.
    note: String,
    #[tsify(optional, type = "{ cards: Card[]; copies: number; seed: number }")]
    set: Option<ClassSet>,
    /// Labels, each with the data URL of its picture.
    images: Vec<(String, String)>,
}

#[derive(Serialize, Tsify)]
pub struct Printout {
    pictures: Vec<Picture>,
    notes: Vec<String>,
}

#[wasm_bindgen(js_name = drawSheets)]
pub fn draw_sheets(board: &Ts<Board>, print: &Ts<PrintOptions>) -> Answer<Printout> {
    let print = print.to_rust()?;
    let mut options = draw::Options::default();
    options.paper = Some(print.paper);
    options.language = print.catalog.language()?;
    options.poster = print.poster;
    options.name_line = print.name_line;
    options.hide_words = print.hide_words;
    options.upright = print.upright;
    options.cards = print.cards;
    options.theme = print.theme;
    options.kit = print.kit;
    options.note = Some(print.note);
    options.class_set = print.set;
    for (label, url) in print.images {
        options.images.insert(&label, url)?;
    }
    let printout = draw::printout_with(&game_of(board)?, &options, progress);
    let printout = printout.map_err(|error| refusal(error.message()))?;
    let pictures = printout
        .sheets
        .into_iter()
        .map(|sheet| Picture(sheet.picture))
        .collect();
    let notes = printout.notes.into_iter().map(say).collect();
    Ok(Printout { pictures, notes }.into_ts()?)
}
