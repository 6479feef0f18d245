//! Full screen. The system can end it at any time, so what the settings page shows is read from the window.

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
use bevy::{
    ecs::system::NonSendMarker,
    window::{Monitor, WindowMode},
    winit::WINIT_WINDOWS,
};

use crate::game::flow::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FullScreen::Off).add_observer(set);
    app.add_systems(Update, watch.in_set(GameSystems::Receive));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub enum FullScreen {
    Off,
    On,
    /// An iPhone has none, and nor has a frame that was not allowed it.
    Unavailable,
}

#[derive(Event)]
pub struct SetFullScreen(pub bool);

#[cfg(target_family = "wasm")]
fn set(request: On<SetFullScreen>) {
    super::page::set_full_screen(request.0);
}

#[cfg(target_family = "wasm")]
fn watch(mut shown: ResMut<FullScreen>) {
    shown.set_if_neq(match super::page::is_full_screen() {
        Some(true) => FullScreen::On,
        Some(false) => FullScreen::Off,
        None => FullScreen::Unavailable,
    });
}

#[cfg(not(target_family = "wasm"))]
fn set(request: On<SetFullScreen>, mut window: Single<&mut Window>, mut shown: ResMut<FullScreen>) {
    (window.mode, *shown) = match request.0 {
        true => (WindowMode::BorderlessFullscreen(MonitorSelection::Current), FullScreen::On),
        false => (WindowMode::Windowed, FullScreen::Off),
    };
}

/// Follows the window when the system, and not the game, takes it into or out of full screen.
#[cfg(not(target_family = "wasm"))]
fn watch(
    mut commands: Commands,
    window: Single<(Entity, &Window)>,
    monitors: Query<&Monitor>,
    mut was_full: Local<bool>,
    _on_main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let says_full = WINIT_WINDOWS.with_borrow(|all| all.get_window(entity).and_then(|it| it.fullscreen())).is_some();
    // On X11, winit only remembers what it last asked for.
    let covers_monitor = monitors.iter().any(|monitor| monitor.physical_size() == window.physical_size());
    let is_full = says_full && (covers_monitor || !cfg!(target_os = "linux"));
    if is_full != *was_full {
        *was_full = is_full;
        commands.trigger(SetFullScreen(is_full));
    }
}
