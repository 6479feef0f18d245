//! Detects changes that other programs make to files.
//!
//! A thread polls the files. Change notifications would need special cases for saving by rename, for links, for a
//! folder that is replaced, and for network drives.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;

use super::{disk::Disk, sleep::Waker};

/// A thread that polls for changes. The thread ends when this value is dropped.
pub(super) struct Watch(Arc<AtomicBool>);

impl Watch {
    /// `poll` returns whether something changed. A browser has no threads, so there `poll` is never called.
    pub fn start(interval: Duration, waker: &Waker, mut poll: impl FnMut() -> bool + Send + 'static) -> Self {
        let has_changed = Arc::new(AtomicBool::new(false));
        let (flag, waker) = (Arc::downgrade(&has_changed), waker.clone());
        _ = thread::Builder::new().spawn(move || {
            while let Some(flag) = flag.upgrade() {
                if poll() {
                    flag.store(true, Ordering::Relaxed);
                    waker.wake();
                }
                thread::sleep(interval);
            }
        });
        Self(has_changed)
    }

    pub fn take_change(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

/// Watches a file, or everything in a folder. The first poll also counts as a change.
pub struct PathWatch(Watch);

impl PathWatch {
    pub fn new(path: PathBuf, interval: Duration, disk: &Disk, waker: &Waker) -> Self {
        let (store, mut previous) = (disk.store.clone(), None);
        let poll = move || {
            let now = store.fingerprint(&path);
            previous.replace(now) != Some(now)
        };
        Self(Watch::start(interval, waker, poll))
    }

    pub fn take_change(&self) -> bool {
        self.0.take_change()
    }
}

/// Watches the player's `levels/` folder while this resource exists.
#[derive(Resource)]
pub struct LevelsWatch(PathWatch);

impl LevelsWatch {
    pub fn new(disk: &Disk, waker: &Waker) -> Self {
        Self(PathWatch::new(disk.store.levels_folder(), Duration::from_secs(1), disk, waker))
    }

    pub fn take_change(&self) -> bool {
        #[cfg(target_family = "wasm")]
        if super::page::take_storage_change() {
            return true;
        }
        self.0.take_change()
    }
}
