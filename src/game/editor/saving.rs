//! Never losing work: saving, keeping the unsaved draft, and settling changes made elsewhere.

use bevy::{prelude::*, window::WindowFocused};

use super::{Editor, is_draft_changed, opening::blank, save_as::SaveAs};
use crate::{
    game::{
        flow::{GameSystems, Screen, Toast},
        input::{AddShortcuts, Chord},
        platform::{FileFault, Files, Reloaded, await_disk, follow},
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
    app.add_observer(take_in_changes.run_if(in_state(Screen::Editor)));
    let is_between_strokes = |editor: If<Res<Editor>>| !editor.is_in_a_stroke();
    app.add_systems(
        Update,
        keep_draft.run_if(is_draft_changed.and_then(is_between_strokes)).in_set(GameSystems::React),
    );
    app.add_systems(OnExit(Screen::Editor), (end_step, keep_draft));
    for screen in [Screen::Library, Screen::Title] {
        app.add_systems(OnEnter(screen), close);
    }
    let has_lost_its_file = |fault: Res<FileFault>| fault.is_changed() && fault.0.is_some();
    let may_have_moved = on_message::<WindowFocused>.or_eager(has_lost_its_file).and_then(in_state(Screen::Editor));
    app.add_systems(Update, follow_moves.run_if(may_have_moved).in_set(GameSystems::React));
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum FileAction {
    Save,
    /// This and the next two are the choices when the file has changed on disk.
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
        FileAction::Save => save(&mut commands, &editor, Save::Carefully),
        FileAction::SaveAsCopy => save(&mut commands, &editor, Save::Into(editor.source.folder().map(Into::into))),
        FileAction::OverwriteFile => save(&mut commands, &editor, Save::OverTheirs),
        FileAction::LoadFile => {
            let Some(path) = editor.source.path().map(ToOwned::to_owned) else { return };
            await_disk(&mut commands, move |files| files.store.read_level(&path), load_theirs);
        }
        FileAction::Discard => commands.run_system_cached(discard),
    }
}

/// `None` if the level has yet to get one.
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
            (editor.conflict, editor.open_step) = (false, None);
        }
        Err(SaveError::Conflict) => editor.conflict = true,
        Err(error) => warning.raise(&mut commands, say!("not-saved", error = error.phrase())),
    }
}

/// Another copy of the game may have moved or renamed the file.
fn follow_moves(mut commands: Commands, editor: Res<Editor>) {
    let (before, mut level) = (editor.source.clone(), editor.level().clone());
    let task = move |files: &mut Files| {
        let mut after = before.clone();
        after.follow_moves(&files.store, &mut level);
        (before, after, level.name)
    };
    await_disk(&mut commands, task, go_to_new_path);
}

fn go_to_new_path(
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
        (editor.baseline, editor.conflict) = (Some(after.latest().revision().clone()), false);
    }
    editor.source = after;
}

/// Takes the file's version. The draft is one undo away.
fn load_theirs(In(read): In<Result<Document, LevelError>>, mut commands: Commands, mut editor: ResMut<Editor>) {
    match read {
        Ok(document) => adopt(&mut editor, document),
        Err(error) => commands.trigger(Toast::Failure(error.headline())),
    }
}

/// Drops the unsaved work. It too is one undo away.
fn discard(mut commands: Commands, mut editor: ResMut<Editor>, mut confirmation: Confirmation, words: Res<Words>) {
    if !confirmation.is_given(say!("confirm-discard")) {
        return;
    }
    let new_level = blank(editor.level().puzzle.kind(), &words.format(&say!("untitled"))).into_level();
    let revision = editor.baseline.clone().unwrap_or_else(|| Revision::new(new_level));
    editor.set(revision.clone(), None);
    editor.baseline = Some(revision);
    commands.trigger(Toast::Note(say!("discarded")));
}

fn adopt(editor: &mut Editor, document: Document) {
    editor.source.take_in(document);
    let theirs = editor.source.latest().revision().clone();
    editor.set(theirs.clone(), None);
    (editor.baseline, editor.conflict) = (Some(theirs), false);
}

fn take_in_changes(reloaded: On<Reloaded>, mut editor: ResMut<Editor>) {
    let (ours, theirs) = (editor.source.on_disk(), &reloaded.0);
    if ours.is_some_and(|ours| ours.bytes() == theirs.bytes()) {
        editor.conflict = false;
    } else if ours.is_some_and(|ours| ours.level() == theirs.level()) {
        // Only comments or layout have changed, and those go with any edit.
        editor.source.take_in(theirs.clone());
        editor.conflict = false;
    } else if editor.is_edited() && theirs.level() != editor.level() {
        editor.conflict = true;
    } else {
        adopt(&mut editor, theirs.clone());
    }
}

fn end_step(mut editor: ResMut<Editor>) {
    editor.open_step = None;
}

pub(super) fn keep_draft(mut commands: Commands, editor: Res<Editor>) {
    if editor.is_edited() {
        let draft = Draft { revision: editor.revision().clone(), source: editor.source.clone() };
        save_drafts(&mut commands, |drafts| drafts.keep(draft));
    } else {
        save_drafts(&mut commands, Drafts::discard);
    }
}

/// Leaves any unsaved work among the drafts, where this game or another can take it up.
fn close(mut commands: Commands, editor: Option<Res<Editor>>) {
    if let Some(editor) = editor {
        keep_draft(commands.reborrow(), editor);
        save_drafts(&mut commands, Drafts::close);
        commands.remove_resource::<Editor>();
    }
}
