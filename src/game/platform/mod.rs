//! Code that differs between a desktop and a browser, and work that happens outside a frame.

#[cfg(target_family = "wasm")]
mod browser;
mod calendar;
mod clipboard;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod desktop_dialogs;
mod device;
mod dialogs;
mod disk;
mod follow;
mod full_screen;
mod jobs;
#[cfg(target_os = "macos")]
mod mac_menu;
mod modifiers;
#[cfg(target_family = "wasm")]
pub mod page;
#[cfg(not(target_family = "wasm"))]
mod plain_sprites;
mod sleep;
mod speaker;
mod watch;

use bevy::{
    app::PluginGroupBuilder,
    input_focus::pointer_focus::PointerFocusPlugin,
    log::{Level as LogLevel, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::OnMonitor,
};

#[cfg(target_family = "wasm")]
pub use self::browser::{run, start_from_page};
#[cfg(not(target_family = "wasm"))]
pub use self::desktop::{run, set_window_icon, show_failed_start};

pub use self::{
    calendar::{Calendar, Daily},
    clipboard::{AskToPaste, CopyText, Pasted, ShareText},
    device::{Device, SystemLanguage},
    dialogs::{AskForFile, AskWhereToSave, OfferFile, SavePathChosen, ShowFolder},
    disk::{Disk, Files, await_disk, use_disk},
    follow::{Followed, FollowedFileError, Reloaded, follow, stop_following},
    full_screen::{FullScreen, SetFullScreen},
    jobs::{JobDelivery, Jobs, cancel_job, forget, start_fallible_job, start_job},
    modifiers::{ModifierSystems, ModifiersAtPress},
    sleep::{WakeWithin, Waker},
    speaker::Speaker,
    watch::{LevelsWatch, PathWatch},
};
use crate::{store::PlayerProgress, words::say};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sleep::plugin, jobs::plugin, disk::plugin, follow::plugin, dialogs::plugin));
    app.add_plugins((calendar::plugin, device::plugin, full_screen::plugin, modifiers::plugin));
    app.add_observer(detach_window_from_monitor);
}

/// The address of the web page that shared links open. It may be empty. On a desktop, the player enters it.
#[cfg_attr(target_family = "wasm", expect(unused_variables))]
pub fn link_base(progress: &PlayerProgress) -> String {
    cfg_select! {
        target_family = "wasm" => page::link_base(),
        _ => progress.link_base.clone(),
    }
}

/// Bevy despawns a window together with its monitor. Unplugging the monitor would then end the game.
fn detach_window_from_monitor(insert: On<Insert<OnMonitor>>, mut commands: Commands) {
    commands.entity(insert.entity).try_remove::<OnMonitor>();
}

/// Bevy's default plugins, without the plugin that gives the focus to a clicked widget. A clicked button must not take
/// the keyboard from the board, so `input/focus.rs` decides where a click puts the focus.
pub fn bevy_plugins() -> PluginGroupBuilder {
    DefaultPlugins.build().disable::<PointerFocusPlugin>()
}

/// Bevy's plugins, configured for a game that is idle most of the time.
fn configured_plugins(window: Window) -> PluginGroupBuilder {
    bevy_plugins()
        .set(WindowPlugin {
            primary_window: Some(Window { title: say!("window-title").in_english(), ..window }),
            // The game handles unsaved work before it closes the window.
            close_when_requested: false,
            ..default()
        })
        // `RUST_LOG` can still turn on the other log messages.
        .set(LogPlugin { level: LogLevel::ERROR, filter: "wgpu_hal=off,sctk_adwaita=off".into(), ..default() })
        // A pipeline that finished compiling in the background would not wake a sleeping event loop.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
}
