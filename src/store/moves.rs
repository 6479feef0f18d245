//! A game's moves and notes, as they are stored.

use serde::{Deserialize, Serialize};

use crate::{
    level::{ArcherId, Dash},
    mutalisk::Attack,
};

/// What the player means to become of a monster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pencil {
    /// As many archers as it takes, and their tick if the player has said.
    Job {
        archers: Vec<ArcherId>,
        tick: Option<usize>,
    },
    LetGo,
}

impl Pencil {
    /// Whether the player need no longer mind the monster as a tick begins.
    pub fn is_settled_by(&self, now: usize) -> bool {
        matches!(self, Self::LetGo) || matches!(self, Self::Job { tick: Some(tick), .. } if *tick < now)
    }
}

/// A whole solution. Slots and targets count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moves {
    Slots(Vec<usize>),
    /// On a level with dashes.
    Plan {
        slots: Vec<usize>,
        dashes: Vec<Dash>,
    },
    Attacks(Vec<Attack>),
}

/// A game as it was left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Position {
    /// Each archer's slot, if it has one.
    Castle(Vec<Option<usize>>),
    /// On a level with dashes. `played` counts the ticks of a battle that is under way.
    Plan { slots: Vec<Option<usize>>, dashes: Vec<Dash>, played: Option<usize> },
    /// The attacks that were dealt, and the targets picked so far for the next.
    Mutalisk { dealt: Vec<Attack>, aimed: Vec<usize> },
}

impl Position {
    /// Archers can be moved freely before a battle, but an attack that was dealt or a tick that was played counts.
    pub(super) fn is_taken_back_in(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Mutalisk { dealt, .. }, Self::Mutalisk { dealt: now_dealt, .. }) => !now_dealt.starts_with(dealt),
            (
                Self::Plan { slots, dashes, played: Some(played @ 1..) },
                Self::Plan { slots: now_slots, dashes: now_dashes, played: now_played },
            ) => {
                let is_made = |dash: &&Dash| dash.tick < *played;
                let has_same_past =
                    slots == now_slots && dashes.iter().filter(is_made).eq(now_dashes.iter().filter(is_made));
                !has_same_past || *now_played < Some(*played)
            }
            _ => false,
        }
    }
}
