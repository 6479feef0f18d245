//! The battle that a board shows, and the moment of it that is on screen.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::{
    battle::{Fate, Record, TickReport},
    level::Cell,
};

/// When things happen within a tick, from 0 to 1: bows draw, arrows fly and land, survivors step.
pub mod beat {
    pub const LOOSE: f32 = 0.2;
    /// The moment that stands for a whole tick in a still picture.
    pub const STILL: f32 = 0.47;
    pub const LAND: f32 = 0.5;
    pub const STEP: f32 = 0.72;
    pub const BREACH: f32 = 0.86;
}

/// The time on every board, in ticks since the battle began.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Playhead(pub f32);

impl Playhead {
    pub fn still_of(tick: usize) -> Self {
        Self(tick as f32 + beat::STILL)
    }

    pub fn tick(self) -> usize {
        self.0 as usize
    }

    /// From 0 to 1, as the present tick goes from one beat to another.
    pub fn between(self, from: f32, to: f32) -> f32 {
        ((self.0.fract() - from) / (to - from)).clamp(0.0, 1.0)
    }

    /// How far the survivors have marched, as an offset on the board.
    pub fn march(self) -> Vec2 {
        Vec2::NEG_Y * (self.0.floor() + EaseFunction::CubicInOut.sample_clamped(self.between(beat::STEP, 1.0)))
    }
}

#[derive(Component, Default)]
pub struct Footage {
    record: Record,
    fates: HashMap<Cell, Fate>,
}

impl Footage {
    pub fn new(record: &Record) -> Self {
        Self { record: record.clone(), fates: record.fates().collect() }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The tick that is being shown, unless the battle has yet to begin or is over.
    pub(super) fn report(&self, now: Playhead) -> Option<&TickReport> {
        self.record.ticks.get(now.tick()).filter(|_| now.0 > 0.0)
    }

    pub(super) fn fate(&self, monster: Cell) -> Option<Fate> {
        self.fates.get(&monster).copied()
    }

    pub fn is_on_field(&self, monster: Cell, now: Playhead) -> bool {
        match self.fate(monster) {
            Some(Fate::Killed { tick }) => now.0 < tick as f32 + beat::LAND,
            Some(Fate::Breached { tick }) => now.tick() <= tick,
            None => true,
        }
    }
}
