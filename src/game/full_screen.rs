//! Full screen. The system can end it at any time, so what the settings page shows is read from the window.

use bevy::prelude::*;

use super::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FullScreen::Off);
    app.add_systems(Update, watch.in_set(GameSystems::Receive));
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(Startup, desktop::restore);
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub enum FullScreen {
    Off,
    On,
    /// An iPhone has none, and nor has a frame that was not allowed it.
    Unavailable,
}

#[cfg(target_family = "wasm")]
pub use browser::set;
#[cfg(target_family = "wasm")]
use browser::watch;
#[cfg(not(target_family = "wasm"))]
pub use desktop::set;
#[cfg(not(target_family = "wasm"))]
use desktop::watch;

/// A page may go full screen only on a click or a key, so the stored setting means nothing here.
#[cfg(target_family = "wasm")]
mod browser {
    use bevy::prelude::*;

    use super::FullScreen;
    use crate::game::browser::page;

    pub fn set(In(is_on): In<bool>) {
        page::set_full_screen(is_on);
    }

    pub fn watch(mut shown: ResMut<FullScreen>) {
        shown.set_if_neq(match page::is_full_screen() {
            Some(true) => FullScreen::On,
            Some(false) => FullScreen::Off,
            None => FullScreen::Unavailable,
        });
    }
}

#[cfg(not(target_family = "wasm"))]
mod desktop {
    use bevy::{
        ecs::system::NonSendMarker,
        prelude::*,
        window::{Monitor, WindowMode},
        winit::WINIT_WINDOWS,
    };

    use super::FullScreen;
    use crate::{
        game::saves::{Saved, Saver},
        store::Settings,
    };

    pub fn restore(mut commands: Commands, settings: Res<Saved<Settings>>) {
        commands.run_system_cached_with(set, settings.full_screen);
    }

    pub fn set(
        In(is_on): In<bool>,
        mut window: Single<&mut Window>,
        mut shown: ResMut<FullScreen>,
        mut saver: Saver<Settings>,
    ) {
        (window.mode, *shown) = match is_on {
            true => (WindowMode::BorderlessFullscreen(MonitorSelection::Current), FullScreen::On),
            false => (WindowMode::Windowed, FullScreen::Off),
        };
        saver.update(move |settings| settings.full_screen = is_on);
    }

    /// Follows the window when the system, and not the game, takes it into or out of full screen.
    pub fn watch(
        mut commands: Commands,
        window: Single<(Entity, &Window)>,
        monitors: Query<&Monitor>,
        mut was_full: Local<bool>,
        _on_main_thread: NonSendMarker,
    ) {
        let (entity, window) = *window;
        let says_full =
            WINIT_WINDOWS.with_borrow(|all| all.get_window(entity).and_then(|it| it.fullscreen())).is_some();
        // On X11, winit only remembers what it last asked for.
        let covers_monitor = monitors.iter().any(|monitor| monitor.physical_size() == window.physical_size());
        let is_full = says_full && (covers_monitor || !cfg!(target_os = "linux"));
        if is_full != *was_full {
            *was_full = is_full;
            commands.run_system_cached_with(set, is_full);
        }
    }
}
