//! Copying a level out, and pasting one in.

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, TextEdit},
};

use super::{Editor, open, spoilers::reveal_shared};
use crate::{
    game::{
        Menu, Screen,
        clipboard::{self, Pasted},
        toast::Toast,
    },
    level::Document,
    store::Original,
    words::printable,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_pasted);
}

pub(super) fn copy(mut commands: Commands, editor: Res<Editor>) -> Result {
    commands.run_system_cached(reveal_shared);
    let text = editor.original.spell(editor.revision())?.text().to_owned();
    commands.run_system_cached_with(clipboard::copy, (text, "The level is on the clipboard, as RON."));
    Ok(())
}

#[cfg(target_family = "wasm")]
pub(super) fn copy_link(mut commands: Commands, editor: Res<Editor>) {
    commands.run_system_cached(reveal_shared);
    if let Some(link) = crate::game::browser::link_to(editor.level()) {
        commands.run_system_cached_with(clipboard::copy, (link, "A link to this level is on the clipboard."));
    }
}

#[cfg(target_family = "wasm")]
pub(super) fn download(mut commands: Commands, editor: Res<Editor>) -> Result {
    commands.run_system_cached(reveal_shared);
    let name = crate::store::LevelFile::name_for(editor.level(), 1);
    crate::game::browser::page::download(&name, editor.original.spell(editor.revision())?.text());
    Ok(())
}

/// A pasted level is a new level. The one that was open stays as it is, in its file or among the drafts.
fn take_pasted(
    pasted: On<Pasted>,
    mut commands: Commands,
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    editor: If<Res<Editor>>,
    (focus, mut fields): (Res<InputFocus>, Query<&mut EditableText>),
) {
    if (*screen.get(), *menu.get()) != (Screen::Editor, Menu::None) {
        return;
    }
    // In a browser, a text field's paste comes this way too.
    if let Some(mut field) = focus.get().and_then(|entity| fields.get_mut(entity).ok()) {
        return field.queue_edit(TextEdit::Insert(printable(&pasted.0).into()));
    }
    let document = match Document::read_pasted("clipboard", &pasted.0) {
        Ok(document) => document,
        Err(error) => return commands.trigger(Toast::Problem(format!("Not pasted: {}", error.headline()))),
    };
    // A file that is yet to be made, and has nothing painted for it, is waiting for just this.
    let is_blank = editor.original.on_disk().is_none() && !editor.is_edited();
    let path = editor.original.path().filter(|_| is_blank).map(Into::into);
    let note = match editor.is_edited() {
        true => "Pasted as a new level. Your unsaved one is in My levels.",
        false => "Pasted as a new level.",
    };
    commands.run_system_cached_with(open, Editor { baseline: None, ..Editor::new(Original::unsaved(document, path)) });
    commands.trigger(Toast::Note(note.into()));
}
