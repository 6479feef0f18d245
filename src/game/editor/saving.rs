//! Never losing work: saving, keeping the unsaved draft, and settling changes made elsewhere.

use bevy::prelude::*;

use super::{Editor, Step, note_revealed};
use crate::{
    game::{
        GameSystems, Screen,
        follow::{Reloaded, follow},
        saves::Disk,
        toast::{Confirmation, Toast},
    },
    level::Document,
    store::{Draft, LevelFile, SaveError},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (take_in_changes, keep_draft.run_if(resource_exists_and_changed::<Editor>)).chain();
    app.add_systems(Update, systems.run_if(in_state(Screen::Editor)).in_set(GameSystems::React));
    app.add_systems(OnExit(Screen::Editor), (|mut editor: ResMut<Editor>| editor.open_step = None, keep_draft).chain());
}

#[derive(Clone, Copy)]
pub(super) enum Save {
    /// To its file, unless that has changed; or to a new one, if it has none.
    Carefully,
    OverTheirs,
    AsNewFile,
}

pub(super) fn save(In(how): In<Save>, mut commands: Commands, mut editor: ResMut<Editor>, disk: Res<Disk>) {
    let level = editor.level().clone();
    // A pasted level of the other kind is another level, not an edit of this file.
    let is_same_kind =
        |file: &&LevelFile| file.document.as_ref().is_none_or(|old| old.level().puzzle.kind() == level.puzzle.kind());
    let saved = match (how, editor.file.as_ref().filter(is_same_kind)) {
        (Save::Carefully, Some(file)) => disk.save_level(file, &level),
        (Save::OverTheirs, Some(file)) => {
            // Starting from their text keeps any comments that they added.
            let document = disk.read_level(&file.path).ok().or(file.document.clone());
            disk.overwrite_level(&LevelFile { path: file.path.clone(), document }, &level)
        }
        _ => disk.save_new_level(&level),
    };
    match saved {
        Ok(file) => {
            commands.trigger(Toast::Note(format!("Saved as {}", file.path.display())));
            commands.run_system_cached_with(note_revealed, level.puzzle.clone());
            commands.run_system_cached_with(follow, Some(file.path.clone()));
            (editor.file, editor.baseline, editor.conflict, editor.open_step) = (Some(file), Some(level), false, None);
        }
        Err(SaveError::Conflict) => editor.conflict = true,
        Err(error) => commands.trigger(Toast::Problem(format!(
            "Not saved: {error}. The old file is whole, and your draft is still here."
        ))),
    }
}

/// Takes the file's version. The draft is one undo away.
pub(super) fn load_theirs(mut commands: Commands, mut editor: ResMut<Editor>, disk: Res<Disk>) {
    match editor.file.as_ref().map(|file| disk.read_level(&file.path)) {
        Some(Ok(document)) => adopt(&mut editor, document),
        Some(Err(error)) => commands.trigger(Toast::Problem(error.headline())),
        None => {}
    }
}

/// Drops the unsaved work. It too is one undo away.
pub(super) fn discard(mut commands: Commands, mut editor: ResMut<Editor>, mut confirmation: Confirmation) {
    if !confirmation.is_given("This drops all your unsaved changes.") {
        return;
    }
    let level = editor.baseline.clone().unwrap_or_else(|| super::blank(editor.level().puzzle.kind(), "Untitled"));
    editor.set(level.clone(), None);
    editor.baseline = Some(level);
    commands.trigger(Toast::Note("Changes discarded. Undo brings them back.".into()));
}

fn adopt(editor: &mut Editor, document: Document) {
    editor.set(document.level().clone(), None);
    (editor.baseline, editor.conflict) = (Some(document.level().clone()), false);
    if let Some(file) = &mut editor.file {
        file.document = Some(document);
    }
}

fn take_in_changes(mut reloaded: MessageReader<Reloaded>, mut editor: ResMut<Editor>) {
    let Some((Reloaded(theirs), file)) = reloaded.read().last().zip(editor.file.as_ref()) else { return };
    if file.document.as_ref().is_some_and(|ours| ours.bytes() == theirs.bytes()) {
        editor.conflict = false;
    } else if editor.is_edited() && theirs.level() != editor.level() {
        editor.conflict = true;
    } else {
        adopt(&mut editor, theirs.clone());
    }
}

fn keep_draft(mut commands: Commands, mut editor: ResMut<Editor>, disk: Res<Disk>, mut is_failing: Local<bool>) {
    let editor = editor.bypass_change_detection();
    let draft = Draft { level: editor.level().clone(), file: editor.file.clone() };
    if !editor.is_edited() {
        editor.kept.take().inspect(|(kept, _)| disk.drop_draft(kept));
    } else if editor.open_step != Some(Step::Stroke) && editor.kept.as_ref().is_none_or(|(_, kept)| *kept != draft) {
        match disk.keep_draft(&draft, editor.kept.as_ref().map(|(kept, _)| kept)) {
            Ok(kept) => (editor.kept, *is_failing) = (Some((kept, draft)), false),
            Err(error) if !std::mem::replace(&mut *is_failing, true) => {
                commands.trigger(Toast::Problem(format!(
                    "Unsaved work cannot be kept safe: {error}. Copy the level before you quit."
                )));
            }
            Err(_) => {}
        }
    }
}
