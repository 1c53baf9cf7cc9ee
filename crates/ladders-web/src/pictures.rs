//! Boards, charts and printed sheets as SVG.

use ladders::Game;
use ladders::analyze::{self, Figure, Missing, Square};
use ladders::draw::{self, Heat, Paper, Picture, Plot, Theme};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{Answer, Board};

#[derive(Deserialize)]
pub struct Drawing {
    board: Board,
    heat: Option<Shading>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Shading {
    Visits,
    TurnsLeft,
}

impl Drawing {
    pub fn draw(&self) -> Answer {
        let game = self.board.game()?;
        let mut options = draw::Options::default();
        options.heat = self.heat.map(|heat| heat.of(&game)).transpose()?;
        let drawn = draw::board(&game, &options);
        let places = (0..).map_while(|square| drawn.square(square));
        let paths = game.board().jumps().iter().map(|jump| {
            let points = drawn.jump_path(jump.from).into_iter().flatten();
            let points: Vec<_> = points
                .map(|(x, y)| format!("{},{}", x as i64, y as i64))
                .collect();
            (jump.from.to_string(), points.join(" ").into())
        });
        let mut answer = sheet(drawn.picture());
        answer["side"] = drawn.square(1).map(|place| place.size).into();
        answer["places"] = places.map(|place| json!([place.x, place.y])).collect();
        answer["paths"] = paths.collect::<Map<_, _>>().into();
        Ok(answer)
    }
}

impl Shading {
    fn of(self, game: &Game) -> Result<Heat, String> {
        let squares = analyze::by_square(game).map_err(|why| format!("the heat map {why}"))?;
        let (caption, figure): (_, fn(&Square) -> Figure) = match self {
            Self::Visits => ("Turns begun on each square", |square| square.visits),
            Self::TurnsLeft => ("Turns still to go", |square| square.turns_left),
        };
        let shade = |square: &Square| match figure(square) {
            Ok(figure) => Some((square.square, figure)),
            Err(Missing::DoesNotExist) => Some((square.square, f64::INFINITY)),
            Err(_) => None,
        };
        Ok(Heat::new(caption, squares.iter().filter_map(shade)))
    }
}

#[derive(Deserialize)]
pub struct Chart {
    unit: String,
    bars: Vec<(u64, f64)>,
    curve: Vec<(u64, f64)>,
    marks: Vec<(String, f64)>,
    width: f64,
}

impl Chart {
    pub fn draw(self) -> Value {
        let mut plot = Plot::default();
        (plot.bars, plot.bars_label) = (self.bars, "Simulated".into());
        (plot.curve, plot.curve_label) = (self.curve, "Exact".into());
        (plot.x_label, plot.marks) = (self.unit, self.marks);
        (plot.width, plot.transparent) = (self.width, true);
        sheet(&draw::plot(&plot, &draw::Options::default()))
    }
}

#[derive(Deserialize)]
pub struct Sheets {
    board: Board,
    letter: bool,
    ink: bool,
    kit: bool,
}

impl Sheets {
    pub fn draw(&self) -> Answer {
        let game = self.board.game()?;
        let mut options = draw::Options::default();
        options.paper = Some(if self.letter {
            Paper::Letter
        } else {
            Paper::A4
        });
        options.theme = if self.ink { Theme::Ink } else { Theme::Color };
        let mut sheets = vec![sheet(draw::page(&game, &options).picture())];
        if self.kit {
            sheets.extend(draw::kit(&game, &options).iter().map(sheet));
        }
        Ok(sheets.into())
    }
}

fn sheet(picture: &Picture) -> Value {
    let (width, height) = picture.size();
    json!({ "svg": picture.svg(), "width": width, "height": height })
}
