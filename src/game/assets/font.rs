//! The font. It replaces Bevy's default font, so no code needs a handle to it.
//!
//! A browser starts with a small subset of the font that has the same Latin letters, and then downloads the whole font.

use bevy::prelude::*;

use super::sources::FONT;
#[cfg(target_family = "wasm")]
use crate::game::platform::page;
use crate::{
    game::flow::{GameSystems, Screen},
    words::{Language, Words},
};

pub(super) fn plugin(app: &mut App) {
    let initial_font = app.world().resource::<AssetServer>().load(FONT.0);
    app.insert_resource(FontState { initial_font, is_in_use: false, is_whole: cfg!(not(target_family = "wasm")) });
    app.add_systems(Update, use_initial_font.run_if(in_state(Screen::Loading)).in_set(GameSystems::Receive));
    #[cfg(target_family = "wasm")]
    app.add_systems(Update, use_whole_font.after(use_initial_font).in_set(GameSystems::Receive));
}

#[derive(Resource)]
pub(super) struct FontState {
    initial_font: Handle<Font>,
    is_in_use: bool,
    is_whole: bool,
}

impl FontState {
    pub fn can_display(&self, words: &Words) -> bool {
        self.is_in_use && (self.is_whole || words.language() == Language::English)
    }
}

fn use_initial_font(mut state: ResMut<FontState>, mut fonts: ResMut<Assets<Font>>) -> Result {
    if let Some(font) = fonts.get(&state.initial_font).filter(|_| !state.is_in_use).cloned() {
        fonts.insert(AssetId::default(), font)?;
        state.is_in_use = true;
    }
    Ok(())
}

/// The whole font is requested after the loading screen. It is requested earlier if the player's language needs it.
#[cfg(target_family = "wasm")]
fn use_whole_font(
    (mut state, mut fonts): (ResMut<FontState>, ResMut<Assets<Font>>),
    (words, screen): (If<Res<Words>>, Res<State<Screen>>),
) -> Result {
    let is_wanted = state.is_in_use && !state.is_whole && (*screen != Screen::Loading || !state.can_display(&words));
    if let Some(bytes) = is_wanted.then(page::take_whole_font).flatten() {
        fonts.insert(AssetId::default(), Font::from_bytes(bytes))?;
        // Bevy lays out all text again when a font is removed, but not when a font is replaced.
        fonts.remove(&state.initial_font);
        state.is_whole = true;
    }
    Ok(())
}
