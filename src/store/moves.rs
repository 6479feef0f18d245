//! A game's moves and notes, as they are stored.

use serde::{Deserialize, Serialize};

use crate::{
    level::{ArcherId, Dash},
    mutalisk::Attack,
};

/// A pencil mark: what the player plans to do about a monster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pencil {
    /// The archers that are to kill the monster, and the tick of their shot if the player has chosen a tick.
    Job {
        archers: Vec<ArcherId>,
        tick: Option<usize>,
    },
    LetGo,
}

impl Pencil {
    /// Whether the player can ignore the monster at the start of tick `now`.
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

/// The state of a game when the player left it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Position {
    /// Each archer's slot, if it has one.
    Castle(Vec<Option<usize>>),
    /// On a level with dashes. `played` counts the ticks of a battle that is in progress.
    Plan { slots: Vec<Option<usize>>, dashes: Vec<Dash>, played: Option<usize> },
    /// The attacks that were made, and the targets picked so far for the next attack.
    Mutalisk { dealt: Vec<Attack>, aimed: Vec<usize> },
}

impl Position {
    /// Whether `next` undoes an attack that was made or a tick that was played. Moving archers before a battle does not
    /// count as an undo.
    pub(super) fn is_undone_in(&self, next: &Self) -> bool {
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
