//! Following a level file while a text editor changes it.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::{GameSystems, saves::Disk};
use crate::level::{Document, LevelError};

const INTERVAL: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Reloaded>().init_resource::<FileFault>();
    app.add_systems(Update, reload.run_if(resource_exists::<Follower>).in_set(GameSystems::Receive));
}

/// The followed file holds this now, which may be what it held before.
#[derive(Message)]
pub struct Reloaded(pub Document);

/// Why the followed file cannot be read at present.
#[derive(Resource, Default, PartialEq)]
pub struct FileFault(pub Option<LevelError>);

/// Its thread ends when this is dropped.
#[derive(Resource)]
struct Follower {
    path: PathBuf,
    changed: Arc<AtomicBool>,
}

/// Follows this file from now on, or none.
///
/// It reads the one small file ten times a second. Change notifications would need a special case
/// for each of: saving by rename, links, a folder that is replaced, and network drives.
pub fn follow(
    In(path): In<Option<PathBuf>>,
    mut commands: Commands,
    disk: Res<Disk>,
    proxy: Option<Res<EventLoopProxyWrapper>>,
) {
    commands.remove_resource::<Follower>();
    commands.insert_resource(FileFault(None));
    let Some(path) = path else { return };
    let changed = Arc::new(AtomicBool::new(false));
    let (flag, store, file) = (Arc::downgrade(&changed), disk.0.clone(), path.clone());
    let proxy = proxy.map(|proxy| (*proxy).clone());
    let watch = move || {
        let (mut previous, mut announced) = (None, None);
        while let Some(flag) = flag.upgrade() {
            let contents = Some(store.read_level_bytes(&file).map_err(|error| error.kind()));
            // Seeing the same twice running skips files that are half written.
            if contents == previous && contents != announced {
                announced = contents.clone();
                flag.store(true, Ordering::Relaxed);
                proxy.iter().for_each(|proxy| _ = proxy.send_event(WinitUserEvent::WakeUp));
            }
            previous = contents;
            thread::sleep(INTERVAL);
        }
    };
    // A browser has no threads, nor any text editor to follow.
    if thread::Builder::new().spawn(watch).is_ok() {
        commands.insert_resource(Follower { path, changed });
    }
}

fn reload(
    follower: Res<Follower>,
    disk: Res<Disk>,
    mut fault: ResMut<FileFault>,
    mut reloaded: MessageWriter<Reloaded>,
) {
    if follower.changed.swap(false, Ordering::Relaxed) {
        let read = disk.read_level(&follower.path);
        fault.set_if_neq(FileFault(read.as_ref().err().cloned()));
        reloaded.write_batch(read.map(Reloaded));
    }
}
