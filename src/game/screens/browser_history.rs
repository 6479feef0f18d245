//! Keeps the browser's history and address in step with the game. The browser's Back button acts as the game's Back
//! button.

use bevy::prelude::*;

use crate::game::{
    flow::{GameSystems, Menu, Routes, Screen, is_state_changing},
    input::{GoBack, is_input_handled},
    platform::{WakeWithin, page},
    ui::ScreenLayout,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, handle_back_presses.in_set(GameSystems::Receive));
    let is_idle = is_input_handled.and_then(not(is_state_changing)).and_then(not(in_state(Screen::Loading)));
    app.add_systems(Last, report_route.run_if(is_idle));
}

fn handle_back_presses(mut commands: Commands) {
    while page::take_back() {
        commands.trigger(GoBack);
        commands.write_message(WakeWithin::NOW);
    }
}

fn report_route(
    (routes, menu, layout): (Res<Routes>, Res<State<Menu>>, Res<ScreenLayout>),
    mut reported_depth: Local<usize>,
) -> Result {
    // Closing a menu or an overflow area takes one more press of Back.
    let is_covered = *menu != Menu::None || layout.open_overflow.is_some();
    let depth = routes.0.len() + usize::from(is_covered);
    if std::mem::replace(&mut *reported_depth, depth) != depth || routes.is_changed() || menu.is_changed() {
        page::set_place(&ron::to_string(&(&*routes, menu.get()))?, depth, routes.link_file().is_some());
    }
    page::follow_game();
    Ok(())
}
