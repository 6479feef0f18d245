//! Whatever is opened, dropped or pasted goes to play, and never to its answer.

use std::sync::Arc;

use bevy::prelude::*;

use super::exporting::{ImportResult, add_files, finish_importing};
use crate::{
    game::{
        flow::{EditLevel, Menu, Open, PlayLevel, Screen, Toast},
        input::Action,
        platform::{AskForFile, AskToPaste, Files, Pasted, await_disk, use_disk},
        saves::Saver,
        ui::{clipped, is_typing},
    },
    level::LevelError,
    store::{Achievements, Export, Inbox, Incoming, Recent, Shelf},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    // The editor first sees whether a paste is a piece of a field.
    let is_for_play = not(is_typing).and_then(not(in_state(Screen::Editor).and_then(in_state(Menu::None))));
    app.add_observer(respond).add_observer(open).add_observer(open_pasted.run_if(is_for_play));
}

fn respond(action: On<Action>, mut commands: Commands) {
    match *action {
        Action::Open => commands.trigger(AskForFile),
        Action::Paste => commands.trigger(AskToPaste),
        _ => {}
    }
}

fn open_pasted(pasted: On<Pasted>, mut commands: Commands) {
    commands.trigger(Open(Incoming::pasted(&pasted.0)));
}

fn open(request: On<Open>, mut commands: Commands) {
    let incoming = request.0.clone();
    let read = move |files: &mut Files| match Export::read(&files.store, &incoming) {
        Some(export) => Arrival::Export(Box::new(export.and_then(|export| add_files(files, export)))),
        None => Arrival::Levels(Box::new(files.inbox.open(&incoming))),
    };
    await_disk(&mut commands, read, take_in);
}

enum Arrival {
    Levels(Box<Result<(Shelf, Option<usize>), LevelError>>),
    Export(Box<ImportResult>),
}

fn take_in(In(arrival): In<Arrival>, mut commands: Commands, screen: Res<State<Screen>>) {
    match arrival {
        Arrival::Levels(opened) => commands.run_system_cached_with(begin, *opened),
        Arrival::Export(imported) => {
            commands.run_system_cached_with(finish_importing, *imported);
            // The title is made anew, with the stars that have come.
            if matches!(screen.get(), Screen::Loading | Screen::Title) {
                commands.set_state(Screen::Title);
            }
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
            return commands.trigger(Toast::Problem(say!("not-opened", error = error.headline())));
        }
    };
    commands.set_state_if_neq(Menu::None);
    if !shelf.is_own {
        let opened = Recent { path: shelf.path.to_string_lossy().into_owned(), name: shelf.about.name.clone() };
        commands.run_system_cached_with(remember, opened);
        commands.run_system_cached(drop_forgotten);
    }
    let faulty = shelf.errors().count();
    if faulty > 0 && index.is_none() {
        commands.trigger(Toast::Note(say!("pack-has-errors", count = faulty)));
    } else if shelf.is_pack() && !shelf.about.author.is_empty() && index.is_none() {
        commands.trigger(Toast::Note(say!("pack-was-by", author = clipped(&shelf.about.author, 60))));
    }
    match own_work(&shelf, index, &achievements).filter(|_| *screen == Screen::Editor) {
        Some(request) => commands.trigger(request),
        None => commands.trigger(PlayLevel::Shelved(Arc::new(shelf), index)),
    }
}

/// A single level whose answer the player already knows can stay in the editor.
fn own_work(shelf: &Shelf, index: Option<usize>, achievements: &Achievements) -> Option<EditLevel> {
    let entry =
        &shelf.entries[index.or((!shelf.is_pack()).then_some(0)).filter(|&index| index < shelf.entries.len())?];
    let document = entry.read.as_ref().ok().filter(|document| achievements.of(&document.level().puzzle).is_open())?;
    Some(if Inbox::holds(&entry.path) {
        EditLevel::Copy(document.clone())
    } else {
        EditLevel::Path(entry.path.clone())
    })
}

fn remember(In(opened): In<Recent>, mut saver: Saver<Achievements>) {
    saver.update(move |achievements| achievements.remember(opened.clone()));
}

/// By the list as it is stored, which has what other copies of the game have opened too.
fn drop_forgotten(mut commands: Commands) {
    use_disk(&mut commands, |files: &mut Files| files.inbox.keep_only(files.progress.get().recent()), |_: In<()>| {});
}
