//! Saving the level, storing the unsaved draft, and handling changes that other programs make to the file. No work may
//! be lost.

use bevy::{prelude::*, window::WindowFocused};

use super::{Editor, is_draft_changed, opening::blank_level, save_as::SaveAs};
use crate::{
    game::{
        flow::{GameSystems, Screen, Toast},
        input::{AddShortcuts, Chord},
        platform::{Files, FollowedFileError, Reloaded, await_disk, follow},
        saves::save_drafts,
        ui::{Confirmation, Warning},
    },
    level::{Document, LevelError, Revision},
    store::{Draft, Drafts, EditSource, Save, SaveError},
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act_on_file).add_shortcuts([
        (FileAction::Save, Chord::Command('s')),
        (FileAction::SaveAsCopy, Chord::Char('b')),
        (FileAction::OverwriteFile, Chord::Command('e')),
        (FileAction::LoadFile, Chord::Char('f')),
        (FileAction::Discard, Chord::Char('d')),
    ]);
    app.add_observer(handle_changed_file.run_if(in_state(Screen::Editor)));
    let is_between_strokes = |editor: If<Res<Editor>>| !editor.is_in_a_stroke();
    app.add_systems(
        Update,
        store_draft.run_if(is_draft_changed.and_then(is_between_strokes)).in_set(GameSystems::React),
    );
    app.add_systems(OnExit(Screen::Editor), (end_undo_step, store_draft));
    for screen in [Screen::Library, Screen::Title] {
        app.add_systems(OnEnter(screen), close_editor);
    }
    let has_new_file_error = |file_error: Res<FollowedFileError>| file_error.is_changed() && file_error.0.is_some();
    let may_have_moved = on_message::<WindowFocused>.or_eager(has_new_file_error).and_then(in_state(Screen::Editor));
    app.add_systems(Update, check_for_moved_file.run_if(may_have_moved).in_set(GameSystems::React));
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum FileAction {
    Save,
    /// This action and the next two actions are the choices when the file has changed on disk.
    SaveAsCopy,
    OverwriteFile,
    LoadFile,
    Discard,
}

fn act_on_file(action: On<FileAction>, mut commands: Commands, editor: Res<Editor>, words: Res<Words>) {
    match *action {
        FileAction::Save if editor.source.path().is_none() && given_name(&editor, &words).is_none() => {
            commands.trigger(SaveAs)
        }
        FileAction::Save => save(&mut commands, &editor, Save::IfUnchanged),
        FileAction::SaveAsCopy => save(&mut commands, &editor, Save::Into(editor.source.folder().map(Into::into))),
        FileAction::OverwriteFile => save(&mut commands, &editor, Save::Overwrite),
        FileAction::LoadFile => {
            let Some(path) = editor.source.path().map(ToOwned::to_owned) else { return };
            await_disk(&mut commands, move |files| files.store.read_level(&path), finish_loading_file);
        }
        FileAction::Discard => commands.run_system_cached(discard_changes),
    }
}

/// The name that the player gave to the level. `None` if the name is empty or is still the default name.
pub(super) fn given_name<'a>(editor: &'a Editor, words: &Words) -> Option<&'a str> {
    let untitled = say!("untitled");
    Some(editor.level().name.trim()).filter(|name| {
        !name.is_empty() && ![words.format(&untitled), untitled.in_english()].contains(&name.to_string())
    })
}

pub(super) fn save(commands: &mut Commands, editor: &Editor, how: Save) {
    let (mut source, mut revision) = (editor.source.clone(), editor.revision().clone());
    let task = move |files: &mut Files| {
        source.follow_moves(&files.store, &mut revision.level);
        source.save(&files.store, &revision, how)?;
        files.drafts.discard();
        Ok((source, revision))
    };
    await_disk(commands, task, finish_saving);
}

fn finish_saving(
    In(saved): In<Result<(EditSource, Revision), SaveError>>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut warning: Local<Warning>,
) {
    warning.lower(&mut commands);
    match saved {
        Ok((source, revision)) => {
            let path = source.path().map(ToOwned::to_owned);
            commands
                .trigger(Toast::Note(say!("saved-as", path = path.clone().unwrap_or_default().display().to_string())));
            commands.run_system_cached_with(follow, path.as_deref().map(Into::into));
            editor.change(None, |level| level.name.clone_from(&revision.level.name));
            (editor.source, editor.baseline) = (source, Some(revision));
            (editor.has_conflict, editor.open_step) = (false, None);
        }
        Err(SaveError::Conflict) => editor.has_conflict = true,
        Err(error) => warning.raise(&mut commands, say!("not-saved", error = error.phrase())),
    }
}

/// Another copy of the game may have moved or renamed the file.
fn check_for_moved_file(mut commands: Commands, editor: Res<Editor>) {
    let (before, mut level) = (editor.source.clone(), editor.level().clone());
    let task = move |files: &mut Files| {
        let mut after = before.clone();
        after.follow_moves(&files.store, &mut level);
        (before, after, level.name)
    };
    await_disk(&mut commands, task, use_new_path);
}

fn use_new_path(
    In((before, after, name)): In<(EditSource, EditSource, String)>,
    mut commands: Commands,
    mut editor: If<ResMut<Editor>>,
) {
    if editor.source != before || before == after {
        return;
    }
    if after.on_disk().is_some() {
        commands.run_system_cached_with(follow, after.path().map(Into::into));
        editor.change(None, |level| level.name = name);
        (editor.baseline, editor.has_conflict) = (Some(after.latest().revision().clone()), false);
    }
    editor.source = after;
}

/// Loads the version that is in the file. One undo brings the draft back.
fn finish_loading_file(In(read): In<Result<Document, LevelError>>, mut commands: Commands, mut editor: ResMut<Editor>) {
    match read {
        Ok(document) => use_file_version(&mut editor, document),
        Err(error) => commands.trigger(Toast::Failure(error.headline())),
    }
}

/// Discards the unsaved work. One undo brings that work back.
fn discard_changes(
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut confirmation: Confirmation,
    words: Res<Words>,
) {
    if !confirmation.is_given(say!("confirm-discard")) {
        return;
    }
    let new_level = blank_level(editor.level().puzzle.kind(), &words.format(&say!("untitled"))).into_level();
    let revision = editor.baseline.clone().unwrap_or_else(|| Revision::new(new_level));
    editor.set(revision.clone(), None);
    editor.baseline = Some(revision);
    commands.trigger(Toast::Note(say!("discarded")));
}

fn use_file_version(editor: &mut Editor, document: Document) {
    editor.source.accept_file(document);
    let in_file = editor.source.latest().revision().clone();
    editor.set(in_file.clone(), None);
    (editor.baseline, editor.has_conflict) = (Some(in_file), false);
}

fn handle_changed_file(reloaded: On<Reloaded>, mut editor: ResMut<Editor>) {
    let (known, in_file) = (editor.source.on_disk(), &reloaded.0);
    if known.is_some_and(|known| known.bytes() == in_file.bytes()) {
        editor.has_conflict = false;
    } else if known.is_some_and(|known| known.level() == in_file.level()) {
        // Only comments or formatting have changed, and such changes never conflict with an edit.
        editor.source.accept_file(in_file.clone());
        editor.has_conflict = false;
    } else if editor.is_edited() && in_file.level() != editor.level() {
        editor.has_conflict = true;
    } else {
        use_file_version(&mut editor, in_file.clone());
    }
}

fn end_undo_step(mut editor: ResMut<Editor>) {
    editor.open_step = None;
}

pub(super) fn store_draft(mut commands: Commands, editor: Res<Editor>) {
    if editor.is_edited() {
        let draft = Draft { revision: editor.revision().clone(), source: editor.source.clone() };
        save_drafts(&mut commands, |drafts| drafts.keep(draft));
    } else {
        save_drafts(&mut commands, Drafts::discard);
    }
}

/// Closes the editor. Any unsaved work stays among the drafts, where any copy of the game can open it again.
fn close_editor(mut commands: Commands, editor: Option<Res<Editor>>) {
    if let Some(editor) = editor {
        store_draft(commands.reborrow(), editor);
        save_drafts(&mut commands, Drafts::close);
        commands.remove_resource::<Editor>();
    }
}
