//! Starting the session of a level, and starting it again when the level or its record changes outside this game.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Session, castle::PlanHistory, is_playing, mutalisk::MutaliskGame, results::OwnRecord};
use crate::{
    design::numbered_date,
    game::{
        assets::Campaign,
        board::View,
        flow::{GameSystems, Route, Routes, Screen, ShownPack, ShownTab},
        platform::{Calendar, Daily, Reloaded, follow},
        saves::{Saver, after_sync},
    },
    level::{Kind, Level, Scenery},
    store::{LevelCollection, LevelRef, PlayerProgress, Position, Tab},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_file.run_if(is_playing));
    let campaign_changes = follow_campaign.run_if(resource_exists_and_changed::<Campaign>.and_then(is_playing));
    let other_copy_changes = follow_other_copy.run_if(resource_changed::<PlayerProgress>.and_then(is_playing));
    app.add_systems(Update, (campaign_changes, other_copy_changes).in_set(GameSystems::Act));
    for screen in [Screen::Castle, Screen::Mutalisk] {
        app.add_systems(OnEnter(screen), (start_session, set_routes, save_as_last_played).chain().in_set(SessionStart));
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SessionStart;

#[derive(Clone)]
pub(super) struct FoundLevel {
    pub level: Level,
    pub reference: LevelRef,
    /// For a level from a file: the level's collection, and its index in that collection.
    pub collection: Option<(Arc<LevelCollection>, usize)>,
}

/// The next session. It is kept here until its screen opens, because the old screen still needs the old session.
#[derive(Resource)]
struct NextSession(Session);

pub(super) fn begin_level(
    In(FoundLevel { level, reference, collection }): In<FoundLevel>,
    mut commands: Commands,
    campaign: Res<Campaign>,
    progress: Res<PlayerProgress>,
) {
    let default_scenery = Scenery::numbered(match reference {
        LevelRef::Campaign(index) => campaign.levels[index].chapter,
        LevelRef::Daily(_, date) => date as usize,
        LevelRef::Endless(round) => round.index as usize,
        LevelRef::File { .. } | LevelRef::Draft => 0,
    });
    let later_levels = if let LevelRef::Campaign(index) = reference { &campaign.levels[index + 1..] } else { &[] };
    let daily = match reference {
        LevelRef::Daily(mode, date) => numbered_date(date).map(|date| Daily { mode, date }),
        _ => None,
    };
    let session = Session {
        is_first_of_its_kind: reference != LevelRef::Draft && !progress.has_played_same_kind(&level.puzzle),
        later_lessons: later_levels.iter().filter_map(|later| later.level.lesson).collect(),
        level,
        reference,
        collection,
        daily,
        default_scenery,
        record: default(),
        carried_position: None,
    };
    // The level opens as the player left it, even if that was in another copy of the game.
    after_sync(&mut commands, open_session, session);
}

fn open_session(In(session): In<Session>, mut commands: Commands, progress: Res<PlayerProgress>) {
    let mut record = progress.of(&session.level.puzzle).clone();
    if session.carried_position.is_some() {
        (record.pencil, record.laid) = (session.record.pencil.clone(), session.record.laid.clone());
    }
    let session = Session { record, ..session };
    commands.set_state(if session.level.puzzle.kind() == Kind::Castle { Screen::Castle } else { Screen::Mutalisk });
    commands.insert_resource(NextSession(session));
}

fn start_session(mut commands: Commands, upcoming: Res<NextSession>, progress: Res<PlayerProgress>) {
    let session = upcoming.0.clone();
    commands.insert_resource(OwnRecord(progress.of(&session.level.puzzle).clone()));
    if session.carried_position.is_none() {
        commands.run_system_cached_with(follow, session.followed_file());
        commands.insert_resource(View::default());
    }
    commands.insert_resource(session);
}

/// Back leads to the library page that lists this level. The title screen's Levels button leads there too.
pub(super) fn set_routes(
    (session, campaign): (Res<Session>, Res<Campaign>),
    (mut routes, mut tab, mut pack): (ResMut<Routes>, ResMut<ShownTab>, ResMut<ShownPack>),
) {
    let level = Route::Level(session.reference.clone());
    tab.0 = match session.reference {
        LevelRef::Draft => {
            routes.0.retain(|route| *route != level);
            return routes.0.push(level);
        }
        _ if session.is_single_received_level() => return routes.0 = vec![level],
        LevelRef::Campaign(index) => Tab::Chapter(campaign.levels[index].chapter),
        LevelRef::File { .. } => Tab::Own,
        LevelRef::Daily(..) | LevelRef::Endless(_) => Tab::Endless,
    };
    pack.0 = session.pack().map(|pack| pack.path.clone());
    *routes = Routes::to_library(tab.0, pack.0.clone()).then(level);
}

pub(super) fn save_as_last_played(
    (session, tab, calendar): (Res<Session>, Res<ShownTab>, Res<Calendar>),
    mut saver: Saver<PlayerProgress>,
) {
    if session.is_draft() {
        return;
    }
    let (puzzle, reference, pack) = (session.level.puzzle.clone(), session.reference.clone(), session.pack().cloned());
    let (tab, count_result) = (tab.0, session.result_counter(&calendar));
    saver.update(move |progress| {
        progress.begin(&puzzle, reference.clone(), pack.as_deref());
        progress.tab = Some(tab);
        count_result(progress);
    });
}

/// If the player has made a move in this level in another copy of the game, the level opens again with that move.
fn follow_other_copy(
    mut commands: Commands,
    (session, own, progress): (Res<Session>, Res<OwnRecord>, Res<PlayerProgress>),
    next: Res<NextState<Screen>>,
) {
    let is_behind = progress.of(&session.level.puzzle).game_in_progress() != own.0.game_in_progress();
    if is_behind && !session.is_draft() && matches!(*next, NextState::Unchanged) {
        commands.run_system_cached_with(open_session, Session { carried_position: None, ..session.clone() });
    }
}

fn follow_file(reloaded: On<Reloaded>, mut commands: Commands, session: Res<Session>) {
    if session.entry().is_some() {
        commands.run_system_cached_with(change_level, reloaded.0.level().clone());
    }
}

fn follow_campaign(mut commands: Commands, session: Res<Session>, campaign: Res<Campaign>) {
    if let LevelRef::Campaign(index) = session.reference
        && let Some(entry) = campaign.levels.get(index)
    {
        commands.run_system_cached_with(change_level, entry.level.clone());
    }
}

/// Continues in a new version of the level, unless the player is leaving the level.
fn change_level(
    In(level): In<Level>,
    mut commands: Commands,
    (session, plans, game): (Res<Session>, Option<Res<PlanHistory>>, Option<Res<MutaliskGame>>),
    next: Res<NextState<Screen>>,
) {
    if level != session.level && matches!(*next, NextState::Unchanged) {
        // A battle can continue only if the puzzle is the same.
        let played = match session.record.position() {
            Some(&Position::Plan { played, .. }) if level.puzzle == session.level.puzzle => played,
            _ => None,
        };
        let carried_position = plans.map(|plans| plans.position(played)).or(game.map(|game| game.position()));
        commands.run_system_cached_with(open_session, Session { level, carried_position, ..session.clone() });
    }
}
