//! The player's plan, with its history.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    battle::without_illegal_dashes,
    history::History,
    level::{ArcherId, Castle, Dash, Placement, Plan},
    store::{Moves, Position, PuzzleRecord},
};

/// The plan is what Undo restores. Once every archer is placed, all of the plan's dashes are legal.
#[derive(Resource)]
pub struct PlanHistory {
    pub castle: Arc<Castle>,
    pub history: History<Plan>,
}

impl PlanHistory {
    pub fn new(castle: Arc<Castle>, position: Option<&Position>) -> Self {
        let plan = match position {
            Some(Position::Castle(slots)) => Plan::fitting(&castle, slots, &[]),
            Some(Position::Plan { slots, dashes, .. }) => Plan::fitting(&castle, slots, dashes),
            _ => Placement::empty(&castle).into(),
        };
        Self { history: History::new(drop_illegal_dashes(&castle, plan)), castle }
    }

    pub fn plan(&self) -> &Plan {
        self.history.present()
    }

    pub fn placement(&self) -> &Placement {
        &self.plan().placement
    }

    /// How many dashes are left at the start of this tick.
    pub fn dashes_left(&self, tick: usize) -> usize {
        self.castle.dashes() - self.plan().dashes().iter().filter(|dash| dash.tick < tick).count()
    }

    /// The position to save. If a battle is being fought, `played` is the number of ticks that have been run.
    pub fn position(&self, played: Option<usize>) -> Position {
        let slots = self.placement().slots().to_vec();
        match self.castle.dashes() {
            0 => Position::Castle(slots),
            _ => Position::Plan { slots, dashes: self.plan().dashes().to_vec(), played },
        }
    }

    /// The plan as an attempt. If an earlier attempt differs only by swapping identical archers, it returns that
    /// attempt.
    pub fn moves(&self, record: &PuzzleRecord) -> Moves {
        let earlier = record.attempts().iter().map(|attempt| &attempt.moves).find(|moves| self.is_current(moves));
        let slots = self.placement().placed().map(|(_, slot)| slot).collect();
        earlier.cloned().unwrap_or(match self.castle.dashes() {
            0 => Moves::Slots(slots),
            _ => Moves::Plan { slots, dashes: self.plan().dashes().to_vec() },
        })
    }

    pub fn is_current(&self, attempt: &Moves) -> bool {
        self.is_same(attempt, self.plan())
    }

    pub fn is_same(&self, attempt: &Moves, plan: &Plan) -> bool {
        self.plan_of(attempt).is_some_and(|attempt| attempt.normalized(&self.castle) == plan.normalized(&self.castle))
    }

    pub fn plan_of(&self, attempt: &Moves) -> Option<Plan> {
        let (slots, dashes) = match attempt {
            Moves::Slots(slots) => (slots, &[][..]),
            Moves::Plan { slots, dashes } => (slots, &dashes[..]),
            Moves::Attacks(_) => return None,
        };
        Some(Plan::fitting(&self.castle, &Vec::from_iter(slots.iter().copied().map(Some)), dashes))
    }

    /// Changes the plan, as one step that can be undone.
    pub fn set(&mut self, plan: Plan) {
        self.history.push(drop_illegal_dashes(&self.castle, plan));
    }

    pub fn put(&mut self, archer: ArcherId, slot: Option<usize>) {
        self.set(self.plan().placed_as(self.placement().with(archer, slot)));
    }

    pub fn add_dash(&mut self, dash: Dash) {
        self.set(self.plan().with_dash(dash));
    }

    pub fn remove_dash(&mut self, tick: usize) {
        self.set(self.plan().without_dash(tick));
    }
}

/// While an archer is off the wall, nobody knows yet which dashes will be legal, so all dashes are kept.
fn drop_illegal_dashes(castle: &Castle, plan: Plan) -> Plan {
    if plan.placement.is_complete() { without_illegal_dashes(castle, &plan) } else { plan }
}
