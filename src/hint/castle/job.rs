//! Something that the goal gets done, to be named without saying from where.

use std::collections::BTreeSet;

use super::{Cause, Fault};
use crate::{
    battle::{Arrow, Record},
    level::{ArcherId, MonsterId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub monster: MonsterId,
    pub tick: usize,
    /// Who does it. That is for a later rung to say.
    pub archer: ArcherId,
}

/// For each arrow that kills in the goal's battle, with the slot that it comes from.
fn jobs(ideal: &Record) -> impl Iterator<Item = (Job, usize)> {
    ideal.ticks.iter().enumerate().flat_map(|(tick, report)| {
        let killing = report.shots.iter().filter(|shot| !shot.wasted);
        killing.map(move |shot| (Job { monster: shot.target, tick, archer: shot.archer }, shot.from))
    })
}

/// Best of all one that mends the cause: a kill in its crowd, from a slot where the player has no such arrow then.
pub(super) fn mending(cause: &Cause, own_battle: &Record, ideal: &Record) -> Option<Job> {
    let killed: BTreeSet<MonsterId> = cause.battle.killed().collect();
    let decoys = if let Fault::Astray(astray) = &cause.fault { &astray.targets[..] } else { &[] };
    let best = jobs(ideal).min_by_key(|&(Job { monster, tick, archer }, slot)| {
        let is_done_anyway =
            [own_battle, &cause.battle].map(|it| it.ticks.get(tick).is_some_and(|it| it.killed.contains(&monster)));
        let is_involved = cause.crowd.monsters.binary_search(&monster).is_ok() || decoys.contains(&monster);
        let has_that_arrow = Arrow::all_on(&cause.plan, tick).contains(&Arrow { tick, archer, slot });
        (is_done_anyway, !is_involved, has_that_arrow, killed.contains(&monster))
    });
    best.map(|(job, _)| job)
}

/// Before all are placed: a job for one that is to move, and best of all on a monster that decides the level.
pub(super) fn opening(deciders: &[MonsterId], movers: &[ArcherId], ideal: &Record) -> Option<Job> {
    let best = jobs(ideal).min_by_key(|(job, _)| (!movers.contains(&job.archer), !deciders.contains(&job.monster)));
    best.map(|(job, _)| job)
}
