//! The title, the ending, the menus that open over any screen, and what a browser knows of the screen.

#[cfg(target_family = "wasm")]
mod address;
mod ending;
mod help;
mod quit;
#[cfg(target_family = "wasm")]
mod reading;
mod settings;
mod title;

use bevy::prelude::*;

use crate::{
    game::{
        flow::{Continue, EditLevel, EndedPack, Menu, Screen, ShowLibrary, go_back},
        input::Action,
    },
    store::Tab,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, ending::plugin, help::plugin, settings::plugin, quit::plugin));
    app.add_observer(respond);
    #[cfg(target_family = "wasm")]
    app.add_plugins((address::plugin, reading::plugin));
}

fn respond(action: On<Action>, mut commands: Commands, screen: Res<State<Screen>>, pack: Option<Res<EndedPack>>) {
    match (*action, screen.get()) {
        (Action::Rules, _) => commands.set_state(Menu::Help),
        (Action::Settings, _) => commands.set_state(Menu::Settings),
        (Action::CloseMenu | Action::Stay, _) => commands.set_state(Menu::None),
        (Action::Continue, _) => commands.trigger(Continue),
        (Action::Ending, _) => commands.set_state(Screen::Ending),
        (Action::Dailies, _) => commands.trigger(ShowLibrary(Tab::Endless)),
        (Action::Levels, Screen::Ending) if pack.is_none() => commands.trigger(ShowLibrary(Tab::Endless)),
        (Action::Levels, _) => commands.set_state(Screen::Library),
        (Action::Edit, Screen::Title) => commands.trigger(EditLevel::Latest),
        (Action::Back | Action::BackToEditor, _) => commands.run_system_cached(go_back),
        _ => {}
    }
}
