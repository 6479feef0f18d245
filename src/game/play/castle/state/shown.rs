//! What the board shows. `picture` draws the board from this.

use std::sync::Arc;

use bevy::prelude::*;

use super::battle::Battle;
use crate::{
    battle::{March, Record},
    level::{Castle, Plan},
};

#[derive(Resource)]
pub enum Shown {
    /// The player's own battle, at the time of its clock. While archers are placed, that is the opening position.
    Live,
    /// The start of this tick, as it would be if nobody shot.
    LookAhead(usize),
    /// A still picture of the tick that the latest hint is about.
    Hint,
    /// This step of the proof that the level can be reasoned out.
    Proof(usize),
    /// The player's battle, and another battle beside it.
    Compare(Comparison),
}

/// The other battle of a comparison. Its plan is never the player's current plan.
#[derive(Clone)]
pub struct Comparison {
    pub plan: Plan,
    pub record: Arc<Record>,
    pub is_optimum: bool,
    /// Whether this battle is the visible battle, if the screen has room for only one board.
    pub is_in_front: bool,
}

/// Identifies the board that has the player's own archers.
#[derive(Component, Debug)]
pub struct OwnBoard;

/// The battle with nobody on the wall. It says where each monster will be on each tick.
#[derive(Resource, Deref)]
pub struct MarchPreview(pub(super) March);

impl Shown {
    pub fn look_at(tick: usize) -> Self {
        if tick == 0 { Self::Live } else { Self::LookAhead(tick) }
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        if let Self::Compare(comparison) = self { Some(comparison) } else { None }
    }

    /// Whether the board ignores the player's moves. On a hint's tick, the archers may have dashed to other slots. So a
    /// move would not do what the player sees.
    pub fn blocks_moves(&self, castle: &Castle) -> bool {
        matches!(self, Self::Hint) && castle.has_dashes()
    }

    /// How many ticks the timeline of a review has.
    pub fn review_length(&self, battle: &Battle) -> usize {
        battle.played().max(self.comparison().map_or(0, |other| other.record.ticks.len()))
    }
}
