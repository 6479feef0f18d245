//! Advice from any tick of a battle with dashes, and what each dash gained.

use super::{Advice, Evidence, deciders};
use crate::{
    battle::{Record, Run, simulate},
    level::{Dash, Plan},
    solver::castle::Planner,
};

/// What can still come of a battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// The ticks that have been played.
    pub played: usize,
    /// The most kills in all that are possible now.
    pub reachable: usize,
    pub slip: Option<Slip>,
}

/// Where par went out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The tick that lost it. `None` if the placement never could reach par.
    pub tick: Option<usize>,
    /// The most kills that were possible after that.
    pub most: usize,
}

/// The next change to the player's dashes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    /// All that the goal has no use for, but for one that `add` replaces.
    pub take_off: Vec<Dash>,
    /// The first that is missing.
    pub add: Option<Dash>,
}

impl Correction {
    pub(super) fn between(from: &Plan, goal: &Plan) -> Self {
        let add = goal.dashes().iter().copied().find(|dash| !from.dashes().contains(dash));
        let has_to_go = |dash: &Dash| !goal.dashes().contains(dash) && add.is_none_or(|add| dash.tick != add.tick);
        Self { take_off: from.dashes().iter().copied().filter(has_to_go).collect(), add }
    }

    pub fn dashes(&self) -> impl Iterator<Item = Dash> {
        self.take_off.iter().copied().chain(self.add)
    }
}

/// Advice after so many ticks of a plan. Once par is lost, it is advice for the last moment at which it was not.
pub async fn advise_with_dashes(planner: &Planner, from: &Plan, played: usize) -> Advice {
    let (castle, best) = (planner.castle(), planner.par());
    if !from.placement.is_complete() {
        let goal = planner.nearest(from);
        let ideal = simulate(castle, &goal);
        let deciders = match goal.dashes().last() {
            Some(last) => ideal.kills_beyond(&simulate(castle, &goal.until(last.tick))),
            None => deciders(castle, &goal.placement, &ideal).await,
        };
        return Advice::unfinished(from.clone(), goal, &ideal, deciders);
    }
    let actual = simulate(castle, from);
    let from = Plan::new(from.placement.clone(), actual.dashes());
    let prospects = &planner.outlook(&from)[..=played.min(actual.ticks.len())];
    let lost_at = prospects.iter().position(|&most| most < best);
    let slip = lost_at.map(|after| Slip { tick: after.checked_sub(1), most: prospects[after] });
    let outlook = Some(Outlook { played, reachable: prospects[prospects.len() - 1], slip });
    if actual.kills() == best {
        return Advice { outlook, ..Advice::optimal(from, best) };
    }
    let goal = match slip {
        None => planner.best_after(&from, played),
        Some(Slip { tick: Some(tick), .. }) => planner.best_after(&from, tick),
        Some(Slip { tick: None, .. }) => planner.nearest(&from),
    };
    // Once par is lost, the reason has to be one that no later dash would mend.
    let plan = lost_at.map_or(from.clone(), |after| planner.best_after(&from, after));
    let (battle, ideal) =
        (if plan == from { actual.clone() } else { simulate(castle, &plan) }, simulate(castle, &goal));
    let cause = Evidence { castle, plan: &plan, battle: &battle, own_battle: &actual, goal: &goal, ideal: &ideal }
        .cause()
        .await;
    Advice { outlook, ..Advice::short(from, &actual, cause, goal, &ideal) }
}

/// What one dash of a battle was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DashGain {
    pub tick: usize,
    pub run: Run,
    /// The kills that it adds to those of the dashes before it.
    pub kills: isize,
    /// Whether the plan kills fewer without it, be that only through a later dash.
    pub is_needed: bool,
}

pub fn dash_gains(planner: &Planner, plan: &Plan, battle: &Record) -> Vec<DashGain> {
    let gain = |(tick, run)| DashGain {
        tick,
        run,
        kills: planner.score(&plan.until(tick + 1)) as isize - planner.score(&plan.until(tick)) as isize,
        is_needed: planner.score(&plan.without_dash(tick)) < battle.kills(),
    };
    battle.runs().map(gain).collect()
}
