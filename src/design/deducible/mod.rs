//! Makes levels deducible, for the generator and for the editor.
//!
//! Both change one cell at a time. They keep a change if a placement still has a perfect score, and the clues leave
//! fewer other placements.

mod generate;
mod groups;
mod suggest;

pub(super) use self::generate::generate;
pub use self::suggest::make_deducible;
use crate::{
    level::{Castle, Cell, Placement, Tile},
    solver::castle::{MOST_CANDIDATES, Sieve, score},
};

fn is_perfect(castle: &Castle, answer: &Placement) -> bool {
    score(castle, answer) == castle.horde().count()
}

/// How far a level is from being deducible with one answer: the candidates over the limit, plus the perfect placements
/// besides the first. `None` if no placement is perfect.
fn excess(sieve: &Sieve) -> Option<usize> {
    Some(sieve.count().saturating_sub(MOST_CANDIDATES) + sieve.perfect_placements().checked_sub(1)?)
}

fn painted(castle: &Castle, cell: Cell, tile: Tile) -> Castle {
    castle.edited(|field, _, _| field[cell.row][cell.column] = tile).expect("a tile does not make a level invalid")
}
