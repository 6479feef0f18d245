//! Copying and pasting a region or the whole level, and sending the level.

use bevy::prelude::*;

use super::{
    Editor, canvas::Cursor, opening::open_editor, selection::Selection, spoilers::reveal_shared, toolbar::Tool,
};
use crate::{
    design::Patch,
    game::{
        flow::{Menu, Open, OpenSendPage, Screen, Toast},
        input::{AddShortcuts, Chord},
        platform::{CopyText, Pasted},
        ui::{Confirmation, is_typing},
    },
    level::{Cell, Document, LevelOrPack, link},
    store::{EditSource, Incoming, PlayerProgress},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_or_send).add_shortcuts([
        (ShareAction::Copy, Chord::Command('c')),
        (ShareAction::Cut, Chord::Command('x')),
        (ShareAction::Send, Chord::Char('g')),
    ]);
    app.add_observer(
        handle_paste.run_if(in_state(Screen::Editor).and_then(in_state(Menu::None)).and_then(not(is_typing))),
    );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum ShareAction {
    Copy,
    Cut,
    Send,
}

fn copy_or_send(
    action: On<ShareAction>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut selection: ResMut<Selection>,
) -> Result {
    let selected = editor.castle().and_then(|castle| Some((castle, selection.region(castle)?)));
    match (*action, selected) {
        (ShareAction::Copy | ShareAction::Cut, Some((castle, region))) => {
            commands.trigger(CopyText { text: Patch::of(castle, region).to_text(), done: say!("region-copied") });
            if *action == ShareAction::Cut {
                selection.erase(&mut editor);
            }
        }
        (ShareAction::Copy, None) => {
            let text = editor.source.format(editor.revision())?.text().into();
            commands.trigger(CopyText { text, done: say!("level-copied") });
            commands.run_system_cached(reveal_shared);
        }
        (ShareAction::Send, _) => {
            commands.trigger(OpenSendPage {
                contents: LevelOrPack::Level(editor.source.format(editor.revision())?),
                saved_at: None,
            });
            commands.run_system_cached(reveal_shared);
        }
        (ShareAction::Cut, None) => {}
    }
    Ok(())
}

fn handle_paste(
    pasted: On<Pasted>,
    mut commands: Commands,
    (mut editor, mut selection, mut tool): (ResMut<Editor>, ResMut<Selection>, ResMut<Tool>),
    (cursor, progress, mut confirmation): (Res<Cursor>, Res<PlayerProgress>, Confirmation),
) {
    if let Some((patch, castle)) = Patch::from_text(&pasted.0).zip(editor.castle().cloned()) {
        let selected = selection.region(&castle).map(|region| region.corner);
        let corner = cursor.cell(&castle).or(selected).unwrap_or(Cell { row: 0, column: 0 });
        match selection.place_patch(&mut editor, patch, castle, corner, None) {
            true => *tool = Tool::Select,
            false => commands.trigger(Toast::Note(say!("region-too-large"))),
        }
    } else if let Some(source) = pasted_as_new_file(&editor, &pasted.0) {
        let is_solution_known = progress.of(&source.latest().revision().level.puzzle).is_answer_known();
        if is_solution_known || confirmation.is_given(say!("confirm-edit")) {
            commands.run_system_cached_with(open_editor, Ok((Editor { baseline: None, ..Editor::new(source) }, None)));
        }
    } else {
        commands.trigger(Open(Incoming::pasted(&pasted.0)));
    }
}

/// A pasted level becomes the contents of the edited file if that file was named on the command line, does not exist
/// yet, and has no edits. This does not apply to a link, because a link always comes from somebody else.
fn pasted_as_new_file(editor: &Editor, pasted: &str) -> Option<EditSource> {
    let path = editor
        .source
        .path()
        .filter(|_| editor.source.on_disk().is_none() && !editor.is_edited() && !link::is_in(pasted))?;
    let (origin, ron) = (path.to_string_lossy(), LevelOrPack::ron_in("clipboard", pasted.as_bytes()).ok()?);
    Some(EditSource::unsaved(Document::read(&origin, ron.into()).ok()?, Some(path.into())))
}
