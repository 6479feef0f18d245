//! A battle in a world of its own.

use bevy::prelude::*;

use super::{Record, Shot, TickReport, deploy, rules};
use crate::level::{Archer, ArcherId, Castle, Placement};

/// Yields a report for each tick until the field is empty.
pub struct Simulation(World);

impl Simulation {
    pub fn new(castle: &Castle, placement: &Placement) -> Self {
        let mut world = World::new();
        world.add_schedule(rules::schedule());
        deploy(&mut world, castle, placement);
        Self(world)
    }
}

impl Iterator for Simulation {
    type Item = TickReport;

    fn next(&mut self) -> Option<TickReport> {
        rules::run_tick(&mut self.0)
    }
}

pub fn simulate(castle: &Castle, placement: &Placement) -> Record {
    Record { ticks: Simulation::new(castle, placement).collect() }
}

/// The first shot of each archer that ever shoots, with its tick.
pub fn first_shots(castle: &Castle, placement: &Placement) -> Vec<(usize, Shot)> {
    // Leaving out the archers that can reach nobody lets a long battle stop early.
    let can_shoot = |archer: Archer, slot| castle.monsters().any(|monster| archer.covers(slot, monster.start().column));
    let shooters = placement.placed().filter(|&(id, slot)| can_shoot(castle.archer(id), slot));
    let mut waiting: Vec<ArcherId> = shooters.map(|(id, _)| id).collect();
    let mut shots = Vec::new();
    let mut ticks = Simulation::new(castle, placement).enumerate();
    while !waiting.is_empty()
        && let Some((tick, report)) = ticks.next()
    {
        shots.extend(report.shots.into_iter().filter(|shot| waiting.contains(&shot.archer)).map(|shot| (tick, shot)));
        waiting.retain(|&archer| report.idle.iter().any(|idle| idle.archer == archer));
    }
    shots
}
