//! What is drawn over a board to explain it. Every mark has a shape of its own, not just a colour.

use bevy::prelude::*;

use super::{geometry::Spot, reach::Emphasis};
use crate::{
    battle::TickReport,
    design::Region,
    game::assets::Art,
    level::{ArcherId, MonsterId, Placement, Plan},
    store::Pencil,
    words::Phrase,
};

#[derive(Component, Default, PartialEq)]
pub struct Overlays(pub Vec<Overlay>);

#[derive(Clone, PartialEq)]
pub enum Overlay {
    /// Each of these five is of an archer on a slot.
    Reach(ArcherId, usize, Emphasis),
    /// The order in which it prefers its cells.
    Order(ArcherId, usize),
    FirstShot(ArcherId, usize, MonsterId),
    /// With the ticks on which it has the monster in range.
    Sightline(ArcherId, usize, MonsterId, Phrase),
    /// The same ticks, if it were placed there.
    Prospect(ArcherId, usize, Phrase),
    Pencil(MonsterId, Pencil),
    /// No archer reaches this column.
    OutOfReach(usize),
    Cursor(Spot),
    /// The archer that will be placed next.
    Chosen(Spot),
    Ring(Spot, Color),
    Tag(Spot, Phrase, Color),
    Badge(MonsterId, Art, Color),
    Selection(Region),
    Ghost(ArcherId, usize),
    /// An arrow from one spot to another.
    Move(Spot, Spot),
    /// What the next tick will do.
    Preview(TickReport),
    Run {
        from: usize,
        to: usize,
        tick: usize,
        lane: usize,
    },
    /// The tick on which each monster breaches if nobody stops it.
    Deadlines(Vec<(MonsterId, usize)>),
    /// Each monster's fate, shown on the opening position.
    Outcome,
    /// The best score with an archer on each slot.
    Heat(Vec<Option<usize>>),
}

impl Overlay {
    /// The reach of each archer that is placed.
    pub fn reaches(placement: &Placement, emphasis: Emphasis) -> impl Iterator<Item = Self> {
        placement.placed().map(move |(archer, slot)| Self::Reach(archer, slot, emphasis))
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
    /// Reach is all that a live battle shows, and at long range it is many sprites.
    pub(super) fn depend_on_time(&self) -> bool {
        self.0.iter().any(|mark| !matches!(mark, Overlay::Reach(..)))
    }
}
