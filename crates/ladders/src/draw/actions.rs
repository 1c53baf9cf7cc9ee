//! Which actions and jumps a board shows, and in what words. Any that cannot fire is left out.

use crate::{Action, Game, Jump, Message};

/// The actions that can fire, by square. `back` to below square 1 is given as `start`.
pub fn shown(game: &Game) -> impl Iterator<Item = (u32, Action)> + Clone {
    let squares = game.board().actions().keys();
    squares.filter_map(|&square| Some((square, shown_on(game, square)?)))
}

pub fn shown_on(game: &Game, square: u32) -> Option<Action> {
    match *game.board().actions().get(&square)? {
        _ if wins(game, square) => None,
        Action::Back(count) if count >= square => Some(Action::Start),
        action => Some(action),
    }
}

/// The snakes and ladders that can be taken.
pub fn jumps(game: &Game) -> impl Iterator<Item = Jump> {
    let jumps = game.board().jumps().iter().copied();
    jumps.filter(|jump| !wins(game, jump.from))
}

pub fn jump_from(game: &Game, square: u32) -> Option<Jump> {
    game.board()
        .jump_from(square)
        .filter(|_| !wins(game, square))
}

/// Whether a piece that reaches `square` has won.
pub fn wins(game: &Game, square: u32) -> bool {
    game.rules().wins_on(square, game.board().squares())
}

/// What a square with this action says, such as `Go back 3`.
pub fn words(action: Action) -> Message {
    match action {
        Action::Forward(count) => message!("action-forward", count),
        Action::Back(count) => message!("action-back", count),
        Action::Start => message!("action-start"),
        Action::Again => message!("action-again"),
        Action::Miss(count) => message!("action-miss", count),
    }
}

/// The sign in a terminal.
pub fn symbol(action: Action) -> String {
    match action {
        Action::Forward(count) => format!("+{count}"),
        Action::Back(count) => format!("-{count}"),
        Action::Start => "⌂".to_owned(),
        Action::Again => "↻".to_owned(),
        Action::Miss(count) => format!("‖{count}"),
    }
}
