//! Copying a level out, and pasting one in.

use bevy::{
    clipboard::{Clipboard, ClipboardRead},
    prelude::*,
};

use super::Editor;
use crate::{
    game::{GameSystems, Screen, pace::Lifetime, toast::Toast},
    level::{judge, link},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, finish_paste.run_if(in_state(Screen::Editor)).in_set(GameSystems::Act));
}

/// A browser answers later, and may ask the player first.
#[derive(Component)]
struct Pasting(ClipboardRead);

pub(super) fn copy(mut commands: Commands, editor: Res<Editor>) {
    commands.run_system_cached_with(put, (editor.level().to_ron(), "The level is on the clipboard, as RON."));
}

#[cfg(target_family = "wasm")]
pub(super) fn copy_link(mut commands: Commands, editor: Res<Editor>) {
    if let Some(link) = crate::game::browser::link_to(editor.level()) {
        commands.run_system_cached_with(put, (link, "A link to this level is on the clipboard."));
    }
}

fn put(In((text, done)): In<(String, &'static str)>, mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    commands.trigger(match clipboard.set_text(text) {
        Ok(()) => Toast::Note(done.into()),
        Err(error) => Toast::Problem(format!("Not copied: {error}")),
    });
}

pub(super) fn paste(mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    commands.spawn((Pasting(clipboard.fetch_text()), Lifetime::seconds(30.0), DespawnOnExit(Screen::Editor)));
}

fn finish_paste(mut commands: Commands, mut pastes: Query<(Entity, &mut Pasting)>, mut editor: ResMut<Editor>) {
    for (entity, mut pasting) in &mut pastes {
        let Some(text) = pasting.0.poll_result() else { continue };
        commands.entity(entity).despawn();
        let level = text.map_err(|error| error.to_string()).and_then(|text| {
            let linked =
                text.starts_with("http").then(|| link::from_fragment(text.trim().split_once('#')?.1)).flatten();
            linked.unwrap_or_else(|| judge::read_any("clipboard", &text)).map_err(|error| error.headline())
        });
        match level {
            Ok(level) => editor.set(level, None),
            Err(why) => commands.trigger(Toast::Problem(format!("Not pasted: {why}"))),
        }
    }
}
