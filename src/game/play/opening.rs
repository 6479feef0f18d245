//! Finding the level that was asked for, and starting its session.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{
    Session,
    bookmarks::{note_bookmark, play_next_up, return_to},
    castle::Setup,
    is_playing,
    mutalisk::Duel,
    results::{OwnRecord, RecordWriter},
    shelves,
};
use crate::{
    design::{Mode, Recipe, generate},
    game::{
        assets::Campaign,
        board::View,
        flow::{GameSystems, Origin, Phase, PlayLevel, Screen},
        platform::{Calendar, Daily, Reloaded, date_number, follow, forget, start_job},
        saves::after_sync,
    },
    level::{Kind, Level, Scenery},
    store::{Achievements, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer).add_observer(follow_file.run_if(is_playing));
    let following = follow_campaign.run_if(resource_exists_and_changed::<Campaign>.and_then(is_playing));
    let catching_up = catch_up.run_if(resource_changed::<Achievements>.and_then(is_playing));
    app.add_systems(
        Update,
        (following, catching_up, begin_generated.run_if(resource_exists::<Generated>)).in_set(GameSystems::Act),
    );
    for screen in [Screen::Castle, Screen::Mutalisk] {
        app.add_systems(OnEnter(screen), (start_session, note_bookmark, count_opening).chain().in_set(SessionStart));
    }
    for screen in [Screen::Title, Screen::Library, Screen::Castle, Screen::Mutalisk] {
        app.add_systems(OnExit(screen), forget::<Generated>);
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SessionStart;

/// The next session. It waits here until its screen opens, since the old screen may have yet to finish.
#[derive(Resource)]
struct Upcoming(Session);

#[derive(Resource)]
struct Generated(PlayLevel);

fn answer(
    request: On<PlayLevel>,
    mut commands: Commands,
    (campaign, achievements, calendar): (Res<Campaign>, Res<Achievements>, Res<Calendar>),
) {
    match request.clone() {
        PlayLevel::Given(level, origin) => {
            let usual_scenery = Scenery::numbered(match origin {
                Origin::Campaign(index) => campaign.levels[index].chapter,
                Origin::Daily(_, date) => date_number(date) as usize,
                Origin::Endless(round) => round.index as usize,
                Origin::Shelf(..) | Origin::Draft => 0,
            });
            let session = Session {
                is_first_of_its_kind: origin != Origin::Draft && !achievements.knows_the_kind_of(&level.puzzle),
                daily: if let Origin::Daily(mode, date) = origin { Some(Daily { mode, date }) } else { None },
                lessons_to_come: match origin {
                    Origin::Campaign(index) => {
                        campaign.levels[index + 1..].iter().filter_map(|later| later.level.lesson).collect()
                    }
                    _ => Vec::new(),
                },
                level,
                origin,
                usual_scenery,
                record: default(),
                carried: None,
            };
            // The level opens as it was left, be that in another copy of the game.
            after_sync(&mut commands, open, session);
        }
        PlayLevel::Campaign(index) => {
            commands.trigger(PlayLevel::Given(campaign.levels[index].level.clone(), Origin::Campaign(index)));
        }
        PlayLevel::Shelved(shelf, index) => commands.run_system_cached_with(shelves::play, (shelf, index)),
        PlayLevel::Today(mode) => play_daily(&mut commands, mode, calendar.today()),
        PlayLevel::Endless(round) => {
            let recipe = Recipe::endless(round.mode, round.difficulty, round.index);
            play_generated(&mut commands, recipe, Origin::Endless(round));
        }
        PlayLevel::Continue => match campaign.unfinished(&achievements) {
            Some(bookmark) => commands.trigger(PlayLevel::Bookmarked(bookmark.clone())),
            None => commands.run_system_cached(play_next_up),
        },
        PlayLevel::Bookmarked(bookmark) => commands.run_system_cached_with(return_to, bookmark),
    }
}

pub(super) fn play_daily(commands: &mut Commands, mode: Mode, date: NaiveDate) {
    play_generated(commands, Recipe::daily(mode, date_number(date)), Origin::Daily(mode, date));
}

fn play_generated(commands: &mut Commands, recipe: Recipe, origin: Origin) {
    start_job(commands, |_| async move { Generated(PlayLevel::Given(generate(recipe).await, origin)) });
}

fn begin_generated(mut commands: Commands, generated: Res<Generated>) {
    commands.trigger(generated.0.clone());
    commands.remove_resource::<Generated>();
}

fn open(In(session): In<Session>, mut commands: Commands, achievements: Res<Achievements>) {
    let mut record = achievements.of(&session.level.puzzle).clone();
    if session.carried.is_some() {
        (record.pencil, record.laid) = (session.record.pencil.clone(), session.record.laid.clone());
    }
    let session = Session { record, ..session };
    commands.set_state(if session.level.puzzle.kind() == Kind::Castle { Screen::Castle } else { Screen::Mutalisk });
    // From one castle to the next, the phase would otherwise stay as it was.
    commands.set_state(if session.ticks_played().is_some() { Phase::Fighting } else { Phase::Placing });
    commands.insert_resource(Upcoming(session));
}

fn start_session(mut commands: Commands, upcoming: Res<Upcoming>, achievements: Res<Achievements>) {
    let session = upcoming.0.clone();
    commands.insert_resource(OwnRecord(achievements.of(&session.level.puzzle).clone()));
    if session.carried.is_none() {
        commands.run_system_cached_with(follow, shelves::followed(&session));
        commands.insert_resource(View::default());
    }
    commands.insert_resource(session);
}

/// Opening a daily puzzle on its day counts for the streak, and so does a puzzle that was solved earlier.
fn count_opening(mut writer: RecordWriter) {
    writer.write_result(|_| {});
}

/// If another copy of the game has moved in this level, the level opens again, as that copy has left it.
fn catch_up(
    mut commands: Commands,
    (session, own, achievements): (Res<Session>, Res<OwnRecord>, Res<Achievements>),
    next: Res<NextState<Screen>>,
) {
    let is_behind = achievements.of(&session.level.puzzle).game_in_progress() != own.0.game_in_progress();
    if is_behind && session.origin != Origin::Draft && matches!(*next, NextState::Unchanged) {
        commands.run_system_cached_with(open, Session { carried: None, ..session.clone() });
    }
}

fn follow_file(reloaded: On<Reloaded>, mut commands: Commands, session: Res<Session>) {
    if session.entry().is_some() {
        commands.run_system_cached_with(change_level, reloaded.0.level().clone());
    }
}

fn follow_campaign(mut commands: Commands, session: Res<Session>, campaign: Res<Campaign>) {
    if let Origin::Campaign(index) = session.origin
        && let Some(entry) = campaign.levels.get(index)
    {
        commands.run_system_cached_with(change_level, entry.level.clone());
    }
}

/// Goes on in a new version of the level, unless the player is leaving it.
fn change_level(
    In(level): In<Level>,
    mut commands: Commands,
    (session, setup, duel): (Res<Session>, Option<Res<Setup>>, Option<Res<Duel>>),
    next: Res<NextState<Screen>>,
) {
    if level != session.level && matches!(*next, NextState::Unchanged) {
        // A battle can go on only in the same puzzle.
        let played = match session.record.position() {
            Some(&Position::Plan { played, .. }) if level.puzzle == session.level.puzzle => played,
            _ => None,
        };
        let carried = setup.map(|setup| setup.position(played)).or(duel.map(|duel| duel.position()));
        commands.run_system_cached_with(open, Session { level, carried, ..session.clone() });
    }
}
