//! A battle that runs in its own ECS world.

use bevy::{ecs::system::RunSystemOnce, prelude::*, tasks::futures_lite::future::yield_now};

use super::{
    MonsterPositions, Record, Shot, TickReport,
    pieces::{LitKeg, spawn_horde},
    rules, spawn_battle,
};
use crate::level::{Archer, ArcherId, Castle, MonsterId, Placement, Plan};

/// Yields a report for each tick until the field is empty.
pub struct Simulation<'a> {
    world: World,
    plan: &'a Plan,
    played: usize,
}

impl<'a> Simulation<'a> {
    pub fn new(castle: &Castle, plan: &'a Plan) -> Self {
        let mut world = World::new();
        world.add_schedule(rules::schedule());
        spawn_battle(&mut world, castle, &plan.placement);
        Self { world, plan, played: 0 }
    }
}

impl Iterator for Simulation<'_> {
    type Item = TickReport;

    fn next(&mut self) -> Option<TickReport> {
        let dash = self.plan.dash_on(self.played);
        self.played += 1;
        rules::run_tick(&mut self.world, dash)
    }
}

pub fn simulate(castle: &Castle, plan: &Plan) -> Record {
    Record { ticks: Simulation::new(castle, plan).collect() }
}

/// Like [`simulate`], but with pauses. During a pause, a long battle can be cancelled or a frame can be drawn.
pub async fn simulate_in_slices(castle: &Castle, plan: &Plan) -> Record {
    const STEPS_BETWEEN_PAUSES: usize = 20_000;
    let (mut record, mut steps) = (Record::default(), 0);
    for report in Simulation::new(castle, plan) {
        steps += report.steps.len();
        record.ticks.push(report);
        if steps >= STEPS_BETWEEN_PAUSES {
            steps = 0;
            yield_now().await;
        }
    }
    record
}

/// Returns the plan without its illegal dashes, which a battle ignores.
pub fn without_illegal_dashes(castle: &Castle, plan: &Plan) -> Plan {
    match plan.dashes() {
        [] => plan.clone(),
        _ => Plan::new(plan.placement.clone(), simulate(castle, plan).dashes()),
    }
}

/// What a keg would take, if it burst after these ticks.
pub fn burst_now(castle: &Castle, keg: MonsterId, ticks: &[TickReport]) -> TickReport {
    let (mut world, horde) = (World::new(), MonsterPositions::after(castle, ticks));
    spawn_horde(&mut world, castle, castle.horde().filter(|&other| other != keg && horde.position(other).is_some()));
    world.spawn(LitKeg { id: keg, position: castle.position_of(keg.start()) });
    world.init_resource::<TickReport>();
    world.run_system_once(rules::burst).expect("a keg is lit");
    world.remove_resource().unwrap_or_default()
}

/// The first shot of each archer that ever shoots from where it is placed, with its tick.
pub fn first_shots(castle: &Castle, placement: &Placement) -> Vec<(usize, Shot)> {
    // The loop does not wait for archers that can never reach a monster, so a long battle can stop early.
    let can_shoot = |archer: Archer, slot| castle.horde().any(|monster| archer.covers(slot, monster.start().column));
    let shooters = placement.placed().filter(|&(id, slot)| can_shoot(castle.archer(id), slot));
    let mut waiting: Vec<ArcherId> = shooters.map(|(id, _)| id).collect();
    let mut shots = Vec::new();
    let without_dashes = Plan::from(placement.clone());
    let mut ticks = Simulation::new(castle, &without_dashes).enumerate();
    while !waiting.is_empty()
        && let Some((tick, report)) = ticks.next()
    {
        shots.extend(report.shots.into_iter().filter(|shot| waiting.contains(&shot.archer)).map(|shot| (tick, shot)));
        waiting.retain(|&archer| report.idle.iter().any(|idle| idle.archer == archer));
    }
    shots
}
