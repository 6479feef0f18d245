//! Loads the words of each language, and uses them to turn each [`Phrase`] into text on screen.

use std::path::Path;

use bevy::{
    asset::{AssetLoader, AsyncReadExt, LoadContext, io::Reader},
    platform::collections::HashMap,
    prelude::*,
};

use crate::{
    game::{
        flow::GameSystems,
        platform::{Device, SystemLanguage},
    },
    store::Settings,
    words::{Language, Phrase, Words, keep_words_whole, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<WordsAsset>().register_asset_loader(WordsLoader);
    let server = app.world().resource::<AssetServer>();
    let words =
        Language::SUPPORTED.map(|language| (language, server.load(format!("words/{}/game.ftl", language.code()))));
    app.insert_resource(WordsHandles(words.into()));

    let formatting = (choose_words, format_phrases, set_window_title.run_if(resource_exists_and_changed::<Words>));
    app.add_systems(Update, formatting.chain().in_set(GameSystems::Finish));
}

#[derive(Resource)]
struct WordsHandles(HashMap<Language, Handle<WordsAsset>>);

#[derive(Asset, TypePath)]
struct WordsAsset(Words);

#[derive(TypePath)]
struct WordsLoader;

impl AssetLoader for WordsLoader {
    type Asset = WordsAsset;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> Result<WordsAsset> {
        let mut source = String::new();
        reader.read_to_string(&mut source).await?;
        let folder = context.path().path().parent().and_then(Path::file_name).unwrap_or_default();
        Ok(WordsAsset(Words::parse(&folder.to_string_lossy(), source)?))
    }

    fn extensions(&self) -> &[&str] {
        &["ftl"]
    }
}

fn choose_words(
    mut commands: Commands,
    (handles, files): (Res<WordsHandles>, Res<Assets<WordsAsset>>),
    (settings, system, device): (Res<Settings>, Res<SystemLanguage>, Res<Device>),
    mut changes: MessageReader<AssetEvent<WordsAsset>>,
    mut chosen: Local<Option<(Language, Device)>>,
) {
    let language = if settings.language == Language::System { system.0 } else { settings.language };
    let is_stale = changes.read().count() > 0 || *chosen != Some((language, *device));
    if let Some(WordsAsset(words)) = files.get(&handles.0[&language]).filter(|_| is_stale) {
        commands.insert_resource(words.for_touch(*device == Device::Finger));
        *chosen = Some((language, *device));
    }
}

fn set_window_title(words: Res<Words>, window: Single<&mut Window>) {
    window.into_inner().map_unchanged(|window| &mut window.title).set_if_neq(words.format(&say!("window-title")));
}

/// On an entity that is not a text, the phrase becomes the entity's name for a screen reader.
fn format_phrases(
    mut commands: Commands,
    words: If<Res<Words>>,
    phrases: Query<(Entity, Ref<Phrase>, Option<(&mut Text, &TextLayout)>, Option<&mut Text2d>)>,
) {
    for (entity, phrase, text, text_2d) in phrases {
        if !phrase.is_changed() && !words.is_changed() {
            continue;
        }
        let formatted = words.format(&phrase);
        if let Some((mut text, layout)) = text {
            text.0 = if layout.linebreak == LineBreak::NoWrap { formatted } else { keep_words_whole(&formatted) };
        } else if let Some(mut text) = text_2d {
            text.0 = formatted;
        } else {
            commands.entity(entity).try_insert(AccessibleLabel(formatted));
        }
    }
}
