//! Opening and saving files through the dialogs of the system or the browser.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    game::flow::{GameSystems, Open},
    store::Incoming,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_dropped_files.in_set(GameSystems::Receive));
}

/// Lets the player pick a file, and opens that file.
#[derive(Event, Clone, Debug)]
pub struct AskForFile;

/// Lets the player save a file wherever they like.
#[derive(Event, Clone)]
pub struct OfferFile {
    pub name: String,
    pub text: String,
}

/// Asks the player for a path to save to. It holds the file name to suggest. Only a desktop handles this event, and it
/// replies with [`SavePathChosen`].
#[derive(Event)]
#[cfg_attr(target_family = "wasm", expect(dead_code))]
pub struct AskWhereToSave(pub String);

/// The path that the player chose. If a file exists at this path, the player has agreed to replace it.
#[derive(Event)]
pub struct SavePathChosen(pub PathBuf);

/// Shows a folder in the file manager. Only a desktop handles this event.
#[derive(Event)]
#[cfg_attr(target_family = "wasm", expect(dead_code))]
pub struct ShowFolder(pub PathBuf);

fn open_dropped_files(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(Open(Incoming::Path(path_buf.clone())));
        }
    }
}
