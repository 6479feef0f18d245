//! One step of a castle hint: a picture on the board, and a few words about that picture.

use std::sync::Arc;

use super::castle::Move;
use crate::{
    battle::{Record, Run},
    level::{ArcherId, MonsterId, Plan},
    solver::castle::Deduction,
    words::Phrase,
};

/// The kind that reveals the least comes first. A hint can have several steps of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StepKind {
    Clue,
    /// How far the player's plan is from par.
    Distance,
    Why,
    /// Which monster must be shot on which tick, but not from which slot.
    Job,
    /// On which tick to dash. This step is used only when the placement is right and the dashes are wrong.
    When,
    Who,
    Where,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub kind: StepKind,
    pub words: Phrase,
    /// What the board shows instead of the player's own position.
    pub scene: Option<Scene>,
    pub highlights: Vec<Highlight>,
}

/// One moment of a plan's battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub plan: Plan,
    pub battle: Arc<Record>,
    /// `None` for the position before the battle.
    pub tick: Option<usize>,
}

/// Something on the board that a step points at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Highlight {
    Monster(MonsterId),
    /// A monster that gets through, or that has too few arrows.
    Danger(MonsterId),
    /// A monster that must be shot on this tick.
    ShootOn(MonsterId, usize),
    /// An archer, wherever it stands.
    Archer(ArcherId),
    /// The archer on this slot.
    Shooter(usize),
    /// How many shots an archer has at the monsters in danger.
    Shots(ArcherId, usize),
    Move(Move),
    /// A dash on this tick.
    Dash(usize, Run),
    /// All the dashes of a plan.
    Dashes(Plan),
    /// Where an archer belongs.
    Post(ArcherId, usize),
    Clue(Deduction),
}

impl Step {
    pub(super) fn new(kind: StepKind, words: Phrase, highlights: impl IntoIterator<Item = Highlight>) -> Self {
        Self { kind, words, scene: None, highlights: highlights.into_iter().collect() }
    }

    pub fn clue(&self) -> Option<&Deduction> {
        self.highlights.iter().find_map(|it| if let Highlight::Clue(clue) = it { Some(clue) } else { None })
    }
}
