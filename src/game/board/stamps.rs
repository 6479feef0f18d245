//! What is stamped on monsters: their fates after a battle, and the player's pencil marks before it.

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    archer_style::ArcherStyle,
    geometry::{Spot, badge, depth, lettering, picture, plate},
};
use crate::{
    battle::{Fate, Record},
    game::{
        assets::Art,
        ui::{INK, RED, TEXT},
    },
    level::Castle,
    store::Pencil,
};

/// Beyond this many monsters, a stamp on each would be noise, and slow to draw.
const MOST_STAMPS: usize = 600;

/// On the opening position. One that died bears its tick, on the mark of each archer that it took.
pub(super) fn fates(sprites: &mut ChildSpawnerCommands, castle: &Castle, battle: &Record) {
    for (monster, fate) in battle.fates().take(MOST_STAMPS) {
        let centre = Spot::Monster(monster).centre(castle);
        let Fate::Killed { tick } = fate else {
            badge(sprites, centre + 0.3, Art::Skull, RED);
            continue;
        };
        let killers =
            battle.ticks[tick].shots.iter().filter(|shot| shot.target == monster && !shot.wasted).collect_vec();
        let size = (0.8 / killers.len() as f32).min(0.32);
        for (index, shot) in killers.iter().enumerate() {
            let ArcherStyle { color, mark } = ArcherStyle::of(shot.archer);
            let place = centre + Vec2::new(size * (index as f32 + 0.5 - killers.len() as f32 / 2.0), 0.17);
            sprites.spawn(picture(mark, INK, place, size + 0.07, depth::OVER_PIECES));
            sprites.spawn(picture(mark, color, place, size, depth::OVER_PIECES + 0.1));
        }
        sprites.spawn(lettering((tick + 1).into(), TEXT, centre - Vec2::Y * 0.2, depth::OVER_PIECES + 0.2));
    }
}

/// Along the monster's feet: each archer's mark from the right, with the tick above.
pub(super) fn pencil(sprites: &mut ChildSpawnerCommands, monster: Vec2, pencil: &Pencil) {
    let (styles, tick) = match pencil {
        Pencil::Job { archers, tick } => (archers.iter().copied().map(ArcherStyle::of).collect(), *tick),
        Pencil::LetGo => (vec![ArcherStyle { color: TEXT, mark: Art::Flag }], None),
    };
    let size = (0.8 / styles.len() as f32).min(0.4);
    for (index, ArcherStyle { color, mark }) in styles.into_iter().rev().enumerate() {
        let place = monster + Vec2::new(0.28 - 0.8 * size * index as f32, -0.27);
        sprites.spawn(picture(Art::Disc, INK, place, size, depth::OVER_PIECES + 0.1));
        sprites.spawn(picture(mark, color, place, size * 0.64, depth::OVER_PIECES + 0.2));
    }
    if let Some(tick) = tick {
        sprites.spawn(plate((tick + 1).into(), INK, TEXT, monster + Vec2::new(0.28, 0.1), depth::OVER_PIECES + 0.3));
    }
}
