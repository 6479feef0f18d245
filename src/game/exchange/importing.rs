//! Importing an export: showing what the export contains, asking what to import, and undoing the import.

use std::sync::Arc;

use bevy::prelude::*;
use itertools::{Itertools, chain};

use crate::{
    game::{
        flow::{ExportAction, Menu, RequestWorked, ShownTab, Toast},
        input::{AddShortcuts, Chord, DefaultFocus},
        platform::{Files, await_disk},
        saves::after_sync,
        ui::{
            BODY, DescribeScreen, GOLD, HEADING, MUTED, Primary, SMALL, Stay, TEXT, Widgets, button, clipped, column,
            each, form, menu_page, text, wrapping_row,
        },
    },
    store::{Export, Import, ImportChoice, PlayerProgress, PuzzleCounts, Settings},
    words::{Phrase, say},
};

const MAX_PACK_NAMES: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_import).add_shortcuts([
        (ImportAction::ImportEverything, Chord::Char('a')),
        (ImportAction::ImportLevels, Chord::Char('l')),
    ]);
    app.add_systems(OnEnter(Menu::Import), spawn_question).add_systems(OnEnter(Menu::Imported), spawn_result);
    app.describe(in_state(Menu::Settings), show_undo_button);
}

#[derive(Event, Clone, Copy, Debug)]
enum ImportAction {
    ImportEverything,
    ImportLevels,
}

/// An export that has been read. The player has not chosen yet what to import.
#[derive(Resource, Clone)]
pub(super) struct OfferedExport {
    export: Arc<Export>,
    levels: usize,
    packs: Vec<String>,
}

impl OfferedExport {
    pub fn new(export: Export) -> Self {
        let collections = export.collections();
        Self {
            levels: collections.iter().map(|collection| collection.entries.len()).sum(),
            packs: collections
                .into_iter()
                .filter(|collection| collection.is_pack())
                .map(|pack| pack.about.name)
                .collect(),
            export: Arc::new(export),
        }
    }
}

/// The latest import. It can be undone until the game is closed.
#[derive(Resource)]
pub(super) struct LastImport(Arc<Import>, ImportChoice);

pub(super) fn ask_what_to_import(In(offered): In<Result<OfferedExport, Phrase>>, mut commands: Commands) {
    match offered {
        Ok(offered) => {
            commands.trigger(RequestWorked);
            commands.insert_resource(offered);
            commands.set_state(Menu::Import);
        }
        Err(error) => commands.trigger(Toast::Failure(say!("not-imported", error))),
    }
}

fn spawn_question(mut commands: Commands, offered: Res<OfferedExport>, progress: Res<PlayerProgress>) {
    let OfferedExport { export, levels, packs } = offered.clone();
    let PuzzleCounts { tried, solved } = export.progress.puzzle_counts();
    let pack_names = packs.iter().take(MAX_PACK_NAMES).map(|name| clipped(name, 30));
    let more =
        packs.len().checked_sub(MAX_PACK_NAMES).filter(|&count| count > 0).map(|count| say!("more-packs", count));
    let address = Some(&export.progress.link_base).filter(|base| !base.is_empty() && progress.link_base.is_empty());
    let lines = chain!(
        [say!("export-levels", levels)],
        (!packs.is_empty()).then(|| say!(
            "export-packs",
            count = packs.len(),
            names = Phrase::list(pack_names.chain(more))
        )),
        (!export.drafts.is_empty()).then(|| say!("export-drafts", count = export.drafts.len())),
        [say!("export-progress", tried, solved)],
        changed_settings(&export.settings).map(|names| say!("export-settings", names)),
        address.map(|address| say!("export-address", address = clipped(address, 80))),
    );
    let choices = chain!(
        (levels > 0).then(|| button(ImportAction::ImportLevels, say!("import-levels"))),
        [button(ImportAction::ImportEverything, say!("import-everything"))],
    );
    let contents = children![
        text(say!("export-holds"), HEADING, GOLD),
        (column(1), each(lines.map(|line| text(line, BODY, TEXT)))),
        (wrapping_row(2), each(choices)),
        text(say!("about-importing", levels), SMALL, MUTED),
    ];
    commands.spawn(menu_page(Menu::Import, say!("import"), children![(form(4), contents)]));
}

/// The names of the settings that an import can change, and that differ from their defaults in the export.
fn changed_settings(exported: &Settings) -> Option<Phrase> {
    let defaults = Settings::default();
    let settings = [
        (exported.language != defaults.language, say!("language")),
        (exported.volume != defaults.volume, say!("volume")),
        (exported.speed != defaults.speed, say!("speed")),
        (exported.reduced_motion != defaults.reduced_motion, say!("reduced-motion")),
    ];
    let names = settings.into_iter().filter_map(|(is_changed, name)| is_changed.then_some(name)).collect_vec();
    (!names.is_empty()).then(|| Phrase::list(names))
}

pub(super) fn undo_import(mut commands: Commands, last: If<Res<LastImport>>) {
    let import = last.0.0.clone();
    let task = move |files: &mut Files| import.undo(&files.store, (&mut files.progress, &mut files.settings));
    await_disk(&mut commands, task, finish_undoing);
}

fn start_import(action: On<ImportAction>, mut commands: Commands, offered: If<Res<OfferedExport>>) {
    let choice = match *action {
        ImportAction::ImportEverything => ImportChoice::Everything,
        ImportAction::ImportLevels => ImportChoice::LevelsOnly,
    };
    let export = offered.export.clone();
    let task = move |Files { store, drafts, progress, settings, .. }: &mut Files| {
        export.import(choice, (store, drafts), (progress, settings)).map(|import| LastImport(Arc::new(import), choice))
    };
    await_disk(&mut commands, task, finish_importing);
}

fn finish_importing(In(result): In<Result<LastImport, Phrase>>, mut commands: Commands) {
    match result {
        Ok(import) => {
            commands.trigger(RequestWorked);
            commands.insert_resource(import);
            commands.remove_resource::<OfferedExport>();
            after_sync(&mut commands, refresh_and_open_menu, Menu::Imported);
        }
        Err(error) => commands.trigger(Toast::Failure(say!("not-imported", error))),
    }
}

fn finish_undoing(In(result): In<Result<(), Phrase>>, mut commands: Commands, menu: Res<State<Menu>>) {
    match result {
        Ok(()) => {
            commands.trigger(Toast::Note(say!("import-undone")));
            commands.remove_resource::<LastImport>();
            after_sync(
                &mut commands,
                refresh_and_open_menu,
                if *menu == Menu::Settings { Menu::Settings } else { Menu::None },
            );
        }
        Err(error) => commands.trigger(Toast::Failure(say!("not-done", error))),
    }
}

fn refresh_and_open_menu(In(menu): In<Menu>, mut commands: Commands, mut tab: ResMut<ShownTab>) {
    // This makes the library read My levels again.
    tab.set_changed();
    commands.set_state_if_different(menu);
}

fn spawn_result(mut commands: Commands, last: Res<LastImport>) {
    let LastImport(import, choice) = &*last;
    let result = match choice {
        ImportChoice::Everything => say!("imported", levels = import.new_levels, drafts = import.new_drafts),
        ImportChoice::LevelsOnly => say!("imported-levels", levels = import.new_levels),
    };
    let buttons = children![
        (button(Stay, say!("done")), Primary, DefaultFocus),
        button(ExportAction::UndoImport, say!("undo-import"))
    ];
    let contents =
        children![text(result, BODY, TEXT), (wrapping_row(2), buttons), text(say!("about-undo-import"), SMALL, MUTED)];
    commands.spawn(menu_page(Menu::Imported, say!("import"), children![(form(4), contents)]));
}

fn show_undo_button(mut widgets: Widgets, last: Option<Res<LastImport>>) {
    widgets.get(ExportAction::UndoImport).show(last.is_some());
}
