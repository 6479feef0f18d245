//! One tick: dash, aim, volley, advance.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use itertools::Itertools;

use super::{
    pieces::{Aim, DashOrder, Defender, Monster, Running, Wall},
    record::{IdleArcher, Run, Shot, Step, TickReport},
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
    schedule.add_systems((dash, aim, volley, advance).chain());
    schedule
}

/// Whether no monster is left on the field.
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

/// All arrows land at once. A monster dies if enough arrows hit it. Arrows that no kill needs are wasted.
fn volley(mut commands: Commands, aims: Query<&Aim>, monsters: Query<&Monster>, mut report: ResMut<TickReport>) {
    for (arrows, target) in aims.iter().filter_map(|aim| aim.0).sorted().dedup_with_count() {
        let Ok(monster) = monsters.get(target) else { continue };
        let dies = arrows >= monster.toughness;
        if dies {
            commands.entity(target).despawn();
            report.killed.push(monster.id);
        }
        report.flag_wasted(monster.id, if dies { monster.toughness } else { 0 });
    }
}

/// Survivors step one row down. A monster that steps off the last row has breached.
fn advance(mut commands: Commands, mut monsters: Query<(Entity, &mut Monster)>, mut report: ResMut<TickReport>) {
    for (entity, mut monster) in &mut monsters {
        monster.position.rows_to_wall -= 1;
        report.steps.push(Step { monster: monster.id, to: monster.position });
        if monster.position.rows_to_wall == 0 {
            commands.entity(entity).despawn();
            report.breached.push(monster.id);
        }
    }
}
