//! One tick: dash, aim, volley, burst, advance.

use std::collections::VecDeque;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    platform::collections::HashMap,
    prelude::*,
};
use itertools::Itertools;

use super::{
    pieces::{Aim, DashOrder, Defender, Keg, LitKeg, Monster, Running, Sheep, Wall},
    record::{Burst, IdleArcher, Run, Shot, Step, TickReport},
};
use crate::level::{Dash, Slot};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

pub fn plugin(app: &mut App) {
    app.add_schedule(schedule());
}

pub(super) fn schedule() -> Schedule {
    let mut schedule = Schedule::new(Tick);
    // Each system needs the result of the previous system, so threads could only add overhead.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems((dash, aim, volley, burst, advance).chain());
    schedule
}

/// Whether the field is empty.
pub fn is_over(world: &mut World) -> bool {
    world.query::<&Monster>().iter(world).next().is_none()
}

/// Runs one tick and returns its report, or `None` if the battle is over.
pub fn run_tick(world: &mut World, dash: Option<Dash>) -> Option<TickReport> {
    if is_over(world) {
        return None;
    }
    world.insert_resource(DashOrder(dash));
    world.init_resource::<TickReport>();
    world.run_schedule(Tick);
    Some(std::mem::take(&mut *world.resource_mut::<TickReport>()).sorted())
}

/// While dashes are left, one archer may run to an open slot on which nobody stands.
fn dash(
    mut commands: Commands,
    order: Res<DashOrder>,
    mut wall: Single<&mut Wall>,
    earlier_runner: Option<Single<Entity, With<Running>>>,
    mut defenders: Query<(Entity, &mut Defender, &mut Aim)>,
    mut report: ResMut<TickReport>,
) {
    if let Some(earlier_runner) = earlier_runner {
        commands.entity(*earlier_runner).remove::<Running>();
    }
    let Some(Dash { archer, to, .. }) = order.0 else { return };
    let is_taken = defenders.iter().any(|(_, defender, _)| defender.slot == to);
    if wall.dashes_left == 0 || wall.slots.get(to) != Some(&Slot::Open) || is_taken {
        return;
    }
    if let Some((runner, mut defender, mut aim)) = defenders.iter_mut().find(|(_, defender, _)| defender.id == archer) {
        report.run = Some(Run { archer, from: defender.slot, to });
        (defender.slot, aim.0) = (to, None);
        wall.dashes_left -= 1;
        commands.entity(runner).insert(Running);
    }
}

/// Each archer picks the nearest monster in range. In a tie, the archer picks the monster on its preferred side. An
/// archer that dashes picks no monster.
fn aim(
    mut defenders: Query<(&Defender, &mut Aim), Without<Running>>,
    monsters: Query<(Entity, &Monster)>,
    mut report: ResMut<TickReport>,
) {
    for (&Defender { id, archer, slot }, mut aim) in &mut defenders {
        let nearest = monsters
            .iter()
            .filter(|(_, monster)| archer.reaches(slot, monster.position))
            .min_set_by_key(|(_, monster)| monster.position.distance_from(slot));
        let picked = nearest.iter().min_by_key(|(_, monster)| archer.preference(slot, monster.position));
        aim.0 = picked.map(|&(entity, _)| entity);
        match picked {
            None => report.idle.push(IdleArcher { archer: id, slot }),
            Some((_, target)) => report.shots.push(Shot {
                archer: id,
                from: slot,
                target: target.id,
                at: target.position,
                tied_with: nearest.iter().map(|(_, other)| other.id).filter(|&other| other != target.id).collect(),
                wasted: false,
            }),
        }
    }
}

/// All arrows land at once. A monster dies if enough arrows hit it, and a sheep bolts. Arrows that no kill needs are
/// wasted.
fn volley(
    mut commands: Commands,
    aims: Query<&Aim>,
    monsters: Query<(&Monster, Has<Sheep>, Has<Keg>)>,
    mut report: ResMut<TickReport>,
) {
    for (arrows, target) in aims.iter().filter_map(|aim| aim.0).sorted().dedup_with_count() {
        let Ok((&Monster { id, toughness, position }, is_sheep, has_keg)) = monsters.get(target) else { continue };
        let is_gone = arrows >= toughness;
        if is_gone {
            commands.entity(target).despawn();
            report.add_taken(id, is_sheep);
            if has_keg {
                commands.spawn(LitKeg { id, position });
            }
        }
        report.flag_wasted(id, if is_gone && !is_sheep { toughness } else { 0 });
    }
}

/// A keg takes everything in the eight cells around it. Monsters die whatever their shields, sheep bolt, and other kegs
/// burst in turn.
pub(super) fn burst(
    mut commands: Commands,
    lit_kegs: Populated<(Entity, &LitKeg)>,
    monsters: Query<(Entity, &Monster, Has<Sheep>, Has<Keg>)>,
    mut report: ResMut<TickReport>,
) {
    let mut field: HashMap<_, _> = monsters.iter().map(|piece| (piece.1.position, piece)).collect();
    let mut chain = VecDeque::new();
    for (entity, &keg) in lit_kegs.iter().sorted_by_key(|(_, keg)| keg.id) {
        commands.entity(entity).despawn();
        chain.push_back((keg, 0));
    }
    while let Some((keg, wave)) = chain.pop_front() {
        let mut caught = Vec::new();
        for position in keg.position.neighbours() {
            let Some((entity, &Monster { id, .. }, is_sheep, has_keg)) = field.remove(&position) else { continue };
            commands.entity(entity).despawn();
            report.add_taken(id, is_sheep);
            if has_keg {
                chain.push_back((LitKeg { id, position }, wave + 1));
            }
            caught.push(id);
        }
        report.bursts.push(Burst { keg: keg.id, at: keg.position, wave, caught });
    }
}

/// Survivors step one row down. A monster that steps off the last row has breached, and a sheep is home.
fn advance(
    mut commands: Commands,
    mut monsters: Query<(Entity, &mut Monster, Has<Sheep>)>,
    mut report: ResMut<TickReport>,
) {
    for (entity, mut monster, is_sheep) in &mut monsters {
        monster.position.rows_to_wall -= 1;
        report.steps.push(Step { monster: monster.id, to: monster.position });
        if monster.position.rows_to_wall == 0 {
            commands.entity(entity).despawn();
            if is_sheep { report.home.push(monster.id) } else { report.breached.push(monster.id) }
        }
    }
}
