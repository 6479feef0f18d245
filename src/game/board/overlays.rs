//! What is drawn over a board to explain it. Overlays differ in shape, and not only in colour.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{geometry::Spot, reach::Emphasis};
use crate::{
    battle::{Fate, TickReport},
    design::Region,
    game::{
        assets::Art,
        ui::{GREEN, RED},
    },
    level::{ArcherId, MonsterId, Placement, Plan},
    solver::castle::UsefulSlot,
    store::Pencil,
    words::Phrase,
};

#[derive(Component, Default, PartialEq)]
pub struct Overlays(pub Vec<Overlay>);

#[derive(Clone, PartialEq)]
pub enum Overlay {
    /// The outline of an archer's reach. This variant and the next four start with an archer and its slot.
    Reach(ArcherId, usize, Emphasis),
    /// The order in which the archer looks for a target.
    TargetOrder(ArcherId, usize),
    FirstShot(ArcherId, usize, MonsterId),
    /// A line to a monster, with the ticks on which the archer has that monster in range.
    LineToMonster(ArcherId, usize, MonsterId, Phrase),
    /// The ticks on which the archer would have a monster in range, if the archer were placed on this slot.
    TicksFromSlot(ArcherId, usize, Phrase),
    Pencil(MonsterId, Pencil),
    /// The slots from which archers can meet a clue.
    UsefulSlots {
        slots: Vec<UsefulSlot>,
        has_counts: bool,
        /// For a sheep, these are the slots from which an archer would hit it.
        is_harmful: bool,
    },
    /// Archers with the slots that they cannot stand on. The crosses of earlier clues are pale.
    CrossedOut {
        slots: BTreeSet<(ArcherId, usize)>,
        is_pale: bool,
    },
    /// No archer reaches this column.
    OutOfReach(usize),
    Cursor(Spot),
    /// The archer that will be placed next.
    Chosen(Spot),
    Ring(Spot, Color),
    Tag(Spot, Phrase, Color),
    Icon(MonsterId, Art, Color),
    Selection(Region),
    /// A pale picture of an archer on a slot.
    Ghost(ArcherId, usize),
    /// An arrow from one spot to another.
    Move(Spot, Spot),
    /// The cells around each keg.
    KegAreas,
    /// What the next tick will do. Or what one keg would do, if it burst now.
    Preview(TickReport),
    Run {
        from: usize,
        to: usize,
        tick: usize,
        lane: usize,
    },
    /// The tick on which each monster breaches if nobody stops it.
    Deadlines(Vec<(MonsterId, usize)>),
    /// What happened to each monster. It is shown on the opening position.
    Outcome,
    /// The best score with an archer on each slot.
    SlotScores(Vec<Option<usize>>),
}

impl Overlay {
    /// The reach of each archer that is placed.
    pub fn reaches(placement: &Placement, emphasis: Emphasis) -> impl Iterator<Item = Self> {
        placement.placed().map(move |(archer, slot)| Self::Reach(archer, slot, emphasis))
    }

    /// The icon for a fate that no arrow's kill explains.
    pub fn icon_of(fate: Fate) -> (Art, Color) {
        match fate {
            Fate::Killed { .. } => (Art::Burst, Color::WHITE),
            Fate::Breached { .. } => (Art::Skull, RED),
            Fate::Bolted { .. } => (Art::Alarm, RED),
            Fate::Home { .. } => (Art::Home, GREEN),
        }
    }

    /// A plan's dashes.
    pub fn runs(plan: &Plan) -> impl Iterator<Item = Self> {
        let dashes = plan.dashes().iter().enumerate();
        dashes.filter_map(|(lane, &dash)| {
            Some(Self::Run { from: plan.start_of(dash)?, to: dash.to, tick: dash.tick, lane })
        })
    }
}

impl Overlays {
    /// Whether the overlays have to be redrawn when the playhead moves. A running battle shows only reaches. They do
    /// not move, and a long reach has many sprites.
    pub(super) fn depend_on_time(&self) -> bool {
        self.0.iter().any(|overlay| !matches!(overlay, Overlay::Reach(..)))
    }
}
