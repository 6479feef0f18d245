//! The time in the player's battle.

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    battle::{Battle, Phase, Playback, review_if_over, run_due_ticks},
    shown::Shown,
};
use crate::{
    battle::TickReport,
    game::{
        assets::Sound,
        board::{Playhead, timing},
        flow::{GameSystems, Menu, Screen},
        platform::WakeWithin,
    },
    store::Settings,
};

const TICKS_PER_SECOND: f32 = 0.85;
/// A longer chain of kegs takes no more time than a chain with this many waves.
const MOST_SLOW_WAVES: f32 = 12.0;
/// Skipping a huge battle is spread over several frames.
const MOST_TICKS_PER_FRAME: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    let systems =
        (advance_clock.run_if(in_state(Menu::None)), run_due_ticks, play_sounds, pause_if_due, review_if_over);
    app.add_systems(
        Update,
        systems.chain().run_if(in_state(Screen::Castle)).in_set(ClockSystems).in_set(GameSystems::React),
    );
    app.add_observer(seek);
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ClockSystems;

/// The clock is not a field of [`Battle`], so that the panels are not described again in every frame of a running
/// battle.
#[derive(Resource, Default)]
pub struct BattleClock(Playhead);

impl BattleClock {
    pub(super) fn at_start_of(tick: usize) -> Self {
        Self(Playhead(tick as f32))
    }

    pub fn now(&self) -> Playhead {
        self.0
    }
}

/// Pauses the clock at this time, in ticks since the battle began.
#[derive(Event)]
pub struct Seek(pub f32);

fn seek(request: On<Seek>, mut clock: ResMut<BattleClock>, mut battle: ResMut<Battle>) {
    (clock.0, battle.playback) = (Playhead(request.0), Playback::Paused);
}

fn advance_clock(
    mut clock: ResMut<BattleClock>,
    (battle, shown): (Res<Battle>, Res<Shown>),
    (time, settings): (Res<Time>, Res<Settings>),
    mut wake: MessageWriter<WakeWithin>,
) {
    let before = clock.0;
    let speed_factor = match (battle.record().ticks.get(before.tick()), before.0.fract()) {
        (Some(TickReport { run: Some(_), .. }), ..timing::SHOOT) => 0.4,
        // Each wave of a chain of kegs gets its own moment.
        (Some(tick), timing::LAND..timing::STEP) if !tick.bursts.is_empty() => {
            1.0 / timing::waves(tick).min(MOST_SLOW_WAVES)
        }
        // A tick without arrows runs quickly up to the monsters' step.
        (Some(tick), fraction)
            if tick.shots.is_empty() && shown.comparison().is_none() && fraction < timing::STEP - 0.1 =>
        {
            3.0
        }
        _ => 1.0,
    };
    let later = before.0 + time.delta_secs() * TICKS_PER_SECOND * settings.speed.factor() * speed_factor;
    clock.0 = Playhead(match battle.playback {
        Playback::Paused => return,
        Playback::Playing => later,
        Playback::Until(tick) => later.min(tick as f32),
        Playback::Skipping => before.0 + MOST_TICKS_PER_FRAME,
    });
    wake.write(WakeWithin::NOW);
}

/// A replay that has ended goes back to its start, where the board shows a summary of the battle.
fn pause_if_due(mut commands: Commands, clock: Res<BattleClock>, battle: Res<Battle>, shown: Res<Shown>) {
    let tick = clock.0.tick();
    if battle.phase() == Phase::Reviewing && !battle.is_paused() && tick >= shown.review_length(&battle) {
        commands.trigger(Seek(0.0));
    } else if battle.playback == Playback::Until(tick) {
        commands.trigger(Seek(tick as f32));
    }
}

/// Each sound plays when the clock passes that sound's time.
fn play_sounds(mut commands: Commands, battle: Res<Battle>, clock: Res<BattleClock>, mut earlier: Local<Playhead>) {
    let passed = std::mem::replace(&mut *earlier, clock.0).0..clock.0.0;
    let is_heard = matches!(battle.playback, Playback::Playing | Playback::Until(_)) && passed.end - passed.start < 1.0;
    let ticks = battle.record().ticks.iter().enumerate().skip(passed.start as usize).take(2);
    for (tick, report) in ticks.filter(|_| is_heard) {
        let due = sounds(report).filter(|(fraction, _)| passed.contains(&(tick as f32 + fraction)));
        for sound in due.map(|(_, sound)| sound).dedup() {
            commands.trigger(sound);
        }
    }
}

/// The sounds of a tick, each with its time within the tick.
fn sounds(tick: &TickReport) -> impl Iterator<Item = (f32, Sound)> {
    let candidates = [
        (0.0, Sound::Dash, tick.run.is_some()),
        (timing::SHOOT, Sound::Volley, !tick.shots.is_empty()),
        (timing::LAND, Sound::Kill, !tick.killed.is_empty()),
        (timing::LAND, Sound::Shield, tick.shots.iter().any(|shot| !tick.taken().contains(&shot.target))),
        (timing::of_wave(tick, 0.3), Sound::Bleat, !tick.bolted.is_empty()),
        (timing::BREACH, Sound::Breach, !tick.breached.is_empty()),
        (timing::BREACH, Sound::Home, !tick.home.is_empty()),
    ];
    let waves = tick.bursts.iter().map(|burst| burst.wave).dedup();
    let bursts = waves.map(|wave| (timing::of_wave(tick, wave as f32), Sound::burst(wave)));
    candidates.into_iter().filter(|&(.., happens)| happens).map(|(fraction, sound, _)| (fraction, sound)).chain(bursts)
}
