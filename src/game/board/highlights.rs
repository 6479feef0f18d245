//! The overlays for what a step of a hint points at.

use bevy::prelude::*;
use itertools::{Itertools, chain};

use super::{ArcherPositions, Emphasis, Overlay, Playhead, Spot};
use crate::{
    battle::Run,
    game::ui::{RED, SKY},
    hint::{Highlight, Scene, Step},
    level::Castle,
    solver::castle::Deduction,
    words::say,
};

/// On a huge level, more highlights would be slow to draw.
const MOST_HIGHLIGHTS: usize = 200;

impl Playhead {
    pub fn of_scene(scene: &Scene) -> Self {
        scene.tick.map_or(Self(0.0), Self::still_of)
    }
}

impl Overlay {
    /// `positions` says where the archers stand on the board.
    pub fn of_highlights(highlights: &[Highlight], castle: &Castle, positions: &ArcherPositions) -> Vec<Self> {
        // The highlights of monsters come first in a step, and only those can be many.
        let shown = &highlights[highlights.len().saturating_sub(MOST_HIGHLIGHTS)..];
        shown.iter().flat_map(|highlight| overlays_of(highlight, castle, positions)).collect()
    }

    /// Everything for a board that shows only a step's scene.
    pub fn of_scene(step: &Step, scene: &Scene, castle: &Castle) -> Vec<Self> {
        let (placement, positions) = (&scene.plan.placement, ArcherPositions::new(scene.plan.placement.clone()));
        let emphasis = if step.highlights.is_empty() { Emphasis::Plain } else { Emphasis::Faint };
        chain(Self::reaches(placement, emphasis), Self::of_highlights(&step.highlights, castle, &positions)).collect()
    }
}

fn overlays_of(highlight: &Highlight, castle: &Castle, positions: &ArcherPositions) -> Vec<Overlay> {
    let ring = |spot| Overlay::Ring(spot, SKY);
    let tagged = |spot, words| vec![ring(spot), Overlay::Tag(spot, words, SKY)];
    match *highlight {
        Highlight::Monster(monster) => vec![ring(Spot::Monster(monster))],
        Highlight::Danger(monster) => vec![Overlay::Ring(Spot::Monster(monster), RED)],
        Highlight::ShootOn(monster, tick) => tagged(Spot::Monster(monster), say!("tick", tick = tick + 1)),
        Highlight::Archer(archer) => tagged(positions.spot(archer), say!("tag-this-one")),
        Highlight::Shooter(slot) => vec![ring(Spot::Wall(slot))],
        Highlight::Shots(archer, shots) => tagged(positions.spot(archer), say!("tag-shots", shots)),
        Highlight::Move(step) => {
            let from = positions.spot(step.archer);
            vec![ring(from), Overlay::Move(from, Spot::Wall(step.to)), Overlay::Ghost(step.archer, step.to)]
        }
        Highlight::Dash(tick, Run { from, to, .. }) => vec![Overlay::Run { from, to, tick, lane: 0 }],
        Highlight::Dashes(ref plan) => Overlay::runs(plan).collect(),
        // The wrong kind of archer may stand on the slot, so a tag names the right kind.
        Highlight::Post(id, slot) => {
            let kind = say!("tag-archer", range = castle.archer(id).range, ties = castle.archer(id).ties.side());
            chain([Overlay::Ghost(id, slot)], tagged(Spot::Wall(slot), kind)).collect()
        }
        Highlight::Clue(ref clue) => clue_overlays(clue, castle, positions),
    }
}

/// If only one of several kinds of archer can meet the clue, the archers of that kind get rings too.
fn clue_overlays(clue: &Deduction, castle: &Castle, positions: &ArcherPositions) -> Vec<Overlay> {
    let only_kind = clue.only_kind().filter(|_| !castle.roster().iter().all_equal());
    let archers = only_kind.into_iter().flat_map(|kind| castle.archers_like(kind)).map(|archer| positions.spot(archer));
    let rings = clue.monsters.iter().copied().map(Spot::Monster).chain(archers).map(|spot| Overlay::Ring(spot, SKY));
    let (has_counts, is_harmful) = (clue.monsters.len() > 1, clue.is_sheep);
    let useful = Overlay::UsefulSlots { slots: clue.useful_slots.clone(), has_counts, is_harmful };
    let crosses = clue.crosses();
    // A slot on which the new crosses complete the earlier crosses gets one bright cross.
    let has_new_cross = |slot| clue.new_crosses.iter().any(|&(_, other)| other == slot);
    let is_complete = |slot| castle.archer_ids().all(|archer| crosses.contains(&(archer, slot)));
    let is_bright =
        |cross: &(_, usize)| clue.new_crosses.contains(cross) || has_new_cross(cross.1) && is_complete(cross.1);
    let (bright, pale) = crosses.iter().copied().partition(is_bright);
    let crosses = [(pale, true), (bright, false)].map(|(slots, is_pale)| Overlay::CrossedOut { slots, is_pale });
    rings.chain([useful]).chain(crosses).collect()
}
