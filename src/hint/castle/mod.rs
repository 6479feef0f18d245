//! The castle hints. They go from how far a plan is from par to the whole answer. The *goal* is the optimal plan that
//! the hints lead to.

mod astray;
mod cause;
mod ceiling;
mod dashes;
mod job;
mod kegs;
mod mistiming;
mod sheep;

use std::cmp::Reverse;

use itertools::Itertools;

pub use astray::{Reason, WrongShots};
pub use cause::{Cause, Fault};
pub use ceiling::Crowd;
pub use dashes::{Correction, DashGain, Mistake, Outlook, advise_with_dashes, dash_gains};
pub use job::Job;
pub use kegs::MissedBurst;
pub use mistiming::{MistimedDash, Timing};
pub use sheep::{LostSheep, Scare};

use self::cause::Comparison;
use crate::{
    battle::{Record, simulate_in_slices},
    level::{ArcherId, Castle, Dash, MonsterId, Placement, Plan},
    solver::{
        Progress,
        castle::{Scorer, greedy, solve_without_dashes},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The player's plan. The other fields describe this plan.
    pub from: Plan,
    /// The optimal plan that is nearest to the player's plan.
    pub goal: Plan,
    pub best: usize,
    pub diagnosis: Diagnosis,
    pub job: Option<Job>,
    /// `Some` only if the level has dashes and every archer is placed.
    pub outlook: Option<Outlook>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Optimal,
    /// Some archers are not placed. The `key_monsters` score in the goal, but not in a nearly optimal plan.
    Unfinished {
        key_monsters: Vec<MonsterId>,
    },
    Short {
        score: usize,
        cause: Box<Cause>,
    },
}

/// A move of one archer to a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub archer: ArcherId,
    pub to: usize,
}

/// Advice for a level without dashes.
pub async fn advise(castle: &Castle, from: &Placement, progress: &Progress) -> Advice {
    advise_towards(castle, from, solve_without_dashes(castle, from, progress).await.plan).await
}

/// Advice for a goal that is already known, so that the goal stays the same while the player follows the advice.
pub async fn advise_towards(castle: &Castle, from: &Placement, goal: Plan) -> Advice {
    let (from, goal_battle) = (Plan::from(from.clone()), simulate_in_slices(castle, &goal).await);
    if !from.placement.is_complete() {
        let key_monsters = key_monsters(castle, &goal.placement, &goal_battle).await;
        return Advice::unfinished(from, goal, &goal_battle, key_monsters);
    }
    let battle = simulate_in_slices(castle, &from).await;
    if battle.score() == goal_battle.score() {
        return Advice::optimal(from, goal_battle.score());
    }
    let cause = Comparison {
        castle,
        plan: &from,
        battle: &battle,
        player_battle: &battle,
        goal: &goal,
        goal_battle: &goal_battle,
    }
    .cause()
    .await;
    Advice::short(from, &battle, cause, goal, &goal_battle)
}

impl Advice {
    fn optimal(from: Plan, best: usize) -> Self {
        Self { goal: from.clone(), from, best, diagnosis: Diagnosis::Optimal, job: None, outlook: None }
    }

    fn unfinished(from: Plan, goal: Plan, goal_battle: &Record, key_monsters: Vec<MonsterId>) -> Self {
        let movers = goal.placement.placed().filter(|&(archer, slot)| from.placement.slot_of(archer) != Some(slot));
        let job = job::for_unfinished(&key_monsters, &movers.map(|(archer, _)| archer).collect_vec(), goal_battle);
        Self {
            from,
            goal,
            best: goal_battle.score(),
            diagnosis: Diagnosis::Unfinished { key_monsters },
            job,
            outlook: None,
        }
    }

    fn short(from: Plan, battle: &Record, cause: Cause, goal: Plan, goal_battle: &Record) -> Self {
        let (job, diagnosis) = (
            job::for_cause(&cause, battle, goal_battle),
            Diagnosis::Short { score: battle.score(), cause: Box::new(cause) },
        );
        Self { from, goal, best: goal_battle.score(), diagnosis, job, outlook: None }
    }

    pub fn cause(&self) -> Option<&Cause> {
        if let Diagnosis::Short { cause, .. } = &self.diagnosis { Some(cause) } else { None }
    }

    /// After how many ticks par was out of reach. It is 0 if par was never in reach.
    pub fn lost_at(&self) -> Option<usize> {
        match &self.outlook {
            Some(outlook) => outlook.mistake.map(|mistake| mistake.tick.map_or(0, |tick| tick + 1)),
            None => self.cause().map(|cause| cause.lost_at),
        }
    }

    /// The player's score, once every archer is placed.
    pub fn score(&self) -> Option<usize> {
        match self.diagnosis {
            Diagnosis::Optimal => Some(self.best),
            Diagnosis::Unfinished { .. } => None,
            Diagnosis::Short { score, .. } => Some(score),
        }
    }

    pub fn archers_right(&self) -> usize {
        self.from.placement.agreement(&self.goal.placement)
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.outlook.as_ref()?.mistake
    }

    /// The next step towards the goal, if the placement is right and only the dashes are wrong.
    pub fn correction(&self) -> Option<Correction> {
        (self.from.placement == self.goal.placement && self.from != self.goal)
            .then(|| Correction::between(&self.from, &self.goal))
    }

    /// The dash that the correction adds, if it adds one.
    pub fn next_dash(&self) -> Option<Dash> {
        self.correction()?.add
    }

    /// The next move towards the goal. A move to a free slot is preferred, and then a move by the archer that does the
    /// job.
    pub fn next_move(&self) -> Option<Move> {
        let from = &self.from.placement;
        let moves = self.goal.placement.placed().map(|(archer, to)| Move { archer, to });
        moves.filter(|step| from.slot_of(step.archer) != Some(step.to)).min_by_key(|step| {
            let does_the_job = self.job.is_some_and(|job| job.archer == step.archer);
            (from.archer_at(step.to).is_some(), !does_the_job, from.slot_of(step.archer).is_none())
        })
    }
}

/// The monsters and sheep that score in the goal but not in the most likely wrong answer. That is greedy's placement, if
/// greedy misses par. Otherwise it is the best placement that misses par and is one move away from the goal.
async fn key_monsters(castle: &Castle, goal: &Placement, goal_battle: &Record) -> Vec<MonsterId> {
    let neighbours = castle
        .archer_ids()
        .cartesian_product(castle.open_slots().collect_vec())
        .map(|(archer, slot)| goal.with(archer, Some(slot)));
    let candidates = std::iter::once(greedy(castle).await.0).chain(neighbours).collect_vec();
    let scores = Scorer::new(castle).scores(&candidates);
    let wrong = (0..candidates.len()).filter(|&index| scores[index] < goal_battle.score());
    let Some(index) = wrong.min_by_key(|&index| (index > 0, Reverse(scores[index]))) else { return Vec::new() };
    let near_miss = simulate_in_slices(castle, &candidates[index].clone().into()).await;
    goal_battle.points_missing_from(&near_miss).into_iter().sorted().collect()
}
