//! The title screen, the ending, the menus that open over any screen, and what the game tells a browser about the
//! screen.

#[cfg(target_family = "wasm")]
mod browser_history;
mod ending;
mod help;
mod quit;
#[cfg(target_family = "wasm")]
mod screen_contents;
mod settings;
mod title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, ending::plugin, help::plugin, settings::plugin, quit::plugin));
    #[cfg(target_family = "wasm")]
    app.add_plugins((browser_history::plugin, screen_contents::plugin));
}
