//! The built-in levels.

use bevy::{
    asset::{AssetLoader, LoadContext, LoadedFolder, io::Reader},
    prelude::*,
};

use crate::{
    game::flow::GameSystems,
    level::{ALL_STARS, Chapter, Document, Kind, Level, chapters},
    store::{Achievements, Tab},
};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<LevelAsset>().register_asset_loader(LevelLoader);
    let folder = app.world().resource::<AssetServer>().load_folder("levels://");
    app.insert_resource(LevelFolder(folder));
    let has_news = on_message::<AssetEvent<LevelAsset>>.or_eager(on_message::<AssetEvent<LoadedFolder>>);
    app.add_systems(Update, gather.run_if(has_news).in_set(GameSystems::Receive));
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

fn gather(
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
        tab == Tab::Chapter(self.chapter) || tab == Tab::Mutalisk && self.level.puzzle.kind() == Kind::Mutalisk
    }
}

impl Campaign {
    /// The level to continue with: after the farthest one solved, or else the first one skipped.
    pub fn next_up(&self, achievements: &Achievements) -> Option<usize> {
        let is_solved = |entry: &CampaignLevel| achievements.of(&entry.level.puzzle).solution().is_some();
        let onwards = self.levels.iter().rposition(is_solved).map_or(0, |farthest| farthest + 1);
        if onwards < self.levels.len() { Some(onwards) } else { self.levels.iter().position(|entry| !is_solved(entry)) }
    }

    pub fn can_continue(&self, achievements: &Achievements) -> bool {
        achievements.unfinished().is_some() || self.next_up(achievements).is_some()
    }

    /// The stars earned, and the stars there are, on one tab or on all.
    pub fn stars(&self, achievements: &Achievements, tab: Option<Tab>) -> (usize, usize) {
        let counted = || self.levels.iter().filter(|entry| tab.is_none_or(|tab| entry.is_on(tab)));
        (counted().map(|entry| achievements.of(&entry.level.puzzle).stars()).sum(), counted().count() * ALL_STARS)
    }
}
