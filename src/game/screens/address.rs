//! The browser's history and address follow the game, and its Back is the game's.

use bevy::prelude::*;

use crate::game::{
    flow::{GameSystems, Menu, Routes, Screen, is_state_changing},
    input::{GoBack, is_input_handled},
    platform::{WakeWithin, page},
    ui::ScreenLayout,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_backs.in_set(GameSystems::Receive));
    let is_at_rest = is_input_handled.and_then(not(is_state_changing)).and_then(not(in_state(Screen::Loading)));
    app.add_systems(Last, report_place.run_if(is_at_rest));
}

fn take_backs(mut commands: Commands) {
    while page::take_back() {
        commands.trigger(GoBack);
        commands.write_message(WakeWithin::NOW);
    }
}

fn report_place(
    (routes, menu, layout): (Res<Routes>, Res<State<Menu>>, Res<ScreenLayout>),
    mut reported_depth: Local<usize>,
) -> Result {
    // Closing a menu or a pocket takes one more Back.
    let is_covered = *menu != Menu::None || layout.open_overflow.is_some();
    let depth = routes.0.len() + usize::from(is_covered);
    if std::mem::replace(&mut *reported_depth, depth) != depth || routes.is_changed() || menu.is_changed() {
        page::set_place(&ron::to_string(&(&*routes, menu.get()))?, depth, routes.link_file().is_some());
    }
    page::follow_game();
    Ok(())
}
