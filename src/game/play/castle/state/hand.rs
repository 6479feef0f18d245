//! The archer that the player has picked, and what a click on a slot does with that archer.

use bevy::prelude::*;

use super::plans::PlanHistory;
use crate::level::{Archer, ArcherId, Castle, Dash, Placement, Plan};

/// The cursor, and the archer that the player is about to place or to dash with. Undo does not change the hand.
#[derive(Resource)]
pub struct Hand {
    pub cursor: usize,
    choice: Choice,
    pub dragged: Option<(ArcherId, Vec2)>,
}

#[derive(Clone, Copy)]
enum Choice {
    None,
    /// The archer was just taken off the wall, so it is the next to be placed. A click on another archer still takes
    /// that archer off the wall.
    Lifted(ArcherId),
    /// The player chose this archer, so it is placed even on a slot that has another archer.
    Chosen(ArcherId),
    /// A click on a slot places no archer. It crosses the slot out for this kind of archer.
    Pencil(Archer),
}

impl Hand {
    pub fn new(castle: &Castle) -> Self {
        Self { cursor: castle.open_slots().next().unwrap_or(0), choice: Choice::None, dragged: None }
    }

    /// The archer that an empty slot would get.
    pub fn next_archer(&self, placement: &Placement) -> Option<ArcherId> {
        match self.choice {
            Choice::Chosen(archer) => Some(archer),
            Choice::Lifted(archer) if placement.slot_of(archer).is_none() => Some(archer),
            Choice::Pencil(_) => None,
            _ => placement.first_unplaced(),
        }
    }

    pub fn choose(&mut self, archer: ArcherId) {
        self.choice = Choice::Chosen(archer);
    }

    pub fn take_pencil(&mut self, kind: Archer) {
        self.choice = Choice::Pencil(kind);
    }

    /// The kind of archer for which the player is crossing out slots.
    pub fn crossing_for(&self) -> Option<Archer> {
        if let Choice::Pencil(kind) = self.choice { Some(kind) } else { None }
    }

    pub fn let_go(&mut self) {
        (self.choice, self.dragged) = (Choice::None, None);
    }

    /// Handles a click, or Enter, on an open slot before the battle.
    pub fn place(&mut self, plans: &mut PlanHistory, slot: usize) {
        let placement = plans.placement();
        let (archer, to) = match (placement.archer_at(slot), self.choice) {
            (Some(occupant), Choice::Chosen(archer)) if archer != occupant => (Some(archer), Some(slot)),
            (Some(occupant), _) => (Some(occupant), None),
            (None, _) => (self.next_archer(placement).or(nearest_archer(placement, slot)), Some(slot)),
        };
        if let Some(archer) = archer {
            plans.put(archer, to);
            self.choice = if to.is_none() { Choice::Lifted(archer) } else { Choice::None };
        }
    }

    /// The archer that is picked to dash.
    pub fn runner(&self) -> Option<ArcherId> {
        match (self.dragged, self.choice) {
            (Some((archer, _)), _) | (None, Choice::Chosen(archer)) => Some(archer),
            _ => None,
        }
    }

    /// The cursor moves to the archer's own slot, so that the cursor does not point at a dash yet.
    pub fn choose_runner(&mut self, plans: &PlanHistory, tick: usize, archer: ArcherId) {
        self.choose(archer);
        self.cursor = plans.plan().placement_at(tick).slot_of(archer).unwrap_or(self.cursor);
    }

    /// The picked archer's dash to the cursor, if that slot is free.
    pub fn pointed_dash(&self, plans: &PlanHistory, tick: usize) -> Option<Dash> {
        let is_free = plans.plan().placement_at(tick).archer_at(self.cursor).is_none();
        is_free.then_some(Dash { tick, archer: self.runner()?, to: self.cursor })
    }

    /// Handles a click, or Enter, on an open slot while the battle waits at this tick. Returns the new plan, if the
    /// plan changes.
    pub fn dash(&mut self, plan: &Plan, tick: usize, slot: usize) -> Option<Plan> {
        let (standing, ordered, runner) = (plan.placement_at(tick), plan.dash_on(tick), self.runner());
        self.let_go();
        match standing.archer_at(slot) {
            Some(occupant) => {
                self.choice = if runner == Some(occupant) { Choice::None } else { Choice::Chosen(occupant) };
                None
            }
            None if runner.is_none() && ordered.is_some_and(|dash| dash.to == slot) => Some(plan.without_dash(tick)),
            None => {
                let archer = runner.or(ordered.map(|dash| dash.archer)).or(nearest_archer(&standing, slot))?;
                Some(plan.with_dash(Dash { tick, archer, to: slot }))
            }
        }
    }
}

fn nearest_archer(placement: &Placement, slot: usize) -> Option<ArcherId> {
    placement.placed().min_by_key(|&(_, at)| at.abs_diff(slot)).map(|(archer, _)| archer)
}
