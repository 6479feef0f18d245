//! What each tab of level select lists.

use std::path::Path;

use bevy::prelude::*;
use itertools::Itertools;

use super::{Campaign, Tab, cards::*};
use crate::{
    design::Difficulty,
    game::{
        editor,
        input::DefaultFocus,
        play::{self, Origin},
        saves::{Disk, Saved},
        theme::*,
    },
    level::{Kind, Level},
    store::{Achievements, Store},
};

pub(super) fn fill(
    mut panels: Panels,
    tab: Res<Tab>,
    campaign: Res<Campaign>,
    achievements: Res<Saved<Achievements>>,
    disk: Res<Disk>,
) {
    panels.fill(Region::Main, |ui| match *tab {
        Tab::Chapter(shown) => {
            ui.spawn(label(format!("Chapter {}: {}", shown + 1, campaign.chapters[shown]), HEADING, TEXT));
            built_in(ui, &campaign, &achievements, |chapter, _| chapter == shown);
        }
        Tab::Mutalisk => built_in(ui, &campaign, &achievements, |_, level| level.puzzle.kind() == Kind::Mutalisk),
        Tab::Endless => endless(ui, &achievements),
        Tab::Own => own(ui, &disk, &achievements),
    });
}

fn built_in(ui: &mut Ui, campaign: &Campaign, achievements: &Achievements, is_listed: impl Fn(usize, &Level) -> bool) {
    let listed =
        campaign.levels.iter().enumerate().filter(|(_, (chapter, level))| is_listed(*chapter, level)).collect_vec();
    let first_unsolved = listed.iter().position(|(_, (_, level))| achievements.of(&level.puzzle).solution().is_none());
    grid(ui, |ui| {
        for (place, &(index, (chapter, level))) in listed.iter().enumerate() {
            let (record, action) = (achievements.of(&level.puzzle), Action::with(play::begin_campaign, index));
            let mut card = level_card(ui, level, Look::of_chapter(*chapter), record, &(index + 1).to_string(), action);
            card.insert_if(DefaultFocus, || place == first_unsolved.unwrap_or(0));
        }
    });
    legend(ui);
}

fn endless(ui: &mut Ui, achievements: &Achievements) {
    let figure = |art| move |ui: &mut Ui| _ = ui.spawn(icon(art, 92.0, Color::WHITE));
    let caption = |words: String| move |ui: &mut Ui| _ = ui.spawn(label(words, SMALL, MUTED));
    let today = chrono::Local::now().date_naive();
    let kinds = [
        (Kind::Castle, "Castle", Art::Archer5, [Art::Goblin, Art::Troll, Art::Brute3]),
        (Kind::Mutalisk, "Mutalisk", Art::Mutalisk, [Art::Worker, Art::WorkerHurt, Art::MutaliskFlap]),
    ];
    for (kind, heading, daily_art, endless_art) in kinds {
        ui.spawn(label(heading, HEADING, TEXT));
        grid(ui, |ui| {
            let action = Action::with(play::begin_generated, Origin::Daily(kind, today));
            picture_card(
                ui,
                &format!("Today's {}", kind.name()),
                action,
                RAISED,
                figure(daily_art),
                caption(today.to_string()),
            )
            .insert_if(DefaultFocus, || kind == Kind::Castle);
            for (difficulty, art) in Difficulty::ALL.into_iter().zip(endless_art) {
                let round = achievements.endless_rounds(kind, difficulty);
                let title = format!("Endless, {}", Difficulty::name(Some(difficulty)));
                let action = Action::with(play::begin_generated, Origin::Endless { kind, difficulty, round });
                let ground = Look::of_chapter([0, 1, 7][difficulty as usize]).outskirts();
                picture_card(
                    ui,
                    &title,
                    action,
                    ground,
                    figure(art),
                    caption(format!("Round {}", round.saturating_add(1))),
                )
                .insert(Name::new(format!("{heading}: {title}")));
            }
        });
    }
}

fn own(ui: &mut Ui, store: &Store, achievements: &Achievements) {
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
        for (kept, draft) in store.drafts() {
            let action = Action::with(editor::resume, (kept, draft.clone()));
            level_card(ui, &draft.level, Look::named(&draft.level.name), &default(), "Unsaved", action);
        }
    });
    let pack_of = |path: &Path| {
        path.parent().and_then(|parent| parent.strip_prefix(&folder).ok()).unwrap_or(Path::new("")).to_owned()
    };
    for (pack, files) in
        files.into_iter().into_group_map_by(|(path, _)| pack_of(path)).into_iter().sorted_by(|a, b| a.0.cmp(&b.0))
    {
        if !pack.as_os_str().is_empty() {
            ui.spawn(text(clipped(&pack.to_string_lossy(), 60), HEADING, TEXT));
        }
        grid(ui, |ui| {
            for (path, level) in files.iter().filter_map(|(path, read)| Some((path, read.as_ref().ok()?.level()))) {
                let action = Action::with(play::begin, (level.clone(), Origin::File(path.clone())));
                level_card(ui, level, Look::named(&level.name), achievements.of(&level.puzzle), "", action);
            }
        });
        files.iter().filter_map(|(_, read)| read.as_ref().err()).for_each(|error| broken_file(ui, error));
    }
}
