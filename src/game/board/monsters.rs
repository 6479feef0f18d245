//! The monsters' sprites.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::{
    Board,
    footage::{Footage, Moment, beat},
    geometry::{depth, monster_art, picture},
    marks::{Mark, Marks},
};
use crate::level::{MonsterId, Tile};

/// Each monster's tile and sprite. Only those that differ are replaced, so that painting one cell of a
/// full field stays quick.
#[derive(Component, Default)]
pub(super) struct MonsterSprites(HashMap<MonsterId, (Tile, Entity)>);

#[derive(Component)]
pub struct MonsterSprite(pub MonsterId);

pub(super) fn spawn(mut commands: Commands, boards: Query<(Entity, &Board, &mut MonsterSprites), Changed<Board>>) {
    for (board, Board { castle, .. }, mut sprites) in boards {
        sprites.0.retain(|monster, &mut (tile, sprite)| {
            let cell = monster.start();
            let is_current = cell.row < castle.rows() && cell.column < castle.columns() && castle.tile(cell) == tile;
            if !is_current {
                commands.entity(sprite).despawn();
            }
            is_current
        });
        for monster in castle.monsters() {
            sprites.0.entry(monster).or_insert_with(|| {
                let sprite = picture(monster_art(castle, monster), Color::WHITE, Vec2::ZERO, 0.92, depth::MONSTERS);
                (castle.tile(monster.start()), commands.spawn((MonsterSprite(monster), sprite, ChildOf(board))).id())
            });
        }
    }
}

pub(super) fn pose(
    boards: Query<(&Moment, &Footage, &Marks, &Children), Or<(Changed<Moment>, Changed<Marks>)>>,
    mut sprites: Query<(&MonsterSprite, &mut Transform, &mut Sprite, &mut Visibility)>,
) {
    for (moment, footage, marks, children) in boards {
        let now = moment.now;
        let breaching = moment.report.as_ref().map_or(&[][..], |tick| &tick.breached);
        let is_summary = marks.0.contains(&Mark::Outcome) && now.0 == 0.0;
        let fallen: HashSet<MonsterId> = if is_summary { footage.killed().collect() } else { HashSet::new() };
        let settled = marks.0.iter().filter_map(|mark| match mark {
            Mark::Pencil(monster, pencil) if pencil.is_settled_by(now.tick()) => Some(*monster),
            _ => None,
        });
        let settled: HashSet<MonsterId> = settled.collect();
        let mut own_sprites = sprites.iter_many_mut(children).matched();
        while let Some((&MonsterSprite(monster), mut transform, sprite, mut visibility)) = own_sprites.fetch_next() {
            let point = moment.point_of(monster);
            visibility.set_if_neq(if point.is_some() { Visibility::Inherited } else { Visibility::Hidden });
            let Some(point) = point else { continue };
            let presence = match monster {
                _ if fallen.contains(&monster) => 0.14,
                _ if settled.contains(&monster) => 0.35,
                _ => 1.0,
            };
            let gone = if breaching.binary_search(&monster).is_ok() { now.between(beat::BREACH, 1.0) } else { 0.0 };
            let opacity = presence * (1.0 - gone);
            sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(Color::WHITE.with_alpha(opacity));
            transform.set_if_neq(Transform::from_translation(point.extend(depth::MONSTERS)));
        }
    }
}
