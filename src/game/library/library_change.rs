//! Making a change to My levels, and undoing it.

use std::path::PathBuf;

use bevy::prelude::*;

use super::listing::{Listing, apply_listing};
use crate::{
    game::{
        flow::{RequestWorked, Screen, ShownPack, Toast},
        input::{AddShortcuts, Chord},
        platform::{Files, await_disk},
        saves::save_drafts,
    },
    store::{LibraryChange, LibraryChangeError, UndoLog},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UndoStack>().add_observer(change_library).add_observer(move_level);
    app.add_observer(undo_last_change).add_shortcuts([(Undo, Chord::Command('z'))]);
    // A new pack is about to get a level. Undo would then refuse to remove the pack, so that undo step is dropped.
    app.add_systems(OnEnter(Screen::Editor), |mut stack: ResMut<UndoStack>| {
        stack.0.retain(|change| !change.is_new_pack)
    });
}

#[derive(Event, Clone)]
pub(super) struct ChangeLibrary(pub LibraryChange);

/// Undoes the latest change to My levels.
#[derive(Event, Clone, Debug)]
pub(super) struct Undo;

/// Moves the level in this file to another index in its pack.
#[derive(Event, Clone)]
pub(super) struct MoveLevel(pub PathBuf, pub usize);

/// Files and folders have new paths.
#[derive(Event)]
pub(super) struct PathsChanged(pub UndoLog);

#[derive(Resource, Default)]
pub(super) struct UndoStack(Vec<UndoEntry>);

struct UndoEntry {
    undo_log: UndoLog,
    /// The text of the button that undoes this change.
    caption: Phrase,
    is_new_pack: bool,
}

impl UndoStack {
    pub fn next_caption(&self) -> Option<&Phrase> {
        self.0.last().map(|change| &change.caption)
    }
}

fn move_level(request: On<MoveLevel>, mut commands: Commands, listing: If<Res<Listing>>) {
    let MoveLevel(path, to) = request.clone();
    if let Some((collection, Some(from))) = listing.find(&path).filter(|(collection, _)| to < collection.entries.len())
    {
        commands.trigger(ChangeLibrary(LibraryChange::Reorder { collection: collection.clone(), from, to }));
    }
}

/// The result of a change, the contents of My levels after the change, and the pack to show.
type Outcome = (Result<UndoLog, LibraryChangeError>, Listing, Option<PathBuf>);

/// `shown` is the pack that is shown. It stays shown even if the change gives it a new path.
fn read_outcome(files: &mut Files, result: Result<UndoLog, LibraryChangeError>, mut shown: Option<PathBuf>) -> Outcome {
    if let Ok(undo_log) = &result {
        files.drafts.follow_moves();
        shown = shown.map(|path| undo_log.new_path(&path));
    }
    (result, Listing::read(files, shown.as_deref()), shown)
}

fn change_library(request: On<ChangeLibrary>, mut commands: Commands, pack: Res<ShownPack>) {
    let (change, mut shown) = (request.0.clone(), pack.0.clone());
    let task = move |files: &mut Files| {
        let result = files.store.change_library(&change);
        if let (LibraryChange::NewPack(_) | LibraryChange::Unpack(_), Ok((created, _))) = (&change, &result) {
            shown = Some(created.clone());
        }
        (read_outcome(files, result.map(|(_, undo_log)| undo_log), shown), change)
    };
    await_disk(&mut commands, task, finish_change);
}

fn finish_change(
    In((outcome, change)): In<(Outcome, LibraryChange)>,
    mut commands: Commands,
    mut stack: ResMut<UndoStack>,
) {
    if let Ok(undo_log) = &outcome.0 {
        let caption = match change {
            LibraryChange::NewPack(_) => say!("undo-new-pack"),
            LibraryChange::Describe(..) | LibraryChange::Rename(..) => say!("undo-rename"),
            LibraryChange::Keep(..) | LibraryChange::Duplicate(..) => say!("undo-duplicate"),
            LibraryChange::Update(_) => say!("undo"),
            LibraryChange::Unpack(_) => say!("undo-unpack"),
            LibraryChange::Delete(_) | LibraryChange::DeleteReceived(_) => say!("undo-delete"),
            LibraryChange::Restore(_) => say!("undo-restore"),
            LibraryChange::Reorder { .. } | LibraryChange::Move(..) => say!("undo-move"),
        };
        // These changes remove an item from the page, so a note says what happened.
        match change {
            LibraryChange::Delete(_) | LibraryChange::DeleteReceived(_) => {
                commands.trigger(Toast::Note(say!("deleted")))
            }
            LibraryChange::Restore(_) => commands.trigger(Toast::Note(say!("restored"))),
            LibraryChange::Move(..) => commands.trigger(Toast::Note(say!("moved"))),
            _ => commands.trigger(RequestWorked),
        }
        stack.0.push(UndoEntry {
            undo_log: undo_log.clone(),
            caption,
            is_new_pack: matches!(change, LibraryChange::NewPack(_)),
        });
    }
    commands.run_system_cached_with(show_outcome, outcome);
}

fn undo_last_change(_: On<Undo>, mut commands: Commands, stack: Res<UndoStack>, pack: Res<ShownPack>) {
    if let Some(change) = stack.0.last() {
        let (undo_log, shown) = (change.undo_log.clone(), pack.0.clone());
        let task = move |files: &mut Files| {
            let result = files.store.undo(&undo_log);
            read_outcome(files, result, shown)
        };
        await_disk(&mut commands, task, finish_undoing);
    }
}

/// An undo that failed with an I/O error, such as a full disk, can be tried again. An undo whose files have changed can
/// never work, so it is dropped.
fn finish_undoing(In(outcome): In<Outcome>, mut commands: Commands, mut stack: ResMut<UndoStack>) {
    if outcome.0.is_ok() {
        commands.trigger(Toast::Note(say!("undone")));
    }
    if !matches!(outcome.0, Err(LibraryChangeError::Io(_))) {
        stack.0.pop();
    }
    commands.run_system_cached_with(show_outcome, outcome);
}

fn show_outcome(In((result, listing, shown)): In<Outcome>, mut commands: Commands, mut pack: ResMut<ShownPack>) {
    match result {
        Ok(undo_log) => commands.trigger(PathsChanged(undo_log)),
        Err(error) => commands.trigger(Toast::Failure(say!("not-done", error = error.phrase()))),
    }
    pack.set_if_neq(ShownPack(shown.clone()));
    save_drafts(&mut commands, |_| {});
    commands.run_system_cached_with(apply_listing, (listing, shown));
}
