//! The system's clipboard. A browser answers later, and may refuse; `browser.rs` passes on what it says.

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
use super::browser::page;
#[cfg(not(target_family = "wasm"))]
use super::toast::Toast;

/// Text has come from the clipboard.
#[derive(Event)]
pub struct Pasted(pub String);

/// `done` is said only once the text is really there.
#[cfg(not(target_family = "wasm"))]
pub fn copy(In((text, done)): In<(String, &'static str)>, mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    commands.trigger(match clipboard.set_text(text) {
        Ok(()) => Toast::Note(done.into()),
        Err(error) => Toast::Problem(format!("Not copied: {error}")),
    });
}

#[cfg(not(target_family = "wasm"))]
pub fn paste(mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    match clipboard.fetch_text().poll_result() {
        Some(Ok(text)) => commands.trigger(Pasted(text)),
        _ => commands.trigger(Toast::Problem("Not pasted: there is no text on the clipboard.".into())),
    }
}

#[cfg(target_family = "wasm")]
pub fn copy(In((text, done)): In<(String, &'static str)>) {
    page::copy(&text, done);
}

#[cfg(target_family = "wasm")]
pub fn paste() {
    page::paste();
}
