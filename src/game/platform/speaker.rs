//! The sound device.
//!
//! Bevy's own audio never closes its stream. An open stream stops Windows from sleeping, and ALSA retries a lost device
//! in a tight loop. So on a desktop, the device is open only while there are sounds to play. The next sound opens
//! whichever device is available then.

use rodio::{buffer::SamplesBuffer, source::Amplify};

type Clip = Amplify<SamplesBuffer>;

/// A browser lets a stream start only on a click or a key press. So the stream is opened once, and `page.js` starts it.
#[cfg(target_family = "wasm")]
#[derive(bevy::prelude::Resource)]
pub struct Speaker(Option<rodio::MixerDeviceSink>);

#[cfg(target_family = "wasm")]
impl Speaker {
    pub(super) fn new() -> Self {
        Self(rodio::DeviceSinkBuilder::open_default_sink().ok())
    }

    pub fn play(&self, clip: Clip) {
        if let Some(sink) = &self.0 {
            sink.mixer().add(clip);
        }
    }
}

#[cfg(not(target_family = "wasm"))]
pub use desktop::Speaker;

#[cfg(not(target_family = "wasm"))]
mod desktop {
    use std::{
        any::Any,
        sync::{
            Arc,
            atomic::{AtomicBool, Ordering},
            mpsc::{Receiver, RecvTimeoutError, Sender, channel},
        },
        thread,
        time::{Duration, Instant},
    };

    use bevy::prelude::Resource;
    use rodio::{
        DeviceSinkBuilder,
        cpal::{self, ErrorKind, traits::*},
        mixer::Mixer,
    };

    use super::Clip;

    /// How long the device stays open after the last sound starts. This is longer than any sound, and longer than the
    /// pause between two related moves.
    const STAY_OPEN: Duration = Duration::from_secs(5);
    const CHECK_INTERVAL: Duration = Duration::from_millis(50);
    /// The wait after a search that found no device. Each failed search makes ALSA print a few lines.
    const SEARCH_INTERVAL: Duration = Duration::from_secs(60);

    /// Sends sounds to a separate thread, because opening a device can be slow.
    #[derive(Resource)]
    pub struct Speaker(Sender<Clip>);

    impl Speaker {
        pub fn new() -> Self {
            let (sender, clips) = channel();
            thread::spawn(move || play_clips(&clips, Output::open));
            Self(sender)
        }

        pub fn play(&self, clip: Clip) {
            _ = self.0.send(clip);
        }
    }

    struct Output {
        mixer: Mixer,
        is_lost: Arc<AtomicBool>,
        _stream: Box<dyn Any>,
    }

    impl Output {
        /// Opens the default device. If that fails, it opens any other real device.
        fn open() -> Option<Self> {
            let host = cpal::default_host();
            let is_real = |device: &cpal::Device| {
                device
                    .description()
                    .is_ok_and(|description| description.driver().is_some_and(|driver| driver != "null"))
            };
            let other = || host.output_devices().ok()?.filter(is_real).find_map(Self::open_device);
            host.default_output_device().and_then(Self::open_device).or_else(other)
        }

        fn open_device(device: cpal::Device) -> Option<Self> {
            let is_lost = Arc::new(AtomicBool::new(false));
            let flag = is_lost.clone();
            let on_error = move |error: cpal::Error| {
                // The stream keeps playing after these errors.
                if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
                    flag.store(true, Ordering::Relaxed);
                }
            };
            let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
            let mut sink = builder.open_sink_or_fallback().ok()?;
            sink.log_on_drop(false);
            Some(Self { mixer: sink.mixer().clone(), is_lost, _stream: Box::new(sink) })
        }
    }

    fn play_clips(clips: &Receiver<Clip>, mut open: impl FnMut() -> Option<Output>) {
        let mut next_search = Instant::now();
        while let Ok(first) = clips.recv() {
            if Instant::now() < next_search {
                continue;
            }
            let Some(output) = open() else {
                next_search = Instant::now() + SEARCH_INTERVAL;
                continue;
            };
            output.mixer.add(first);
            let mut last_sound = Instant::now();
            while last_sound.elapsed() < STAY_OPEN && !output.is_lost.load(Ordering::Relaxed) {
                match clips.recv_timeout(CHECK_INTERVAL) {
                    Ok(clip) => {
                        output.mixer.add(clip);
                        last_sound = Instant::now();
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        }
    }

    #[cfg(test)]
    mod tests {
        use std::num::NonZero;

        use rodio::{Source, buffer::SamplesBuffer};

        use super::*;

        #[test]
        fn a_lost_device_is_closed_and_the_next_sound_opens_another() {
            let (channels, rate) = (NonZero::<u16>::MIN, NonZero::<u32>::MIN);
            let (sender, clips) = channel();
            for _ in 0..3 {
                sender.send(SamplesBuffer::new(channels, rate, vec![0.5]).amplify(1.0)).unwrap();
            }
            drop(sender);
            let mut opened = 0;
            play_clips(&clips, || {
                opened += 1;
                let is_lost = Arc::new(AtomicBool::new(opened == 1));
                Some(Output { mixer: rodio::mixer::mixer(channels, rate).0, is_lost, _stream: Box::new(()) })
            });
            assert_eq!(opened, 2, "the second device serves both later sounds");
        }
    }
}
