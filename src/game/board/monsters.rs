//! The monsters' sprites.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{Board, Footage, Marks, Playhead, beat, geometry::*};
use crate::{battle::Fate, game::theme::*, level::Cell};

/// A board's monster sprites. Only those that differ are replaced, so that painting one cell of a
/// full field stays quick.
#[derive(Component, Default)]
pub(super) struct Horde(HashMap<Cell, (u8, Entity)>);

pub(super) fn muster(mut commands: Commands, mut boards: Query<(Entity, &Board, &mut Horde), Changed<Board>>) {
    for (entity, Board { castle, .. }, mut horde) in &mut boards {
        horde.0.retain(|&cell, &mut (toughness, sprite)| {
            let is_current =
                cell.row < castle.rows() && cell.column < castle.columns() && castle.toughness(cell) == toughness;
            if !is_current {
                commands.entity(sprite).despawn();
            }
            is_current
        });
        for cell in castle.monsters() {
            horde.0.entry(cell).or_insert_with(|| {
                let toughness = castle.toughness(cell);
                let sprite = picture(Art::monster(cell, toughness), Color::WHITE, Vec2::ZERO, 0.92, depth::MONSTERS);
                (toughness, commands.spawn((sprite, ChildOf(entity))).id())
            });
        }
    }
}

pub(super) fn pose(
    boards: Query<(&Board, Ref<Horde>, Ref<Footage>, Ref<Marks>)>,
    now: Res<Playhead>,
    mut sprites: Query<(&mut Transform, &mut Sprite, &mut Visibility)>,
) {
    for (Board { castle, .. }, horde, footage, marks) in &boards {
        if !(now.is_changed() || horde.is_changed() || footage.is_changed() || marks.is_changed()) {
            continue;
        }
        let stride = now.between(beat::STEP, 1.0);
        let hop = Vec2::Y * 0.12 * (stride * std::f32::consts::PI).sin();
        let offset = now.march() + hop;
        let is_summary = marks.shows_outcome() && now.0 == 0.0;
        for (&cell, &(_, entity)) in &horde.0 {
            let Ok((mut transform, sprite, mut visibility)) = sprites.get_mut(entity) else { continue };
            let is_shown = footage.is_on_field(cell, *now);
            visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
            if !is_shown {
                continue;
            }
            let opacity = match footage.fate(cell) {
                Some(Fate::Breached { tick }) if tick == now.tick() => 1.0 - now.between(beat::BREACH, 1.0),
                Some(Fate::Killed { .. }) if is_summary => 0.22,
                _ => 1.0,
            };
            sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(Color::WHITE.with_alpha(opacity));
            transform
                .set_if_neq(Transform::from_translation((cell_centre(castle, cell) + offset).extend(depth::MONSTERS)));
        }
    }
}
