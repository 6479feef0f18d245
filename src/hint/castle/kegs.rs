//! Why a monster gets through although it stands next to a keg.

use std::iter::successors;

use super::cause::Comparison;
use crate::{
    battle::{March, Shot},
    level::MonsterId,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissedBurst {
    pub monster: MonsterId,
    /// What the goal shoots to kill the monster: the first keg of a chain, or the monster itself.
    pub target: MonsterId,
    /// The last tick on which that shot would still kill the monster.
    pub last_tick: usize,
    /// The last shot up to that tick which had the target in range but hit something else, with its tick.
    pub other_shot: Option<(usize, Shot)>,
}

/// The goal has to kill the monster.
pub(super) fn find(comparison: &Comparison, march: &March, monster: MonsterId) -> MissedBurst {
    let Comparison { castle, plan, battle, goal_battle, .. } = *comparison;
    let kill = goal_battle.ticks.iter().find(|report| report.killed.contains(&monster)).expect("the goal kills it");
    let chain = || successors(Some(monster), |&link| Some(kill.burst_that_caught(link)?.keg));
    let target = chain().last().unwrap_or(monster);
    // The chain breaks as soon as one of its links has left the field.
    let ticks_on_field = chain().map(|link| castle.position_of(link.start()).rows_to_wall).min().unwrap_or(1);
    let last_tick = usize::from(ticks_on_field) - 1;

    let arrows = march.arrows_at(castle, plan, target).into_iter().filter(|arrow| arrow.tick <= last_tick);
    let shots = arrows.filter_map(|arrow| Some((arrow.tick, battle.ticks[arrow.tick].shot_by(arrow.archer)?.clone())));
    MissedBurst { monster, target, last_tick, other_shot: shots.rev().find(|(_, shot)| shot.target != target) }
}
