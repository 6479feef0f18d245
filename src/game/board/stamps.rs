//! The small signs on monsters: what happened to each monster in a battle, and the player's pencil marks.

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    Overlay,
    archer_style::ArcherStyle,
    geometry::{Spot, board_text, boxed_text, depth, disc_icon, picture},
};
use crate::{
    battle::{Fate, Record},
    game::{
        assets::Art,
        ui::{INK, TEXT},
    },
    level::Castle,
    store::Pencil,
};

/// Only this many monsters get a stamp. More stamps would be hard to read, and slow to draw.
const MOST_STAMPS: usize = 600;

/// Draws on the opening position. A killed monster shows the tick of its death, and the shape of each archer that
/// killed it. Any other fate has an icon.
pub(super) fn fates(sprites: &mut ChildSpawnerCommands, castle: &Castle, battle: &Record) {
    for (monster, fate) in battle.fates().take(MOST_STAMPS) {
        let centre = Spot::Monster(monster).centre(castle);
        let (art, color) = Overlay::icon_of(fate);
        let Fate::Killed { tick } = fate else {
            disc_icon(sprites, centre + 0.3, art, color);
            continue;
        };
        let killers = battle.ticks[tick].killers(monster).collect_vec();
        if killers.is_empty() {
            sprites.spawn(picture(art, color, centre + Vec2::Y * 0.19, 0.46, depth::OVER_PIECES));
        }
        let size = (0.8 / killers.len() as f32).min(0.32);
        for (index, &archer) in killers.iter().enumerate() {
            let ArcherStyle { color, shape } = ArcherStyle::of(archer);
            let place = centre + Vec2::new(size * (index as f32 + 0.5 - killers.len() as f32 / 2.0), 0.17);
            sprites.spawn(picture(shape, INK, place, size + 0.07, depth::OVER_PIECES));
            sprites.spawn(picture(shape, color, place, size, depth::OVER_PIECES + 0.1));
        }
        sprites.spawn(board_text((tick + 1).into(), TEXT, centre - Vec2::Y * 0.2, depth::OVER_PIECES + 0.2));
    }
}

/// Draws the archers' shapes at the monster's feet, starting from the right. The tick is above the shapes.
pub(super) fn pencil(sprites: &mut ChildSpawnerCommands, monster: Vec2, pencil: &Pencil) {
    let (styles, tick) = match pencil {
        Pencil::Job { archers, tick } => (archers.iter().copied().map(ArcherStyle::of).collect(), *tick),
        Pencil::LetGo => (vec![ArcherStyle { color: TEXT, shape: Art::Flag }], None),
    };
    let size = (0.8 / styles.len() as f32).min(0.4);
    for (index, ArcherStyle { color, shape }) in styles.into_iter().rev().enumerate() {
        let place = monster + Vec2::new(0.28 - 0.8 * size * index as f32, -0.27);
        sprites.spawn(picture(Art::Disc, INK, place, size, depth::OVER_PIECES + 0.1));
        sprites.spawn(picture(shape, color, place, size * 0.64, depth::OVER_PIECES + 0.2));
    }
    if let Some(tick) = tick {
        sprites.spawn(boxed_text(
            (tick + 1).into(),
            INK,
            TEXT,
            monster + Vec2::new(0.28, 0.1),
            depth::OVER_PIECES + 0.3,
        ));
    }
}
