//! Keeping a browser from erasing the player's progress, and telling the player where that cannot be done.

use bevy::prelude::*;

use crate::{
    game::{
        flow::{GameSystems, Menu, Phase, Screen},
        input::{Action, DefaultFocus},
        platform::page,
        ui::{BODY, Lit, TEXT, button, form, menu_page, text, wrapping_row},
    },
    store::Achievements,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    // Some browsers ask the player, so this waits until there is something to lose.
    app.add_systems(OnEnter(Phase::Reviewing), page::ask_to_persist);
    app.add_systems(OnExit(Screen::Mutalisk), page::ask_to_persist);
    app.add_systems(OnEnter(Screen::Editor), page::ask_to_persist);

    let has_started = not(in_state(Screen::Loading)).and_then(run_once);
    app.add_systems(Update, warn_newcomer.run_if(has_started).in_set(GameSystems::React));
    app.add_systems(OnEnter(Menu::StorageWarning), spawn).add_observer(open_in_own_tab);
}

/// In such a frame, every visit after the browser was closed is like the first.
fn warn_newcomer(mut commands: Commands, achievements: Res<Achievements>) {
    let is_newcomer = achievements.puzzle_counts().tried == 0;
    if is_newcomer && (page::is_storage_temporary() || page::is_apple_home_screen_app()) {
        commands.set_state(Menu::StorageWarning);
    }
}

fn spawn(mut commands: Commands) {
    let (warning, action, words) = match page::is_storage_temporary() {
        true => (say!("storage-is-temporary"), Action::OpenInOwnTab, say!("open-in-own-tab")),
        false => (say!("app-starts-empty"), Action::Import, say!("import")),
    };
    let buttons = children![(button(action, words), Lit, DefaultFocus), button(Action::Stay, say!("play-here"))];
    let contents = children![text(warning, BODY, TEXT), (wrapping_row(2), buttons)];
    commands.spawn(menu_page(Menu::StorageWarning, say!("your-progress"), children![(form(4), contents)]));
}

fn open_in_own_tab(action: On<Action>) {
    if *action == Action::OpenInOwnTab {
        page::open_in_own_tab();
    }
}
