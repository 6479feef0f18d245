//! Finds a badly timed dash. Because of this dash, a crowd loses an arrow that the goal shoots at the crowd.

use super::{cause::Comparison, ceiling::Crowd};
use crate::battle::{Arrow, March, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MistimedDash {
    pub tick: usize,
    pub run: Run,
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// In the goal, the runner shoots at the crowd from its old slot, on the tick of the dash.
    GivesUpAShot,
    /// In the goal, the runner shoots at the crowd from its old slot, on a later tick.
    TooSoon,
    /// In the goal, the runner shoots at the crowd from its new slot, before the player's dash gets it there.
    TooLate,
}

/// Searches the player's own dashes from the tick `first` on. If the placement is wrong, no dash is to blame.
pub(super) fn find(comparison: &Comparison, march: &March, crowd: &Crowd, first: usize) -> Option<MistimedDash> {
    let Comparison { castle, plan, player_battle, goal, goal_battle, .. } = *comparison;
    let is_at_fault = |&(tick, run): &(usize, Run)| {
        let is_in_compared_battle = comparison.battle.ticks.get(tick).is_some_and(|report| report.run == Some(run));
        tick >= first && is_in_compared_battle && plan.placement == goal.placement
    };
    let shots = goal_battle.ticks.iter().enumerate().skip(first);
    let mut shots = shots.flat_map(|(tick, report)| report.shots.iter().map(move |shot| (tick, shot)));
    shots.find_map(|(shot_tick, shot)| {
        let is_ours = |arrow: &Arrow| (arrow.tick, arrow.archer) == (shot_tick, shot.archer);
        let is_at_the_crowd = !shot.wasted && crowd.monsters.contains(&shot.target);
        if !is_at_the_crowd || march.arrows_at(castle, plan, shot.target).iter().any(is_ours) {
            return None;
        }
        player_battle.runs().filter(is_at_fault).filter(|(_, run)| run.archer == shot.archer).find_map(|(tick, run)| {
            let timing = match shot.from {
                from if from == run.from && tick == shot_tick => Timing::GivesUpAShot,
                from if from == run.from && tick < shot_tick => Timing::TooSoon,
                from if from == run.to && tick >= shot_tick => Timing::TooLate,
                _ => return None,
            };
            Some(MistimedDash { tick, run, timing })
        })
    })
}
