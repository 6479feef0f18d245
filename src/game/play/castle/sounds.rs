//! The sounds of a battle.

use bevy::prelude::*;

use super::OwnBoard;
use crate::{
    battle::TickReport,
    game::{
        assets::Sound,
        board::{Footage, Playhead, beat},
    },
};

use super::battle::Playback;

/// Each sound comes as the playhead plays past its beat.
pub(super) fn sound_the_beats(
    mut commands: Commands,
    battle: Single<&Footage, With<OwnBoard>>,
    (playback, now): (Res<Playback>, Res<Playhead>),
    mut earlier: Local<Playhead>,
) {
    let passed = std::mem::replace(&mut *earlier, *now).0..now.0;
    let is_heard = matches!(*playback, Playback::Playing | Playback::Until(_)) && passed.end - passed.start < 1.0;
    for (tick, report) in battle.ticks.iter().enumerate().skip(passed.start as usize).take(2).filter(|_| is_heard) {
        for (_, sound) in sounds(report).filter(|(beat, _)| passed.contains(&(tick as f32 + beat))) {
            commands.trigger(sound);
        }
    }
}

/// Each with its beat.
fn sounds(tick: &TickReport) -> impl Iterator<Item = (f32, Sound)> {
    let cues = [
        (0.0, Sound::Dash, tick.run.is_some()),
        (beat::LOOSE, Sound::Volley, !tick.shots.is_empty()),
        (beat::LAND, Sound::Kill, !tick.killed.is_empty()),
        (beat::LAND, Sound::Shield, tick.shots.iter().any(|shot| !tick.killed.contains(&shot.target))),
        (beat::BREACH, Sound::Breach, !tick.breached.is_empty()),
    ];
    cues.into_iter().filter(|&(.., happens)| happens).map(|(beat, sound, _)| (beat, sound))
}
