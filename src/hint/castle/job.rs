//! A *job* is one kill in the goal's battle. A hint names the monster and the tick, but not the slot.

use std::{collections::BTreeSet, slice};

use super::{Cause, Fault, LostSheep, Scare};
use crate::{
    battle::{Arrow, Fate, Record},
    level::{ArcherId, MonsterId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub monster: MonsterId,
    pub tick: usize,
    /// The archer that does the job. Only a later step of the hint reveals the archer.
    pub archer: ArcherId,
}

/// One job for each arrow that kills in the goal's battle, with the slot that the arrow comes from.
fn jobs(goal_battle: &Record) -> impl Iterator<Item = (Job, usize)> {
    goal_battle.ticks.iter().enumerate().flat_map(|(tick, report)| {
        let killing = report.shots.iter().filter(|shot| !shot.wasted);
        killing.map(move |shot| (Job { monster: shot.target, tick, archer: shot.archer }, shot.from))
    })
}

/// Chooses a job, preferably a job that fixes the cause: a kill in the cause's crowd, with an arrow that the player's
/// plan does not have on that tick.
pub(super) fn for_cause(cause: &Cause, player_battle: &Record, goal_battle: &Record) -> Option<Job> {
    let killed: BTreeSet<MonsterId> = cause.battle.killed().collect();
    let wrong_targets = match &cause.fault {
        Fault::WrongShots(astray) => &astray.targets[..],
        Fault::MissedBurst(missed) => slice::from_ref(&missed.target),
        Fault::TooFewArrows(_) | Fault::LostSheep(_) => &[],
    };
    // For a lost sheep, only a job that keeps its archer busy would help.
    let is_of_use = |(job, _): &(Job, usize)| match &cause.fault {
        Fault::LostSheep(LostSheep { tick, scare: Scare::Arrow { shot, .. }, .. }) => {
            (job.tick, job.archer) == (*tick, shot.archer)
                && player_battle.fate_of(job.monster) != Some(Fate::Killed { tick: *tick })
        }
        Fault::LostSheep(_) => false,
        _ => true,
    };
    let best = jobs(goal_battle).filter(is_of_use).min_by_key(|&(Job { monster, tick, archer }, slot)| {
        let is_done_anyway =
            [player_battle, &cause.battle].map(|it| it.ticks.get(tick).is_some_and(|it| it.killed.contains(&monster)));
        let is_involved = cause.crowd.monsters.binary_search(&monster).is_ok() || wrong_targets.contains(&monster);
        let has_that_arrow = Arrow::all_on_tick(&cause.plan, tick).contains(&Arrow { tick, archer, slot });
        (is_done_anyway, !is_involved, has_that_arrow, killed.contains(&monster))
    });
    best.map(|(job, _)| job)
}

/// Chooses a job while some archers are unplaced. It prefers an archer that must move, and then a monster in
/// `key_monsters`.
pub(super) fn for_unfinished(key_monsters: &[MonsterId], movers: &[ArcherId], goal_battle: &Record) -> Option<Job> {
    let best =
        jobs(goal_battle).min_by_key(|(job, _)| (!movers.contains(&job.archer), !key_monsters.contains(&job.monster)));
    best.map(|(job, _)| job)
}
