//! Following a level file while a text editor changes it.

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

#[derive(Clone, PartialEq)]
pub struct Followed {
    pub path: PathBuf,
    /// Which level, if the file is a pack.
    pub place_in_file: Option<usize>,
}

impl From<&Path> for Followed {
    fn from(path: &Path) -> Self {
        Self { path: path.into(), place_in_file: None }
    }
}

#[derive(Resource)]
struct Follower {
    followed: Followed,
    watch: Watch,
}

pub fn stop_following(mut commands: Commands) {
    commands.remove_resource::<Follower>();
    commands.insert_resource(FileFault(None));
}

/// Follows this level from now on, or none.
pub fn follow(In(followed): In<Option<Followed>>, mut commands: Commands, disk: Res<Disk>, waker: Res<Waker>) {
    stop_following(commands.reborrow());
    let Some(followed) = followed else { return };
    let (store, file) = (disk.store.clone(), followed.path.clone());
    let (mut previous, mut announced) = (None, None);
    let look = move || {
        let contents = Some(store.read_level_bytes(&file).map_err(|error| error.kind()));
        // Seeing the same twice running skips files that are half written.
        let is_news = contents == previous && contents != announced;
        if is_news {
            announced = contents.clone();
        }
        previous = contents;
        is_news
    };
    commands.insert_resource(Follower { followed, watch: Watch::start(INTERVAL, &waker, look) });
}

/// Reading in turn with the game's own saves means that none of those is taken for somebody else's.
fn reload(mut commands: Commands, follower: Res<Follower>) {
    if follower.watch.take_news() {
        let level = follower.followed.clone();
        use_disk(
            &mut commands,
            move |files| (files.store.read_level_at(&level.path, level.place_in_file), level),
            pass_on,
        );
    }
}

fn pass_on(
    In((read, followed)): In<(Result<Document, LevelError>, Followed)>,
    mut commands: Commands,
    follower: Option<Res<Follower>>,
) {
    if follower.is_some_and(|follower| follower.followed == followed) {
        commands.insert_resource(FileFault(read.as_ref().err().cloned()));
        if let Ok(document) = read {
            commands.trigger(Reloaded(document));
        }
    }
}
