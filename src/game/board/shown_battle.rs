//! The battle that a board shows, and the frame of that battle that is on screen.

use std::{f32::consts::PI, sync::Arc};

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Board,
    geometry::{centre_of, slot_centre},
};
use crate::{
    battle::{MonsterPositions, Record, Run, TickReport},
    level::{ArcherId, Castle, MonsterId, Placement},
};

/// When things happen within a tick, from 0 to 1. First an archer dashes while the others draw their bows. Then the
/// arrows fly and land, kegs burst, and the surviving monsters step forward.
pub mod timing {
    use super::{HashMap, MonsterId, TickReport};

    pub const SHOOT: f32 = 0.2;
    /// The time that a still picture of a tick shows.
    pub const STILL: f32 = 0.47;
    pub const LAND: f32 = 0.5;
    pub const STEP: f32 = 0.72;
    pub const BREACH: f32 = 0.86;
    /// The fire of a burst lasts as long as this many waves of its chain.
    pub const WAVES_IN_A_BURST: f32 = 2.0;

    /// How long a tick's bursts last, in waves. It is 1 for a tick without bursts.
    pub fn waves(tick: &TickReport) -> f32 {
        tick.bursts.last().map_or(1.0, |last| last.wave as f32 + WAVES_IN_A_BURST)
    }

    /// When a wave of kegs bursts. The waves share the time from the landing of the arrows to the step.
    pub fn of_wave(tick: &TickReport, wave: f32) -> f32 {
        LAND + (STEP - LAND) * wave / waves(tick)
    }

    /// When each piece leaves the field that an arrow or a burst takes. A piece that is shot goes when the arrows land.
    /// A piece that a burst catches goes when the fire reaches it, but a keg stays until its own wave.
    pub fn of_taken(tick: &TickReport) -> HashMap<MonsterId, f32> {
        let mut times: HashMap<_, _> = tick.taken().map(|monster| (monster, LAND)).collect();
        for burst in &tick.bursts {
            times.insert(burst.keg, of_wave(tick, burst.wave as f32));
            times.extend(burst.caught.iter().map(|&monster| (monster, of_wave(tick, burst.wave as f32 + 0.3))));
        }
        times
    }
}

/// The time that a board shows, in ticks since the battle began.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Playhead(pub f32);

impl Playhead {
    pub fn still_of(tick: usize) -> Self {
        Self(tick as f32 + timing::STILL)
    }

    pub fn tick(self) -> usize {
        self.0 as usize
    }

    /// How many ticks have been shown at least up to `fraction`, which is a [`timing`] value.
    pub fn ticks_past(self, fraction: f32) -> usize {
        self.tick() + usize::from(self.0.fract() >= fraction)
    }

    /// Where the archers of a battle stand at this time. A dashing archer has arrived by the time the other archers
    /// shoot.
    pub fn placement_in(self, battle: &Record, start: &Placement) -> Placement {
        battle.placement_after(start, self.ticks_past(timing::SHOOT))
    }

    /// Goes from 0 to 1 while the current tick goes from one [`timing`] value to another.
    pub fn between(self, from: f32, to: f32) -> f32 {
        ((self.0.fract() - from) / (to - from)).clamp(0.0, 1.0)
    }
}

/// The ticks that a board has to show.
#[derive(Component, Clone, Default, Deref, PartialEq)]
#[require(BoardFrame, Playhead)]
pub struct ShownBattle(pub Arc<Record>);

/// The shown battle at the playhead. Everything that is drawn of a battle is read from this frame, so the picture
/// always follows the rules' own reports.
#[derive(Component, Default)]
pub struct BoardFrame {
    pub now: Playhead,
    /// The tick that is being shown. `None` before the battle begins, and after it ends.
    pub report: Option<TickReport>,
    before: MonsterPositions,
    after: MonsterPositions,
    earlier_runs: Vec<Run>,
    /// For each piece that an arrow or a burst takes in this tick, the [`timing`] value at which it goes.
    taken_at: HashMap<MonsterId, f32>,
}

impl BoardFrame {
    /// Where a monster is on the board. `None` if the monster has left the field.
    pub fn point_of(&self, monster: MonsterId) -> Option<Vec2> {
        if self.taken_at(monster).is_some_and(|time| self.now.0.fract() >= time) {
            return None;
        }
        let (from, to) = (centre_of(self.before.position(monster)?), centre_of(self.after.position(monster)?));
        let step_progress = if from == to { 0.0 } else { self.now.between(timing::STEP, 1.0) };
        let hop = Vec2::Y * 0.12 * (step_progress * PI).sin();
        Some(from.lerp(to, EaseFunction::CubicInOut.sample_clamped(step_progress)) + hop)
    }

    pub(super) fn point_at_start_of_tick(&self, monster: MonsterId) -> Option<Vec2> {
        self.before.position(monster).map(centre_of)
    }

    pub(super) fn taken_at(&self, monster: MonsterId) -> Option<f32> {
        self.taken_at.get(&monster).copied()
    }

    /// Where an archer is, if it has dashed or is dashing.
    pub fn point_of_runner(&self, archer: ArcherId) -> Option<Vec2> {
        match self.report.as_ref().and_then(|tick| tick.run_by(archer)) {
            Some(run) => Some(point_on_run(run, self.now.between(0.0, timing::SHOOT))),
            None => self.earlier_runs.iter().rfind(|run| run.archer == archer).map(|run| slot_centre(run.to)),
        }
    }

    pub fn monster_at(&self, castle: &Castle, point: Vec2) -> Option<MonsterId> {
        let is_there = |centre: Vec2| (centre - point).abs().max_element() <= 0.5;
        castle.horde().find(|&monster| self.point_of(monster).is_some_and(is_there))
    }
}

/// A dashing archer makes one jump for each slot. `part` goes from 0 to 1.
pub(super) fn point_on_run(run: Run, part: f32) -> Vec2 {
    let along = EaseFunction::SineInOut.sample_clamped(part);
    let jump = (along * run.from.abs_diff(run.to) as f32 * PI).sin().abs();
    slot_centre(run.from).lerp(slot_centre(run.to), along) + Vec2::Y * 0.22 * if part < 1.0 { jump } else { 0.0 }
}

pub(super) fn update_frames(boards: Query<(Ref<Board>, Ref<ShownBattle>, &Playhead, &mut BoardFrame)>) {
    // At 0 the battle has not begun, and no tick is shown.
    let tick_at = |time: Playhead| (time.0 > 0.0).then(|| time.tick());
    for (board, shown_battle, now, mut frame) in boards {
        if board.is_changed() || shown_battle.is_changed() || tick_at(*now) != tick_at(frame.now) {
            let before =
                MonsterPositions::after(&board.castle, &shown_battle.ticks[..now.tick().min(shown_battle.ticks.len())]);
            let report = tick_at(*now).and_then(|tick| shown_battle.ticks.get(tick)).cloned();
            let mut after = before.clone();
            if let Some(report) = &report {
                after.apply_steps(report);
            }
            let earlier_runs = shown_battle.runs().filter(|&(tick, _)| tick < now.tick()).map(|(_, run)| run).collect();
            let taken_at = report.as_ref().map(timing::of_taken).unwrap_or_default();
            *frame = BoardFrame { now: *now, report, before, after, earlier_runs, taken_at };
        } else if frame.now != *now {
            frame.now = *now;
        }
    }
}
