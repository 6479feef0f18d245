//! Long work is a future that pauses every few milliseconds. The work between two pauses is a *slice*.
//!
//! The same future works everywhere. A terminal draws its progress bar between slices, the window runs the slices on
//! another thread, and a browser runs some slices in each frame. Dropping the future cancels the work.

use std::{
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    task::{Context, Poll, Waker},
    time::Duration,
};

pub use bevy::tasks::futures_lite::future::yield_now as pause;

/// How long work runs between pauses.
pub const SLICE: Duration = Duration::from_millis(8);

/// The progress of the current search. Clones share the same value.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<AtomicU32>);

impl Progress {
    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.0.load(Ordering::Relaxed))
    }

    pub fn set(&self, fraction: f32) {
        self.0.store(fraction.to_bits(), Ordering::Relaxed);
    }
}

/// Runs work to its end on this thread, calling `between` at each pause.
pub fn drive<T>(work: impl Future<Output = T>, mut between: impl FnMut()) -> T {
    let mut work = pin!(work);
    loop {
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => return result,
            Poll::Pending => between(),
        }
    }
}

/// Runs work to its end on this thread, and ignores its progress.
pub fn finish<T>(work: impl AsyncFnOnce(&Progress) -> T) -> T {
    drive(work(&Progress::default()), || {})
}
