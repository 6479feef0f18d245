//! Advice from any tick of a battle with dashes, and what each dash gained.

use super::{Advice, Comparison, key_monsters};
use crate::{
    battle::{Record, Run, simulate},
    level::{Dash, Plan},
    solver::castle::Planner,
};

/// What a battle can still achieve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// How many ticks have been played.
    pub played: usize,
    /// The highest score that is still possible.
    pub reachable: usize,
    pub mistake: Option<Mistake>,
}

/// The point at which par went out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The tick that lost par. `None` if the placement could never reach par.
    pub tick: Option<usize>,
    /// The highest score that was possible after that point.
    pub most: usize,
}

/// The next change to the player's dashes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    /// The player's dashes that are not in the goal, except a dash that `add` replaces.
    pub take_off: Vec<Dash>,
    /// The goal's first dash that the player's plan lacks.
    pub add: Option<Dash>,
}

impl Correction {
    pub(super) fn between(from: &Plan, goal: &Plan) -> Self {
        let add = goal.dashes().iter().copied().find(|dash| !from.dashes().contains(dash));
        let must_be_removed =
            |dash: &Dash| !goal.dashes().contains(dash) && add.is_none_or(|add| dash.tick != add.tick);
        Self { take_off: from.dashes().iter().copied().filter(must_be_removed).collect(), add }
    }

    pub fn dashes(&self) -> impl Iterator<Item = Dash> {
        self.take_off.iter().copied().chain(self.add)
    }
}

/// Advice after `played` ticks of a plan. If par is lost, the advice is for the last moment at which par was in reach.
pub async fn advise_with_dashes(planner: &Planner, from: &Plan, played: usize) -> Advice {
    let (castle, best) = (planner.castle(), planner.par());
    if !from.placement.is_complete() {
        let goal = planner.nearest(from);
        let goal_battle = simulate(castle, &goal);
        let key_monsters = match goal.dashes().last() {
            Some(last) => goal_battle.points_missing_from(&simulate(castle, &goal.until(last.tick))),
            None => key_monsters(castle, &goal.placement, &goal_battle).await,
        };
        return Advice::unfinished(from.clone(), goal, &goal_battle, key_monsters);
    }
    let actual = simulate(castle, from);
    let from = Plan::new(from.placement.clone(), actual.dashes());
    let reachable_by_tick = &planner.outlook(&from)[..=played.min(actual.ticks.len())];
    let lost_at = reachable_by_tick.iter().position(|&most| most < best);
    let mistake = lost_at.map(|after| Mistake { tick: after.checked_sub(1), most: reachable_by_tick[after] });
    let outlook = Some(Outlook { played, reachable: reachable_by_tick[reachable_by_tick.len() - 1], mistake });
    if actual.score() == best {
        return Advice { outlook, ..Advice::optimal(from, best) };
    }
    let goal = match mistake {
        None => planner.best_after(&from, played),
        Some(Mistake { tick: Some(tick), .. }) => planner.best_after(&from, tick),
        Some(Mistake { tick: None, .. }) => planner.nearest(&from),
    };
    // If par is lost, the hint must give a reason that no later dash could fix.
    let plan = lost_at.map_or(from.clone(), |after| planner.best_after(&from, after));
    let (battle, goal_battle) =
        (if plan == from { actual.clone() } else { simulate(castle, &plan) }, simulate(castle, &goal));
    let cause = Comparison {
        castle,
        plan: &plan,
        battle: &battle,
        player_battle: &actual,
        goal: &goal,
        goal_battle: &goal_battle,
    }
    .cause()
    .await;
    Advice { outlook, ..Advice::short(from, &actual, cause, goal, &goal_battle) }
}

/// What one dash of a battle was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DashGain {
    pub tick: usize,
    pub run: Run,
    /// The points that this dash adds, compared with a plan that has only the earlier dashes.
    pub score: isize,
    /// Whether the plan scores less without this dash, even if the dash only prepares a later dash.
    pub is_needed: bool,
}

pub fn dash_gains(planner: &Planner, plan: &Plan, battle: &Record) -> Vec<DashGain> {
    let gain = |(tick, run)| DashGain {
        tick,
        run,
        score: planner.score(&plan.until(tick + 1)) as isize - planner.score(&plan.until(tick)) as isize,
        is_needed: planner.score(&plan.without_dash(tick)) < battle.score(),
    };
    battle.runs().map(gain).collect()
}
