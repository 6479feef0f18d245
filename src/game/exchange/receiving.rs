//! Handling a file or a text that is opened, dropped or pasted. A level opens for play, so that the editor never shows
//! a solution that the player does not know yet.

use std::sync::Arc;

use bevy::prelude::*;

use super::importing::{OfferedExport, ask_what_to_import};
use crate::{
    game::{
        flow::{EditLevel, Menu, Open, PlayCollection, RequestWorked, Screen, Toast},
        input::{AddShortcuts, Chord},
        platform::{AskForFile, AskToPaste, Files, Pasted, await_disk},
        saves::Saver,
        ui::{clipped, is_typing},
    },
    level::LevelError,
    store::{Export, Inbox, Incoming, LevelCollection, PlayerProgress, Recent},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    // The editor handles a paste itself, because the text may be a region of a field.
    let is_for_play = not(is_typing).and_then(not(in_state(Screen::Editor).and_then(in_state(Menu::None))));
    app.add_shortcut_for_all_screens(AskForFile, Chord::Command('o'));
    app.add_shortcut_for_all_screens(AskToPaste, Chord::Command('v'));
    app.add_observer(read_incoming).add_observer(open_pasted.run_if(is_for_play));
}

fn open_pasted(pasted: On<Pasted>, mut commands: Commands) {
    commands.trigger(Open(Incoming::pasted(&pasted.0)));
}

fn read_incoming(request: On<Open>, mut commands: Commands) {
    let incoming = request.0.clone();
    let read = move |files: &mut Files| match Export::read(&files.store, &incoming) {
        Some(export) => Received::Export(export.map(OfferedExport::new)),
        None => {
            let opened = files.inbox.open(&incoming);
            let why_not_stored =
                opened.as_ref().ok().and_then(|(collection, _)| files.inbox.why_not_stored(&collection.path));
            Received::Levels { opened: Box::new(opened), why_not_stored }
        }
    };
    await_disk(&mut commands, read, handle_received);
}

enum Received {
    Levels { opened: Box<Result<(LevelCollection, Option<usize>), LevelError>>, why_not_stored: Option<Phrase> },
    Export(Result<OfferedExport, Phrase>),
}

fn handle_received(In(received): In<Received>, mut commands: Commands, screen: Res<State<Screen>>) {
    match received {
        Received::Levels { opened, why_not_stored } => {
            if let Some(error) = why_not_stored {
                commands.trigger(Toast::Problem(say!("received-not-stored", error)));
            }
            commands.run_system_cached_with(open_levels, *opened);
        }
        Received::Export(offered) => {
            if *screen == Screen::Loading {
                commands.set_state(Screen::Title);
            }
            commands.run_system_cached_with(ask_what_to_import, offered);
        }
    }
}

fn open_levels(
    In(opened): In<Result<(LevelCollection, Option<usize>), LevelError>>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    progress: Res<PlayerProgress>,
) {
    let (collection, index) = match opened {
        Ok(opened) => opened,
        Err(error) => {
            if *screen == Screen::Loading {
                commands.set_state(Screen::Title);
            }
            return commands.trigger(Toast::Failure(say!("not-opened", error = error.headline())));
        }
    };
    commands.trigger(RequestWorked);
    commands.set_state_if_different(Menu::None);
    if !collection.is_own {
        let opened =
            Recent { path: collection.path.to_string_lossy().into_owned(), name: collection.about.name.clone() };
        commands.run_system_cached_with(add_to_recent, opened);
    }
    let error_count = collection.errors().count();
    if error_count > 0 && index.is_none() {
        commands.trigger(Toast::Note(say!("pack-has-errors", count = error_count)));
    } else if collection.is_pack() && !collection.about.author.is_empty() && index.is_none() {
        commands.trigger(Toast::Note(say!("pack-was-by", author = clipped(&collection.about.author, 60))));
    }
    match edit_request(&collection, index, &progress).filter(|_| *screen == Screen::Editor) {
        Some(request) => commands.trigger(request),
        None => commands.trigger(PlayCollection(Arc::new(collection), index)),
    }
}

/// The request to open a single level in the editor. `None` for a whole pack, or if the player does not know the
/// level's solution yet.
fn edit_request(collection: &LevelCollection, index: Option<usize>, progress: &PlayerProgress) -> Option<EditLevel> {
    let entry = &collection.entries
        [index.or((!collection.is_pack()).then_some(0)).filter(|&index| index < collection.entries.len())?];
    let document =
        entry.read.as_ref().ok().filter(|document| progress.of(&document.level().puzzle).is_answer_known())?;
    Some(if Inbox::holds(&entry.path) {
        EditLevel::Copy(document.clone(), None)
    } else {
        EditLevel::Path(entry.path.clone())
    })
}

fn add_to_recent(In(opened): In<Recent>, mut saver: Saver<PlayerProgress>) {
    saver.update(move |progress| progress.remember(opened.clone()));
}
