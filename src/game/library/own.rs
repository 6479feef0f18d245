//! My levels: the player's drafts and files.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowFocused};
use itertools::Itertools;

use super::{
    cards::{Card, Opens},
    page::PageItem,
};
use crate::{
    game::{
        board::Landscape,
        flow::{EditLevel, GameSystems, Origin, PlayLevel, Screen, ShownTab},
        platform::{Files, forget, use_disk},
        saves::Unsaved,
        ui::{clipped, error_text},
    },
    level::{Document, play_order},
    store::{Achievements, ListedDraft, OwnLevel, Tab},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = state_changed::<Screen>.or_eager(resource_changed::<ShownTab>).or_eager(resource_changed::<Unsaved>);
    let is_shown = in_state(Screen::Library).and_then(resource_equals(ShownTab(Tab::Own)));
    app.add_systems(
        Update,
        read.run_if(is_stale.or_eager(is_back_in_front).and_then(is_shown)).in_set(GameSystems::React),
    );
    app.add_systems(OnExit(Screen::Library), forget::<OwnLevels>);
}

/// As they were last read.
#[derive(Resource)]
pub(super) struct OwnLevels {
    folder: PathBuf,
    drafts: Vec<ListedDraft>,
    files: Vec<OwnLevel>,
}

/// Another copy of the game may have changed the drafts meanwhile.
fn is_back_in_front(mut changes: MessageReader<WindowFocused>) -> bool {
    changes.read().last().is_some_and(|change| change.focused)
}

fn read(mut commands: Commands) {
    let list = |Files { store, drafts, .. }: &mut Files| OwnLevels {
        folder: store.levels_folder(),
        drafts: drafts.list(),
        files: store.own_levels(),
    };
    use_disk(&mut commands, list, keep_if_still_shown);
}

fn keep_if_still_shown(In(levels): In<OwnLevels>, mut commands: Commands, screen: Res<State<Screen>>) {
    if *screen == Screen::Library {
        commands.insert_resource(levels);
    }
}

pub(super) fn items(achievements: &Achievements, levels: Option<&OwnLevels>) -> Vec<PageItem> {
    let mut items = vec![PageItem::NewLevelButtons];
    let Some(OwnLevels { folder, drafts, files }) = levels else { return items };
    items.push(PageItem::Note(match cfg!(target_family = "wasm") {
        true => say!("kept-in-browser"),
        false => say!("kept-in-folder", folder = clipped(&folder.to_string_lossy(), 200)),
    }));
    for listed in drafts {
        let note = if listed.is_open_elsewhere() { say!("open-elsewhere") } else { say!("unsaved") };
        let (level, opens) = (&listed.draft.revision.level, Opens::Edit(EditLevel::Draft(Box::new(listed.clone()))));
        items.push(Card::of_level(level, Landscape::named(&level.name), note, opens).into());
    }
    let packs = files.iter().into_group_map_by(|file| &file.pack);
    for (pack, files) in packs.into_iter().sorted_by(|a, b| play_order(a.0, b.0)) {
        let is_named = !pack.as_os_str().is_empty();
        items.push(if is_named { PageItem::Heading(clipped(&pack.to_string_lossy(), 60)) } else { PageItem::RowBreak });
        for file in &files {
            let Ok(level) = file.document.as_ref().map(Document::level) else { continue };
            let opens = Opens::Play(PlayLevel::Given(level.clone(), Origin::File(file.path.clone())));
            let card = Card::of_level(level, Landscape::named(&level.name), "".into(), opens);
            items.push(card.with_record(&level.puzzle, achievements).into());
        }
        let errors = files.iter().filter_map(|file| file.document.as_ref().err());
        items.extend(errors.map(error_text).map(PageItem::BrokenFile));
    }
    items
}
