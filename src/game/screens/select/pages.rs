//! What each tab of level select lists.

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    Campaign, ShownTab,
    cards::*,
    endless::{self, Dailies},
    place::LastPlayed,
};
use crate::{
    game::{
        editor,
        input::DefaultFocus,
        play::{self, Origin},
        saves::{Disk, Saved, SavedDrafts},
        theme::*,
    },
    level::{Kind, Level, play_order},
    store::{Achievements, Drafts, Store, Tab},
};

pub(super) fn fill(
    mut panels: Panels,
    tab: Res<ShownTab>,
    campaign: Res<Campaign>,
    achievements: Res<Saved<Achievements>>,
    (disk, drafts): (Res<Disk>, Res<SavedDrafts>),
    dailies: Option<Res<Dailies>>,
) {
    panels.fill(Region::Main, |ui| match tab.0 {
        Tab::Chapter(shown) => {
            ui.spawn(label(format!("Chapter {}: {}", shown + 1, campaign.chapters[shown]), HEADING, TEXT));
            built_in(ui, &campaign, &achievements, |chapter, _| chapter == shown);
        }
        Tab::Mutalisk => built_in(ui, &campaign, &achievements, |_, level| level.puzzle.kind() == Kind::Mutalisk),
        Tab::Endless => endless::page(ui, &achievements, dailies.as_deref()),
        Tab::Own => own(ui, &disk, &drafts, &achievements),
    });
}

fn built_in(ui: &mut Ui, campaign: &Campaign, achievements: &Achievements, is_listed: impl Fn(usize, &Level) -> bool) {
    let listed =
        campaign.levels.iter().enumerate().filter(|(_, (chapter, level))| is_listed(*chapter, level)).collect_vec();
    let unsolved = || listed.iter().positions(|(_, (_, level))| achievements.of(&level.puzzle).solution().is_none());
    let last_played = listed.iter().position(|(_, (_, level))| achievements.is_last_played(&level.puzzle));
    let next_up = unsolved().find(|&place| Some(place) == last_played).or_else(|| unsolved().next());
    grid(ui, |ui| {
        for (place, &(index, (chapter, level))) in listed.iter().enumerate() {
            let (record, action) = (achievements.of(&level.puzzle), Action::with(play::begin_campaign, index));
            let mut card = level_card(ui, level, Look::of_chapter(*chapter), record, &(index + 1).to_string(), action);
            card.insert_if(DefaultFocus, || place == next_up.unwrap_or(0));
            card.insert_if(LastPlayed, || Some(place) == last_played);
        }
    });
    legend(ui);
}

fn own(ui: &mut Ui, store: &Store, drafts: &Drafts, achievements: &Achievements) {
    ui.spawn(wrapping_row(2)).with_children(|ui| {
        button("New castle level", Action::with(editor::open_new, Kind::Castle))
            .key(Chord::Char('n'))
            .focused()
            .spawn(ui);
        button("New Mutalisk level", Action::with(editor::open_new, Kind::Mutalisk)).key(Chord::Char('m')).spawn(ui);
    });
    let (folder, files) = (store.levels_folder(), store.own_levels());
    let place =
        if cfg!(target_family = "wasm") { "this browser".into() } else { clipped(&folder.to_string_lossy(), 200) };
    ui.spawn(text(format!("Levels that you save are kept in {place}"), SMALL, MUTED));
    grid(ui, |ui| {
        for listed in drafts.list() {
            let note = if listed.is_open_elsewhere() { "Open elsewhere" } else { "Unsaved" };
            let level = listed.draft.revision.level.clone();
            level_card(ui, &level, Look::named(&level.name), &default(), note, Action::with(editor::resume, listed));
        }
    });
    let packs = files.into_iter().into_group_map_by(|file| file.pack.clone());
    for (pack, files) in packs.into_iter().sorted_by(|a, b| play_order(&a.0, &b.0)) {
        if !pack.as_os_str().is_empty() {
            ui.spawn(text(clipped(&pack.to_string_lossy(), 60), HEADING, TEXT));
        }
        grid(ui, |ui| {
            for file in &files {
                let Ok(level) = file.document.as_ref().map(|document| document.level()) else { continue };
                let action = Action::with(play::begin, (level.clone(), Origin::File(file.path.clone())));
                level_card(ui, level, Look::named(&level.name), achievements.of(&level.puzzle), "", action)
                    .insert_if(LastPlayed, || achievements.is_last_played(&level.puzzle));
            }
        });
        files.iter().filter_map(|file| file.document.as_ref().err()).for_each(|error| broken_file(ui, error));
    }
}
