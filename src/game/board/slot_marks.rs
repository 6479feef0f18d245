//! The small signs on the wall's slots: which archers can meet a clue there, and which archers are crossed out there.
//!
//! Each slot has a line for each kind of archer. A kind has its line at the same height on every slot.

use std::collections::BTreeSet;

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    archer_style::ArcherStyle,
    geometry::{board_text, depth, picture, rectangle, slot_centre},
};
use crate::{
    game::{
        assets::Art,
        ui::{INK, RED, TEXT},
    },
    level::{Archer, ArcherId, Castle},
    solver::castle::UsefulSlot,
};

const SLOT_SIZE: f32 = 0.92;
/// The room for a count of shots or for a cross, after the shapes.
const END_WIDTH: f32 = 0.3;

/// Lights each slot, and shows the kinds of archer that help there. With `has_counts`, it also shows their shots.
pub(super) fn useful(
    sprites: &mut ChildSpawnerCommands,
    castle: &Castle,
    all: &[UsefulSlot],
    has_counts: bool,
    light: Color,
) {
    for slot in all.iter().map(|useful| useful.slot).unique() {
        let area = Rect::from_center_size(slot_centre(slot), Vec2::splat(SLOT_SIZE));
        sprites.spawn(rectangle(light.with_alpha(0.8), area, depth::UNDER_PIECES - 0.1));
    }
    for &UsefulSlot { archer, slot, shots } in all {
        let line = Line { kind: archer, slot, has_end: has_counts, opacity: 1.0, z: depth::OVER_PIECES };
        let end = line.draw(sprites, castle);
        if has_counts {
            sprites.spawn(board_text(shots.into(), TEXT, end, line.z + 0.1));
        }
    }
}

/// If every archer is crossed out on a slot, that slot gets one large cross.
pub(super) fn crossed_out(
    sprites: &mut ChildSpawnerCommands,
    castle: &Castle,
    all: &BTreeSet<(ArcherId, usize)>,
    is_pale: bool,
) {
    let (opacity, z) = if is_pale { (0.55, depth::UNDER_PIECES + 0.2) } else { (1.0, depth::UNDER_PIECES + 0.5) };
    let cross = |centre, size| picture(Art::Cross, RED.with_alpha(f32::max(opacity, 0.7)), centre, size, z + 0.1);
    for slot in castle.open_slots() {
        let crossed = castle.archer_ids().filter(|&archer| all.contains(&(archer, slot))).collect_vec();
        if crossed.len() == castle.roster().len() {
            sprites.spawn(picture(Art::Disc, INK.with_alpha(opacity), slot_centre(slot), 0.62, z));
            sprites.spawn(cross(slot_centre(slot), 0.44));
            continue;
        }
        for kind in crossed.into_iter().map(|archer| castle.archer(archer)).unique() {
            let end = Line { kind, slot, has_end: true, opacity, z }.draw(sprites, castle);
            sprites.spawn(cross(end, 0.22));
        }
    }
}

#[derive(Clone, Copy)]
struct Line {
    kind: Archer,
    slot: usize,
    has_end: bool,
    opacity: f32,
    z: f32,
}

impl Line {
    /// Draws the shapes of the archers of this kind. Returns the centre of the room at the end of the line.
    fn draw(self, sprites: &mut ChildSpawnerCommands, castle: &Castle) -> Vec2 {
        let (kinds, archers) =
            (castle.roster().iter().unique().collect_vec(), castle.archers_like(self.kind).collect_vec());
        let (index, count) = (kinds.iter().take_while(|&&&kind| kind != self.kind).count() as f32, kinds.len() as f32);
        let height = (SLOT_SIZE / count).min(0.38);
        let centre = slot_centre(self.slot) - Vec2::Y * height * (index + 0.5 - count / 2.0);
        let end_width = if self.has_end { END_WIDTH } else { 0.0 };
        let size = ((SLOT_SIZE - 0.12 - end_width) / archers.len() as f32).min(0.75 * height);
        let width = size * archers.len() as f32 + end_width;
        let background = Rect::from_center_size(centre, Vec2::new(width + 0.08, height - 0.02));
        sprites.spawn(rectangle(INK.with_alpha(0.92 * self.opacity), background, self.z));
        for (index, archer) in archers.into_iter().enumerate() {
            let (ArcherStyle { color, shape }, x) =
                (ArcherStyle::of(archer), size * (index as f32 + 0.5) - width / 2.0);
            sprites.spawn(picture(shape, color.with_alpha(self.opacity), centre + Vec2::X * x, size, self.z + 0.1));
        }
        centre + Vec2::X * (width - end_width) / 2.0
    }
}
