//! Chooses the sentences for hints and for the review of a battle. In the window, a step has at most 20 words.

mod castle_steps;
mod cause;
mod clues;
mod mutalisk;
mod naming;
mod review;
mod sheep_and_kegs;

pub use self::{
    castle_steps::{castle_steps, placement, plan},
    clues::{clue_words, proof_steps},
    mutalisk::{MutaliskStep, mutalisk_steps},
    naming::Naming,
    review::{dash_gain, describe_archer, describe_monster, outcome, potential, rank, runs},
};
use crate::words::Phrase;

fn slot_list(slots: &[usize]) -> Phrase {
    Phrase::list(slots.iter().map(|slot| slot + 1))
}
