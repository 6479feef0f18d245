//! The castle ladder: from how far off a plan is, down to the whole answer.

mod astray;
mod cause;
mod ceiling;
mod dashes;
mod job;
mod mistiming;

use std::cmp::Reverse;

use itertools::Itertools;

pub use astray::{Astray, Reason};
pub use cause::{Cause, Fault};
pub use ceiling::Crowd;
pub use dashes::{Correction, DashGain, Outlook, Slip, advise_with_dashes, dash_gains};
pub use job::Job;
pub use mistiming::{Mistiming, Timing};

use self::cause::Evidence;
use crate::{
    battle::{Record, simulate_in_slices},
    level::{ArcherId, Castle, Dash, MonsterId, Placement, Plan},
    solver::{
        Progress,
        castle::{Scorer, greedy, solve_standing},
    },
};

/// The rungs of the ladder, vaguest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    Distance,
    Why,
    /// What has to be done, and not from where.
    Job,
    /// Only for a dash.
    When,
    Who,
    Where,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The player's plan, which all the rest is about.
    pub from: Plan,
    /// The optimum that is nearest to it.
    pub goal: Plan,
    pub best: usize,
    pub diagnosis: Diagnosis,
    pub job: Option<Job>,
    /// On a level with dashes, once every archer is placed.
    pub outlook: Option<Outlook>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Optimal,
    /// Some archers are not placed. The goal kills the `deciders`, and a near miss does not.
    Unfinished {
        deciders: Vec<MonsterId>,
    },
    Short {
        kills: usize,
        cause: Box<Cause>,
    },
}

/// One archer going to a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub archer: ArcherId,
    pub to: usize,
}

/// For a level without dashes.
pub async fn advise(castle: &Castle, from: &Placement, progress: &Progress) -> Advice {
    advise_towards(castle, from, solve_standing(castle, from, progress).await.plan).await
}

/// Advice for a goal that is already known, so that it stays the same while the player follows it.
pub async fn advise_towards(castle: &Castle, from: &Placement, goal: Plan) -> Advice {
    let (from, ideal) = (Plan::from(from.clone()), simulate_in_slices(castle, &goal).await);
    if !from.placement.is_complete() {
        let deciders = deciders(castle, &goal.placement, &ideal).await;
        return Advice::unfinished(from, goal, &ideal, deciders);
    }
    let battle = simulate_in_slices(castle, &from).await;
    if battle.kills() == ideal.kills() {
        return Advice::optimal(from, ideal.kills());
    }
    let cause = Evidence { castle, plan: &from, battle: &battle, own_battle: &battle, goal: &goal, ideal: &ideal }
        .cause()
        .await;
    Advice::short(from, &battle, cause, goal, &ideal)
}

impl Advice {
    fn optimal(from: Plan, best: usize) -> Self {
        Self { goal: from.clone(), from, best, diagnosis: Diagnosis::Optimal, job: None, outlook: None }
    }

    fn unfinished(from: Plan, goal: Plan, ideal: &Record, deciders: Vec<MonsterId>) -> Self {
        let movers = goal.placement.placed().filter(|&(archer, slot)| from.placement.slot_of(archer) != Some(slot));
        let job = job::opening(&deciders, &movers.map(|(archer, _)| archer).collect_vec(), ideal);
        Self { from, goal, best: ideal.kills(), diagnosis: Diagnosis::Unfinished { deciders }, job, outlook: None }
    }

    fn short(from: Plan, battle: &Record, cause: Cause, goal: Plan, ideal: &Record) -> Self {
        let (job, diagnosis) =
            (job::mending(&cause, battle, ideal), Diagnosis::Short { kills: battle.kills(), cause: Box::new(cause) });
        Self { from, goal, best: ideal.kills(), diagnosis, job, outlook: None }
    }

    pub fn cause(&self) -> Option<&Cause> {
        if let Diagnosis::Short { cause, .. } = &self.diagnosis { Some(cause) } else { None }
    }

    /// The first tick after which par was out of reach: 0 if it never was in reach.
    pub fn lost_at(&self) -> Option<usize> {
        match &self.outlook {
            Some(outlook) => outlook.slip.map(|slip| slip.tick.map_or(0, |tick| tick + 1)),
            None => self.cause().map(|cause| cause.lost_at),
        }
    }

    /// The player's kills, once every archer is placed.
    pub fn kills(&self) -> Option<usize> {
        match self.diagnosis {
            Diagnosis::Optimal => Some(self.best),
            Diagnosis::Unfinished { .. } => None,
            Diagnosis::Short { kills, .. } => Some(kills),
        }
    }

    pub fn archers_right(&self) -> usize {
        self.from.placement.agreement(&self.goal.placement)
    }

    pub fn slip(&self) -> Option<Slip> {
        self.outlook.as_ref()?.slip
    }

    pub fn rungs(&self) -> Vec<Rung> {
        use Rung::*;
        let rungs: &[Rung] = match self.correction() {
            _ if self.diagnosis == Diagnosis::Optimal => &[Distance],
            None => &[Distance, Why, Job, Who, Where, Answer],
            Some(Correction { add: Some(_), .. }) => &[Distance, Why, Job, When, Who, Where, Answer],
            Some(Correction { add: None, .. }) => &[Distance, Why, Job, When],
        };
        // Where nothing can be killed, there is no job.
        rungs.iter().copied().filter(|&rung| rung != Job || self.job.is_some()).collect()
    }

    /// The next step to the goal, once only the dashes are wrong.
    pub fn correction(&self) -> Option<Correction> {
        (self.from.placement == self.goal.placement && self.from != self.goal)
            .then(|| Correction::between(&self.from, &self.goal))
    }

    /// The dash that the correction adds, if it adds one.
    pub fn next_dash(&self) -> Option<Dash> {
        self.correction()?.add
    }

    /// The next step to the goal: to a free slot if possible, and first of all by the archer that does the job.
    pub fn next_move(&self) -> Option<Move> {
        let from = &self.from.placement;
        let moves = self.goal.placement.placed().map(|(archer, to)| Move { archer, to });
        moves.filter(|step| from.slot_of(step.archer) != Some(step.to)).min_by_key(|step| {
            let does_the_job = self.job.is_some_and(|job| job.archer == step.archer);
            (from.archer_at(step.to).is_some(), !does_the_job, from.slot_of(step.archer).is_none())
        })
    }
}

/// The monsters that set the goal apart from the most tempting wrong answer: greedy's if that
/// falls short, and otherwise the best that is one move away.
async fn deciders(castle: &Castle, goal: &Placement, ideal: &Record) -> Vec<MonsterId> {
    let neighbours = castle
        .archer_ids()
        .cartesian_product(castle.open_slots().collect_vec())
        .map(|(archer, slot)| goal.with(archer, Some(slot)));
    let rivals = std::iter::once(greedy(castle).await.0).chain(neighbours).collect_vec();
    let kills = Scorer::new(castle).kills(&rivals);
    let wrong = (0..rivals.len()).filter(|&rival| kills[rival] < ideal.kills());
    let Some(rival) = wrong.min_by_key(|&rival| (rival > 0, Reverse(kills[rival]))) else { return Vec::new() };
    let near_miss = simulate_in_slices(castle, &rivals[rival].clone().into()).await;
    ideal.kills_beyond(&near_miss).into_iter().sorted().collect()
}
