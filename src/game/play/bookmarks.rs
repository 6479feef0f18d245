//! Noting which level is being played, and finding it again: for Continue, and after a reload.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Session, opening::play_daily, shelves};
use crate::{
    game::{
        assets::{Campaign, CampaignLevel},
        flow::{Origin, Place, PlayLevel, ReturnTo, Round, Screen, ShownPack, ShownTab, Toast},
        platform::{await_disk, date_number, numbered_date},
        saves::Saver,
    },
    level::LevelError,
    store::{Achievements, Bookmark, Incoming, Shelf, Tab},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(return_to_place);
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
pub(super) fn return_to(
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

pub(super) fn play_next_up(mut commands: Commands, campaign: Res<Campaign>, achievements: Res<Achievements>) {
    match campaign.next_up(&achievements) {
        Some(index) => commands.trigger(PlayLevel::Campaign(index)),
        None => commands.set_state_if_different(Screen::Library),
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
    // That leaves the list where it was, which for a newcomer is the first chapter.
    let tab = if session.is_only_passed_on() { shown.0 } else { tab };
    shown.set_if_neq(ShownTab(tab));
    let puzzle = session.level.puzzle.clone();
    saver.update(move |achievements| {
        achievements.begin(&puzzle, bookmark.clone());
        achievements.tab = Some(tab);
    });
}
