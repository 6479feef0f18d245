//! What happened in a battle. Monsters are named by the cell they started in.

use bevy::prelude::*;
use itertools::Itertools;

use crate::level::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    /// The archer's slot.
    pub from: usize,
    pub target: Cell,
    pub distance: usize,
    /// The monsters that were just as near.
    pub passed_over: Vec<Cell>,
    /// Whether no kill needed this arrow.
    pub wasted: bool,
}

/// One tick's events, each list in ascending order.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct TickReport {
    pub shots: Vec<Shot>,
    /// The slots of the archers that had nothing in range.
    pub idle: Vec<usize>,
    pub killed: Vec<Cell>,
    pub breached: Vec<Cell>,
}

impl TickReport {
    /// The slots of the archers that shot at a monster.
    pub fn shooters(&self, monster: Cell) -> Vec<usize> {
        self.shots.iter().filter(|shot| shot.target == monster).map(|shot| shot.from).collect()
    }

    pub fn shot_from(&self, slot: usize) -> Option<&Shot> {
        self.shots.iter().find(|shot| shot.from == slot)
    }

    pub fn wasted(&self) -> usize {
        self.shots.iter().filter(|shot| shot.wasted).count()
    }

    /// Credits the `needed` nearest archers with the kill; the other arrows in it are wasted.
    pub(super) fn mark_wasted(&mut self, monster: Cell, needed: usize) {
        let hits = self.shots.iter_mut().filter(|shot| shot.target == monster);
        for shot in hits.sorted_by_key(|shot| (shot.distance, shot.from)).skip(needed) {
            shot.wasted = true;
        }
    }

    /// Queries have no fixed order, and a report must not depend on it.
    pub(super) fn sorted(mut self) -> Self {
        self.shots.sort_by_key(|shot| shot.from);
        self.shots.iter_mut().for_each(|shot| shot.passed_over.sort());
        self.idle.sort();
        self.killed.sort();
        self.breached.sort();
        self
    }
}

/// A battle's ticks, counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub ticks: Vec<TickReport>,
}

/// How a monster left the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Killed { tick: usize },
    Breached { tick: usize },
}

impl Record {
    pub fn killed(&self) -> impl Iterator<Item = Cell> {
        self.ticks.iter().flat_map(|tick| tick.killed.iter().copied())
    }

    pub fn kills(&self) -> usize {
        self.killed().count()
    }

    pub fn breaches(&self) -> usize {
        self.ticks.iter().map(|tick| tick.breached.len()).sum()
    }

    pub fn wasted(&self) -> usize {
        self.ticks.iter().map(TickReport::wasted).sum()
    }

    /// Every monster that has left the field so far.
    pub fn fates(&self) -> impl Iterator<Item = (Cell, Fate)> {
        self.ticks.iter().enumerate().flat_map(|(tick, report)| {
            let killed = report.killed.iter().map(move |&monster| (monster, Fate::Killed { tick }));
            killed.chain(report.breached.iter().map(move |&monster| (monster, Fate::Breached { tick })))
        })
    }
}
