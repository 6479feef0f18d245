//! Keep copies a level or a pack into My levels. If the player has another version of the pack, Keep offers to update it.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{
        flow::{EndedPack, Keep, Kept, Menu, Screen, ShowPack, Toast},
        input::{AddShortcuts, Chord, DefaultFocus},
        platform::{Files, await_disk, forget},
        saves::Saver,
        ui::{
            BODY, MUTED, Primary, SMALL, TEXT, button, clipped, column, each, form, label, menu_page, spread, text,
            wrapping_row,
        },
    },
    store::{LevelChange, LevelCollection, LibraryChange, LibraryChangeError, PackUpdate, PlayerProgress},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep_or_offer_update).add_observer(update_or_keep_both);
    app.add_observer(show_copy.run_if(in_state(Screen::Library).or_eager(resource_exists::<EndedPack>)));
    app.add_shortcuts([(UpdateAction::Update, Chord::Char('u')), (UpdateAction::KeepBoth, Chord::Char('k'))]);
    app.add_systems(OnEnter(Menu::UpdatePack), spawn_offer).add_systems(OnExit(Menu::UpdatePack), forget::<Offer>);
}

#[derive(Event, Clone, Copy, Debug)]
enum UpdateAction {
    Update,
    KeepBoth,
}

#[derive(Resource)]
struct Offer(PackUpdate);

enum Outcome {
    /// With a note for the player, and the update that was made, if any.
    Kept(Kept, Phrase, Option<PackUpdate>),
    Offer(PackUpdate),
}

/// The collection is copied as its file is now. If My levels already has such a copy, no second copy is made.
fn keep_or_offer_update(request: On<Keep>, mut commands: Commands) {
    let given = request.0.clone();
    let task = move |files: &mut Files| {
        let given = files.inbox.read_again(given);
        if let Some(path) = files.store.kept_copy_of(&given) {
            let (copy, index) = files.store.open_collection(&path)?;
            let note = say!("kept-before", name = clipped(&given.about.name, 40));
            return Ok(Outcome::Kept(Kept { copy: Arc::new(copy), index }, note, None));
        }
        files.store.update_for(&given).map_or_else(|| keep(files, given, None), |update| Ok(Outcome::Offer(update)))
    };
    await_disk(&mut commands, task, show_outcome);
}

fn update_or_keep_both(action: On<UpdateAction>, mut commands: Commands, offer: If<Res<Offer>>) {
    let Offer(update) = &**offer;
    let (given, update) = (update.given.clone(), matches!(*action, UpdateAction::Update).then(|| update.clone()));
    commands.set_state(Menu::None);
    await_disk(&mut commands, |files| keep(files, given, update), show_outcome);
}

fn keep(
    files: &mut Files,
    given: Arc<LevelCollection>,
    update: Option<PackUpdate>,
) -> Result<Outcome, LibraryChangeError> {
    let name = given.about.name.clone();
    let (note, change) = match update.clone() {
        Some(update) => (say!("pack-updated", name = clipped(&name, 40)), LibraryChange::Update(update)),
        None => (say!("kept", name = clipped(&name, 40)), LibraryChange::Keep(given, name)),
    };
    let (copy, index) = files.store.open_collection(&files.store.change_library(&change)?.0)?;
    Ok(Outcome::Kept(Kept { copy: Arc::new(copy), index }, note, update))
}

fn show_outcome(
    In(outcome): In<Result<Outcome, LibraryChangeError>>,
    mut commands: Commands,
    mut saver: Saver<PlayerProgress>,
) {
    match outcome {
        Ok(Outcome::Kept(kept, note, update)) => {
            if let Some(update) = update {
                saver.update(move |progress| {
                    for (level, change) in update.changes().into_iter().filter(|&(_, it)| it != LevelChange::Removed) {
                        progress.note_update(&level.puzzle, change);
                    }
                });
            }
            commands.trigger(Toast::Note(note));
            commands.trigger(kept);
        }
        Ok(Outcome::Offer(update)) => {
            commands.insert_resource(Offer(update));
            commands.set_state(Menu::UpdatePack);
        }
        Err(error) => commands.trigger(Toast::Failure(say!("not-done", error = error.phrase()))),
    }
}

fn show_copy(kept: On<Kept>, mut commands: Commands) {
    commands.trigger(ShowPack(kept.copy.path.clone()));
}

pub(super) fn change_phrase(change: LevelChange) -> Phrase {
    match change {
        LevelChange::New => say!("level-is-new"),
        LevelChange::Changed => say!("level-is-changed"),
        LevelChange::Removed => say!("level-is-removed"),
    }
}

fn spawn_offer(mut commands: Commands, offer: Res<Offer>) {
    let changes = offer.0.changes();
    let lines = changes.iter().map(|&(level, change)| {
        (spread(), children![label(clipped(&level.name, 28), SMALL, TEXT), label(change_phrase(change), SMALL, MUTED)])
    });
    let buttons = children![
        (button(UpdateAction::Update, say!("update-pack")), Primary, DefaultFocus),
        button(UpdateAction::KeepBoth, say!("keep-both")),
    ];
    let contents = children![
        text(
            say!("has-other-version", name = clipped(&offer.0.kept.about.name, 40), changes = changes.len()),
            BODY,
            TEXT
        ),
        (wrapping_row(2), buttons),
        text(say!("about-update"), SMALL, MUTED),
        (column(1), each(lines)),
    ];
    commands.spawn(menu_page(Menu::UpdatePack, say!("keep"), children![(form(4), contents)]));
}
