//! The built-in levels.

use bevy::{
    asset::{AssetLoader, LoadContext, LoadedFolder, io::Reader},
    prelude::*,
};

use crate::{
    game::flow::GameSystems,
    level::{Chapter, Document, Kind, Lesson, Level, Puzzle, chapters},
    store::{LevelRef, PlayerProgress, Tab},
};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<LevelAsset>().register_asset_loader(LevelLoader);
    let folder = app.world().resource::<AssetServer>().load_folder("levels://");
    app.insert_resource(LevelFolder(folder));
    let has_changed = on_message::<AssetEvent<LevelAsset>>.or_eager(on_message::<AssetEvent<LoadedFolder>>);
    app.add_systems(Update, build_campaign.run_if(has_changed).in_set(GameSystems::Receive));
}

#[derive(Asset, TypePath)]
struct LevelAsset(Level);

#[derive(TypePath)]
struct LevelLoader;

impl AssetLoader for LevelLoader {
    type Asset = LevelAsset;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> Result<LevelAsset> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let document = Document::read(&context.path().path().to_string_lossy(), bytes);
        Ok(LevelAsset(document.map_err(|error| error.headline())?.into_level()))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

#[derive(Resource)]
struct LevelFolder(Handle<LoadedFolder>);

fn build_campaign(
    mut commands: Commands,
    folder: Res<LevelFolder>,
    (folders, levels): (Res<Assets<LoadedFolder>>, Res<Assets<LevelAsset>>),
) {
    let Some(folder) = folders.get(&folder.0) else { return };
    let file = |handle: &UntypedHandle| {
        Some((handle.path()?.path().to_owned(), levels.get(handle.id().try_typed().ok()?)?.0.clone()))
    };
    let Some(files) = folder.handles.iter().map(file).collect() else { return };
    let mut campaign = Campaign { chapters: Vec::new(), levels: Vec::new() };
    for (chapter, Chapter { title, levels }) in chapters(files).into_iter().enumerate() {
        campaign.chapters.push(title);
        campaign.levels.extend(levels.into_iter().map(|level| CampaignLevel { chapter, level }));
    }
    commands.insert_resource(campaign);
}

/// The levels, in the order that they are played.
#[derive(Resource)]
pub struct Campaign {
    pub chapters: Vec<String>,
    pub levels: Vec<CampaignLevel>,
}

pub struct CampaignLevel {
    pub chapter: usize,
    pub level: Level,
}

impl CampaignLevel {
    pub fn is_on(&self, tab: Tab) -> bool {
        tab == Tab::Chapter(self.chapter)
    }

    /// The Mutalisk raids are optional. They have their own chapters, after the castle chapters.
    pub fn is_raid(&self) -> bool {
        self.level.puzzle.kind() == Kind::Mutalisk
    }
}

impl Campaign {
    /// How many levels come before the raids.
    pub fn castles(&self) -> usize {
        self.levels.partition_point(|entry| !entry.is_raid())
    }

    /// How many chapters come before the raids.
    pub fn castle_chapters(&self) -> usize {
        self.levels.get(self.castles()).map_or(self.chapters.len(), |first_raid| first_raid.chapter)
    }

    /// The level number that the player sees. Castles and raids are numbered separately, both from 1.
    pub fn number(&self, index: usize) -> usize {
        index.checked_sub(self.castles()).unwrap_or(index) + 1
    }

    pub fn levels_that_teach(&self, lesson: Lesson) -> impl Iterator<Item = &Level> {
        self.levels.iter().map(|entry| &entry.level).filter(move |level| level.lesson == Some(lesson))
    }

    pub fn ends_its_chapter(&self, index: usize) -> bool {
        self.levels.get(index + 1).is_none_or(|next| next.chapter != self.levels[index].chapter)
    }

    /// The castle to continue with: the castle after the last solved castle, or else the first castle that was skipped.
    pub fn next_castle(&self, progress: &PlayerProgress) -> Option<usize> {
        progress.next_of(puzzles(&self.levels[..self.castles()]))
    }

    /// Like [`Self::next_castle`], for the raids.
    pub fn next_raid(&self, progress: &PlayerProgress) -> Option<usize> {
        Some(self.castles() + progress.next_of(puzzles(&self.levels[self.castles()..]))?)
    }

    /// The level last played, if it is unsolved. A campaign raid is not returned, because raids are optional.
    pub fn unfinished<'a>(&self, progress: &'a PlayerProgress) -> Option<&'a LevelRef> {
        let is_raid = self.levels[self.castles()..].iter().any(|raid| progress.is_last_played(&raid.level.puzzle));
        progress.unfinished().filter(|level| !(is_raid && matches!(level, LevelRef::Campaign(_))))
    }

    pub fn can_continue(&self, progress: &PlayerProgress) -> bool {
        self.unfinished(progress).is_some() || self.next_castle(progress).is_some()
    }

    /// The number of stars earned and the number of stars available, on one tab or on all tabs.
    pub fn stars(&self, progress: &PlayerProgress, tab: Option<Tab>) -> (usize, usize) {
        progress.stars(puzzles(self.levels.iter().filter(|entry| tab.is_none_or(|tab| entry.is_on(tab)))))
    }
}

fn puzzles<'a>(levels: impl IntoIterator<Item = &'a CampaignLevel>) -> impl Iterator<Item = &'a Puzzle> {
    levels.into_iter().map(|entry| &entry.level.puzzle)
}
