//! The contents of My levels. They are read again whenever they may have changed.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    game::{
        flow::{GameSystems, Screen, ShownPack, ShownTab},
        platform::{Disk, Files, LevelsWatch, Waker, forget, use_disk},
        saves::Unsaved,
    },
    store::{Deleted, Incoming, LevelCollection, ListedDraft, Recent, Tab},
};

pub(super) fn plugin(app: &mut App) {
    let may_have_changed = state_changed::<Screen>
        .or_eager(resource_changed::<ShownTab>)
        .or_eager(resource_changed::<Unsaved>)
        .or_eager(has_gained_focus)
        .or_eager(|watch: Option<Res<LevelsWatch>>| watch.is_some_and(|watch| watch.take_change()));
    let is_shown = in_state(Screen::Library).and_then(resource_equals(ShownTab(Tab::Own)));
    app.add_systems(Update, read_listing.run_if(may_have_changed.and_then(is_shown)).in_set(GameSystems::React));
    app.add_systems(OnExit(Screen::Library), (forget::<Listing>, forget::<LevelsWatch>));
}

#[derive(Resource, PartialEq)]
pub(super) struct Listing {
    pub drafts: Vec<ListedDraft>,
    pub recent: Vec<Recent>,
    pub trash: Vec<Deleted>,
    /// The loose levels first, and then the packs.
    own: Vec<Arc<LevelCollection>>,
    /// The pack that is shown, if it is not one of the player's own.
    external_pack: Option<Arc<LevelCollection>>,
}

impl Listing {
    pub fn read(files: &mut Files, shown: Option<&Path>) -> Self {
        let own: Vec<_> = files.store.own_collections().into_iter().map(Arc::new).collect();
        let external_path = shown.filter(|&shown| !shown.starts_with(&own[0].path));
        let external_pack = external_path.and_then(|path| files.inbox.open(&Incoming::Path(path.into())).ok());
        let recent =
            files.progress.get().recent().iter().filter(|listed| files.inbox.still_has(listed)).cloned().collect();
        Self {
            drafts: files.drafts.list(),
            recent,
            trash: files.store.trash(),
            own,
            external_pack: external_pack.map(|(collection, _)| Arc::new(collection)),
        }
    }

    pub fn loose(&self) -> &Arc<LevelCollection> {
        &self.own[0]
    }

    pub fn packs(&self) -> &[Arc<LevelCollection>] {
        &self.own[1..]
    }

    /// The collection whose levels the page shows. `None` while the requested pack has not been read yet.
    pub fn shown(&self, pack: &ShownPack) -> Option<&Arc<LevelCollection>> {
        match &pack.0 {
            Some(path) => self.packs().iter().chain(&self.external_pack).find(|collection| collection.path == *path),
            None => Some(self.loose()),
        }
    }

    /// If the path is a collection, returns that collection. If the path is a level, returns its collection and its
    /// index.
    pub fn find(&self, path: &Path) -> Option<(&Arc<LevelCollection>, Option<usize>)> {
        self.own.iter().find_map(|collection| {
            let index = collection.index_of(path);
            (index.is_some() || collection.path == path).then_some((collection, index))
        })
    }
}

/// Whether the window has just got the focus. Another copy of the game may have changed the drafts in the meantime.
fn has_gained_focus(mut changes: MessageReader<WindowFocused>) -> bool {
    changes.read().last().is_some_and(|change| change.focused)
}

fn read_listing(mut commands: Commands, pack: Res<ShownPack>) {
    let shown = pack.0.clone();
    use_disk(&mut commands, |files| (Listing::read(files, shown.as_deref()), shown), apply_listing);
}

/// `shown` is the pack that was shown when the listing was requested.
pub(super) fn apply_listing(
    In((listing, shown)): In<(Listing, Option<PathBuf>)>,
    mut commands: Commands,
    (screen, mut pack): (Res<State<Screen>>, ResMut<ShownPack>),
    (previous, watch): (Option<Res<Listing>>, Option<Res<LevelsWatch>>),
    (disk, waker): (Res<Disk>, Res<Waker>),
) {
    if *screen != Screen::Library {
        return;
    }
    if pack.0 == shown && listing.shown(&pack).is_none() {
        pack.0 = None;
    }
    if previous.is_none_or(|previous| *previous != listing) {
        commands.insert_resource(listing);
    }
    if watch.is_none() {
        commands.insert_resource(LevelsWatch::new(&disk, &waker));
    }
}
