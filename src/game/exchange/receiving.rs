//! Whatever is opened, dropped or pasted goes to play, and never to its answer.

use std::sync::Arc;

use bevy::prelude::*;

use super::importing::{OfferedExport, ask};
use crate::{
    game::{
        flow::{EditLevel, Menu, Open, PlayShelf, RequestWorked, Screen, Toast},
        input::{AddShortcuts, Chord},
        platform::{AskForFile, AskToPaste, Files, Pasted, await_disk},
        saves::Saver,
        ui::{clipped, is_typing},
    },
    level::LevelError,
    store::{Achievements, Export, Inbox, Incoming, Recent, Shelf},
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
            let why_not_stored = opened.as_ref().ok().and_then(|(shelf, _)| files.inbox.why_not_stored(&shelf.path));
            Arrival::Levels { opened: Box::new(opened), why_not_stored }
        }
    };
    await_disk(&mut commands, read, take_in);
}

enum Arrival {
    Levels { opened: Box<Result<(Shelf, Option<usize>), LevelError>>, why_not_stored: Option<Phrase> },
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
    In(opened): In<Result<(Shelf, Option<usize>), LevelError>>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    achievements: Res<Achievements>,
) {
    let (shelf, index) = match opened {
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
    if !shelf.is_own {
        let opened = Recent { path: shelf.path.to_string_lossy().into_owned(), name: shelf.about.name.clone() };
        commands.run_system_cached_with(remember, opened);
    }
    let faulty = shelf.errors().count();
    if faulty > 0 && index.is_none() {
        commands.trigger(Toast::Note(say!("pack-has-errors", count = faulty)));
    } else if shelf.is_pack() && !shelf.about.author.is_empty() && index.is_none() {
        commands.trigger(Toast::Note(say!("pack-was-by", author = clipped(&shelf.about.author, 60))));
    }
    match own_work(&shelf, index, &achievements).filter(|_| *screen == Screen::Editor) {
        Some(request) => commands.trigger(request),
        None => commands.trigger(PlayShelf(Arc::new(shelf), index)),
    }
}

/// A single level whose answer the player already knows can stay in the editor.
fn own_work(shelf: &Shelf, index: Option<usize>, achievements: &Achievements) -> Option<EditLevel> {
    let entry =
        &shelf.entries[index.or((!shelf.is_pack()).then_some(0)).filter(|&index| index < shelf.entries.len())?];
    let document = entry.read.as_ref().ok().filter(|document| achievements.of(&document.level().puzzle).is_open())?;
    Some(if Inbox::holds(&entry.path) {
        EditLevel::Copy(document.clone(), None)
    } else {
        EditLevel::Path(entry.path.clone())
    })
}

fn remember(In(opened): In<Recent>, mut saver: Saver<Achievements>) {
    saver.update(move |achievements| achievements.remember(opened.clone()));
}
