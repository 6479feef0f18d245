//! What happened in a battle. Pictures, sounds and hints all read this record, and never apply a rule themselves.

use std::collections::BTreeSet;

use bevy::prelude::*;
use itertools::{Itertools, chain};

use crate::level::{ArcherId, Dash, FieldPosition, MonsterId, Placement, Plan};

/// A dash that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub archer: ArcherId,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    pub archer: ArcherId,
    /// The archer's slot.
    pub from: usize,
    pub target: MonsterId,
    /// Where the target stood.
    pub at: FieldPosition,
    /// The other monsters that were as near as the target.
    pub tied_with: Vec<MonsterId>,
    /// True if the target is a sheep, if too few arrows hit it, or if enough arrows hit it without this arrow.
    pub wasted: bool,
}

impl Shot {
    pub fn distance(&self) -> usize {
        self.at.distance_from(self.from)
    }
}

/// An archer that had nothing in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IdleArcher {
    pub archer: ArcherId,
    pub slot: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub monster: MonsterId,
    pub to: FieldPosition,
}

/// A keg that burst.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Burst {
    pub keg: MonsterId,
    pub at: FieldPosition,
    /// A keg that was shot is in wave 0. A keg that it catches is in wave 1, and so on.
    pub wave: usize,
    /// The monsters, sheep and kegs that this keg took off the field.
    pub caught: Vec<MonsterId>,
}

/// The events of one tick. Each list is sorted by slot, by wave or by monster.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct TickReport {
    pub run: Option<Run>,
    pub shots: Vec<Shot>,
    pub idle: Vec<IdleArcher>,
    pub bursts: Vec<Burst>,
    /// The monsters that arrows or bursts killed.
    pub killed: Vec<MonsterId>,
    /// The sheep that ran away.
    pub bolted: Vec<MonsterId>,
    /// One step for everything that moved, including those that stepped off the last row.
    pub steps: Vec<Step>,
    pub breached: Vec<MonsterId>,
    /// The sheep that got home.
    pub home: Vec<MonsterId>,
}

impl TickReport {
    /// The monsters and sheep that arrows or bursts took off the field.
    pub fn taken(&self) -> impl Iterator<Item = MonsterId> {
        chain(&self.killed, &self.bolted).copied()
    }

    /// The monsters and sheep that reached the wall.
    pub fn arrived(&self) -> impl Iterator<Item = MonsterId> {
        chain(&self.breached, &self.home).copied()
    }

    /// The burst that caught a monster or a sheep.
    pub fn burst_that_caught(&self, monster: MonsterId) -> Option<&Burst> {
        self.bursts.iter().find(|burst| burst.caught.contains(&monster))
    }

    /// The slots of the archers that shot at a monster.
    pub fn shooters(&self, monster: MonsterId) -> Vec<usize> {
        self.shots.iter().filter(|shot| shot.target == monster).map(|shot| shot.from).collect()
    }

    /// The archers whose arrows killed a monster.
    pub fn killers(&self, monster: MonsterId) -> impl Iterator<Item = ArcherId> {
        self.shots.iter().filter(move |shot| shot.target == monster && !shot.wasted).map(|shot| shot.archer)
    }

    pub fn run_by(&self, archer: ArcherId) -> Option<Run> {
        self.run.filter(|run| run.archer == archer)
    }

    pub fn shot_by(&self, archer: ArcherId) -> Option<&Shot> {
        self.shots.iter().find(|shot| shot.archer == archer)
    }

    /// Where a monster went, if it moved.
    pub fn step_of(&self, monster: MonsterId) -> Option<FieldPosition> {
        let index = self.steps.binary_search_by_key(&monster, |step| step.monster).ok()?;
        Some(self.steps[index].to)
    }

    pub fn wasted(&self) -> usize {
        self.shots.iter().filter(|shot| shot.wasted).count()
    }

    /// Notes that an arrow or a burst has taken a piece off the field. A sheep bolts, and a monster is killed.
    pub(super) fn add_taken(&mut self, monster: MonsterId, is_sheep: bool) {
        if is_sheep { self.bolted.push(monster) } else { self.killed.push(monster) }
    }

    /// Flags the arrows that hit a monster as wasted, except the arrows of the `needed` nearest archers.
    pub(super) fn flag_wasted(&mut self, monster: MonsterId, needed: usize) {
        let hits = self.shots.iter_mut().filter(|shot| shot.target == monster);
        for shot in hits.sorted_by_key(|shot| (shot.distance(), shot.from)).skip(needed) {
            shot.wasted = true;
        }
    }

    /// Sorts the lists. ECS queries have no fixed order, and a report must not depend on their order.
    pub(super) fn sorted(mut self) -> Self {
        self.shots.sort_by_key(|shot| shot.from);
        self.shots.iter_mut().for_each(|shot| shot.tied_with.sort());
        self.idle.sort_by_key(|idle| idle.slot);
        self.steps.sort_by_key(|step| step.monster);
        self.killed.sort();
        self.bolted.sort();
        self.breached.sort();
        self.home.sort();
        self
    }
}

/// A battle's ticks, counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub ticks: Vec<TickReport>,
}

/// How a monster or a sheep left the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Killed { tick: usize },
    Breached { tick: usize },
    Bolted { tick: usize },
    Home { tick: usize },
}

impl Fate {
    pub fn scores(self) -> bool {
        matches!(self, Self::Killed { .. } | Self::Home { .. })
    }
}

impl Record {
    /// The dashes that were made, each with its tick.
    pub fn runs(&self) -> impl Iterator<Item = (usize, Run)> {
        self.ticks.iter().enumerate().filter_map(|(tick, report)| Some((tick, report.run?)))
    }

    /// The plan's dashes that were legal.
    pub fn dashes(&self) -> impl Iterator<Item = Dash> {
        self.runs().map(|(tick, Run { archer, to, .. })| Dash { tick, archer, to })
    }

    /// Where the archers stand after the dashes of the first `ticks` ticks.
    pub fn placement_after(&self, start: &Placement, ticks: usize) -> Placement {
        Plan::new(start.clone(), self.dashes()).placement_at(ticks)
    }

    pub fn killed(&self) -> impl Iterator<Item = MonsterId> {
        self.ticks.iter().flat_map(|tick| tick.killed.iter().copied())
    }

    pub fn kills(&self) -> usize {
        self.killed().count()
    }

    pub fn sheep_home(&self) -> usize {
        self.ticks.iter().map(|tick| tick.home.len()).sum()
    }

    pub fn score(&self) -> usize {
        self.kills() + self.sheep_home()
    }

    /// The monsters that were killed and the sheep that got home, in the order of their ticks.
    pub fn scored(&self) -> impl Iterator<Item = MonsterId> {
        self.fates().filter(|(_, fate)| fate.scores()).map(|(monster, _)| monster)
    }

    /// The monsters and sheep that score in this battle but not in `other`, in the order of their ticks.
    pub fn points_missing_from(&self, other: &Self) -> Vec<MonsterId> {
        let also_scored: BTreeSet<MonsterId> = other.scored().collect();
        self.scored().filter(|monster| !also_scored.contains(monster)).collect()
    }

    /// The first tick on which the two battles have different dashes or different targets.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let actions = |tick: &TickReport| {
            (tick.run.map(|run| (run.from, run.to)), tick.shots.iter().map(|shot| shot.target).sorted().collect_vec())
        };
        self.ticks.iter().zip(&other.ticks).position(|(ours, theirs)| actions(ours) != actions(theirs))
    }

    pub fn breaches(&self) -> usize {
        self.ticks.iter().map(|tick| tick.breached.len()).sum()
    }

    pub fn wasted(&self) -> usize {
        self.ticks.iter().map(TickReport::wasted).sum()
    }

    /// Every monster and sheep that has left the field so far.
    pub fn fates(&self) -> impl Iterator<Item = (MonsterId, Fate)> {
        self.ticks.iter().enumerate().flat_map(|(tick, report)| {
            let lists = [
                (&report.killed, Fate::Killed { tick }),
                (&report.bolted, Fate::Bolted { tick }),
                (&report.breached, Fate::Breached { tick }),
                (&report.home, Fate::Home { tick }),
            ];
            lists.into_iter().flat_map(|(monsters, fate)| monsters.iter().map(move |&monster| (monster, fate)))
        })
    }

    pub fn fate_of(&self, monster: MonsterId) -> Option<Fate> {
        self.fates().find(|&(other, _)| other == monster).map(|(_, fate)| fate)
    }
}
