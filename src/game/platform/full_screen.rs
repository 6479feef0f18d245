//! Full screen mode. The system can end it at any time, so the settings page shows a state that is read from the
//! window.

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
use bevy::{
    ecs::system::NonSendMarker,
    window::{Monitor, WindowMode},
    winit::WINIT_WINDOWS,
};

use crate::game::flow::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FullScreen::Off).add_observer(set_full_screen);
    app.add_systems(Update, detect_full_screen.in_set(GameSystems::Receive));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub enum FullScreen {
    Off,
    On,
    /// An iPhone has no full screen mode. An iframe has it only with permission.
    Unavailable,
}

#[derive(Event)]
pub struct SetFullScreen(pub bool);

#[cfg(target_family = "wasm")]
fn set_full_screen(request: On<SetFullScreen>) {
    super::page::set_full_screen(request.0);
}

#[cfg(target_family = "wasm")]
fn detect_full_screen(mut state: ResMut<FullScreen>) {
    state.set_if_neq(match super::page::is_full_screen() {
        Some(true) => FullScreen::On,
        Some(false) => FullScreen::Off,
        None => FullScreen::Unavailable,
    });
}

#[cfg(not(target_family = "wasm"))]
fn set_full_screen(request: On<SetFullScreen>, mut window: Single<&mut Window>, mut state: ResMut<FullScreen>) {
    (window.mode, *state) = match request.0 {
        true => (WindowMode::BorderlessFullscreen(MonitorSelection::Current), FullScreen::On),
        false => (WindowMode::Windowed, FullScreen::Off),
    };
}

/// Updates the state when the system, and not the game, switches the window into or out of full screen.
#[cfg(not(target_family = "wasm"))]
fn detect_full_screen(
    mut commands: Commands,
    window: Single<(Entity, &Window)>,
    monitors: Query<&Monitor>,
    mut was_full: Local<bool>,
    _on_main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let winit_reports_full =
        WINIT_WINDOWS.with_borrow(|all| all.get_window(entity).and_then(|it| it.fullscreen())).is_some();
    // On X11, winit only remembers what it last asked for.
    let covers_monitor = monitors.iter().any(|monitor| monitor.physical_size() == window.physical_size());
    let is_full = winit_reports_full && (covers_monitor || !cfg!(target_os = "linux"));
    if is_full != *was_full {
        *was_full = is_full;
        commands.trigger(SetFullScreen(is_full));
    }
}
