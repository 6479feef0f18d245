//! Whatever is opened, dropped or pasted goes to play, and never to its answer.

use std::sync::Arc;

use bevy::prelude::*;

use super::importing::{OfferedExport, ask};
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
    // The editor first sees whether a paste is a piece of a field.
    let is_for_play = not(is_typing).and_then(not(in_state(Screen::Editor).and_then(in_state(Menu::None))));
    app.add_shortcut_for_all_screens(AskForFile, Chord::Command('o'));
    app.add_shortcut_for_all_screens(AskToPaste, Chord::Command('v'));
    app.add_observer(open).add_observer(open_pasted.run_if(is_for_play));
}

fn open_pasted(pasted: On<Pasted>, mut commands: Commands) {
    commands.trigger(Open(Incoming::pasted(&pasted.0)));
}

fn open(request: On<Open>, mut commands: Commands) {
    let incoming = request.0.clone();
    let read = move |files: &mut Files| match Export::read(&files.store, &incoming) {
        Some(export) => Arrival::Export(export.map(OfferedExport::new)),
        None => {
            let opened = files.inbox.open(&incoming);
            let why_not_stored =
                opened.as_ref().ok().and_then(|(collection, _)| files.inbox.why_not_stored(&collection.path));
            Arrival::Levels { opened: Box::new(opened), why_not_stored }
        }
    };
    await_disk(&mut commands, read, take_in);
}

enum Arrival {
    Levels { opened: Box<Result<(LevelCollection, Option<usize>), LevelError>>, why_not_stored: Option<Phrase> },
    Export(Result<OfferedExport, Phrase>),
}

fn take_in(In(arrival): In<Arrival>, mut commands: Commands, screen: Res<State<Screen>>) {
    match arrival {
        Arrival::Levels { opened, why_not_stored } => {
            if let Some(error) = why_not_stored {
                commands.trigger(Toast::Problem(say!("received-not-stored", error)));
            }
            commands.run_system_cached_with(begin, *opened);
        }
        Arrival::Export(offered) => {
            if *screen == Screen::Loading {
                commands.set_state(Screen::Title);
            }
            commands.run_system_cached_with(ask, offered);
        }
    }
}

fn begin(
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
        commands.run_system_cached_with(remember, opened);
    }
    let faulty = collection.errors().count();
    if faulty > 0 && index.is_none() {
        commands.trigger(Toast::Note(say!("pack-has-errors", count = faulty)));
    } else if collection.is_pack() && !collection.about.author.is_empty() && index.is_none() {
        commands.trigger(Toast::Note(say!("pack-was-by", author = clipped(&collection.about.author, 60))));
    }
    match own_work(&collection, index, &progress).filter(|_| *screen == Screen::Editor) {
        Some(request) => commands.trigger(request),
        None => commands.trigger(PlayCollection(Arc::new(collection), index)),
    }
}

/// A single level whose answer the player already knows can stay in the editor.
fn own_work(collection: &LevelCollection, index: Option<usize>, progress: &PlayerProgress) -> Option<EditLevel> {
    let entry = &collection.entries
        [index.or((!collection.is_pack()).then_some(0)).filter(|&index| index < collection.entries.len())?];
    let document = entry.read.as_ref().ok().filter(|document| progress.of(&document.level().puzzle).is_open())?;
    Some(if Inbox::holds(&entry.path) {
        EditLevel::Copy(document.clone(), None)
    } else {
        EditLevel::Path(entry.path.clone())
    })
}

fn remember(In(opened): In<Recent>, mut saver: Saver<PlayerProgress>) {
    saver.update(move |progress| progress.remember(opened.clone()));
}
