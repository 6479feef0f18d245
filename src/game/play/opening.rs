//! Finding the level that was asked for, and starting its session.

use std::sync::Arc;

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{Session, castle::Setup, daily::Daily, is_playing, mutalisk::Duel, shelves};
use crate::{
    design::{Mode, Recipe, generate},
    game::{
        assets::{Campaign, CampaignLevel},
        board::View,
        flow::{GameSystems, Origin, Phase, Place, PlayLevel, ReturnTo, Round, Screen, ShownPack, ShownTab, Toast},
        platform::{Calendar, Reloaded, await_disk, date_number, follow, forget, numbered_date, start_job},
        saves::{Saver, after_sync},
    },
    level::{Kind, Level, LevelError, Scenery},
    store::{Achievements, Bookmark, Incoming, Position, Shelf, Tab},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer).add_observer(return_to_place).add_observer(follow_file.run_if(is_playing));
    let following = follow_campaign.run_if(resource_exists_and_changed::<Campaign>.and_then(is_playing));
    app.add_systems(Update, (following, begin_generated.run_if(resource_exists::<Generated>)).in_set(GameSystems::Act));
    for screen in [Screen::Castle, Screen::Mutalisk] {
        app.add_systems(OnEnter(screen), (start_session, note_bookmark).chain().in_set(SessionStart));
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
                daily: Daily::of(&origin, &calendar),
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

fn return_to_place(request: On<ReturnTo>, mut commands: Commands, campaign: Res<Campaign>) {
    match request.0.clone() {
        // A new release may have come with the reload.
        Place::Campaign(index) => commands.trigger(PlayLevel::Campaign(index.min(campaign.levels.len() - 1))),
        Place::Generated(bookmark) => commands.trigger(PlayLevel::Bookmarked(bookmark)),
        Place::Shelved { shelf, index, .. } => {
            let request = move |(shelf, _): (Shelf, _)| {
                let index = Some(index).filter(|&index| index < shelf.entries.len());
                PlayLevel::Shelved(Arc::new(shelf), index)
            };
            await_disk(
                &mut commands,
                move |files| files.inbox.open(&Incoming::Path(shelf)).map(request),
                play_found_file,
            );
        }
        _ => {}
    }
}

/// If that level is not to be had, the campaign's next.
fn return_to(
    In(bookmark): In<Bookmark>,
    mut commands: Commands,
    campaign: Res<Campaign>,
    achievements: Res<Achievements>,
) {
    let is_last_played = |entry: &CampaignLevel| achievements.is_last_played(&entry.level.puzzle);
    match bookmark {
        Bookmark::Campaign if let Some(index) = campaign.levels.iter().position(is_last_played) => {
            commands.trigger(PlayLevel::Campaign(index));
        }
        Bookmark::File(path) | Bookmark::InPack(path) => {
            await_disk(&mut commands, |files| shelves::find_again(files, path.into()), play_found_file)
        }
        Bookmark::Daily(mode, day) if let Some(date) = numbered_date(day) => play_daily(&mut commands, mode, date),
        Bookmark::Endless(mode, difficulty, index) => {
            commands.trigger(PlayLevel::Endless(Round { mode, difficulty, index }))
        }
        _ => commands.run_system_cached(play_next_up),
    }
}

fn play_next_up(mut commands: Commands, campaign: Res<Campaign>, achievements: Res<Achievements>) {
    match campaign.next_up(&achievements) {
        Some(index) => commands.trigger(PlayLevel::Campaign(index)),
        None => commands.set_state_if_neq(Screen::Library),
    }
}

fn play_found_file(In(found): In<Result<PlayLevel, LevelError>>, mut commands: Commands) {
    match found {
        Ok(request) => commands.trigger(request),
        Err(error) => {
            commands.trigger(Toast::Problem(say!("last-level-failed", error = error.headline())));
            commands.run_system_cached(play_next_up);
        }
    }
}

fn play_daily(commands: &mut Commands, mode: Mode, date: NaiveDate) {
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

fn start_session(mut commands: Commands, upcoming: Res<Upcoming>) {
    let session = upcoming.0.clone();
    if session.carried.is_none() {
        commands.run_system_cached_with(follow, shelves::followed(&session));
        commands.insert_resource(View::default());
    }
    commands.insert_resource(session);
}

pub(super) fn note_bookmark(
    session: Res<Session>,
    campaign: Res<Campaign>,
    (mut shown, mut pack): (ResMut<ShownTab>, ResMut<ShownPack>),
    (mut place, mut saver): (ResMut<Place>, Saver<Achievements>),
) {
    let (bookmark, tab) = match &session.origin {
        Origin::Campaign(index) => (Bookmark::Campaign, Tab::Chapter(campaign.levels[*index].chapter)),
        Origin::Shelf(shelf, index) => {
            pack.0 = shelf.is_pack().then(|| shelf.path.clone());
            (shelves::bookmark(shelf, *index, &saver), Tab::Own)
        }
        Origin::Daily(mode, date) => (Bookmark::Daily(*mode, date_number(*date)), Tab::Endless),
        Origin::Endless(round) => (Bookmark::Endless(round.mode, round.difficulty, round.index), Tab::Endless),
        Origin::Draft => {
            if let Place::Editor { is_played, .. } = &mut *place {
                *is_played = true;
            }
            return;
        }
    };
    *place = match &session.origin {
        &Origin::Campaign(index) => Place::Campaign(index),
        Origin::Shelf(shelf, index) => {
            Place::Shelved { shelf: shelf.path.clone(), index: *index, is_pack: shelf.is_pack() }
        }
        _ => Place::Generated(bookmark.clone()),
    };
    shown.set_if_neq(ShownTab(tab));
    let puzzle = session.level.puzzle.clone();
    saver.update(move |achievements| {
        achievements.begin(&puzzle, bookmark.clone());
        achievements.tab = Some(tab);
    });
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
