//! The title, the ending, and the menus that open over any screen.

mod ending;
mod help;
mod quit;
mod settings;
mod title;

use bevy::prelude::*;

use crate::{
    game::{
        flow::{EditLevel, EndedPack, Menu, PlayLevel, Screen, ShowLibrary},
        input::Action,
    },
    store::Tab,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, ending::plugin, help::plugin, settings::plugin, quit::plugin));
    app.add_observer(respond);
}

fn respond(action: On<Action>, mut commands: Commands, screen: Res<State<Screen>>, pack: Option<Res<EndedPack>>) {
    match (*action, screen.get()) {
        (Action::Rules, _) => commands.set_state(Menu::Help),
        (Action::Settings, _) => commands.set_state(Menu::Settings),
        (Action::CloseMenu | Action::Stay, _) => commands.set_state(Menu::None),
        (Action::Continue, _) => commands.trigger(PlayLevel::Continue),
        (Action::Ending, _) => commands.set_state(Screen::Ending),
        (Action::Levels, Screen::Ending) if pack.is_none() => commands.trigger(ShowLibrary(Tab::Endless)),
        (Action::Levels, _) => commands.set_state(Screen::Library),
        (Action::Edit, Screen::Title) => commands.trigger(EditLevel::Latest),
        (Action::Back, Screen::Ending) => commands.set_state(Screen::Title),
        _ => {}
    }
}
