//! A dash that costs a crowd an arrow which the goal has for it.

use super::{cause::Evidence, ceiling::Crowd};
use crate::battle::{Arrow, March, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistiming {
    pub tick: usize,
    pub run: Run,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// In the goal, the runner shoots at the crowd from where it stands, on the tick of the dash.
    GivesUpAShot,
    /// It does so from there on a later tick.
    TooSoon,
    /// It does so from where it runs to, before it is there.
    TooLate,
}

/// Of the dashes from the tick `first` on.
pub(super) fn find(evidence: &Evidence, march: &March, crowd: &Crowd, first: usize) -> Option<Mistiming> {
    let Evidence { castle, plan, battle, ideal, .. } = *evidence;
    let shots = ideal.ticks.iter().enumerate().skip(first);
    let mut shots = shots.flat_map(|(tick, report)| report.shots.iter().map(move |shot| (tick, shot)));
    shots.find_map(|(shot_tick, shot)| {
        let is_ours = |arrow: &Arrow| (arrow.tick, arrow.archer) == (shot_tick, shot.archer);
        let is_at_the_crowd = !shot.wasted && crowd.monsters.contains(&shot.target);
        if !is_at_the_crowd || march.arrows_at(castle, plan, shot.target).iter().any(is_ours) {
            return None;
        }
        battle.runs().filter(|&(tick, run)| tick >= first && run.archer == shot.archer).find_map(|(tick, run)| {
            let way = match shot.from {
                from if from == run.from && tick == shot_tick => Way::GivesUpAShot,
                from if from == run.from && tick < shot_tick => Way::TooSoon,
                from if from == run.to && tick >= shot_tick => Way::TooLate,
                _ => return None,
            };
            Some(Mistiming { tick, run, way })
        })
    })
}
