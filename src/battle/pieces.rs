//! The entities and components of a battle.

use bevy::prelude::*;

use crate::level::{Archer, ArcherId, Castle, Dash, FieldPosition, MonsterId, Placement, Slot, Tile};

/// Anything that takes part in the battle.
#[derive(Component, Default)]
pub struct Piece;

/// Anything that marches, and that archers aim at.
#[derive(Component)]
#[require(Piece)]
pub struct Monster {
    pub id: MonsterId,
    /// How many arrows must hit the monster in one tick to kill it.
    pub toughness: usize,
    pub position: FieldPosition,
}

/// This [`Monster`] is really a sheep. In the dark, archers cannot tell the difference.
#[derive(Component)]
pub(super) struct Sheep;

/// This [`Monster`] carries a keg.
#[derive(Component)]
pub(super) struct Keg;

/// A keg whose carrier has just been shot. It bursts in the same tick.
#[derive(Component, Clone, Copy)]
#[require(Piece)]
pub(super) struct LitKeg {
    pub id: MonsterId,
    pub position: FieldPosition,
}

/// An archer on the wall.
#[derive(Component)]
#[require(Piece, Aim)]
pub(super) struct Defender {
    pub id: ArcherId,
    pub archer: Archer,
    pub slot: usize,
}

/// The monster that a defender has picked for this tick.
#[derive(Component, Default)]
pub(super) struct Aim(pub Option<Entity>);

/// A defender has this component during the tick in which it dashes.
#[derive(Component)]
pub(super) struct Running;

/// The wall that the defenders stand on.
#[derive(Component)]
#[require(Piece)]
pub(super) struct Wall {
    pub slots: Vec<Slot>,
    pub dashes_left: usize,
}

/// The dash that the player asks for in this tick.
#[derive(Resource)]
pub(super) struct DashOrder(pub Option<Dash>);

/// Spawns a level's wall and monsters, and the archers that are placed.
pub fn spawn_battle(world: &mut World, castle: &Castle, placement: &Placement) {
    world.spawn(Wall { slots: castle.wall().to_vec(), dashes_left: castle.dashes() });
    world.spawn_batch(placement.placed().map(|(id, slot)| Defender { id, archer: castle.archer(id), slot }));
    spawn_horde(world, castle, castle.horde());
}

pub(super) fn spawn_horde(world: &mut World, castle: &Castle, horde: impl Iterator<Item = MonsterId>) {
    for id in horde {
        let monster = Monster { id, toughness: castle.toughness(id).into(), position: castle.position_of(id.start()) };
        match castle.tile(id.start()) {
            Tile::Monster { .. } => _ = world.spawn(monster),
            Tile::Sheep => _ = world.spawn((monster, Sheep)),
            Tile::Keg => _ = world.spawn((monster, Keg)),
            Tile::Empty => {}
        }
    }
}

/// Despawns all remaining entities of a battle.
pub fn despawn_battle(world: &mut World) {
    let pieces: Vec<Entity> = world.query_filtered::<Entity, With<Piece>>().iter(world).collect();
    for piece in pieces {
        world.despawn(piece);
    }
}
