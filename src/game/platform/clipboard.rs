//! The system's clipboard. A browser answers later, and may refuse. `browser.rs` passes the browser's answer to the
//! game.

use bevy::prelude::*;

use crate::words::Phrase;
#[cfg(target_family = "wasm")]
use crate::words::Words;
#[cfg(not(target_family = "wasm"))]
use crate::{game::flow::Toast, words::say};

/// Only a game with a real window adds this plugin, so that no test touches the clipboard.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_text).add_observer(share_text).add_observer(read_clipboard);
}

#[derive(Event, Clone)]
pub struct CopyText {
    pub text: String,
    /// The message to show when the text has really been copied.
    pub done: Phrase,
}

/// Shares text through the phone's share sheet. If there is no share sheet, the text is copied to the clipboard.
#[derive(Event, Clone)]
pub struct ShareText(pub CopyText);

#[derive(Event, Clone, Debug)]
pub struct AskToPaste;

/// Text has come from the clipboard.
#[derive(Event)]
pub struct Pasted(pub String);

#[cfg(not(target_family = "wasm"))]
fn copy_text(request: On<CopyText>, mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    commands.trigger(match clipboard.set_text(request.text.clone()) {
        Ok(()) => Toast::Note(request.done.clone()),
        Err(error) => Toast::Failure(say!("not-copied", error = error.to_string())),
    });
}

#[cfg(not(target_family = "wasm"))]
fn share_text(request: On<ShareText>, mut commands: Commands) {
    commands.trigger(request.0.clone());
}

#[cfg(not(target_family = "wasm"))]
fn read_clipboard(_: On<AskToPaste>, mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    match clipboard.fetch_text().poll_result() {
        Some(Ok(text)) => commands.trigger(Pasted(text)),
        _ => commands.trigger(Toast::Failure(say!("nothing-to-paste"))),
    }
}

#[cfg(target_family = "wasm")]
fn copy_text(request: On<CopyText>, words: Res<Words>) {
    super::page::copy(&request.text, &words.format(&request.done));
}

#[cfg(target_family = "wasm")]
fn share_text(request: On<ShareText>, words: Res<Words>) {
    super::page::share(&request.0.text, &words.format(&request.0.done));
}

#[cfg(target_family = "wasm")]
fn read_clipboard(_: On<AskToPaste>) {
    super::page::paste();
}
