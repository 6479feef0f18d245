//! Runs the game in a desktop window.

use std::{
    env,
    io::{self, IsTerminal, Write},
    panic,
};

use bevy::{
    ecs::system::NonSendMarker, prelude::*, render::pipelined_rendering::PipelinedRenderingPlugin,
    window::WindowResizeConstraints, winit::WINIT_WINDOWS,
};

use super::{SystemLanguage, clipboard, configured_plugins, desktop_dialogs, plain_sprites, speaker::Speaker};
use crate::words::say;

const NO_DISPLAY: &str = "there is no display to open a window on; run this from a desktop session (X11 or Wayland), or see --help for the commands that need none";
const NO_LIBRARY: &str =
    "a system library for windows is missing; on Debian or Ubuntu, install libxkbcommon-x11-0, libxcursor1 and libxi6";
const NO_GRAPHICS: &str =
    "no usable graphics driver was found; install or update one (on Debian or Ubuntu, mesa-vulkan-drivers)";

pub fn run(asset_sources: impl Plugin, game: impl Plugin) -> Result<(), &'static str> {
    let window = Window {
        name: Some("castle-defense".into()),
        resize_constraints: WindowResizeConstraints { min_width: 340.0, min_height: 340.0, ..default() },
        ..default()
    };
    // Bevy reports a missing display or driver only by panicking while its plugins are built.
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match explain_panic(panic.payload_as_str().unwrap_or_default()) {
        Some(cause) => {
            _ = writeln!(io::stderr(), "error: {cause}");
            show_failed_start(cause);
            std::process::exit(1);
        }
        None => default_hook(panic),
    }));
    let mut app = App::new();
    #[cfg(target_os = "macos")]
    app.add_plugins(super::mac_menu::plugin);
    let exit = app
        // An error in one system is logged, and does not end the game. Tests keep the default handler, which panics.
        .set_error_handler(bevy::ecs::error::error)
        .add_plugins(asset_sources)
        // Pipelined rendering is one frame late, so the last change would not be drawn before the event loop sleeps.
        .add_plugins(configured_plugins(window).disable::<PipelinedRenderingPlugin>())
        .add_plugins((game, clipboard::plugin, desktop_dialogs::plugin, plain_sprites::plugin))
        .insert_resource(Speaker::new())
        .insert_resource(SystemLanguage::detect())
        .run();
    if exit.is_success() { Ok(()) } else { Err("the game had to stop; the lines above say why") }
}

/// Shows the error in a system dialog if there is no terminal, as when the game was started with a double click.
pub fn show_failed_start(cause: &str) {
    if !io::stderr().is_terminal() && env::var_os("TERM").is_none() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog
            .set_title(say!("window-title").in_english())
            .set_description(format!("The game could not start: {cause}"))
            .show();
    }
}

fn explain_panic(panic: &str) -> Option<&'static str> {
    let causes = [
        ("LibraryOpenError", NO_LIBRARY),
        ("could not be loaded", NO_LIBRARY),
        ("Failed to build event loop", NO_DISPLAY),
        ("Unable to find a GPU", NO_GRAPHICS),
        ("Failed to create wgpu surface", NO_GRAPHICS),
        ("RequestDeviceError", NO_GRAPHICS),
    ];
    causes.into_iter().find(|(pattern, _)| panic.contains(pattern)).map(|(_, cause)| cause)
}

/// `pixels` is a square of RGBA bytes.
pub fn set_window_icon(In((pixels, size)): In<(Vec<u8>, u32)>, _on_main_thread: NonSendMarker) {
    let icon = winit::window::Icon::from_rgba(pixels, size, size).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
