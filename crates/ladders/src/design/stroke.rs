//! A jump as a line on the page, and how well it sits there alone and beside another.

use super::ground::Ground;
use crate::Jump;

/// An end nearer than this many squares to another jump looks as if it belonged to it.
const CLEARANCE: f64 = 1.2;
const CROWDING_COST: f64 = 8.0;
/// Two of a kind look bunched from further apart.
const BUNCHING: f64 = 1.6;

type Point = (f64, f64);

#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    pub jump: Jump,
    /// The row and column of each end.
    pub from: Point,
    pub to: Point,
    pub low_row: u32,
    pub high_row: u32,
    left: i32,
    right: i32,
}

impl Stroke {
    pub fn new(ground: &Ground, jump: Jump) -> Self {
        let (from, to) = (ground.cell(jump.from), ground.cell(jump.to));
        Self {
            jump,
            from: (from.0.into(), from.1.into()),
            to: (to.0.into(), to.1.into()),
            low_row: from.0.min(to.0) as u32,
            high_row: from.0.max(to.0) as u32,
            left: from.1.min(to.1),
            right: from.1.max(to.1),
        }
    }

    /// The point that is `share` of the way along.
    pub fn at(&self, share: f64) -> Point {
        let (rows, columns) = minus(self.to, self.from);
        (self.from.0 + share * rows, self.from.1 + share * columns)
    }

    pub fn length(&self) -> f64 {
        let line = minus(self.to, self.from);
        dot(line, line).sqrt()
    }

    /// Above zero if it rises to the right, and below if to the left.
    pub fn lean(&self) -> f64 {
        let (rows, columns) = minus(self.to, self.from);
        rows * columns
    }

    /// The cost of its own shape, where jumps longer than `longest` look out of place.
    pub fn cost(&self, ground: &Ground, longest: f64) -> f64 {
        let (rows, columns) = (
            self.high_row - self.low_row,
            (self.right - self.left) as u32,
        );
        let snake = self.jump.is_snake();
        let shape = match (rows, columns) {
            // A snake needs room to be drawn as one.
            (1, 0) if snake => 4.0,
            (1, 0) => 2.0,
            (1, 1) if snake => 1.2,
            (_, 0) => 0.4,
            _ if 2 * columns > 3 * rows => 1.8,
            _ if columns > rows => 0.4,
            _ => 0.0,
        };
        let is_trifling = self.jump.from.abs_diff(self.jump.to) < 4;
        let excess = (self.length() / longest - 1.0).max(0.0);
        let hugs_edge = self.right == 0 || self.left as u32 == ground.columns - 1;
        // One roll should not win or lose the whole game.
        let is_decisive = 3 * self.jump.from.abs_diff(self.jump.to) > 2 * ground.goal;
        let flaws = u8::from(is_trifling) + u8::from(hugs_edge) + 2 * u8::from(is_decisive);
        shape + 1.5 * f64::from(flaws) + 12.0 * excess + ground.whim(self.jump)
    }

    /// Whether the two are so far apart that they cannot clash.
    #[inline]
    pub fn is_clear_of(&self, other: &Self) -> bool {
        (self.left > other.right + 1)
            | (other.left > self.right + 1)
            | (self.low_row > other.high_row + 1)
            | (other.low_row > self.high_row + 1)
    }

    /// The cost of having both, and whether they cross or touch.
    pub fn clash(&self, other: &Self) -> (f64, bool) {
        let gaps = [
            self.gap_squared(other.from),
            self.gap_squared(other.to),
            other.gap_squared(self.from),
            other.gap_squared(self.to),
        ];
        let alike = f64::from(u8::from(self.jump.is_snake() == other.jump.is_snake()));
        let mut cost = 0.0;
        for gap in gaps.into_iter().filter(|&gap| gap < BUNCHING * BUNCHING) {
            let gap = gap.sqrt();
            let overlap = (CLEARANCE - gap).max(0.0);
            cost += CROWDING_COST * overlap * overlap + 0.4 * alike * (BUNCHING - gap);
        }
        let meet =
            self.separates(other) && other.separates(self) || gaps.iter().any(|&gap| gap < 1e-9);
        if meet {
            // A snake square across a ladder is easy to read; a glancing pair of one kind is not.
            let (one, two) = (minus(self.to, self.from), minus(other.to, other.from));
            let glancing = dot(one, two) * dot(one, two) / (dot(one, one) * dot(two, two));
            cost += 0.8 + 4.0 * glancing + 2.5 * alike;
        }
        // Jumps that start side by side make a wall that is hard to pass.
        if self.jump.from.abs_diff(other.jump.from) == 1 {
            cost += alike;
        }
        (cost, meet)
    }

    /// Whether the two run along one line. If they also meet, one hides the other.
    pub fn is_in_line_with(&self, other: &Self) -> bool {
        self.side(other.from) == 0.0 && self.side(other.to) == 0.0
    }

    /// Whether the ends of `other` are on opposite sides of this one's line.
    fn separates(&self, other: &Self) -> bool {
        self.side(other.from) * self.side(other.to) < 0.0
    }

    /// Above zero on one side of its line, and below on the other.
    fn side(&self, point: Point) -> f64 {
        let (line, offset) = (minus(self.to, self.from), minus(point, self.from));
        line.0 * offset.1 - line.1 * offset.0
    }

    fn gap_squared(&self, point: Point) -> f64 {
        let line = minus(self.to, self.from);
        let share = dot(minus(point, self.from), line) / dot(line, line);
        let gap = minus(point, self.at(share.clamp(0.0, 1.0)));
        dot(gap, gap)
    }
}

fn minus(a: Point, b: Point) -> Point {
    (a.0 - b.0, a.1 - b.1)
}

fn dot(a: Point, b: Point) -> f64 {
    a.0 * b.0 + a.1 * b.1
}
