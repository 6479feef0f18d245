//! Copying a level out, and pasting one in.

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, TextEdit},
};

use super::{Editor, opening::open_found, spoilers::reveal_shared};
use crate::{
    game::{
        flow::{Menu, Screen, Toast},
        input::Action,
        platform::{CopyText, Pasted},
    },
    level::Document,
    store::Original,
    words::{printable, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Editor)));
    app.add_observer(take_pasted.run_if(in_state(Screen::Editor).and_then(in_state(Menu::None))));
}

fn respond(action: On<Action>, mut commands: Commands, editor: Res<Editor>) -> Result {
    let spelled = || editor.original.spell(editor.revision());
    match *action {
        Action::Copy => commands.trigger(CopyText { text: spelled()?.text().into(), done: say!("level-copied") }),
        #[cfg(target_family = "wasm")]
        Action::ShareLink if let Some(text) = crate::game::platform::link_to(editor.level()) => {
            commands.trigger(CopyText { text, done: say!("link-copied") });
        }
        #[cfg(target_family = "wasm")]
        Action::Download => {
            let name = crate::store::LevelFile::name_for(editor.level(), 1);
            crate::game::platform::page::download(&name, spelled()?.text());
        }
        _ => return Ok(()),
    }
    commands.run_system_cached(reveal_shared);
    Ok(())
}

/// A pasted level is a new level. The one that was open stays as it is, in its file or among the drafts.
fn take_pasted(
    pasted: On<Pasted>,
    mut commands: Commands,
    editor: Res<Editor>,
    (focus, mut fields): (Res<InputFocus>, Query<&mut EditableText>),
) {
    // In a browser, a text field's paste comes this way too.
    if let Some(mut field) = focus.get().and_then(|entity| fields.get_mut(entity).ok()) {
        return field.queue_edit(TextEdit::Insert(printable(&pasted.0).into()));
    }
    let document = match Document::read_pasted("clipboard", &pasted.0) {
        Ok(document) => document,
        Err(error) => return commands.trigger(Toast::Problem(say!("not-pasted", error = error.headline()))),
    };
    // A file that is yet to be made, and has nothing painted for it, is waiting for just this.
    let is_blank = editor.original.on_disk().is_none() && !editor.is_edited();
    let path = editor.original.path().filter(|_| is_blank).map(Into::into);
    let note = if editor.is_edited() { say!("pasted-beside-draft") } else { say!("pasted") };
    let pasted = Editor { baseline: None, ..Editor::new(Original::unsaved(document, path)) };
    commands.run_system_cached_with(open_found, Ok((pasted, Some(note))));
}
