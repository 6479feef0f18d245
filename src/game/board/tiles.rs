//! The sprites of the monsters, and of any other tile that has a picture.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::{
    Board,
    geometry::{Spot, depth, picture},
    overlays::{Overlay, Overlays},
    shown_battle::{BoardFrame, ShownBattle, timing},
};
use crate::{
    battle::TickReport,
    game::assets::Art,
    level::{Cell, MonsterId, Tile},
};

/// The tile and the sprite of each cell. Only the sprites of changed cells are replaced, so painting one cell of a
/// full field stays quick.
#[derive(Component, Default)]
pub(super) struct TileSprites(HashMap<Cell, (Tile, Entity)>);

#[derive(Component)]
pub struct MonsterSprite(pub MonsterId);

pub(super) fn spawn(mut commands: Commands, boards: Query<(Entity, &Board, &mut TileSprites), Changed<Board>>) {
    for (board, Board { castle, .. }, mut sprites) in boards {
        sprites.0.retain(|&cell, &mut (tile, sprite)| {
            let is_current = cell.row < castle.rows() && cell.column < castle.columns() && castle.tile(cell) == tile;
            // `animate_monsters` moves only the monsters. Any other sprite is replaced, because the field's height may
            // have changed.
            let is_kept = is_current && tile.marches();
            if !is_kept {
                commands.entity(sprite).despawn();
            }
            is_kept
        });
        for cell in castle.cells() {
            let tile = castle.tile(cell);
            let Some(art) = Art::tile(tile) else { continue };
            sprites.0.entry(cell).or_insert_with(|| {
                let sprite = picture(art, Color::WHITE, Spot::Field(cell).centre(castle), 0.92, depth::MONSTERS - 0.1);
                let mut sprite = commands.spawn((sprite, ChildOf(board)));
                (tile, sprite.insert_if(MonsterSprite(MonsterId::starting_in(cell)), || tile.marches()).id())
            });
        }
    }
}

pub(super) fn animate_monsters(
    boards: Query<(&BoardFrame, &ShownBattle, &Overlays, &Children), Or<(Changed<BoardFrame>, Changed<Overlays>)>>,
    mut sprites: Query<(&MonsterSprite, &mut Transform, &mut Sprite, &mut Visibility)>,
) {
    for (frame, shown_battle, overlays, children) in boards {
        let now = frame.now;
        let arriving: HashSet<MonsterId> = frame.report.iter().flat_map(TickReport::arrived).collect();
        let is_summary = overlays.0.contains(&Overlay::Outcome) && now.0 == 0.0;
        let killed: HashSet<MonsterId> = if is_summary { shown_battle.killed().collect() } else { HashSet::new() };
        let settled = overlays.0.iter().filter_map(|overlay| match overlay {
            Overlay::Pencil(monster, pencil) if pencil.is_settled_by(now.tick()) => Some(*monster),
            _ => None,
        });
        let settled: HashSet<MonsterId> = settled.collect();
        let mut own_sprites = sprites.iter_many_mut(children).matched();
        while let Some((&MonsterSprite(monster), mut transform, sprite, mut visibility)) = own_sprites.fetch_next() {
            let point = frame.point_of(monster);
            visibility.set_if_neq(if point.is_some() { Visibility::Inherited } else { Visibility::Hidden });
            let Some(point) = point else { continue };
            let base_opacity = match monster {
                _ if killed.contains(&monster) => 0.14,
                _ if settled.contains(&monster) => 0.35,
                _ => 1.0,
            };
            let fade_out = if arriving.contains(&monster) { now.between(timing::BREACH, 1.0) } else { 0.0 };
            let opacity = base_opacity * (1.0 - fade_out);
            sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(Color::WHITE.with_alpha(opacity));
            transform.set_if_neq(Transform::from_translation(point.extend(depth::MONSTERS)));
        }
    }
}
