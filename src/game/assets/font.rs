//! The font. As Bevy's default, it needs no handle passed around.
//!
//! A browser starts with a small cut of it that has the same Latin letters, and then fetches the whole.

use bevy::prelude::*;

use super::sources::FONT;
#[cfg(target_family = "wasm")]
use crate::game::platform::page;
use crate::{
    game::flow::{GameSystems, Screen},
    words::{Language, Words},
};

pub(super) fn plugin(app: &mut App) {
    let first = app.world().resource::<AssetServer>().load(FONT.0);
    app.insert_resource(FontState { first, is_in_use: false, is_whole: cfg!(not(target_family = "wasm")) });
    app.add_systems(Update, use_first.run_if(in_state(Screen::Loading)).in_set(GameSystems::Receive));
    #[cfg(target_family = "wasm")]
    app.add_systems(Update, use_whole.after(use_first).in_set(GameSystems::Receive));
}

#[derive(Resource)]
pub(super) struct FontState {
    first: Handle<Font>,
    is_in_use: bool,
    is_whole: bool,
}

impl FontState {
    pub fn can_write(&self, words: &Words) -> bool {
        self.is_in_use && (self.is_whole || words.language() == Language::English)
    }
}

fn use_first(mut state: ResMut<FontState>, mut fonts: ResMut<Assets<Font>>) -> Result {
    if let Some(font) = fonts.get(&state.first).filter(|_| !state.is_in_use).cloned() {
        fonts.insert(AssetId::default(), font)?;
        state.is_in_use = true;
    }
    Ok(())
}

/// It is asked for once the game shows, or sooner if the game cannot show without it.
#[cfg(target_family = "wasm")]
fn use_whole(
    (mut state, mut fonts): (ResMut<FontState>, ResMut<Assets<Font>>),
    (words, screen): (If<Res<Words>>, Res<State<Screen>>),
) -> Result {
    let is_wanted = state.is_in_use && !state.is_whole && (*screen != Screen::Loading || !state.can_write(&words));
    if let Some(bytes) = is_wanted.then(page::take_whole_font).flatten() {
        fonts.insert(AssetId::default(), Font::from_bytes(bytes))?;
        // Bevy sets all text again when a font goes, but not when one is replaced.
        fonts.remove(&state.first);
        state.is_whole = true;
    }
    Ok(())
}
