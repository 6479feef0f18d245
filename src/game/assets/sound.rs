//! Short sounds, synthesised from the notes below.

use std::{f32::consts::TAU, num::NonZero};

use bevy::{platform::collections::HashMap, prelude::*};
use itertools::iproduct;
use rodio::{Source, buffer::SamplesBuffer};

use crate::{game::platform::Speaker, store::Settings};

const SAMPLE_RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_sound.run_if(resource_exists::<Speaker>));
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Place,
    Lift,
    Dash,
    Volley,
    Kill,
    Shield,
    Breach,
    /// A wave of a chain of kegs. Each later wave sounds higher, up to [`Self::HIGHEST_BURST`].
    Burst(u8),
    /// A sheep bolts.
    Bleat,
    /// A sheep gets home.
    Home,
    /// A level ended without reaching par.
    Finish,
    Victory,
}

fn play_sound(
    sound: On<Sound>,
    speaker: Res<Speaker>,
    settings: Res<Settings>,
    mut cache: Local<HashMap<Sound, SamplesBuffer>>,
) {
    if settings.volume > 0 {
        let samples = cache
            .entry(*sound)
            .or_insert_with(|| SamplesBuffer::new(NonZero::<u16>::MIN, SAMPLE_RATE, sound.samples()));
        speaker.play(samples.clone().amplify((f32::from(settings.volume) / 100.0).powi(2)));
    }
}

/// A tone that fades out while it slides from one pitch to another. Some noise can be mixed in.
struct Note {
    start: f32,
    length: f32,
    hertz: (f32, f32),
    noise: f32,
    loudness: f32,
}

impl Sound {
    const HIGHEST_BURST: usize = 5;

    pub fn burst(wave: usize) -> Self {
        Self::Burst(wave.min(Self::HIGHEST_BURST) as u8)
    }

    fn notes(self) -> Vec<Note> {
        let hit = |length, hertz, noise, loudness| Note { start: 0.0, length, hertz, noise, loudness };
        let bell = |start, length, hertz| Note { start, length, hertz: (hertz, hertz), noise: 0.0, loudness: 0.2 };
        match self {
            Self::Place => vec![hit(0.1, (260.0, 140.0), 0.15, 0.6)],
            Self::Lift => vec![hit(0.08, (300.0, 460.0), 0.05, 0.35)],
            Self::Dash => [(0.0, 200.0), (0.1, 240.0), (0.19, 215.0), (0.27, 270.0), (0.35, 300.0)]
                .map(|(start, hertz)| Note { start, ..hit(0.06, (hertz, 0.6 * hertz), 0.5, 0.5) })
                .into(),
            Self::Volley => vec![hit(0.09, (220.0, 170.0), 0.0, 0.3), hit(0.22, (1500.0, 600.0), 0.95, 0.35)],
            Self::Kill => vec![hit(0.16, (520.0, 130.0), 0.25, 0.55)],
            Self::Shield => vec![bell(0.0, 0.3, 1245.0), bell(0.0, 0.22, 1790.0), bell(0.0, 0.12, 2930.0)],
            Self::Breach => vec![hit(0.45, (110.0, 45.0), 0.45, 0.8)],
            Self::Burst(wave) => {
                let pitch = 1.12_f32.powi(wave.into());
                let (crack, boom) = (hit(0.12, (2400.0, 500.0), 1.0, 0.3), hit(0.6, (150.0 * pitch, 38.0), 0.2, 0.55));
                let rumble = hit(0.9, (420.0 * pitch, 70.0), 1.0, 0.5);
                let splinters = [0.22, 0.31, 0.44].map(|start| Note { start, ..hit(0.04, (900.0, 600.0), 0.6, 0.12) });
                [crack, boom, rumble].into_iter().chain(splinters).collect()
            }
            // Short notes in a quick row make the voice tremble.
            Self::Bleat => iproduct!(0..7_u8, [1.0, 2.0, 3.0])
                .map(|(beat, overtone)| {
                    let hertz = (430.0 - 9.0 * f32::from(beat)) * overtone;
                    Note { start: 0.06 * f32::from(beat), ..hit(0.13, (hertz, 0.94 * hertz), 0.1, 0.2) }
                })
                .collect(),
            Self::Home => vec![bell(0.0, 0.3, 784.0), bell(0.11, 0.45, 1174.7)],
            Self::Finish => vec![bell(0.0, 0.3, 440.0), bell(0.16, 0.5, 392.0)],
            Self::Victory => [(0.0, 523.3), (0.12, 659.3), (0.24, 784.0), (0.42, 1046.5), (0.42, 659.3), (0.42, 523.3)]
                .map(|(start, hertz)| bell(start, 0.35 + 1.5 * start, hertz))
                .into(),
        }
    }

    fn samples(self) -> Vec<f32> {
        let to_samples = |seconds: f32| (seconds * SAMPLE_RATE.get() as f32) as usize;
        let mut samples = Vec::new();
        for note in self.notes() {
            samples.resize(samples.len().max(to_samples(note.start) + to_samples(note.length)), 0.0);
            let (mut phase, mut filtered_noise, mut random) = (0.0_f32, 0.0, 1_u32);
            for (index, sample) in samples[to_samples(note.start)..][..to_samples(note.length)].iter_mut().enumerate() {
                let age = index as f32 / to_samples(note.length) as f32;
                let step = TAU * note.hertz.0.lerp(note.hertz.1, age) / SAMPLE_RATE.get() as f32;
                phase += step;
                random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                // A low-pass filter at the note's pitch makes the noise sound low or high.
                filtered_noise += (random as f32 / u32::MAX as f32 - 0.5 - filtered_noise) * step;
                let tone = 0.8 * phase.sin() + 0.2 * (2.0 * phase).sin();
                let envelope = (index as f32 / to_samples(0.004) as f32).min(1.0) * (1.0 - age).powi(3);
                *sample += note.loudness * envelope * tone.lerp(filtered_noise / step.sqrt(), note.noise);
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::{self, *};

    #[test]
    fn every_sound_is_audible_unclipped_and_ends_without_a_click() {
        let bursts = (0..=Sound::HIGHEST_BURST).map(Sound::burst);
        for sound in bursts.chain([Place, Lift, Dash, Volley, Kill, Shield, Breach, Bleat, Home, Finish, Victory]) {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..1.0).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{sound:?}");
        }
    }
}
