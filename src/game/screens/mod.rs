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

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, ending::plugin, help::plugin, settings::plugin, quit::plugin));
    #[cfg(target_family = "wasm")]
    app.add_plugins((address::plugin, reading::plugin));
}
