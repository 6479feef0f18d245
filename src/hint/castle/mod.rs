//! The castle ladder: from how far off a plan is, down to the whole answer.

mod cause;
mod dashes;

use std::cmp::Reverse;

use itertools::Itertools;

pub use cause::{Cause, Reason};
pub use dashes::{Correction, DashGain, Outlook, Slip, advise_with_dashes, dash_gains};

use crate::{
    battle::{Record, Simulation},
    level::{ArcherId, Castle, Dash, MonsterId, Placement, Plan},
    solver::{
        Progress,
        castle::{Scorer, greedy, solve_near},
        pause,
    },
};

/// The rungs of the ladder, vaguest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    Distance,
    Why,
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
        cause: Cause,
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
    advise_towards(castle, from, solve_near(castle, &from.clone().into(), progress).await.plan).await
}

/// Advice for a goal that is already known, so that it stays the same while the player follows it.
pub async fn advise_towards(castle: &Castle, from: &Placement, goal: Plan) -> Advice {
    let (from, ideal) = (Plan::from(from.clone()), record(castle, &goal).await);
    let best = ideal.kills();
    if !from.placement.is_complete() {
        let diagnosis = Diagnosis::Unfinished { deciders: deciders(castle, &goal.placement, &ideal).await };
        return Advice { from, goal, best, diagnosis, outlook: None };
    }
    let actual = record(castle, &from).await;
    let misplaced = cause::misplaced(&from.placement, &goal.placement);
    let (goal, diagnosis) = match cause::costliest(castle, &actual, &ideal.kills_beyond(&actual), misplaced) {
        Some(cause) if actual.kills() < best => (goal, Diagnosis::Short { kills: actual.kills(), cause }),
        _ => (from.clone(), Diagnosis::Optimal),
    };
    Advice { from, goal, best, diagnosis, outlook: None }
}

/// A whole battle, with pauses in it when it is a long one.
pub async fn record(castle: &Castle, plan: &Plan) -> Record {
    let mut record = Record::default();
    for report in Simulation::new(castle, plan) {
        record.ticks.push(report);
        if record.ticks.len() % 16 == 0 {
            pause().await;
        }
    }
    record
}

impl Advice {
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

    pub fn rungs(&self) -> &'static [Rung] {
        use Rung::*;
        match self.correction() {
            _ if self.diagnosis == Diagnosis::Optimal => &[Distance],
            None => &[Distance, Why, Who, Where, Answer],
            Some(Correction { add: Some(_), .. }) => &[Distance, Why, When, Who, Where, Answer],
            Some(Correction { add: None, .. }) => &[Distance, Why, When],
        }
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

    /// The next step to the goal: to a free slot if possible, mending before adding, and first of
    /// all an archer that the cause is about.
    pub fn next_move(&self) -> Option<Move> {
        let blamed = if let Diagnosis::Short { cause, .. } = &self.diagnosis { cause.archers() } else { Vec::new() };
        let from = &self.from.placement;
        let moves = self.goal.placement.placed().map(|(archer, to)| Move { archer, to });
        moves.filter(|step| from.slot_of(step.archer) != Some(step.to)).min_by_key(|step| {
            let present = from.slot_of(step.archer);
            (from.archer_at(step.to).is_some(), present.is_none(), !present.is_some_and(|slot| blamed.contains(&slot)))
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
    let near_miss = record(castle, &rivals[rival].clone().into()).await;
    ideal.kills_beyond(&near_miss).into_iter().sorted().collect()
}
