//! Noticing that files have changed outside the game.
//!
//! A thread looks again and again. Change notifications would need a special case for each of: saving by
//! rename, links, a folder that is replaced, and network drives.

use std::{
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

/// On the player's `levels/`, for as long as it is there.
#[derive(Resource)]
pub struct LevelsWatch(Watch);

impl LevelsWatch {
    pub fn new(disk: &Disk, waker: &Waker) -> Self {
        const INTERVAL: Duration = Duration::from_secs(1);
        let (store, mut previous) = (disk.store.clone(), None);
        let look = move || {
            let now = store.levels_fingerprint();
            previous.replace(now) != Some(now)
        };
        Self(Watch::start(INTERVAL, waker, look))
    }

    pub fn take_news(&self) -> bool {
        #[cfg(target_family = "wasm")]
        if super::page::take_storage_change() {
            return true;
        }
        self.0.take_news()
    }
}
