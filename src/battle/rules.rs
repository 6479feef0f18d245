//! One tick: aim, volley, advance.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use itertools::Itertools;

use super::{
    pieces::{Aim, Defender, Monster, Position},
    record::{Shot, TickReport},
};
use crate::level::Ties;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

pub fn plugin(app: &mut App) {
    app.add_schedule(schedule());
}

pub(super) fn schedule() -> Schedule {
    let mut schedule = Schedule::new(Tick);
    // Each step needs the one before it, so threads could only add overhead.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems((aim, volley, advance).chain());
    schedule
}

/// Runs one tick and says what happened, or `None` once no monster is on the field.
pub fn run_tick(world: &mut World) -> Option<TickReport> {
    world.query::<&Monster>().iter(world).next()?;
    world.init_resource::<TickReport>();
    world.run_schedule(Tick);
    Some(std::mem::take(&mut *world.resource_mut::<TickReport>()).sorted())
}

/// The Manhattan distance from a wall slot. The cell right above it is at distance 1.
pub fn distance(slot: usize, rows_to_wall: usize, column: usize) -> usize {
    rows_to_wall + slot.abs_diff(column)
}

/// Each archer picks the nearest monster in range, and of equally near ones the one on its side.
fn aim(
    mut defenders: Query<(&Defender, &mut Aim)>,
    monsters: Query<(Entity, &Monster, &Position)>,
    mut report: ResMut<TickReport>,
) {
    for (&Defender { archer, slot }, mut aim) in &mut defenders {
        let distance_to = |at: &Position| distance(slot, at.rows_to_wall, at.column);
        let nearest = monsters
            .iter()
            .filter(|(.., at)| distance_to(at) <= archer.range)
            .min_set_by_key(|(.., at)| distance_to(at));
        let picked = match archer.ties {
            Ties::Left => nearest.iter().min_by_key(|(.., at)| at.column),
            Ties::Right => nearest.iter().max_by_key(|(.., at)| at.column),
        };
        aim.0 = picked.map(|&(entity, ..)| entity);
        match picked {
            None => report.idle.push(slot),
            Some(&(entity, monster, at)) => report.shots.push(Shot {
                from: slot,
                target: monster.origin,
                distance: distance_to(at),
                passed_over: nearest.iter().filter(|other| other.0 != entity).map(|other| other.1.origin).collect(),
                wasted: false,
            }),
        }
    }
}

/// All arrows land at once. A monster dies if enough of them hit it; any others are wasted.
fn volley(mut commands: Commands, aims: Query<&Aim>, monsters: Query<&Monster>, mut report: ResMut<TickReport>) {
    for (arrows, target) in aims.iter().filter_map(|aim| aim.0).sorted().dedup_with_count() {
        let Ok(monster) = monsters.get(target) else { continue };
        let dies = arrows >= monster.toughness;
        if dies {
            commands.entity(target).despawn();
            report.killed.push(monster.origin);
        }
        report.mark_wasted(monster.origin, if dies { monster.toughness } else { 0 });
    }
}

/// Survivors step one row down. One that steps off the last row has breached.
fn advance(
    mut commands: Commands,
    mut monsters: Query<(Entity, &Monster, &mut Position)>,
    mut report: ResMut<TickReport>,
) {
    for (entity, monster, mut at) in &mut monsters {
        at.rows_to_wall -= 1;
        if at.rows_to_wall == 0 {
            commands.entity(entity).despawn();
            report.breached.push(monster.origin);
        }
    }
}
