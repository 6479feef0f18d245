//! Playing the next level of a collection, and keeping a collection that the player was given.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Session, is_playing,
    opening::{save_as_last_played, set_routes},
};
use crate::{
    game::{
        flow::{EndedPack, Keep, Kept, PlayCollection, Screen},
        input::{AddShortcuts, Chord},
        platform::{Files, await_disk, follow},
    },
    store::{LevelCollection, LevelRef},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep_collection).add_observer(switch_to_kept_copy.run_if(is_playing));
    app.add_shortcuts([(CollectionAction::Keep, Chord::Command('s'))]);
}

#[derive(Event, Clone, Debug)]
pub(super) enum CollectionAction {
    Keep,
}

/// The collection is read again first, because a designer may be editing it.
pub(super) fn play_next_level(commands: &mut Commands, collection: Arc<LevelCollection>, index: usize) {
    let find_next = move |files: &mut Files| {
        let current = &collection.entries[index];
        let reread = files.inbox.read_again(collection.clone());
        let index = reread.index_of(&current.path).unwrap_or(index);
        let next = reread.levels().map(|(other, _)| other).find(|&other| other > index);
        (reread, next)
    };
    await_disk(commands, find_next, play_or_end_collection);
}

fn play_or_end_collection(
    In((collection, next)): In<(Arc<LevelCollection>, Option<usize>)>,
    mut commands: Commands,
    session: Res<Session>,
) {
    if next.is_some() {
        commands.trigger(PlayCollection(collection, next));
    } else if collection.is_pack() && session.record.stars() > 0 {
        commands.insert_resource(EndedPack(collection));
        commands.set_state(Screen::Ending);
    } else {
        commands.run_system_cached(super::leaving::leave);
    }
}

fn keep_collection(_: On<CollectionAction>, mut commands: Commands, session: Res<Session>) {
    if let Some((collection, _)) = &session.collection {
        commands.trigger(Keep(collection.clone()));
    }
}

fn switch_to_kept_copy(kept: On<Kept>, mut commands: Commands, mut session: ResMut<Session>) {
    let Some((_, index)) = session.collection else { return };
    let index = kept.index.unwrap_or(index);
    if index < kept.copy.entries.len() {
        (session.reference, session.collection) =
            (LevelRef::in_collection(&kept.copy, index), Some((kept.copy.clone(), index)));
        commands.run_system_cached_with(follow, session.followed_file());
        commands.run_system_cached(set_routes);
        commands.run_system_cached(save_as_last_played);
    }
}
