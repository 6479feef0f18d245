//! Follows a level file: reloads the level when a text editor changes the file.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::prelude::*;

use super::{
    disk::{Disk, use_disk},
    sleep::Waker,
    watch::Watch,
};
use crate::{
    game::flow::{GameSystems, Screen},
    level::{Document, LevelError},
};

const POLL_INTERVAL: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FollowedFileError>();
    for screen in [Screen::Title, Screen::Library, Screen::Ending] {
        app.add_systems(OnEnter(screen), stop_following);
    }
    app.add_systems(Update, reload_if_changed.run_if(resource_exists::<Follower>).in_set(GameSystems::Receive));
}

/// The current contents of the followed file. They may be the same as before.
#[derive(Event)]
pub struct Reloaded(pub Document);

/// Why the followed file cannot be read at present.
#[derive(Resource, Default)]
pub struct FollowedFileError(pub Option<LevelError>);

#[derive(Clone, PartialEq)]
pub struct Followed {
    pub path: PathBuf,
    /// The index of the level, if the file is a pack.
    pub index_in_file: Option<usize>,
}

impl From<&Path> for Followed {
    fn from(path: &Path) -> Self {
        Self { path: path.into(), index_in_file: None }
    }
}

#[derive(Resource)]
struct Follower {
    followed: Followed,
    watch: Watch,
}

pub fn stop_following(mut commands: Commands) {
    commands.remove_resource::<Follower>();
    commands.insert_resource(FollowedFileError(None));
}

/// Starts to follow this level. With `None`, it only stops following.
pub fn follow(In(followed): In<Option<Followed>>, mut commands: Commands, disk: Res<Disk>, waker: Res<Waker>) {
    stop_following(commands.reborrow());
    let Some(followed) = followed else { return };
    let (store, file) = (disk.store.clone(), followed.path.clone());
    let (mut previous, mut reported) = (None, None);
    let poll = move || {
        let contents = Some(store.read_level_bytes(&file).map_err(|error| error.kind()));
        // A change counts only when two reads in a row agree. This skips files that are half written.
        let has_changed = contents == previous && contents != reported;
        if has_changed {
            reported = contents.clone();
        }
        previous = contents;
        has_changed
    };
    commands.insert_resource(Follower { followed, watch: Watch::start(POLL_INTERVAL, &waker, poll) });
}

/// Reads the file in a disk task, in order with the game's own saves. So a save by the game is never mistaken for a
/// change by another program.
fn reload_if_changed(mut commands: Commands, follower: Res<Follower>) {
    if follower.watch.take_change() {
        let level = follower.followed.clone();
        use_disk(
            &mut commands,
            move |files| (files.store.read_level_at(&level.path, level.index_in_file), level),
            finish_reload,
        );
    }
}

fn finish_reload(
    In((read, followed)): In<(Result<Document, LevelError>, Followed)>,
    mut commands: Commands,
    follower: Option<Res<Follower>>,
) {
    if follower.is_some_and(|follower| follower.followed == followed) {
        commands.insert_resource(FollowedFileError(read.as_ref().err().cloned()));
        if let Ok(document) = read {
            commands.trigger(Reloaded(document));
        }
    }
}
