//! A dash that costs a crowd an arrow which the goal has for it.

use super::{cause::Evidence, ceiling::Crowd};
use crate::battle::{Arrow, March, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistiming {
    pub tick: usize,
    pub run: Run,
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// In the goal, the runner shoots at the crowd from where it stands, on the tick of the dash.
    GivesUpAShot,
    /// It does so from there on a later tick.
    TooSoon,
    /// It does so from where it runs to, before it is there.
    TooLate,
}

/// Of the player's own dashes from the tick `first` on. From a wrong start, none is to blame.
pub(super) fn find(evidence: &Evidence, march: &March, crowd: &Crowd, first: usize) -> Option<Mistiming> {
    let Evidence { castle, plan, own_battle, goal, ideal, .. } = *evidence;
    let is_at_fault = |&(tick, run): &(usize, Run)| {
        let is_explained = evidence.battle.ticks.get(tick).is_some_and(|report| report.run == Some(run));
        tick >= first && is_explained && plan.placement == goal.placement
    };
    let shots = ideal.ticks.iter().enumerate().skip(first);
    let mut shots = shots.flat_map(|(tick, report)| report.shots.iter().map(move |shot| (tick, shot)));
    shots.find_map(|(shot_tick, shot)| {
        let is_ours = |arrow: &Arrow| (arrow.tick, arrow.archer) == (shot_tick, shot.archer);
        let is_at_the_crowd = !shot.wasted && crowd.monsters.contains(&shot.target);
        if !is_at_the_crowd || march.arrows_at(castle, plan, shot.target).iter().any(is_ours) {
            return None;
        }
        own_battle.runs().filter(is_at_fault).filter(|(_, run)| run.archer == shot.archer).find_map(|(tick, run)| {
            let timing = match shot.from {
                from if from == run.from && tick == shot_tick => Timing::GivesUpAShot,
                from if from == run.from && tick < shot_tick => Timing::TooSoon,
                from if from == run.to && tick >= shot_tick => Timing::TooLate,
                _ => return None,
            };
            Some(Mistiming { tick, run, timing })
        })
    })
}
