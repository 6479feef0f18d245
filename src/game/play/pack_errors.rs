//! While the player plays one level of a pack, a text editor may break another level of that pack. This module warns
//! about such errors. An error in the current level has its own banner.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{Session, opening::SessionStart};
use crate::{
    game::{
        flow::{GameSystems, Screen},
        platform::{Disk, Files, PathWatch, Waker, use_disk},
        ui::{Warning, error_text},
    },
    store::{Inbox, LevelCollection},
    words::say,
};

const INTERVAL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Castle, Screen::Mutalisk] {
        app.add_systems(OnEnter(screen), watch_pack.after(SessionStart)).add_systems(OnExit(screen), stop_watching);
    }
    app.add_systems(Update, read_again.run_if(resource_exists::<WatchedPack>).in_set(GameSystems::Receive));
}

#[derive(Resource)]
struct WatchedPack {
    /// The pack as it was when the level opened. The player has already been told about the errors that it had then.
    pack: Arc<LevelCollection>,
    current_index: usize,
    watch: PathWatch,
    warning: Warning,
}

fn watch_pack(mut commands: Commands, session: Res<Session>, (disk, waker): (Res<Disk>, Res<Waker>)) {
    if let Some((pack, current_index)) = session.collection.clone()
        && pack.is_pack()
        && !Inbox::holds(&pack.path)
    {
        let watch = PathWatch::new(pack.path.clone(), INTERVAL, &disk, &waker);
        commands.insert_resource(WatchedPack { pack, current_index, watch, warning: default() });
    }
}

fn stop_watching(mut commands: Commands, mut watched: If<ResMut<WatchedPack>>) {
    watched.warning.lower(&mut commands);
    commands.remove_resource::<WatchedPack>();
}

fn read_again(mut commands: Commands, watched: Res<WatchedPack>) {
    if watched.watch.take_change() {
        let pack = watched.pack.clone();
        use_disk(&mut commands, |files: &mut Files| files.inbox.read_again(pack), show_new_error);
    }
}

fn show_new_error(In(reread): In<Arc<LevelCollection>>, mut commands: Commands, watched: Option<ResMut<WatchedPack>>) {
    let Some(mut watched) = watched.filter(|watched| watched.pack.path == reread.path) else { return };
    let current = &watched.pack.entries[watched.current_index];
    let new_error = reread.entries.iter().zip(1_usize..).find_map(|(entry, number)| {
        let error = &entry.read.as_ref().err()?.error;
        let is_known =
            watched.pack.errors().any(|known| (&known.origin, &known.cause) == (&error.origin, &error.cause));
        let is_current = (&entry.path, entry.index_in_file) == (&current.path, current.index_in_file);
        (!is_known && !is_current).then(|| say!("error-of-level", number, error = error_text(error)))
    });
    match new_error {
        Some(message) => watched.warning.raise(&mut commands, message),
        None => watched.warning.lower(&mut commands),
    }
}
