//! Levels and packs that come from somebody, and those that go to somebody. So does all that a player has, to and
//! from another device.

mod exporting;
mod importing;
mod receiving;
mod sending;
#[cfg(target_family = "wasm")]
mod storage_warning;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((receiving::plugin, sending::plugin, exporting::plugin, importing::plugin));
    #[cfg(target_family = "wasm")]
    app.add_plugins(storage_warning::plugin);
}
