//! Files in and out, through the system's own dialogs or the browser's.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    game::flow::{GameSystems, Open},
    store::Incoming,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_dropped.in_set(GameSystems::Receive));
}

/// The file that the player picks is opened.
#[derive(Event, Clone, Debug)]
pub struct AskForFile;

/// Lets the player save a file wherever they like.
#[derive(Event, Clone)]
pub struct OfferFile {
    pub name: String,
    pub text: String,
}

/// With the file name to suggest. Only a desktop answers, with [`PlaceChosen`].
#[derive(Event)]
#[cfg_attr(target_family = "wasm", expect(dead_code))]
pub struct AskWhereToSave(pub String);

/// If there is a file there, the player has agreed to replace it.
#[derive(Event)]
pub struct PlaceChosen(pub PathBuf);

/// Only a desktop has a file manager to show it in.
#[derive(Event)]
#[cfg_attr(target_family = "wasm", expect(dead_code))]
pub struct ShowFolder(pub PathBuf);

fn open_dropped(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(Open(Incoming::Path(path_buf.clone())));
        }
    }
}
