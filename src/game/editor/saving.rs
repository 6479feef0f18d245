//! Never losing work: saving, keeping the unsaved draft, and settling changes made elsewhere.

use bevy::prelude::*;

use super::{Editor, Step, blank};
use crate::{
    game::{
        GameSystems, Screen,
        follow::{Reloaded, follow},
        saves::{Disk, SavedDrafts},
        toast::{Confirmation, Toast, Warning},
    },
    level::{Document, Revision},
    store::{Draft, Save, SaveError},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (take_in_changes, keep_draft.run_if(resource_exists_and_changed::<Editor>)).chain();
    app.add_systems(Update, systems.run_if(in_state(Screen::Editor)).in_set(GameSystems::React));
    app.add_systems(OnExit(Screen::Editor), (end_step, keep_draft).chain());
    app.add_systems(OnEnter(Screen::Select), close);
}

pub(super) fn save(
    In(how): In<Save>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    disk: Res<Disk>,
    mut warning: Local<Warning>,
) {
    let revision = editor.revision().clone();
    warning.lower(&mut commands);
    match editor.original.save(&disk, &revision, how) {
        Ok(()) => {
            let path = editor.original.path().map(ToOwned::to_owned);
            commands.trigger(Toast::Note(format!("Saved as {}", path.clone().unwrap_or_default().display())));
            commands.run_system_cached_with(follow, path);
            (editor.baseline, editor.conflict, editor.open_step) = (Some(revision), false, None);
        }
        Err(SaveError::Conflict) => editor.conflict = true,
        Err(error) => {
            warning.raise(
                &mut commands,
                format!("Not saved: {error}. No file was changed, and your draft is still here."),
            );
        }
    }
}

/// Takes the file's version. The draft is one undo away.
pub(super) fn load_theirs(mut commands: Commands, mut editor: ResMut<Editor>, disk: Res<Disk>) {
    match editor.original.path().map(|path| disk.read_level(path)) {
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
    let kind = editor.level().puzzle.kind();
    let revision = editor.baseline.clone().unwrap_or_else(|| Revision::new(blank(kind, "Untitled").into_level()));
    editor.set(revision.clone(), None);
    editor.baseline = Some(revision);
    commands.trigger(Toast::Note("Changes discarded. Undo brings them back.".into()));
}

fn adopt(editor: &mut Editor, document: Document) {
    editor.original.take_in(document);
    let theirs = editor.original.latest().revision().clone();
    editor.set(theirs.clone(), None);
    (editor.baseline, editor.conflict) = (Some(theirs), false);
}

fn take_in_changes(mut reloaded: MessageReader<Reloaded>, mut editor: ResMut<Editor>) {
    let Some(Reloaded(theirs)) = reloaded.read().last().filter(|_| editor.original.path().is_some()) else { return };
    let ours = editor.original.on_disk();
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

fn keep_draft(mut commands: Commands, editor: Res<Editor>, mut drafts: ResMut<SavedDrafts>) {
    if editor.open_step == Some(Step::Stroke) {
        return;
    }
    let written = if editor.is_edited() {
        drafts.keep(Draft { revision: editor.revision().clone(), original: editor.original.clone() })
    } else {
        drafts.discard();
        drafts.write()
    };
    drafts.tell(&mut commands, written);
}

/// Leaves any unsaved work among the drafts, where this game or another can take it up.
pub(super) fn close(world: &mut World) -> Result {
    if world.contains_resource::<Editor>() {
        world.run_system_cached(end_step)?;
        world.run_system_cached(keep_draft)?;
        world.resource_mut::<SavedDrafts>().close();
        world.remove_resource::<Editor>();
    }
    Ok(())
}
