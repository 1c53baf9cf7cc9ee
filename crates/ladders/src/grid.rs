//! Marking snakes and ladders on a grid of characters (University of Waterloo, CS 116).

use std::collections::BTreeSet;
use std::fmt;

use thiserror::Error;

use crate::game::{board, fault};

const SIDE: usize = 10;

/// Ten rows of ten cells. The first row reads 100 down to 91, and the last 1 up to 10.
pub type Grid<T = char> = [[T; SIDE]; SIDE];

/// A grid with `.` in every cell.
///
/// ```
/// assert_eq!(ladders::empty_board(), [['.'; 10]; 10]);
/// ```
pub fn empty_board() -> Grid {
    [['.'; SIDE]; SIDE]
}

/// Marks each cell listed in `snakes` with `S` and each in `ladders` with `L`.
///
/// The game's rules do not apply: a list may have any length, and its cells need not touch.
///
/// ```
/// let mut board = ladders::empty_board();
/// ladders::make_board(&[vec![1, 20], vec![50]], &[vec![99]], &mut board)?;
/// assert_eq!(String::from_iter(board[0]), ".L........");
/// assert_eq!(String::from_iter(board[9]), "S.........");
/// # Ok::<(), ladders::GridError>(())
/// ```
///
/// # Errors
///
/// Every number that is outside 1 to 100 or appears twice. The grid is then untouched.
pub fn make_board(
    snakes: &[Vec<i64>],
    ladders: &[Vec<i64>],
    board: &mut Grid,
) -> Result<(), GridError> {
    let mut marked = *board;
    let (mut seen, mut faults) = (BTreeSet::new(), BTreeSet::new());
    for (lists, mark) in [(snakes, 'S'), (ladders, 'L')] {
        for &number in lists.iter().flatten() {
            if !(1..=100).contains(&number) {
                faults.insert(GridFault::OffGrid(number));
            } else if !seen.insert(number) {
                faults.insert(GridFault::Repeated(number));
            } else {
                let (row, column) = place(number as u32);
                marked[row][column] = mark;
            }
        }
    }
    if !faults.is_empty() {
        let faults = faults.into_iter().collect();
        return Err(GridError { faults });
    }
    *board = marked;
    Ok(())
}

/// A grid with its own number in every cell.
///
/// ```
/// assert_eq!(ladders::numbered_board()[8][..3], [20, 19, 18]);
/// ```
pub fn numbered_board() -> Grid<u32> {
    let mut numbers = [[0; SIDE]; SIDE];
    for number in 1..=100 {
        let (row, column) = place(number);
        numbers[row][column] = number;
    }
    numbers
}

fn place(number: u32) -> (usize, usize) {
    let (rows_below, column) = board::cell(number, SIDE as u32);
    (SIDE - 1 - rows_below as usize, column as usize)
}

/// Everything that is wrong with the lists given to [`make_board`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub struct GridError {
    faults: Vec<GridFault>,
}

impl GridError {
    /// The faults. There is at least one.
    pub fn faults(&self) -> &[GridFault] {
        &self.faults
    }
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fault::write_faults(f, "grid", &self.faults)
    }
}

/// A number that [`make_board`] cannot mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Error)]
#[non_exhaustive]
pub enum GridFault {
    /// It is outside 1 to 100.
    #[error("cell {0} is off the grid; use 1 to 100")]
    OffGrid(i64),
    /// It appears more than once.
    #[error("cell {0} appears more than once; list each cell once")]
    Repeated(i64),
}
