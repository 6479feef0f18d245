//! Making a change to My levels, and undoing it.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::listing::{Listing, take_in};
use crate::{
    game::{
        flow::{Keep, Kept, RequestWorked, Screen, ShowPack, ShownPack, Toast},
        input::{AddShortcuts, Chord},
        platform::{Files, await_disk},
        saves::save_drafts,
        ui::clipped,
    },
    store::{Reversal, Shelf, TidyError, Tidying},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UndoStack>().add_observer(tidy).add_observer(move_level).add_observer(keep);
    app.add_observer(undo).add_shortcuts([(Undo, Chord::Command('z'))]);
    app.add_observer(show_copy.run_if(in_state(Screen::Library)));
    // A new pack is about to get a level, and undo would then refuse to take it away.
    app.add_systems(OnEnter(Screen::Editor), |mut stack: ResMut<UndoStack>| {
        stack.0.retain(|change| !change.is_new_pack)
    });
}

#[derive(Event, Clone)]
pub(super) struct Tidy(pub Tidying);

/// Undoes the latest change to My levels.
#[derive(Event, Clone, Debug)]
pub(super) struct Undo;

/// Gives the level in this file another place in its pack.
#[derive(Event, Clone)]
pub(super) struct MoveLevel(pub PathBuf, pub usize);

/// Files and folders have new paths.
#[derive(Event)]
pub(super) struct PathsChanged(pub Reversal);

#[derive(Resource, Default)]
pub(super) struct UndoStack(Vec<Change>);

struct Change {
    reversal: Reversal,
    /// What the button that undoes it reads.
    caption: Phrase,
    is_new_pack: bool,
}

impl UndoStack {
    pub fn next(&self) -> Option<&Phrase> {
        self.0.last().map(|change| &change.caption)
    }
}

fn move_level(request: On<MoveLevel>, mut commands: Commands, listing: If<Res<Listing>>) {
    let MoveLevel(path, to) = request.clone();
    if let Some((shelf, Some(from))) = listing.find(&path).filter(|(shelf, _)| to < shelf.entries.len()) {
        commands.trigger(Tidy(Tidying::Reorder { shelf: shelf.clone(), from, to }));
    }
}

/// Where things went, and what My levels holds afterwards.
type Outcome = (Result<Reversal, TidyError>, Listing, Option<PathBuf>);

/// `shown` is the pack to stay on, wherever that goes.
fn outcome(files: &mut Files, result: Result<Reversal, TidyError>, mut shown: Option<PathBuf>) -> Outcome {
    if let Ok(reversal) = &result {
        files.drafts.follow_moves();
        shown = shown.map(|path| reversal.new_path(&path));
    }
    (result, Listing::read(files, shown.as_deref()), shown)
}

fn tidy(request: On<Tidy>, mut commands: Commands, pack: Res<ShownPack>) {
    let (change, mut shown) = (request.0.clone(), pack.0.clone());
    let errand = move |files: &mut Files| {
        let result = files.store.tidy(&change);
        if let (Tidying::NewPack(_) | Tidying::Unpack(_), Ok((made, _))) = (&change, &result) {
            shown = Some(made.clone());
        }
        (outcome(files, result.map(|(_, reversal)| reversal), shown), change)
    };
    await_disk(&mut commands, errand, finish_tidying);
}

fn finish_tidying(In((outcome, change)): In<(Outcome, Tidying)>, mut commands: Commands, mut stack: ResMut<UndoStack>) {
    if let Ok(reversal) = &outcome.0 {
        let caption = match change {
            Tidying::NewPack(_) => say!("undo-new-pack"),
            Tidying::Describe(..) | Tidying::Rename(..) => say!("undo-rename"),
            Tidying::Keep(..) | Tidying::Duplicate(..) => say!("undo-duplicate"),
            Tidying::Unpack(_) => say!("undo-unpack"),
            Tidying::Delete(_) | Tidying::DeleteReceived(_) => say!("undo-delete"),
            Tidying::Restore(_) => say!("undo-restore"),
            Tidying::Reorder { .. } | Tidying::Move(..) => say!("undo-move"),
        };
        // These take something off the page.
        match change {
            Tidying::Delete(_) | Tidying::DeleteReceived(_) => commands.trigger(Toast::Note(say!("deleted"))),
            Tidying::Restore(_) => commands.trigger(Toast::Note(say!("restored"))),
            Tidying::Move(..) => commands.trigger(Toast::Note(say!("moved"))),
            _ => commands.trigger(RequestWorked),
        }
        stack.0.push(Change {
            reversal: reversal.clone(),
            caption,
            is_new_pack: matches!(change, Tidying::NewPack(_)),
        });
    }
    commands.run_system_cached_with(show_outcome, outcome);
}

fn undo(_: On<Undo>, mut commands: Commands, stack: Res<UndoStack>, pack: Res<ShownPack>) {
    if let Some(change) = stack.0.last() {
        let (reversal, shown) = (change.reversal.clone(), pack.0.clone());
        let errand = move |files: &mut Files| {
            let result = files.store.undo(&reversal);
            outcome(files, result, shown)
        };
        await_disk(&mut commands, errand, finish_undoing);
    }
}

/// An undo that found no room can be tried again. One whose files have changed never can.
fn finish_undoing(In(outcome): In<Outcome>, mut commands: Commands, mut stack: ResMut<UndoStack>) {
    if outcome.0.is_ok() {
        commands.trigger(Toast::Note(say!("undone")));
    }
    if !matches!(outcome.0, Err(TidyError::Io(_))) {
        stack.0.pop();
    }
    commands.run_system_cached_with(show_outcome, outcome);
}

fn show_outcome(In((result, listing, shown)): In<Outcome>, mut commands: Commands, mut pack: ResMut<ShownPack>) {
    match result {
        Ok(reversal) => commands.trigger(PathsChanged(reversal)),
        Err(error) => commands.trigger(Toast::Failure(say!("not-done", error = error.phrase()))),
    }
    pack.set_if_neq(ShownPack(shown.clone()));
    save_drafts(&mut commands, |_| {});
    commands.run_system_cached_with(take_in, (listing, shown));
}

/// It keeps what the file holds now, and makes no second copy of what is already there.
fn keep(request: On<Keep>, mut commands: Commands) {
    let given = request.0.clone();
    let errand = move |files: &mut Files| {
        let given = files.inbox.read_again(given);
        let name = given.about.name.clone();
        let (path, note) = match files.store.kept_copy_of(&given) {
            Some(path) => (path, say!("kept-before", name = clipped(&name, 40))),
            None => (files.store.tidy(&Tidying::Keep(given, name.clone()))?.0, say!("kept", name = clipped(&name, 40))),
        };
        Ok((files.store.open_shelf(&path)?, note))
    };
    await_disk(&mut commands, errand, finish_keeping);
}

fn finish_keeping(In(kept): In<Result<((Shelf, Option<usize>), Phrase), TidyError>>, mut commands: Commands) {
    match kept {
        Ok(((copy, index), note)) => {
            commands.trigger(Toast::Note(note));
            commands.trigger(Kept { copy: Arc::new(copy), index });
        }
        Err(error) => commands.trigger(Toast::Failure(say!("not-done", error = error.phrase()))),
    }
}

fn show_copy(kept: On<Kept>, mut commands: Commands) {
    commands.trigger(ShowPack(kept.copy.path.clone()));
}
