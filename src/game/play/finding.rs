//! Finding the level that was asked for: in the campaign, in a file, or by generating it.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    is_playing,
    opening::{FoundLevel, begin_level},
};
use crate::{
    design::{Recipe, generate, numbered_date},
    game::{
        assets::Campaign,
        flow::{
            Continue, GameSystems, OpenRoute, PlayCollection, PlayDraft, PlayLevel, Route, Screen, ShowPack, Toast,
        },
        platform::{Files, await_disk, forget, start_job},
    },
    level::LevelError,
    store::{Incoming, LevelCollection, LevelRef, PlayerProgress, Round},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(find_level)
        .add_observer(find_in_collection)
        .add_observer(find_last_played)
        .add_observer(play_draft);
    app.add_observer(open_route.run_if(not(is_playing)));
    app.add_systems(Update, begin_generated.run_if(resource_exists::<Generated>).in_set(GameSystems::Act));
    for screen in [Screen::Title, Screen::Library, Screen::Castle, Screen::Mutalisk] {
        app.add_systems(OnExit(screen), forget::<Generated>);
    }
}

#[derive(Resource)]
struct Generated(FoundLevel);

fn open_route(request: On<OpenRoute>, mut commands: Commands) {
    if let Route::Level(level) = &request.0 {
        commands.trigger(PlayLevel(level.clone()));
    }
}

fn find_level(request: On<PlayLevel>, mut commands: Commands, campaign: Res<Campaign>) {
    let reference = request.0.clone();
    let recipe = match reference {
        LevelRef::Campaign(index) if let Some(entry) = campaign.levels.get(index) => {
            let found = FoundLevel { level: entry.level.clone(), reference, collection: None };
            return commands.run_system_cached_with(begin_level, found);
        }
        LevelRef::File { path, index } => {
            return await_disk(
                &mut commands,
                move |files| read_level_at(files, path.into(), index),
                play_what_was_read,
            );
        }
        LevelRef::Daily(mode, date) if numbered_date(date).is_some() => Recipe::daily(mode, date),
        LevelRef::Endless(Round { mode, difficulty, index }) => Recipe::endless(mode, difficulty, index),
        // The editor has the draft, and sends it with `PlayDraft`.
        LevelRef::Draft => return,
        LevelRef::Campaign(_) | LevelRef::Daily(..) => return commands.run_system_cached(play_next_in_campaign),
    };
    start_job(&mut commands, |_| async move {
        Generated(FoundLevel { level: generate(recipe).await, reference, collection: None })
    });
}

fn begin_generated(mut commands: Commands, generated: Res<Generated>) {
    commands.run_system_cached_with(begin_level, generated.0.clone());
    commands.remove_resource::<Generated>();
}

fn play_draft(request: On<PlayDraft>, mut commands: Commands) {
    let found = FoundLevel { level: request.0.clone(), reference: LevelRef::Draft, collection: None };
    commands.run_system_cached_with(begin_level, found);
}

/// If a pack has no level that can be played, its page is shown, with its errors.
fn find_in_collection(request: On<PlayCollection>, mut commands: Commands, progress: Res<PlayerProgress>) {
    let PlayCollection(collection, index) = request.clone();
    let index = index.or_else(|| progress.next_in(&collection)).or(collection.levels().next().map(|(first, _)| first));
    match index.and_then(|index| Some((collection.entries[index].level()?.clone(), index))) {
        Some((level, index)) => {
            let found = FoundLevel {
                level,
                reference: LevelRef::in_collection(&collection, index),
                collection: Some((collection, index)),
            };
            commands.run_system_cached_with(begin_level, found);
        }
        None => commands.trigger(ShowPack(collection.path.clone())),
    }
}

fn find_last_played(_: On<Continue>, mut commands: Commands, campaign: Res<Campaign>, progress: Res<PlayerProgress>) {
    match campaign.unfinished(&progress).cloned() {
        Some(LevelRef::Campaign(_))
            if let Some(index) = campaign.levels.iter().position(|it| progress.is_last_played(&it.level.puzzle)) =>
        {
            commands.trigger(PlayLevel(LevelRef::Campaign(index)));
        }
        Some(LevelRef::File { path, .. }) => {
            await_disk(&mut commands, |files| read_last_played(files, path.into()), play_what_was_read);
        }
        Some(level @ (LevelRef::Daily(..) | LevelRef::Endless(_))) => commands.trigger(PlayLevel(level)),
        Some(LevelRef::Campaign(_) | LevelRef::Draft) | None => commands.run_system_cached(play_next_in_campaign),
    }
}

fn play_next_in_campaign(mut commands: Commands, campaign: Res<Campaign>, progress: Res<PlayerProgress>) {
    match campaign.next_castle(&progress) {
        Some(index) => commands.trigger(PlayLevel(LevelRef::Campaign(index))),
        None => commands.set_state_if_different(Screen::Library),
    }
}

fn read_level_at(files: &mut Files, path: PathBuf, index: usize) -> Result<PlayCollection, LevelError> {
    let (collection, index_of_file) = files.inbox.open(&Incoming::Path(path))?;
    let index = index_of_file.or(Some(index)).filter(|&index| index < collection.entries.len());
    Ok(PlayCollection(Arc::new(collection), index))
}

/// Finds the level that was played last or, if that level is solved, the next level of its pack. The player may have
/// renamed the level since then, or moved it within My levels.
fn read_last_played(files: &mut Files, path: PathBuf) -> Result<PlayCollection, LevelError> {
    let opened = files.inbox.open(&Incoming::Path(path));
    let last_played_in = |collection: &LevelCollection| files.progress.get().last_played_in(collection);
    let (collection, index) = opened.or_else(|error| {
        let own = files.store.own_collections().into_iter();
        own.map(|collection| (collection, None))
            .find(|(collection, _)| last_played_in(collection).is_some())
            .ok_or(error)
    })?;
    let index = index.or_else(|| last_played_in(&collection));
    let is_solved = |&index: &usize| {
        collection.entries[index].level().is_some_and(|level| files.progress.get().is_solved(&level.puzzle))
    };
    let index = index.filter(|index| !(collection.is_pack() && is_solved(index)));
    Ok(PlayCollection(Arc::new(collection), index))
}

fn play_what_was_read(In(read): In<Result<PlayCollection, LevelError>>, mut commands: Commands) {
    match read {
        Ok(request) => commands.trigger(request),
        Err(error) => {
            commands.trigger(Toast::Problem(say!("last-level-failed", error = error.headline())));
            commands.run_system_cached(play_next_in_campaign);
        }
    }
}
