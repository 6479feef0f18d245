//! Noticing that files have changed outside the game.
//!
//! A thread looks again and again. Change notifications would need a special case for each of: saving by
//! rename, links, a folder that is replaced, and network drives.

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

/// Its thread ends when this is dropped.
pub(super) struct Watch(Arc<AtomicBool>);

impl Watch {
    /// `look` says whether there is news. A browser has no threads, and there it is never asked.
    pub fn start(interval: Duration, waker: &Waker, mut look: impl FnMut() -> bool + Send + 'static) -> Self {
        let has_news = Arc::new(AtomicBool::new(false));
        let (flag, waker) = (Arc::downgrade(&has_news), waker.clone());
        _ = thread::Builder::new().spawn(move || {
            while let Some(flag) = flag.upgrade() {
                if look() {
                    flag.store(true, Ordering::Relaxed);
                    waker.wake();
                }
                thread::sleep(interval);
            }
        });
        Self(has_news)
    }

    pub fn take_news(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

/// On a file, or on all that is in a folder. Its first look is news too.
pub struct PathWatch(Watch);

impl PathWatch {
    pub fn new(path: PathBuf, interval: Duration, disk: &Disk, waker: &Waker) -> Self {
        let (store, mut previous) = (disk.store.clone(), None);
        let look = move || {
            let now = store.fingerprint(&path);
            previous.replace(now) != Some(now)
        };
        Self(Watch::start(interval, waker, look))
    }

    pub fn take_news(&self) -> bool {
        self.0.take_news()
    }
}

/// On the player's `levels/`, for as long as it is there.
#[derive(Resource)]
pub struct LevelsWatch(PathWatch);

impl LevelsWatch {
    pub fn new(disk: &Disk, waker: &Waker) -> Self {
        Self(PathWatch::new(disk.store.levels_folder(), Duration::from_secs(1), disk, waker))
    }

    pub fn take_news(&self) -> bool {
        #[cfg(target_family = "wasm")]
        if super::page::take_storage_change() {
            return true;
        }
        self.0.take_news()
    }
}
