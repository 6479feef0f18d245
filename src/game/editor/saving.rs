//! Never losing work: saving, keeping the unsaved draft, and settling changes made elsewhere.

use bevy::prelude::*;

use super::{Editor, is_draft_changed, opening::blank};
use crate::{
    game::{
        flow::{GameSystems, Screen, Toast},
        input::Action,
        platform::{Files, Reloaded, await_disk, follow},
        saves::save_drafts,
        ui::{Confirmation, Warning},
    },
    level::{Document, LevelError, Revision},
    store::{Draft, Drafts, Original, Save, SaveError},
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Editor)));
    app.add_observer(take_in_changes.run_if(in_state(Screen::Editor)));
    let is_between_strokes = |editor: If<Res<Editor>>| !editor.is_in_a_stroke();
    app.add_systems(
        Update,
        keep_draft.run_if(is_draft_changed.and_then(is_between_strokes)).in_set(GameSystems::React),
    );
    app.add_systems(OnExit(Screen::Editor), (end_step, keep_draft));
    app.add_systems(OnEnter(Screen::Library), close);
}

fn respond(action: On<Action>, mut commands: Commands, editor: Res<Editor>, words: Res<Words>) {
    match *action {
        Action::Save if editor.original.path().is_none() && given_name(&editor, &words).is_none() => {
            commands.trigger(Action::SaveAs)
        }
        Action::Save => save(&mut commands, &editor, Save::Carefully),
        Action::SaveAsCopy => save(&mut commands, &editor, Save::Into(editor.original.folder().map(Into::into))),
        Action::OverwriteFile => save(&mut commands, &editor, Save::OverTheirs),
        Action::LoadFile if let Some(path) = editor.original.path().map(ToOwned::to_owned) => {
            await_disk(&mut commands, move |files| files.store.read_level(&path), load_theirs);
        }
        Action::Discard => commands.run_system_cached(discard),
        _ => {}
    }
}

/// `None` if the level has yet to get one.
pub(super) fn given_name<'a>(editor: &'a Editor, words: &Words) -> Option<&'a str> {
    let untitled = say!("untitled");
    Some(editor.level().name.trim())
        .filter(|name| !name.is_empty() && ![words.spell(&untitled), untitled.in_english()].contains(&name.to_string()))
}

pub(super) fn save(commands: &mut Commands, editor: &Editor, how: Save) {
    let (mut original, revision) = (editor.original.clone(), editor.revision().clone());
    let errand = move |files: &mut Files| {
        original.save(&files.store, &revision, how)?;
        files.drafts.discard();
        Ok((original, revision))
    };
    await_disk(commands, errand, finish_saving);
}

fn finish_saving(
    In(saved): In<Result<(Original, Revision), SaveError>>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut warning: Local<Warning>,
) {
    warning.lower(&mut commands);
    match saved {
        Ok((original, revision)) => {
            let path = original.path().map(ToOwned::to_owned);
            commands
                .trigger(Toast::Note(say!("saved-as", path = path.clone().unwrap_or_default().display().to_string())));
            commands.run_system_cached_with(follow, path.as_deref().map(Into::into));
            (editor.original, editor.baseline) = (original, Some(revision));
            (editor.conflict, editor.open_step) = (false, None);
        }
        Err(SaveError::Conflict) => editor.conflict = true,
        Err(error) => warning.raise(&mut commands, say!("not-saved", error = error.phrase())),
    }
}

/// Takes the file's version. The draft is one undo away.
fn load_theirs(In(read): In<Result<Document, LevelError>>, mut commands: Commands, mut editor: ResMut<Editor>) {
    match read {
        Ok(document) => adopt(&mut editor, document),
        Err(error) => commands.trigger(Toast::Problem(error.headline())),
    }
}

/// Drops the unsaved work. It too is one undo away.
fn discard(mut commands: Commands, mut editor: ResMut<Editor>, mut confirmation: Confirmation, words: Res<Words>) {
    if !confirmation.is_given(say!("confirm-discard")) {
        return;
    }
    let new_level = blank(editor.level().puzzle.kind(), &words.spell(&say!("untitled"))).into_level();
    let revision = editor.baseline.clone().unwrap_or_else(|| Revision::new(new_level));
    editor.set(revision.clone(), None);
    editor.baseline = Some(revision);
    commands.trigger(Toast::Note(say!("discarded")));
}

fn adopt(editor: &mut Editor, document: Document) {
    editor.original.take_in(document);
    let theirs = editor.original.latest().revision().clone();
    editor.set(theirs.clone(), None);
    (editor.baseline, editor.conflict) = (Some(theirs), false);
}

fn take_in_changes(reloaded: On<Reloaded>, mut editor: ResMut<Editor>) {
    let (ours, theirs) = (editor.original.on_disk(), &reloaded.0);
    if ours.is_some_and(|ours| ours.bytes() == theirs.bytes()) {
        editor.conflict = false;
    } else if ours.is_some_and(|ours| ours.level() == theirs.level()) {
        // Only comments or layout have changed, and those go with any edit.
        editor.original.take_in(theirs.clone());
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

fn keep_draft(mut commands: Commands, editor: Res<Editor>) {
    if editor.is_edited() {
        let draft = Draft { revision: editor.revision().clone(), original: editor.original.clone() };
        save_drafts(&mut commands, |drafts| drafts.keep(draft));
    } else {
        save_drafts(&mut commands, Drafts::discard);
    }
}

/// Leaves any unsaved work among the drafts, where this game or another can take it up.
pub(super) fn close(mut commands: Commands, editor: Option<Res<Editor>>) {
    if let Some(editor) = editor {
        keep_draft(commands.reborrow(), editor);
        save_drafts(&mut commands, Drafts::close);
        commands.remove_resource::<Editor>();
    }
}
