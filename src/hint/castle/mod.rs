//! The castle ladder: from how far off a placement is, down to the whole answer.

mod cause;

use std::{cmp::Reverse, collections::BTreeSet};

use itertools::Itertools;

pub use cause::{Cause, Reason};

use crate::{
    battle::{Record, Simulation},
    level::{ArcherId, Castle, MonsterId, Placement},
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
    Who,
    Where,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The player's placement, which all the rest is about.
    pub from: Placement,
    /// An optimum that moves the fewest archers.
    pub goal: Placement,
    pub best: usize,
    pub diagnosis: Diagnosis,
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

pub async fn advise(castle: &Castle, from: &Placement, progress: &Progress) -> Advice {
    advise_towards(castle, from, solve_near(castle, from, progress).await.placement).await
}

/// Advice for a goal that is already known, so that it stays the same while the player follows it.
pub async fn advise_towards(castle: &Castle, from: &Placement, goal: Placement) -> Advice {
    let ideal = record(castle, &goal).await;
    let best = ideal.kills();
    if !from.is_complete() {
        let diagnosis = Diagnosis::Unfinished { deciders: deciders(castle, &goal, &ideal).await };
        return Advice { from: from.clone(), goal, best, diagnosis };
    }
    let actual = record(castle, from).await;
    let (goal, diagnosis) = match cause::costliest(castle, from, &goal, &actual, &ideal) {
        Some(cause) if actual.kills() < best => (goal, Diagnosis::Short { kills: actual.kills(), cause }),
        _ => (from.clone(), Diagnosis::Optimal),
    };
    Advice { from: from.clone(), goal, best, diagnosis }
}

/// A whole battle, with pauses in it when it is a long one.
pub async fn record(castle: &Castle, placement: &Placement) -> Record {
    let mut record = Record::default();
    for report in Simulation::new(castle, placement) {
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
        self.from.agreement(&self.goal)
    }

    pub fn rungs(&self) -> &'static [Rung] {
        match self.diagnosis {
            Diagnosis::Optimal => &[Rung::Distance],
            _ => &[Rung::Distance, Rung::Why, Rung::Who, Rung::Where, Rung::Answer],
        }
    }

    /// The next step to the goal: to a free slot if possible, mending before adding, and first of
    /// all an archer that the cause is about.
    pub fn next_move(&self) -> Option<Move> {
        let blamed = if let Diagnosis::Short { cause, .. } = &self.diagnosis { cause.archers() } else { Vec::new() };
        let moves = self.goal.placed().map(|(archer, to)| Move { archer, to });
        moves.filter(|step| self.from.slot_of(step.archer) != Some(step.to)).min_by_key(|step| {
            let present = self.from.slot_of(step.archer);
            (
                self.from.archer_at(step.to).is_some(),
                present.is_none(),
                !present.is_some_and(|slot| blamed.contains(&slot)),
            )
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
    let also_killed: BTreeSet<MonsterId> = record(castle, &rivals[rival]).await.killed().collect();
    ideal.killed().filter(|monster| !also_killed.contains(monster)).sorted().collect()
}
