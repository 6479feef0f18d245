//! Playing the levels of a shelf: where to start, where to go on, and keeping what was given.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{Session, bookmarks::note_bookmark, is_playing, panels::edit_words};
use crate::{
    game::{
        flow::{EndedPack, GameSystems, Keep, Kept, Origin, PlayLevel, Screen, ShowPack},
        input::Action,
        platform::{Files, Followed, await_disk, follow},
        ui::Widgets,
    },
    level::LevelError,
    store::{Achievements, Bookmark, Inbox, Incoming, Shelf},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep.run_if(is_playing)).add_observer(go_over_to_copy.run_if(is_playing));
    app.add_systems(Update, offer_buttons.run_if(is_playing).in_set(GameSystems::Describe));
}

/// A pack with nothing to play is shown, with its errors.
pub(super) fn play(
    In((shelf, index)): In<(Arc<Shelf>, Option<usize>)>,
    mut commands: Commands,
    achievements: Res<Achievements>,
) {
    let index = index.or_else(|| achievements.next_on(&shelf)).or(shelf.levels().next().map(|(first, _)| first));
    match index.and_then(|index| Some((shelf.entries[index].level()?.clone(), index))) {
        Some((level, index)) => commands.trigger(PlayLevel::Given(level, Origin::Shelf(shelf, index))),
        None => commands.trigger(ShowPack(shelf.path.clone())),
    }
}

/// An own level's file leads to its shelf too, and still to that level after it is edited.
pub(super) fn bookmark(shelf: &Shelf, index: usize, achievements: &Achievements) -> Bookmark {
    let path = if shelf.is_own { &shelf.entries[index].path } else { &shelf.path };
    let has_more = shelf.is_pack()
        && shelf.levels().any(|(other, level)| other != index && !achievements.is_solved(&level.puzzle));
    let path = path.to_string_lossy().into_owned();
    if has_more { Bookmark::InPack(path) } else { Bookmark::File(path) }
}

/// The level last played, or its pack's next once it is solved. It may have been renamed or moved among
/// the player's own levels since.
pub(super) fn find_again(files: &mut Files, path: PathBuf) -> Result<PlayLevel, LevelError> {
    let opened = files.inbox.open(&Incoming::Path(path));
    let last_played_on = |shelf: &Shelf| files.progress.get().last_played_on(shelf);
    let (shelf, index) = opened.or_else(|error| {
        let own = files.store.own_shelves().into_iter();
        own.map(|shelf| (shelf, None)).find(|(shelf, _)| last_played_on(shelf).is_some()).ok_or(error)
    })?;
    let index = index.or_else(|| last_played_on(&shelf));
    let is_behind = |&index: &usize| {
        shelf.entries[index].level().is_some_and(|level| files.progress.get().is_solved(&level.puzzle))
    };
    let index = index.filter(|index| !(shelf.is_pack() && is_behind(index)));
    Ok(PlayLevel::Shelved(Arc::new(shelf), index))
}

/// The game's own copy of a link is nobody's to change.
pub(super) fn followed(session: &Session) -> Option<Followed> {
    let entry = session.entry().filter(|entry| !Inbox::holds(&entry.path))?;
    Some(Followed { path: entry.path.clone(), place_in_file: entry.place_in_file })
}

/// The shelf is read again first, since a designer may be at work on it.
pub(super) fn go_on(commands: &mut Commands, shelf: Arc<Shelf>, index: usize) {
    let find_next = move |files: &mut Files| {
        let present = &shelf.entries[index];
        let now = files.inbox.read_again(shelf.clone());
        let index = now.index_of(&present.path).unwrap_or(index);
        let next = now.levels().map(|(other, _)| other).find(|&other| other > index);
        (now, next)
    };
    await_disk(commands, find_next, play_next);
}

fn play_next(In((shelf, next)): In<(Arc<Shelf>, Option<usize>)>, mut commands: Commands, session: Res<Session>) {
    if next.is_some() {
        commands.trigger(PlayLevel::Shelved(shelf, next));
    } else if shelf.is_pack() && session.record.stars() > 0 {
        commands.insert_resource(EndedPack(shelf));
        commands.set_state(Screen::Ending);
    } else {
        commands.run_system_cached(super::leaving::leave);
    }
}

fn keep(action: On<Action>, mut commands: Commands, session: Res<Session>) {
    if let (Action::Keep, Origin::Shelf(shelf, _)) = (*action, &session.origin) {
        commands.trigger(Keep(shelf.clone()));
    }
}

fn go_over_to_copy(kept: On<Kept>, mut commands: Commands, mut session: ResMut<Session>) {
    let Origin::Shelf(_, index) = session.origin else { return };
    let index = kept.index.unwrap_or(index);
    if index < kept.copy.entries.len() {
        session.origin = Origin::Shelf(kept.copy.clone(), index);
        commands.run_system_cached_with(follow, followed(&session));
        commands.run_system_cached(note_bookmark);
    }
}

fn offer_buttons(mut buttons: Widgets<Action>, session: Res<Session>) {
    buttons.get(Action::Keep).show(matches!(&session.origin, Origin::Shelf(shelf, _) if !shelf.is_own));
    buttons.get(Action::Edit).write(edit_words(&session));
}
