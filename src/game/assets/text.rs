//! The font and the words, which together turn each [`Phrase`] into text on screen.

use bevy::{
    asset::{AssetLoader, AsyncReadExt, LoadContext, io::Reader},
    prelude::*,
};

use crate::{
    game::flow::{GameSystems, Screen},
    words::{Phrase, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<WordsAsset>().register_asset_loader(WordsLoader);
    let server = app.world().resource::<AssetServer>();
    let (font, words) = (server.load("fonts/Pretendard-SemiBold.otf"), server.load("words/en/game.ftl"));
    app.insert_resource(TextHandles { font, words });
    let arrivals = (use_font.run_if(in_state(Screen::Loading)), use_words.run_if(on_message::<AssetEvent<WordsAsset>>));
    app.add_systems(Update, (arrivals.in_set(GameSystems::Receive), spell_phrases.in_set(GameSystems::Finish)));
}

#[derive(Resource)]
struct TextHandles {
    font: Handle<Font>,
    words: Handle<WordsAsset>,
}

#[derive(Asset, TypePath)]
struct WordsAsset(Words);

#[derive(TypePath)]
struct WordsLoader;

impl AssetLoader for WordsLoader {
    type Asset = WordsAsset;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), _: &mut LoadContext<'_>) -> Result<WordsAsset> {
        let mut source = String::new();
        reader.read_to_string(&mut source).await?;
        Ok(WordsAsset(Words::parse(source)?))
    }

    fn extensions(&self) -> &[&str] {
        &["ftl"]
    }
}

/// As Bevy's default font, it needs no handle passed around.
fn use_font(handles: Res<TextHandles>, mut fonts: ResMut<Assets<Font>>) -> Result {
    if let Some(font) = fonts.remove(&handles.font) {
        fonts.insert(AssetId::default(), font)?;
    }
    Ok(())
}

fn use_words(mut commands: Commands, handles: Res<TextHandles>, files: Res<Assets<WordsAsset>>) {
    if let Some(WordsAsset(words)) = files.get(&handles.words) {
        commands.insert_resource(words.clone());
    }
}

/// A phrase on anything but a text is that thing's name for a screen reader.
fn spell_phrases(
    mut commands: Commands,
    words: If<Res<Words>>,
    phrases: Query<(Entity, Ref<Phrase>, Option<&mut Text>, Option<&mut Text2d>)>,
) {
    for (entity, phrase, text, text_2d) in phrases {
        if !phrase.is_changed() && !words.is_changed() {
            continue;
        }
        let spelled = words.spell(&phrase);
        if let Some(mut text) = text {
            text.0 = spelled;
        } else if let Some(mut text) = text_2d {
            text.0 = spelled;
        } else {
            commands.entity(entity).try_insert(AccessibleLabel(spelled));
        }
    }
}
