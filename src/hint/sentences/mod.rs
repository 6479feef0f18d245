//! Chooses the sentences for hints and for the review of a battle.

mod castle_steps;
mod cause;
mod mutalisk;
mod review;

pub use self::{
    castle_steps::{castle_steps, placement, plan},
    mutalisk::mutalisk_steps,
    review::{dash_gain, describe_archer, describe_monster, potential, rank, runs},
};
use crate::{
    level::{Castle, MonsterId},
    words::{Phrase, say},
};

fn slot_list(slots: &[usize]) -> Phrase {
    Phrase::list(slots.iter().map(|slot| slot + 1))
}

/// "the monster in column 3 (from row 2)".
fn monster(castle: &Castle, monster: MonsterId) -> Phrase {
    let cell = monster.start();
    say!("monster", needs = castle.toughness(monster), column = cell.column + 1, row = cell.row + 1)
}
