//! Asking the browser not to erase the player's progress, and warning the player if the browser may still erase it.

use bevy::prelude::*;

use crate::{
    game::{
        flow::{ExportAction, GameFinished, GameSystems, Menu, Screen},
        input::{AddShortcuts, Chord, DefaultFocus},
        platform::page,
        ui::{BODY, Primary, Stay, TEXT, button, form, menu_page, text, wrapping_row},
    },
    store::PlayerProgress,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    // Some browsers ask the player for permission, so the game asks only when the player has something to lose.
    app.add_observer(|_: On<GameFinished>| page::ask_to_persist());
    app.add_systems(OnEnter(Screen::Editor), page::ask_to_persist);

    let has_started = not(in_state(Screen::Loading)).and_then(run_once);
    app.add_systems(Update, warn_new_player.run_if(has_started).in_set(GameSystems::React));
    app.add_systems(OnEnter(Menu::StorageWarning), spawn);
    app.add_observer(|_: On<OpenInOwnTab>| page::open_in_own_tab()).add_shortcuts([(OpenInOwnTab, Chord::Char('t'))]);
}

#[derive(Event, Clone, Debug)]
struct OpenInOwnTab;

/// Only a player with no progress is warned. If the storage is temporary, the player has no progress again each time
/// the browser was closed, so the warning comes back.
fn warn_new_player(mut commands: Commands, progress: Res<PlayerProgress>) {
    let is_new_player = progress.puzzle_counts().tried == 0;
    if is_new_player && (page::is_storage_temporary() || page::is_apple_home_screen_app()) {
        commands.set_state(Menu::StorageWarning);
    }
}

fn spawn(mut commands: Commands) {
    let is_temporary = page::is_storage_temporary();
    let warning = if is_temporary { say!("storage-is-temporary") } else { say!("app-starts-empty") };
    let own_tab = is_temporary.then(|| (button(OpenInOwnTab, say!("open-in-own-tab")), Primary, DefaultFocus));
    let import = (!is_temporary).then(|| (button(ExportAction::Import, say!("import")), Primary, DefaultFocus));
    let stay = button(Stay, say!("play-here"));
    let buttons = Children::spawn((SpawnIter(own_tab.into_iter()), SpawnIter(import.into_iter()), Spawn(stay)));
    let contents = children![text(warning, BODY, TEXT), (wrapping_row(2), buttons)];
    commands.spawn(menu_page(Menu::StorageWarning, say!("your-progress"), children![(form(4), contents)]));
}
