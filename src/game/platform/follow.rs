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

use bevy::prelude::*;

use super::{
    disk::{Disk, use_disk},
    sleep::Waker,
};
use crate::{
    game::flow::{GameSystems, Screen},
    level::{Document, LevelError},
};

const INTERVAL: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileFault>();
    for screen in [Screen::Title, Screen::Library, Screen::Ending] {
        app.add_systems(OnEnter(screen), stop_following);
    }
    app.add_systems(Update, reload.run_if(resource_exists::<Follower>).in_set(GameSystems::Receive));
}

/// The followed file holds this now, which may be what it held before.
#[derive(Event)]
pub struct Reloaded(pub Document);

/// Why the followed file cannot be read at present.
#[derive(Resource, Default)]
pub struct FileFault(pub Option<LevelError>);

/// Its thread ends when this is dropped.
#[derive(Resource)]
struct Follower {
    path: PathBuf,
    changed: Arc<AtomicBool>,
}

pub fn stop_following(mut commands: Commands) {
    commands.remove_resource::<Follower>();
    commands.insert_resource(FileFault(None));
}

/// Follows this file from now on, or none.
///
/// It reads the one small file ten times a second. Change notifications would need a special case
/// for each of: saving by rename, links, a folder that is replaced, and network drives.
pub fn follow(In(path): In<Option<PathBuf>>, mut commands: Commands, disk: Res<Disk>, waker: Res<Waker>) {
    stop_following(commands.reborrow());
    let Some(path) = path else { return };
    let changed = Arc::new(AtomicBool::new(false));
    let (flag, store, file) = (Arc::downgrade(&changed), disk.store.clone(), path.clone());
    let waker = waker.clone();
    let watch = move || {
        let (mut previous, mut announced) = (None, None);
        while let Some(flag) = flag.upgrade() {
            let contents = Some(store.read_level_bytes(&file).map_err(|error| error.kind()));
            // Seeing the same twice running skips files that are half written.
            if contents == previous && contents != announced {
                announced = contents.clone();
                flag.store(true, Ordering::Relaxed);
                waker.wake();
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

/// Reading in turn with the game's own saves means that none of those is taken for somebody else's.
fn reload(mut commands: Commands, follower: Res<Follower>) {
    if follower.changed.swap(false, Ordering::Relaxed) {
        let path = follower.path.clone();
        use_disk(&mut commands, move |files| (files.store.read_level(&path), path), pass_on);
    }
}

fn pass_on(
    In((read, path)): In<(Result<Document, LevelError>, PathBuf)>,
    mut commands: Commands,
    follower: Option<Res<Follower>>,
) {
    if follower.is_some_and(|follower| follower.path == path) {
        commands.insert_resource(FileFault(read.as_ref().err().cloned()));
        if let Ok(document) = read {
            commands.trigger(Reloaded(document));
        }
    }
}
