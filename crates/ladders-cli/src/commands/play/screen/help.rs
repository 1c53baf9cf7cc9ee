//! The page of keys and rules.

use ladders::{Action, Message, draw, message};
use ratatui_core::layout::Size;
use ratatui_core::style::{Style, Stylize};
use ratatui_core::text::{Line, Text};

use unicode_width::UnicodeWidthStr;

use super::lines::{fitted, hanging};
use super::session::{Scrolling, Session};
use crate::commands::play::{has_people, has_real_dice, words};

const WIDEST: u16 = 100;

/// The part of the page that is scrolled into a window of this size.
pub fn page(session: &Session, size: Size) -> (Text<'static>, Scrolling) {
    let lines = whole_page(session, size.width.min(WIDEST).into());
    let room = usize::from(size.height) - 1;
    let hidden = lines.len().saturating_sub(room) as u32;
    let first = session.scroll.unwrap_or(0).min(hidden);
    let mut lines: Vec<_> = lines.into_iter().skip(first as usize).collect();
    lines.resize(room, Line::default());
    let footer = session.words(if hidden == 0 {
        "help-back"
    } else {
        "help-more"
    });
    lines.push(footer.dim().into());
    let scrolling = Scrolling {
        up: first.checked_sub(1),
        down: (first < hidden).then_some(first + 1),
    };
    (lines.into(), scrolling)
}

fn whole_page(session: &Session, width: usize) -> Vec<Line<'static>> {
    let (play, game) = (&session.play, session.play.game());
    let space = session.words("key-space");
    let mut keys = vec![match (has_people(play), has_real_dice(play)) {
        (false, _) => (&*space, message!("help-pause")),
        (true, false) => (&*space, message!("help-roll")),
        (true, true) => ("0-9 +", words::how_to_type(play)),
    }];
    if game.rules().quiz.is_some() && has_people(play) {
        keys.extend([
            ("y n", message!("help-verdict")),
            ("a", message!("help-answer")),
        ]);
    }
    if game.has_choices() && has_people(play) {
        keys.extend([
            ("a b …", message!("help-pick")),
            ("t", message!("help-tip")),
        ]);
    }
    let seconds = Message::figure(format!("{:.2}", session.pace.as_secs_f64()));
    keys.extend([
        ("u", message!("help-undo")),
        ("f s", message!("help-pace", seconds)),
        ("↑ ↓", message!("help-scroll")),
        ("q", message!("help-quit")),
    ]);
    let mut rules = draw::rules(game);
    if !play.traps().is_empty() {
        rules.push(message!("help-trapped"));
    }
    if (game.board().actions().values()).any(|action| matches!(action, Action::Miss(_))) {
        rules.push(message!("help-waiting"));
    }
    if session.chances.as_ref().is_some_and(|all| all.estimated) {
        rules.push(message!("play-estimates"));
    }

    let item =
        |head: String, text| hanging(head.bold().into(), &session.say(text), Style::new(), width);
    let mut lines = vec![session.words("help-keys").bold().into()];
    let indent = space.width().max(5) + 2;
    for (key, meaning) in keys {
        lines.extend(item(fitted(key, indent), meaning));
    }
    lines.extend([Line::default(), session.words("help-rules").bold().into()]);
    lines.extend(rules.into_iter().flat_map(|rule| item("- ".into(), rule)));
    lines
}
