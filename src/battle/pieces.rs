//! The entities that a battle is fought with.

use bevy::prelude::*;

use crate::level::{Archer, Castle, Cell, Placement};

/// Anything that takes part in the battle.
#[derive(Component, Default)]
pub struct Piece;

#[derive(Component)]
#[require(Piece)]
pub struct Monster {
    /// The cell it started in, which is its name.
    pub origin: Cell,
    /// The arrows that must hit it in one tick.
    pub toughness: usize,
}

/// Where a monster is now.
#[derive(Component)]
pub(super) struct Position {
    /// 1 on the last row.
    pub rows_to_wall: usize,
    pub column: usize,
}

/// An archer on the wall.
#[derive(Component)]
#[require(Piece, Aim)]
pub(super) struct Defender {
    pub archer: Archer,
    pub slot: usize,
}

/// The monster that a defender has picked for this tick.
#[derive(Component, Default)]
pub(super) struct Aim(pub Option<Entity>);

/// Spawns a level's monsters and the archers that are placed.
pub fn deploy(world: &mut World, castle: &Castle, placement: &Placement) {
    world.spawn_batch(placement.posts(castle).map(|(archer, slot)| Defender { archer, slot }));
    world.spawn_batch(castle.monsters().map(|origin| {
        (
            Monster { origin, toughness: castle.toughness(origin).into() },
            Position { rows_to_wall: castle.rows() - origin.row, column: origin.column },
        )
    }));
}

/// Despawns whatever is left of a battle.
pub fn withdraw(world: &mut World) {
    let pieces: Vec<Entity> = world.query_filtered::<Entity, With<Piece>>().iter(world).collect();
    for piece in pieces {
        world.despawn(piece);
    }
}
