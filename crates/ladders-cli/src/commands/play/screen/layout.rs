//! The whole screen, as a pure function of the session and the window's size.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect, Size};
use ratatui_core::style::{Color, Style};
use ratatui_core::text::{Line, Text};
use ratatui_core::widgets::Widget;

use super::board::BoardView;
use super::lines::hanging;
use super::session::{Scrolling, Session};
use super::{card, events, help, panel};

const NARROWEST: u16 = 40;
const USUAL_WIDTH: u16 = 80;
const LOWEST_BOARD: u16 = 5;
const WIDEST_PANEL: u16 = 32;
const FEWEST_EVENTS: u16 = 3;
const MOST_EVENTS: u16 = 8;

pub struct Screen {
    pub size: Size,
    /// Blocks of text, each with its top left corner.
    pub blocks: Vec<(Position, Text<'static>)>,
    /// Whether the window is large enough for the game. If not, the text says so.
    pub fits: bool,
    pub scrolling: Scrolling,
}

impl Screen {
    pub fn new(session: &Session, size: Size) -> Self {
        let arrangement = Arrangement::best(session, size);
        let fits = arrangement.is_some();
        let (blocks, scrolling) = match arrangement {
            None => (
                vec![(Position::ORIGIN, too_small(session, size))],
                Scrolling::default(),
            ),
            Some(_) if session.shows_help => {
                let (page, scrolling) = help::page(session, Size::new(size.width - 2, size.height));
                (vec![(Position::new(1, 0), page)], scrolling)
            }
            Some(arrangement) => {
                let scrolling = arrangement.board.scrolling;
                (arrangement.with_events(session, size), scrolling)
            }
        };
        Self {
            size,
            blocks,
            fits,
            scrolling,
        }
    }

    /// Without `colour`, bold and reverse video still remain.
    pub fn render(&self, colour: bool) -> Buffer {
        let mut buffer = Buffer::empty(self.size.into());
        for (corner, text) in &self.blocks {
            text.render(Rect::from((*corner, self.size)), &mut buffer);
        }
        if !colour {
            buffer.set_style(buffer.area, Style::new().fg(Color::Reset).bg(Color::Reset));
        }
        buffer
    }
}

/// The board and the panel.
pub struct Arrangement {
    pub board: BoardView,
    panel: Text<'static>,
    /// Where the panel is, from the board's corner. It is the lower and the right end of the two.
    panel_area: Rect,
}

impl Arrangement {
    /// Side by side, unless one above the other shows the board better. `None` if neither fits.
    pub fn best(session: &Session, size: Size) -> Option<Self> {
        let room = Size::new(size.width, size.height.checked_sub(FEWEST_EVENTS)?);
        if room.width < NARROWEST {
            return None;
        }
        let both = [
            Self::side_by_side(session, room),
            Self::stacked(session, room),
        ];
        let faults = |both: &Self| (both.board.is_folded, both.board.part.is_some());
        both.into_iter().flatten().min_by_key(faults)
    }

    fn side_by_side(session: &Session, room: Size) -> Option<Self> {
        let (width, heights) = (room.width - panel::NARROWEST - 1, panel::heights(session));
        if width < NARROWEST || room.height < *heights.start() {
            return None;
        }
        let board = BoardView::new(session, Size { width, ..room });
        let left = board.size.width + if width - board.size.width >= 4 { 2 } else { 1 };
        // The panel may reach below a small board, but its height must not change during the game.
        let height = board.size.height.max(*heights.end()).min(room.height);
        let panel_area = Rect::new(left, 0, (room.width - left).min(WIDEST_PANEL), height);
        let panel = panel::beside(session, &board, panel_area.as_size());
        Some(Self {
            board,
            panel,
            panel_area,
        })
    }

    fn stacked(session: &Session, room: Size) -> Option<Self> {
        let panel = panel::below(session, room.width.into());
        let (panel_width, panel_height) = (panel.width() as u16, panel.height() as u16);
        let height = room.height.saturating_sub(panel_height);
        let board =
            (height >= LOWEST_BOARD).then(|| BoardView::new(session, Size { height, ..room }))?;
        let panel_area = Rect::new(
            0,
            board.size.height,
            panel_width.max(board.size.width),
            panel_height,
        );
        Some(Self {
            board,
            panel,
            panel_area,
        })
    }

    /// Centres the board and the panel in the window, with the events or a question below them.
    fn with_events(self, session: &Session, size: Size) -> Vec<(Position, Text<'static>)> {
        let (panel, free) = (self.panel_area, size.height - self.panel_area.bottom());
        let gap = u16::from(free > FEWEST_EVENTS + 1);
        let room = (free - gap).min(MOST_EVENTS);
        let left = size.width.saturating_sub(panel.right().max(USUAL_WIDTH)) / 2;
        let top = (free - gap - room) / 2;
        let (width, below) = (size.width - 2 * left, top + panel.bottom() + gap);
        let last = match card::card(session, Size { width, ..size }) {
            Some(card) => (
                Position::new(left, below.min(size.height - card.height() as u16)),
                card,
            ),
            None => (
                Position::new(left, below),
                events::lines(session, width.into(), room.into()).into(),
            ),
        };
        vec![
            (Position::new(left, top), self.board.text()),
            (Position::new(left + panel.x, top + panel.y), self.panel),
            last,
        ]
    }
}

fn too_small(session: &Session, size: Size) -> Text<'static> {
    let paragraphs = [
        ("play-too-small", Style::new().bold()),
        ("play-make-larger", Style::new()),
        ("play-waits", Style::new().dim()),
    ];
    let wrap = |(text, style)| {
        hanging(
            Line::default(),
            &session.words(text),
            style,
            size.width.into(),
        )
    };
    let lines = paragraphs.into_iter().flat_map(wrap);
    lines.take(size.height.into()).collect()
}
