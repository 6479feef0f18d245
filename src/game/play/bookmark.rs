//! Coming back: noting which level is being played, and finding it again for Continue.

use std::path::Path;

use bevy::prelude::*;

use super::{Origin, Session, begin, begin_campaign, begin_generated, playable};
use crate::{
    game::{
        Screen,
        calendar::{as_number, from_number},
        saves::{Disk, Saved, Saver},
        screens::{Campaign, select::ShownTab},
        toast::Toast,
    },
    level::{Kind, Level, LevelError},
    store::{Achievements, Bookmark, Store, Tab},
};

/// This also takes in what other copies of the game have saved, so the level opens as it was last left in any.
pub(super) fn note_session(
    session: Res<Session>,
    campaign: Res<Campaign>,
    mut shown: ResMut<ShownTab>,
    mut saver: Saver<Achievements>,
) {
    let puzzle = session.level.puzzle.clone();
    let (bookmark, tab) = match &session.origin {
        Origin::Campaign(_) if shown.0 == Tab::Mutalisk && puzzle.kind() == Kind::Mutalisk => {
            (Bookmark::Campaign, shown.0)
        }
        Origin::Campaign(index) => (Bookmark::Campaign, Tab::Chapter(campaign.levels[*index].0)),
        Origin::File(path) => (Bookmark::File(path.to_string_lossy().into_owned()), Tab::Own),
        Origin::Daily(kind, date) => (Bookmark::Daily(*kind, as_number(*date)), Tab::Endless),
        &Origin::Endless { kind, difficulty, round } => (Bookmark::Endless(kind, difficulty, round), Tab::Endless),
        Origin::Loose => (Bookmark::Loose(session.level.to_ron()), shown.0),
        Origin::Draft => return,
    };
    shown.set_if_neq(ShownTab(tab));
    saver.update(move |achievements| {
        achievements.begin(&puzzle, bookmark.clone());
        achievements.tab = Some(tab);
    });
}

pub fn can_continue(campaign: &Campaign, achievements: &Achievements) -> bool {
    achievements.unfinished().is_some() || campaign.next_up(achievements).is_some()
}

/// The level last played if it is unsolved, and otherwise the campaign's next.
pub fn continue_playing(mut commands: Commands, achievements: Res<Saved<Achievements>>) {
    commands.run_system_cached_with(return_to, achievements.unfinished().cloned());
}

/// The level last played, by its bookmark. If that is not to be had, the campaign's next.
pub fn return_to(
    In(bookmark): In<Option<Bookmark>>,
    mut commands: Commands,
    achievements: Res<Saved<Achievements>>,
    campaign: Res<Campaign>,
    disk: Res<Disk>,
) {
    let mut index = None;
    match bookmark.as_ref() {
        Some(Bookmark::Campaign) => {
            index = campaign.levels.iter().position(|(_, level)| achievements.is_last_played(&level.puzzle));
        }
        Some(Bookmark::File(path)) => match find_file(path.as_ref(), &disk, &achievements) {
            Ok(found) => return commands.run_system_cached_with(begin, found),
            Err(error) => {
                commands.trigger(Toast::Problem(format!("Your last level did not open: {}", error.headline())))
            }
        },
        Some(&Bookmark::Daily(kind, number)) if let Some(date) = from_number(number) => {
            return commands.run_system_cached_with(begin_generated, Origin::Daily(kind, date));
        }
        Some(&Bookmark::Endless(kind, difficulty, round)) => {
            return commands.run_system_cached_with(begin_generated, Origin::Endless { kind, difficulty, round });
        }
        Some(Bookmark::Loose(ron)) if let Ok(level) = Level::from_ron("level", ron) => {
            return commands.run_system_cached_with(begin, (level, Origin::Loose));
        }
        _ => {}
    }
    match index.or_else(|| campaign.next_up(&achievements)) {
        Some(index) => commands.run_system_cached_with(begin_campaign, index),
        None => commands.set_state(Screen::Select),
    }
}

/// It may have been renamed or moved among the player's own levels since.
fn find_file(path: &Path, store: &Store, achievements: &Achievements) -> Result<(Level, Origin), LevelError> {
    let moved = || {
        let mut levels = store.own_levels().into_iter().filter_map(playable);
        levels.find(|(level, _)| achievements.is_last_played(&level.puzzle))
    };
    match store.read_level(path) {
        Ok(document) => Ok((document.into_level(), Origin::File(path.into()))),
        Err(error) => moved().ok_or(error),
    }
}
